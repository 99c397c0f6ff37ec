require_relative "driver"
require_relative "field"

ARMY = [[1, :legion, [6, 5]], [1, :legion, [6, 5]], [1, :scout, [3, 5]], [2, :militia, [7, 5]],
        [2, :scout, [18, 5]]].freeze
HOMES = [[1, :capitol, [4, 3]], [2, :capitol, [18, 3]]].freeze

# Both houses are people's, so this is a hot seat.
def sit_down(war = Field.war(units: ARMY, buildings: HOMES))
  settings[:pace] = :swift
  start :planetside, war: war
  Driver.new(self).tap do |driver|
    driver.settle
    press :cancel if scene.selection
  end
end

def plan = scene.map.plan.map { |step, turn| [step[:kind], turn] }

test "a click plans, a shift-click adds a waypoint, and a second click marches" do
  driver = sit_down
  driver.click_hex [6, 5]
  assert_text "2 of 2 selected"
  driver.click_hex [6, 7]
  hold :waypoint
  driver.click_hex [6, 9]
  release :waypoint
  assert_equal [[:move, 0], [:waypoint, 0], [:move, 0], [:waypoint, 1]], plan
  assert_equal [6, 5], scene.view.unit(1).cell
  driver.click_hex [6, 9]
  step 3
  assert scene.map.walker.progress.between?(0.01, 0.99), "it is shown on its way"
  driver.settle
  assert_equal [[6, 8], [[:waypoint, 1]]], [scene.view.unit(1).cell, plan]
end

test "the inspector splits a stack, and move mode joins another" do
  driver = sit_down
  driver.click_hex [6, 5]
  2.times { |index| click :"unit_#{index + 1}" }
  assert_equal [2], scene.selection.ids
  click :move_mode
  driver.click_hex [3, 5]
  press :confirm
  driver.settle
  assert_equal [[6, 5], [3, 5], [3, 5]], scene.view.my_units.map(&:cell)
end

test "another house's stack can be looked at, but not commanded" do
  sit_down.click_hex [7, 5]
  assert_nil scene.selection
  assert_text "Militia"
end

test "an attack shows its odds first, and then the battle" do
  driver = sit_down
  driver.click_hex [6, 5]
  driver.click_hex [7, 5]
  assert_text "You destroy them all"
  assert_equal [[[:attack, 0]], 0], [plan, scene.war.state.battles]
  click :attack
  wait_until { scene.name == :battle_view }
  ["House Halcyon", "House Vesper", "2 of 2 standing"].each { |words| assert_text words }
  wait_until { texts.include?("Continue") }
  assert_text "The field is yours"
  assert_text "0 of 1 standing"
end

test "Next goes through the idle stacks and factories, and End turn asks first" do
  sit_down
  assert_text "Next idle (3)"
  press :next_unit
  press :sentry
  click :end_turn
  assert_text "1 stack can still move"
  assert_text "1 factory is idle"
  click :no
  assert_equal 1, scene.view.current
  click :next_unit
  click :next_unit
  assert_scene :production
  click :colossus
  assert_text "too few credits"
  click :tank
  step
  assert_text "Tank: in 2 turns"
end

test "a hot seat hides the map, and then replays what the next player saw" do
  driver = sit_down
  driver.click_hex [6, 5]
  2.times { driver.click_hex [6, 7] }
  driver.settle
  2.times { press :end_turn }
  wait_until { scene.name == :hand_over }
  click "I am ready"
  wait_until { scene.map.walker }
  assert_equal [2, [1, 2]], [scene.view.me, scene.map.walker.stack.map(&:id)]
  driver.settle
  refute(scene.map.board.stacks.any? { |stack| stack[3] }, "the scout was never seen")
  press :replay
  wait_until { scene.map.walker }
end

test "the power summary has a table, and a graph of the chosen measure" do
  driver = sit_down
  4.times { driver.end_turn }
  standings = Power.standings(scene.view)
  click :power
  wait 1
  assert_scene :power_summary
  standings.product(Power::MEASURES) { |standing, measure| assert_text standing[measure].to_s }
  across_graph = -> { screenshot.then { |picture| (260..460).map { |y| picture[640, y] } } }
  of_scores = across_graph.call
  assert_includes of_scores, Image.new(1, 1, Look::HOUSE_COLORS[1])[0, 0]
  click :measure
  step 2
  refute_equal of_scores, across_graph.call
  press :cancel
  assert_scene :planetside
end

