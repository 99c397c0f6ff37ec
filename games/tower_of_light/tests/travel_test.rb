require_relative "arena"

# A floor as it was generated, with nobody on it but the hero.
def deserted(seed) = Run.new(:human, :knight, seed).tap { |run| run.horde.enemies.clear }

test "exploring finds the relic first, and in the end all the ground" do
  (1..3).each do |seed|
    run = deserted(seed.to_s)
    scout = Scout.new(run)
    stops = []
    while (direction = scout.explore)
      run.perform(:move, direction)
      stops << run.underfoot.dup if scout.arrive
      assert run.turns < 1000
    end
    assert_equal [[:saints_buckler]], stops
    assert(run.floor.grid.cells(Terrain::GROUND).all? { |cell| run.floor.known?(cell) })
  end
end

test "E walks to a better weapon, past a worse one, and the card says where it goes" do
  run = arena(weapon: :old_sabre)
  run.floor.drop([9, 14], :dagger, [])
  run.floor.drop([14, 14], :staff, [])
  start :climb, run: run
  press :e
  wait 2
  assert_equal [14, 14], run.hero.cell
  assert_text "An upgrade. Main hand"
end

test "exploring stops at the sight of an enemy, and will not go on" do
  run = Run.new(:human, :knight, "1")
  start :climb, run: run
  press :e
  wait_until(seconds: 20) { run.visible_enemies.any? }
  turns = run.turns
  wait 1
  assert_text "The #{Words.enemy(run.visible_enemies.first)} comes into sight."
  press :e
  assert_equal turns, run.turns
  assert_text "cannot explore"
end

test "on a lit floor, exploring stops beside the portal" do
  run = arena
  3.times { run.floor.add_beacon([5, 5]) }
  start :climb, run: run
  press :e
  wait 6
  assert_equal [1, 1], [run.floor.number, Terrain.steps(run.hero.cell, run.floor.portal)]
end

test "a way past the open portal goes round it" do
  run = arena
  3.times { run.floor.add_beacon([5, 5]) }
  run.hero.cell = Terrain.beside(run.floor.portal, :left)
  assert_includes [:up, :down], Scout.new(run).toward([Terrain.beside(run.floor.portal, :right)])
end

test "a click in the whole floor's view travels there, even through the dark" do
  run = deserted("2")
  start :climb, run: run
  press :z
  wait 0.5
  assert_text "Click to travel"
  click world.camera.to_screen(Board.center(run.floor.shrine))
  wait_until(seconds: 20) { run.hero.cell == run.floor.shrine }
end

test "a click beyond the edge of the floor goes nowhere" do
  run = deserted("2")
  start :climb, run: run
  wait 0.5
  before = run.hero.cell
  click world.camera.to_screen(Board.center([-1, before.last]))
  wait 0.5
  assert_equal before, run.hero.cell
  assert_text "No way leads there."
end

test "a held rest ends when the hero is well; held again, it waits for an enemy" do
  run = arena
  place run, :priest, [38, 3]
  run.hero.hurt(2)
  start :climb, run: run
  hold :r, seconds: 1.5
  assert_equal [4, 0], [run.turns, run.hero.missing(:health)]
  hold :r, seconds: 10
  assert_equal [1, 0], [run.visible_enemies.size, run.tally[:taken]]
end

test "the sidebar advises against a beacon until the hero is ready" do
  run = arena(:tauren, :paladin, weapon: :lightbringer)
  run.hero.learn(70)
  start :climb, run: run
  assert_text "Safer after 30 more XP"
  place run, :priest, [11, 14]
  press :d
  refute_text "Safer after"
end

test "a gamepad plays from the title, and its buttons are named" do
  start
  2.times { press :pad_a }
  run = scene.run
  ["the stick", "LB", "RT"].each { |words| assert_text words }
  press :pad_right_stick
  wait_until(seconds: 20) { run.visible_enemies.any? }
  press :pad_b until run.in_reach?(scene.target)
  press :pad_a
  assert run.tally[:dealt] > 0
  press :pad_start
  assert_scene :pause
  turns = run.turns
  press :pad_b
  assert_equal [:climb, turns], [scene.name, run.turns]
end
