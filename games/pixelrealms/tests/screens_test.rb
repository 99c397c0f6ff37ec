require_relative "support"

test "the arrows cross an edge in all four directions, and the hero comes out at the opposite edge" do
  run = start_exploring
  terrain = run.realm.terrain
  Cells::DIRECTIONS.each do |direction, offset|
    run.cell = crossing_cell(terrain, [0, 0], direction)
    press direction
    wait 0.7
    assert_equal offset, run.place
    assert_in_delta Land.middle_of(offset), world.camera.position, 0.01
    assert_equal Cells.around(offset).sort, world.all(:screen).map(&:place).sort
    assert_equal 9 * Cells::ACROSS, world.count(:thicket)
    on_screen = world.camera.to_screen(world.first(:walker).position) - (canvas_size / 2)
    assert_in_delta(-150, on_screen.dot(offset), 1.1)
  end
  assert_equal 5, run.explored.size
end

test "a seed can be typed or drawn at random, and stays text" do
  start :outset
  step
  before = scene[:seed].value
  click "Surprise me"
  step 2
  refute_equal before, scene[:seed].value
  assert_equal scene[:seed].value, scene.realm.seed
  click :seed
  press :end
  Seed::LONGEST.times { press :backspace }
  type "%{x} [color=red]"
  click "Set out"
  wait_until { scene.name == :tale }
  press :confirm
  press :map
  assert_text "%{x} [color=red]"
end

test "meeting a wizard pays, opens the shop, and the shop sells or says why not" do
  run = quiet_run(coins: 18)
  direction = approach(run, run.realm.site(:wizard))
  start_exploring(run)
  press direction
  assert_played Sounds[:coin]
  wait_until { scene.name == :shop }
  assert_text "Attack 10 → 12"
  click :blade
  assert_text "Attack 12 → 14"
  click :blade
  assert_text "your purse is too light"
  press :cancel
  assert_scene :explore
  press :confirm
  assert_scene :shop
end

test "the combat popup shows the odds of every choice, and plays hits and misses" do
  run = start_fighting(:knight, quiet_run(max_hp: 60), level: 3)
  assert_text "55% for 2–3 damage"
  assert_equal(["55% to hit\nfor 2–3 damage\n10% critical", "42% to be hit\nfor 1–2 damage\nCounter its miss",
                "+5 health\n2 left\nTakes the turn", "55% to be hit\nfor 2–3 damage\nThen you escape"],
               Fight::ACTIONS.map { |action| scene[:"#{action}_odds"].text })
  press :potion
  assert_text "You are not hurt."
  5.times do
    click :attack
    wait_until { !scene.busy? }
  end
  assert_played Sounds[:hit]
  assert_played Sounds[:miss]
  assert_text "#{run.hero.hp}/60"
  press :flee
  wait_until { scene.name == :explore }
  assert_nil run.fight
end

test "the encounter rate is a setting" do
  start_exploring
  settings.reset(:encounter_rate)
  assert_equal 0.1, settings[:encounter_rate]
  settings[:encounter_rate] = 0.3
  press :left
  assert_equal 0.3, scene.run.encounter_rate
end

test "Spanish has every phrase, and every creature, move and landmark has its words" do
  assert_empty locale.missing(:es)
  keys = Foes::KINDS.keys.map { |kind| "foe.#{kind}.arrives" } +
         Foes::KINDS.values.flat_map { |facts| facts[:moves] }.map { |move| "intent.#{move}.name" } +
         (Landmarks::KINDS.keys - [:home]).map { |kind| "found.#{kind}" } +
         Landmarks::CHALLENGERS.map { |kind| "foe.#{kind}.taunt" }
  assert_empty(keys.reject { |key| locale.key?(key) })
end

test "every sound and tune can be heard, and none clips" do
  sounds = Sounds::EFFECTS.keys.to_h { |name| [name, Sounds[name]] }
  sounds.merge(Tunes::SCORES.keys.to_h { |name| [name, Tunes[name]] }).each do |name, sound|
    assert sound.peak.between?(0.04, 0.8), "#{name} peaks at #{sound.peak}"
  end
  assert_in_delta 128 * 60.0 / 116, Tunes[:road].duration, 0.001
  assert_equal Tunes[:road].duration, Tunes[:skirmish].duration
end
