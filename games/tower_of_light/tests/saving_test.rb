require_relative "driver"

# The text of store[:climb], as version 2 wrote it. It must always open, so never write it again.
FIXTURE = "tests/climb_2.json".freeze

def keep_climb(text) = Wisp::Native.store_set(:values, :climb, text)

test "a saved climb goes on exactly as it would have" do
  begin_climb "[color=red]"
  Driver.new(self).play_until { scene.run.floor.beacons.size == 1 }
  original, lines = scene.run, scene.log.lines
  press :escape
  assert(scene.root.descendants.grep(Wisp::Text).any? { |each| each.text.include?("[color=red]") && !each.markup })
  click "Save and leave"
  assert_text "Human Paladin, Level"
  click "Continue"
  assert_equal [lines, 1], [scene.log.lines, world.count(:beacon)]
  both = [original, scene.run].map { |run| Bot.new(run).play }
  refute both.first.equal?(both.last)
  assert_equal(*both.map { |run| [run.outcome, run.turns, run.tally] })
end

test "a damaged or newer save gets a message, and is not replaced unasked" do
  saves = { "is damaged" => { version: SavedRun::VERSION, run: 5 }, "newer version" => { version: 99 } }
  saves.each do |message, saved|
    store[:climb] = saved
    start
    assert_text message
    refute_text "Continue"
    begin_climb "1"
    click "No"
    assert_equal saved, store[:climb]
  end
end

test "a climb of version 2 still loads, and can be played to its end" do
  keep_climb File.read(FIXTURE)
  start
  click "Continue"
  run = scene.run
  assert_equal ["2", 201, 2, 1], [run.seed, run.turns, run.floor.number, run.floor.beacons.size]
  assert_equal [2, 32, :gardeners_scythe], [run.hero.level, run.hero.health, run.hero.weapon]
  assert_equal [:chaos_knight, :vampire, :knight, :summoner], run.horde.enemies.map(&:kind)
  assert_text "The beacon blazes"
  Driver.new(self).play_until { run.floor.number == 3 }
  assert Bot.new(run).play.outcome
end

test "a climb that is cut short, or names what the game lacks, counts as damaged" do
  whole = File.read(FIXTURE)
  renamed = %w[summoner gardeners_scythe old_sabre human paladin].map { |name| whole.gsub(name, "unicorn") }
  [whole[0, whole.size / 2], *renamed].each do |text|
    keep_climb text
    assert_equal :damaged, SavedRun.read
  end
end

test "laurels are a list of races and classes" do
  store[:laurels] = ["orc knight"]
  Laurels.award(Hero.new(:elf, :mage))
  assert Laurels.won?(Hero.new(:orc, :knight))
  assert_equal ["orc knight", "elf mage"], store[:laurels]
end
