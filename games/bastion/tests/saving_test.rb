require_relative "support"

def fixture = File.read("tests/fixtures/save_1.json")

test "a defence that is saved and read back plays on exactly as it would have" do
  mission = MissionFile.load("2_amberfall")
  original = play_out(mission, Planner.new, seed: 3, to_round: 5)
  original.reroll
  original.clear(mission.cells(:tree).first)
  original.towers.first.aim = :weakest
  SaveFile.write(original, original.snapshot)
  assert_equal fight(original).snapshot, fight(SaveFile.read.defence).snapshot
end

test "a save of the first format continues from the title" do
  File.write(SaveFile::NAME, fixture)
  start
  click "Continue"
  wait 0.6
  assert_text "Round 6/10"
  assert_equal JSON.parse(fixture)["now"], scene.defence.snapshot
  assert_equal scene.defence.towers.size, world.count(TowerView)
end

test "each command of a buy phase is saved" do
  start :battlefield, defence: Defence.new(MissionFile.load("1_greenmarch"))
  step
  click :buy_shooting
  click scene.point_of([8, 4])
  saved = SaveFile.read
  assert_equal [100, 200], [saved.defence.gold, saved.checkpoint["gold"]]
end

test "a damaged save is refused with its reason" do
  { fixture[0, 200] => :damaged_save, "[]" => :damaged_save, "" => :damaged_save,
    fixture.sub("\"version\":1", "\"version\":2") => :newer_save,
    fixture.sub("1_greenmarch", "gone") => :lost_mission }.each do |text, reason|
    File.write(SaveFile::NAME, text)
    assert_equal reason, (refusal { SaveFile.read })
  end
  JSON.parse(fixture)["now"].keys.product([nil, -1, "x", [[1]], [{}], 1.5]).each do |key, wrong|
    data = JSON.parse(fixture)
    data["now"][key] = wrong
    File.write(SaveFile::NAME, JSON.generate(data))
    assert_equal :damaged_save, refusal { SaveFile.read }, "#{key} = #{wrong.inspect}"
  end
end

test "a save that cannot be used gets a message, and is not overwritten unasked" do
  File.write(SaveFile::NAME, "{\"version\": 99}")
  start
  click "Continue"
  assert_text "from a newer Bastion"
  start :briefing, mission: MissionFile.load("1_greenmarch")
  click "Start mission"
  assert_text "replaces your saved game"
  click "No"
  wait 0.6
  assert_scene :briefing
  assert_equal "{\"version\": 99}", File.read(SaveFile::NAME)
end

test "a damaged leaderboard gets a message, and the mission can still be played" do
  File.write("databases/leaderboard.db", "junk " * 500)
  start :briefing, mission: MissionFile.load("1_greenmarch")
  assert_text "The leaderboard's file cannot be read."
  assert_nil Leaderboard.record(proving_ground, "Ada")
end
