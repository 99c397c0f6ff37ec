require_relative "arena"
require_relative "driver"

test "the command line goes straight to the first floor" do
  start :title, arguments: %w[Tauren MAGE 7]
  step
  assert_text "Tauren Mage"
  assert_equal "7", scene.run.seed
end

test "the creation screen shows the statistics of what is chosen" do
  start
  click "New climb"
  click :elf_mage
  ["Elf Mage", "2 magic", "420", "180"].each { |words| assert_text words }
  [:pad_up, :pad_up, :pad_up, :left].each { |button| press button }
  assert_text "Human Mage"
end

test "the forecast, the log's dice and the weapon underfoot are on the screen" do
  run = arena(:human, :paladin)
  place run, :priest, [11, 14]
  start :climb, run: run
  ["Priest", "16–21", "33% kill", "immune", "1–6", "kills in 2–10"].each { |words| assert_text words }
  press :space while run.horde.enemies.any?
  assert(scene.log.lines.any? { |line| line.match?(/You hit the Priest for \d+.*swing.*\([1-6]\).*\+1 \+14/) })
  run.floor.drop([11, 14], :staff, [])
  press :d
  ["2d6+2 swing, 1d6+1 magic", "16–21 →", "34–49 ▲", "+1 more"].each { |words| assert_text words }
  press :u
  assert_equal :staff, run.hero.gear[:trinket]
end

test "the screen warns when the enemies in reach could kill together" do
  run = arena(:human, :paladin)
  place run, :priest, [11, 14]
  start :climb, run: run
  refute_text "could kill you"
  place run, :vampire, [9, 14]
  start :climb, run: run
  ["All 2", "2–12", "could kill you"].each { |words| assert_text words }
end

test "in sight of an enemy, the forecast replaces the floor's roster and no beacon is advised" do
  run = arena
  run.hero.learn(Heroes::LEVELS[1])
  advised = -> { scene[:beacon_action].children.first.picture == "button_focused.png" }
  start :climb, run: run
  assert_text "Your hunters"
  assert advised.call
  place run, :priest, [14, 14]
  press :rest
  refute_text "Your hunters"
  refute advised.call
end

test "pointing at a weapon compares it, and a click on a slot takes it" do
  run = arena
  run.floor.drop([11, 14], :ebon_blade, [])
  start :climb, run: run
  wait 0.5
  hover world.camera.to_screen(Board.center([11, 14]))
  step
  assert_text "Ebon Blade"
  press :d
  click "Mace"
  assert_equal [:ebon_blade, [:mace]], [run.hero.weapon, run.underfoot]
end

test "a refusal gives its reason" do
  start :climb, run: arena(:orc, :knight)
  { x: "knows no magic", space: "No enemy is beside you", h: "not hurt", t: "No weapon" }.each do |key, reason|
    press key
    assert_text reason
  end
  2.times { press :l }
  assert_text "go 10 further"
end

test "animation never delays input, even at the third beacon" do
  run = arena
  [[30, 5], [30, 20]].each { |cell| run.floor.add_beacon(cell) }
  start :climb, run: run
  press :l
  wait 1.5
  assert_equal 0.5, world.camera.zoom
  5.times { press :d }
  assert_equal [15, 14], run.hero.cell
  wait 4
  assert_equal [1, 0], [world.camera.zoom, world.count(:blighted)]
  assert world.first(:portal).open?
end

test "a beacon visibly drives the chaos away" do
  start :climb, run: arena
  warmth = lambda do
    picture = screenshot
    (0...40).sum { |index| picture[350 + (index * 2), 110 + index].then { |red, _green, blue| red - blue } } / 40
  end
  wait 1
  before = warmth.call
  press :l
  wait 2
  assert warmth.call > before + 15
end

test "what stays in sight does not flicker at a turn" do
  start :climb, run: arena
  brightness = lambda do
    picture = screenshot
    (0...40).sum { |index| picture[380 + index, 120].first(3).sum }
  end
  2.times do
    press :r
    wait 2
  end
  before = brightness.call
  press :r
  assert brightness.call > before * 0.9
end

test "a held key stops when an enemy comes into view" do
  run = arena
  place run, :priest, [28, 14]
  start :climb, run: run
  hold :d, seconds: 4
  assert_equal [1, 0], [run.visible_enemies.size, run.tally[:taken]]
  assert Terrain.steps(run.visible_enemies.first.cell, run.hero.cell) >= 5
end

test "the terms in the log add up to the damage, with what the beacons add" do
  part = Combat::Part.new(:thrust, [4, 3], 1, 1.25, 0, 2, 8)
  assert_equal "thrust (4)(3)+1 +2▲ −2", Words.sum(part).gsub(/\[.*?\]/, "")
end

test "the mouse walks, aims and attacks" do
  run = arena
  start :climb, run: run
  click world.camera.to_screen(Board.center([13, 12]))
  wait 1.5
  assert_equal [13, 12], run.hero.cell
  _near, far = [[13, 16], [18, 12]].map { |cell| place(run, :bishop, cell) }
  click :rest_action
  click world.camera.to_screen(Board.center(far.cell))
  assert_equal [far, 40 - 9], [scene.target, far.health]
end

test "a bot plays from the title to victory" do
  begin_climb "2"
  Driver.new(self).play_until { scene.name == :ending }
  assert_text "The tower shines"
  wait 1
  click "Title"
  refute_text "Continue"
  assert_equal([true, false], [:human, :elf].map { |race| Laurels.won?(Hero.new(race, :paladin)) })
end

test "a careless player dies, reads a recap, and tries the same tower again" do
  begin_climb "1"
  press :r until scene.run.outcome
  assert_equal :none, SavedRun.read
  wait 2
  ["Here the Human Paladin fell to the", "hits you for", "You still had a potion"].each { |words| assert_text words }
  click "Same tower"
  assert_equal ["1", 0], [scene.run.seed, scene.run.turns]
end
