require_relative "support"

FIXTURE = "tests/journey_1.json".freeze

def continue_with(contents)
  File.write(Journal::FILE, contents)
  start :title
  click "Continue"
  wait 0.6
end

test "a journey that is left in the middle of a fight goes on exactly as it would have" do
  run = start_fighting(:knight, quiet_run(max_hp: 40))
  press :cover
  wait_until { !scene.busy? }
  press :pause
  click "Save and leave"
  wait_until { scene.name == :title }
  wait 0.3
  click "Continue"
  wait_until { scene.name == :combat && !scene.busy? }
  assert_text "2 turns"
  copy = Journal.load
  assert_equal Journal.record_of(run), Journal.record_of(copy)
  3.times { assert_equal run.act(:attack), copy.act(:attack) }
end

test "a journey of format 1 still loads" do
  continue_with File.read(FIXTURE)
  assert_scene :explore
  assert_equal [SEED, [:leaf]], [scene.realm.seed, scene.run.gems]
  assert_equal JSON.parse(File.read(FIXTURE)), JSON.parse(File.read(Journal::FILE))
end

test "a damaged or newer journey gets a message, and is left alone" do
  whole = File.read(FIXTURE)
  record = JSON.parse(whole)
  changes = [{ "cell" => "home" }, { "seed" => 7 }, { "hero" => record["hero"].merge("hp" => -1) }, { "luck" => nil },
             { "explored" => [[1]] }, { "fight" => { "kind" => "unicorn", "level" => 1 } }]
  damaged = ["", "[]", whole[0, 90]] + changes.map { |change| JSON.generate(record.merge(change)) }
  damaged.to_h { |text| [text, "damaged"] }.merge('{"format":2}' => "newer version").each do |contents, words|
    continue_with contents
    assert_text words
    assert_equal contents, File.read(Journal::FILE)
  end
end

test "a new journey asks before it replaces a saved one" do
  File.write(Journal::FILE, "precious")
  start :outset
  click "Set out"
  assert_text "replace your saved journey"
  click "No"
  wait 0.6
  assert_equal [:outset, "precious"], [scene.name, File.read(Journal::FILE)]
end