test "the map pans by keys and by dragging, zooms, and focuses" do
  sit_down
  wait 1
  lens = scene.map.lens
  before = lens.center
  hold :right, seconds: 0.5
  assert_in_delta before.x + (450 / lens.zoom), lens.center.x, 30
  drag [200, 300], to: [500, 300]
  assert_in_delta before.x + (150 / lens.zoom), lens.center.x, 30
  assert_nil scene.selection
  under = lens.place_at(Vec2[500, 250])
  wheel(-2)
  wait 1
  assert_in_delta Lens::USUAL_ZOOM * 1.44, lens.zoom
  assert_in_delta under, lens.place_at(Vec2[500, 250]), 3
  press :focus
  wait 1
  assert_in_delta 488, scene.point_of([4, 3]).x, 1
end

test "undo and redo work only in debug mode" do
  driver = sit_down
  driver.click_hex [3, 5]
  2.times { driver.click_hex [3, 7] }
  driver.settle
  cells = [:z, :f3, :z, :z, :y].map { |key| press(key).then { scene.selection.stack.cell } }
  press :f3
  assert_equal [[3, 7], [3, 7], [3, 5], [3, 5], [3, 7]], cells
end

test "a war is saved, left, and continued" do
  driver = sit_down
  driver.click_hex [3, 5]
  2.times { driver.click_hex [3, 7] }
  driver.settle
  digest = scene.war.state.digest
  click :menu
  click "Save and leave"
  step 2
  click "Continue"
  driver.settle
  assert_equal digest, scene.war.state.digest
end

test "the first version's save still loads" do
  File.read("tests/version_1.sql").split(";\n").each { |statement| Saves.file.database.query(statement) }
  war = Saves.file.read
  assert_equal [2, [3, 7]], [war.state.turn, war.state.unit(3).cell]
  war.history.seek(0)
  assert_empty war.state.players
end

test "a damaged save gets a message, and is replaced only when the player agrees" do
  File.write("databases/war.db", "This is no database. " * 20)
  start
  click "Continue"
  assert_text "damaged"
  click "Close"
  click "Skirmish"
  click "To war!"
  click "No"
  assert_includes File.read("databases/war.db"), "no database"
  click "To war!"
  click "Yes"
  Driver.new(self).settle
  assert_equal scene.war.state.digest, SaveFile.new(:war).read.state.digest
end

test "the engine can save and load the planetside, as a reload does" do
  driver = sit_down
  digest = scene.war.state.digest
  save_game :slot
  load_game :slot
  driver.settle
  assert_equal digest, scene.war.state.digest
end

test "everything has a name in both languages" do
  assert_empty locale.missing(:es)
  keys = (Tile::LAYERS.values.flatten.compact - [:harbour]).map { |name| "terrain.#{name}" } +
         UnitType::ALL.keys.map { |name| "units.#{name}.about" } +
         Worlds::ALL.keys.map { |name| "worlds.#{name}_about" }
  assert_empty(keys.reject { |key| locale.key?(key) })
end

test "every sound and tune is heard, and none clips" do
  Sounds::EFFECTS.each_key { |name| assert Sounds[name].peak.between?(0.04, 0.9), "#{name}: #{Sounds[name].peak}" }
  Sounds::TUNES.each_key do |name|
    assert Sounds.tune(name).peak.between?(0.15, 0.9), "#{name}: #{Sounds.tune(name).peak}"
  end
  assert_in_delta 16 * 3 * 60 / 76.0, Sounds.tune(:title).duration, 0.01
  assert_in_delta 24 * 4 * 60 / 72.0, Sounds.tune(:campaign).duration, 0.01
end

test "clicks and keys at random raise nothing", long: true do
  settings[:pace] = :swift
  random = Random.new(1)
  start :planetside, war: Skirmish.new(seed: 2, houses: [:human, :baron, :human, :baron]).start
  keys = [:confirm, :confirm, :next_unit, :next_unit, :end_turn, :move_mode, :sentry, :halt, :march_on, :replay, :focus]
  2500.times do
    break if scene.name == :ending

    if scene.name != :planetside
      press [:confirm, :confirm, :cancel].sample(random: random)
    elsif random.rand(3).zero?
      press keys.sample(random: random)
    else
      click [random.rand(1280), random.rand(60..720)], button: [:left, :left, :right].sample(random: random)
    end
    step random.rand(4)
  end
  assert Saves.file.read.state.turn > 3 if Saves.file.used?
end
