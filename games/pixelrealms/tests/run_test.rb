require_relative "support"

def kinds(happenings) = happenings.map(&:kind)

def pace_and_count_encounters(run, steps)
  steps.times.count do |number|
    run.fight = nil
    kinds(run.step(number.even? ? :left : :right)).include?(:encounter)
  end
end

test "one step in ten meets a creature, or as many as the rate says" do
  run = Run.new(Realm[SEED])
  assert_in_delta 0.1, pace_and_count_encounters(run, 6000) / 6000.0, 0.012
  run.encounter_rate = 0.3
  assert_in_delta 0.3, pace_and_count_encounters(run, 2000) / 2000.0, 0.03
  run.encounter_rate = 0
  assert_equal 0, pace_and_count_encounters(run, 200)
end

test "every step may meet a creature, even the one that finds a wizard" do
  run = quiet_run
  run.encounter_rate = 1
  assert_equal [:moved, :discovered, :encounter], kinds(run.step(approach(run, run.realm.site(:wizard))))
end

test "a potion that is found is always kept, but a wizard sells none to a hero who has five" do
  run = quiet_run(potions: 5, coins: 99)
  run.cell = run.realm.site(:wizard).cell
  assert_equal :enough, run.cannot_buy(:potion)
  run.step(approach(run, find_landmark(run.realm, :cottage)))
  assert_equal 6, run.hero.potions
end

test "every kind of landmark but home gives coins on discovery" do
  sites = Landmarks::QUEST.keys.map { |kind| Realm[SEED].site(kind) }
  common = Landmarks::COMMON.uniq.map { |kind| find_landmark(Realm[SEED], kind) }
  (sites + common).each do |landmark|
    run = quiet_run
    run.step(approach(run, landmark))
    assert run.hero.coins > 0, "#{landmark.kind} gave nothing"
  end
end

test "water blocks, and a blocked step meets nobody" do
  run = quiet_run
  terrain = run.realm.terrain
  shore = Cells.around(run.cell, 8).find { |x, y| terrain.walkable?([x, y]) && !terrain.walkable?([x - 1, y]) }
  run.cell = shore
  run.encounter_rate = 1
  assert_equal [[:refused], shore, nil], [kinds(run.step(:left)), run.cell, run.fight]
end

test "a landmark is discovered on approach, and looted once, alike in every run" do
  first, second = Array.new(2) do
    run = quiet_run
    direction = approach(run, find_landmark(run.realm, :ruins))
    outside = run.cell
    assert_equal [:moved, :discovered], kinds(run.step(direction))
    run.cell = outside
    assert_equal [:moved], kinds(run.step(direction))
    run.hero.coins
  end
  assert first >= 9
  assert_equal first, second
end

test "stones and fountains bless, a cottage gives a potion, and a windmill maps the land" do
  run = quiet_run
  [:cottage, :stones, :spring, :windmill].each { |kind| run.step(approach(run, find_landmark(run.realm, kind))) }
  assert_equal [12, 11], [run.hero.defence, run.hero.max_hp]
  assert run.hero.potions >= 3
  assert_empty Cells.around(run.place, 2) - run.explored.to_a
end

test "passing near the home campfire restores all health, every time" do
  run = quiet_run
  assert_equal run.realm.home, run.cell
  2.times do
    run.hero.wound(9)
    assert_equal [:moved, :rested], kinds(run.step(approach(run, run.realm.site(:home))))
    assert_equal 10, run.hero.hp
  end
end

test "the home campfire lasts between runs, and keeps half of a fallen hero's coins" do
  first = Hearth.new(SEED).set_out
  first.hero.coins = 41
  first.hero.wound(10)
  Hearth.new(SEED).remember(first)
  second = Hearth.new(SEED).set_out
  assert_equal [first.realm.home, 21, 2], [second.cell, second.hero.coins, Hearth.new(SEED)[:runs]]
  assert_equal [0, 0], [Hearth.new(SEED).set_out.hero.coins, Hearth.new("another")[:runs]]
end

test "creatures grow with the distance from home" do
  realm = Realm[SEED]
  assert_equal([1, 1, 2, 6], [0, 19, 20, 100].map { |steps| realm.level_at(Cells.sum(realm.home, [0, -steps])) })
  wolf = Foe.new(:wolf, 6)
  assert_equal [18, 14, 8, 17], [wolf.max_hp, wolf.attack, wolf.defence, wolf.coins]
end

test "a wizard sells to a hero who can pay, and raises the price" do
  run = quiet_run(coins: 40)
  assert_equal :no_wizard, run.cannot_buy(:blade)
  run.cell = run.realm.site(:wizard).cell
  run.buy(:blade)
  assert_equal [12, 22, 30], [run.hero.attack, run.hero.coins, run.price(:blade)]
  assert_equal :poor, run.buy(:blade).first[:reason]
  run.buy(:potion)
  assert_equal [12, 14, 3], [run.hero.attack, run.hero.coins, run.hero.potions]
end

def win_duel(run, landmark)
  run.cell = landmark.cell
  run.duel
  run.act(:attack) while run.fight
end

test "a dark knight can be beaten once, for a prize" do
  run = quiet_run(attack: 500, max_hp: 99)
  win_duel(run, find_landmark(run.realm, :knight))
  assert_equal [502, nil, []], [run.hero.attack, run.offer, run.duel]
end

test "the castle is sealed until the three gems are won, in any order, and the dragon's fall wins" do
  run = quiet_run(attack: 500, max_hp: 99)
  castle = run.realm.site(:castle)
  [:ember_shrine, :leaf_shrine, :tide_shrine].each do |shrine|
    run.cell = castle.cell
    assert_equal [:sealed, []], [run.offer, run.duel]
    win_duel(run, run.realm.site(shrine))
  end
  assert_equal [[:leaf, :tide, :ember], nil], [run.gems, run.outcome]
  win_duel(run, castle)
  assert_equal :victory, run.outcome
end
