# What keeps a player from being misled, kept waiting or caught out.
require_relative "support"

def frames_of_a_turn
  press :attack
  frames = 0
  while scene.busy?
    yield
    frames += 1
  end
  frames
end

def face_guardian(**figures)
  run = quiet_run(**figures)
  direction = approach(run, run.realm.site(:leaf_shrine))
  start_exploring(run)
  press direction
  wait_until { scene.name == :challenge }
  step 2
end

test "the golden arrow leads around water, and the steps beside it are those on foot" do
  run = quiet_run
  terrain = run.realm.terrain
  goal = run.goal.cell
  region = Region.new(terrain, [run.cell, goal], margin: 1)
  steps = region.steps_from(goal)
  run.cell = Cells.around(run.cell, 16).select(&steps).max_by do |cell|
    steps.call(cell) - Cells.difference(goal, cell).sum(&:abs)
  end
  route = region.route(run.cell, goal)
  start_exploring(run)
  assert_text "#{route.size} steps"
  arrow = Vec2.from_angle(scene[:pointer].index * 360.0 / Pointer::FRAMES)
  assert arrow.dot(Vec2.from(Cells.difference(goal, run.cell)).normalize) < 0.5, "it points as the crow flies"
  assert arrow.dot(Vec2.from(Cells.difference(route.first, run.cell))) > 0
end

test "a press during a turn hurries it, and chooses nothing" do
  run = start_fighting(:knight, quiet_run(max_hp: 99), level: 9)
  patient = frames_of_a_turn { step }
  run.fight.foe.turn = 0
  eager = frames_of_a_turn { press :flee }
  assert eager * 2 < patient, "#{eager} frames against #{patient}"
  assert_equal 1, run.fight.foe.turn
end

test "a victory shows its loot" do
  start_fighting(:jelly, quiet_run(attack: 900))
  press :attack
  wait_until { texts.any? { |words| words.include?("Victory! +3 coins") } }
  assert_played Sounds[:won]
end

test "a challenge warns a hero who would probably fall, and Enter then declines" do
  face_guardian(hp: 3, potions: 0)
  assert_text "You would probably fall"
  press :confirm
  assert_scene :explore
  refute_text "The Leaf Shrine!"
  assert_equal [3, nil], [scene.run.hero.hp, scene.run.fight]
end

test "a challenge encourages a hero who is ready" do
  face_guardian(max_hp: 30, attack: 20)
  assert_text "You should win"
  press :confirm
  wait_until { scene.name == :combat }
  assert_equal [30, 22], [scene.fight.hero.hp, scene.fight.foe.hp]
end

test "the map shows the explored screens clearly, their neighbours faintly, and no others" do
  run = start_exploring
  chart = Chart.new(run, reach: [2, 2], side: 16)
  chart.redraw([0, 0]) { false }
  sketch = GroundPainter.new(run.realm.terrain, [0, 0]).sketch(16)
  x, y = run.realm.home
  assert_equal sketch[x, y], chart.picture[32 + x, 32 + y]
  parchment = Image.new(1, 1, Chart::UNKNOWN)[0, 0]
  refute_equal parchment, chart.picture[24, 24]
  assert_equal parchment, chart.picture[8, 8]
  press :map
  assert_text "Screens explored: 1"
end

test "a gamepad alone starts a journey, walks, opens the map and pauses" do
  settings[:encounter_rate] = 0.0
  start
  [:outset, :tale, :explore].each do |next_screen|
    press :pad_a
    wait_until { scene.name == next_screen }
    wait 0.6
  end
  run = scene.run
  press :pad_left
  assert_equal Cells.sum(run.realm.home, [-1, 0]), run.cell
  { pad_back: :atlas, pad_start: :pause }.each do |button, screen|
    press button
    assert_scene screen
    press :pad_b
    assert_scene :explore
  end
end

test "a gamepad has a button for every choice of a fight" do
  run = start_fighting(:knight, quiet_run(max_hp: 60, hp: 30))
  [:pad_x, :pad_left_shoulder, :pad_y].each do |button|
    press button
    wait_until { !scene.busy? }
  end
  assert_equal [3, 1, 1], [run.fight.foe.turn, run.fight.cover, run.hero.potions]
  press :pad_right_shoulder
  wait_until { scene.name == :explore }
end
