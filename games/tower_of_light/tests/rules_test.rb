require_relative "arena"

test "a hero starts with one potion, and a random physical weapon that no enemy has" do
  heroes = (1..30).map { |seed| Run.new(:elf, :mage, seed.to_s).hero }
  assert_equal Weapons::STARTERS.keys.sort, heroes.map(&:weapon).uniq.sort
  assert_empty Weapons::STARTERS.keys & Enemies::ALL.values.map(&:weapon)
  assert(heroes.all? { |hero| hero.potions == { health: 1, mana: 0 } })
  assert(heroes.none? { |hero| Weapons.dice(hero.weapon).key?(:magic) })
end

test "every floor is connected, from a start in the south-west to a portal in the north-east" do
  (1..6).to_a.product((1..12).to_a).each do |number, seed|
    floor = Floor.new(number, Random.new(seed))
    walk = floor.grid.flow([floor.start])
    assert(floor.grid.cells(Terrain::GROUND).all? { |cell| walk.distance(cell) })
    assert([floor.portal, floor.shrine, *floor.potions.keys].all? { |cell| floor.open?(cell) })
    assert floor.start[0] < 10 && floor.start[1] > 18 && floor.portal[0] > 30 && floor.portal[1] < 9
  end
end

test "a seed gives the same tower and the same dice, and another seed does not" do
  first, again, other = ["moon", "moon", "moo"].map { |seed| Run.new(:orc, :knight, seed) }
  assert_equal first.floor.grid, again.floor.grid
  refute_equal first.floor.grid, other.floor.grid
  [first, again].each { |run| 200.times { run.perform(:rest) } }
  assert_equal [first.turns, first.tally], [again.turns, again.tally]
end

test "each kind of damage is its dice, and a statistic, less the matching defence" do
  hero = Hero.new(:orc, :mage, :blade_of_light)
  paladin = Enemy.new(1, :paladin, nil)
  assert_equal (3 + 12 - 3 + 2 + 16 - 2)..(13 + 12 - 3 + 4 + 16 - 2), Combat.range(hero, paladin)
  assert_equal (3 + 12)..(13 + 12), Combat.range(hero, Enemy.new(1, :priest, nil))
  assert_equal (7 + 9)..(12 + 10), Combat.range(hero, Enemy.new(1, :herald_of_light, nil))
  assert_equal (3 - 1 + 3)..(13 - 1 + 13), Combat.range(paladin, hero)
  assert_equal 0..5, Combat.range(Enemy.new(1, :vampire, nil), Hero.new(:tauren, :knight))
  assert_equal 0, Combat.reduce(2, 6)
end

test "the forecast agrees with the dice" do
  hero = Hero.new(:elf, :knight, :blade_of_light)
  enemy = Enemy.new(1, :knight, nil)
  random = Random.new(3)
  blows = Array.new(4000) { Combat.blow(hero, enemy, random).sum(&:damage) }
  assert_equal Combat.range(hero, enemy), blows.min..blows.max
  assert_in_delta Combat.chance_to_slay(hero, enemy), blows.count { |damage| damage >= 30 } / 4000.0, 0.02
  assert_equal 1..2, Combat.blows_to_slay(hero, enemy)
end

test "the hero acts first, and a refused command takes no turn" do
  run = arena
  place run, :paladin, [11, 14]
  run.floor.grid[9, 14] = Terrain::WALL
  [[:move, :left], [:swap, :trinket], [:drink, :mana]].each { |command| run.perform(*command) }
  assert_equal [0, 0], [run.turns, run.tally[:taken]]
  assert_equal [:struck, :suffered], types(run.perform(:move, :right)).first(2)
end

test "a slain enemy gives experience, drops its weapon and sometimes potions, and is replaced out of view" do
  run = arena(:tauren, :paladin, weapon: :lightbringer)
  place run, :vampire, [10, 13]
  assert_equal [:struck, :slew], types(run.perform(:attack))
  assert_equal [30, [:dagger]], [run.hero.experience, run.floor.weapons_at([10, 13])]
  run.perform(:rest) while run.horde.enemies.empty?
  assert_equal [Tuning::RESPAWN_TURNS.first, []], [run.turns, run.visible_enemies]

  run = arena(:tauren, :paladin, weapon: :lightbringer)
  20.times { place(run, :priest, [10, 13]) && run.perform(:attack) }
  assert_equal [:health, :mana], run.floor.potions[[10, 13]].uniq.sort
end

test "sight reaches six cells, and stops at walls but not at water" do
  run = arena
  near, _far, _hidden, across = [[16, 14], [3, 14], [10, 11], [10, 17]].map { |cell| place(run, :priest, cell) }
  run.floor.grid[10, 13] = Terrain::WALL
  run.floor.grid[10, 15] = Terrain::POOL
  assert_equal [across, near], run.visible_enemies
end

test "enemies appear out of view, belong to their floor, and find a hero who stays still" do
  (1..10).each do |seed|
    run = Run.new(:orc, :knight, seed.to_s)
    assert_empty run.visible_enemies
    assert_empty run.horde.enemies.map(&:kind) - [:priest, :vampire]
    300.times { run.perform(:rest) }
    assert_equal :lost, run.outcome
  end
end

test "a hero who runs gains ground slowly" do
  run = arena
  hunter = place(run, :priest, [8, 14])
  24.times { run.perform(:move, :right) }
  assert_equal 2 + 3, Terrain.steps(hunter.cell, run.hero.cell)
end

test "a beacon gives 100 XP, adds two enemies, and raises all health and damage by a quarter" do
  run = arena(:elf, :knight)
  enemy = place(run, :paladin, [35, 3])
  run.perform(:beacon)
  assert_equal [100, 3, 125], [run.hero.experience, run.horde.enemies.size, enemy.health]
  assert_equal [1.25], run.horde.enemies.map(&:power).uniq
  assert_equal (4 + 4 - 2)..(16 + 16 - 2), Combat.range(enemy, run.hero)
end

test "beacons stand ten apart, and the third opens the portal" do
  run = arena
  run.perform(:beacon)
  run.hero.cell = [19, 14]
  assert_equal :too_close, run.perform(:beacon).first[:reason]
  run.hero.cell = [20, 14]
  assert_includes types(run.perform(:beacon)), :beacon_lit
  run.horde.enemies.clear
  run.hero.cell = Terrain.beside(run.floor.portal, :down)
  assert_equal [:stepped, :portal_shut], types(run.perform(:move, :up))
  run.perform(:move, :down)
  run.perform(:beacon)
  assert_equal 0, run.floor.chart.count(Terrain::UNKNOWN)
  run.perform(:move, :up)
  assert_equal [2, [], run.floor.start], [run.floor.number, run.floor.beacons, run.hero.cell]
end

test "a key goes round the weapons on a cell, loses none, and takes no turn" do
  run = arena(weapon: :old_sabre)
  [:mace, :dagger, :staff].each { |weapon| run.floor.drop(run.hero.cell, weapon, []) }
  held = Array.new(4) { run.perform(:swap, :main_hand).first[:weapon] }
  assert_equal [:staff, :dagger, :mace, :old_sabre], held
  random = Random.new(1)
  50.times do
    run.perform(:swap, Hero::SLOTS.sample(random: random))
    assert_equal held.sort, (run.hero.gear.values.compact + run.underfoot).sort
  end
  assert_equal 0, run.turns
end

test "the off hand and the trinket give their bonuses, and not their dice" do
  hero = Hero.new(:human, :paladin, :mace).holding(:off_hand, :lightbringer).holding(:trinket, :edge_of_chaos)
  assert_equal([10, 30, 34, 34], Weapons::BONUSES.map { |stat| hero.stat(stat) })
  assert_equal 36..41, Combat.range(hero)
end

test "going round a pile neither heals nor hurts" do
  hero = Hero.new(:human, :knight, :pilgrims_spear)
  hero.hurt(2)
  healths = [:mace, :pilgrims_spear, :mace].map { |weapon| hero.tap { hero.equip(:main_hand, weapon) }.health }
  assert_equal [10, 14, 10], healths
  hero.hurt(3)
  hero.equip(:main_hand, :pilgrims_spear)
  assert_equal [7, 16], [hero.health, hero.stat(:health)]
end

test "a relic gives a knight twice its bonuses and a paladin a quarter more, and an enemy's weapon does not" do
  gains = [:knight, :paladin, :mage].product([:smiths_gauntlet, :lightbringer]).map do |calling, weapon|
    hero = Hero.new(:orc, calling, :mace)
    hero.holding(:trinket, weapon).stat(:strength) - hero.stat(:strength)
  end
  assert_equal [24, 10, 15, 10, 12, 10], gains
end

test "a spell deals intellect from afar and costs mana; a knight has none, and a priest is immune" do
  run = arena(:elf, :mage)
  bishop = place(run, :bishop, [15, 14])
  run.perform(:cast)
  assert_equal [40 - (20 - 5), 20 - 11], [bishop.health, run.hero.mana]
  assert_equal :no_mana, run.perform(:cast).first[:reason]
  assert_equal :immune, run.perform(:cast, place(run, :priest, [10, 12])).first[:reason]
  run = arena(:elf, :knight, weapon: :lightbringer)
  assert_equal :no_magic, run.perform(:cast, place(run, :bishop, [11, 14])).first[:reason]
end

test "rest restores 5% a turn, and a potion 60%" do
  run = arena(:orc, :mage)
  hero = run.hero
  hero.learn(6500)
  hero.hurt(70)
  3.times { hero.pay_for_spell }
  assert_equal [10, 87], [hero.health, hero.mana]
  run.perform(:rest)
  assert_equal [14, 102], [hero.health, hero.mana]
  hero.potions[:mana] = 1
  [:health, :mana].each { |potion| run.perform(:drink, potion) }
  assert_equal [62, 282], [hero.health, hero.mana]
  assert_equal :no_health_potion, run.perform(:drink, :health).first[:reason]
end

test "rest is 5% even for a hero with few hit points" do
  hero = Hero.new(:elf, :knight)
  hero.hurt(9)
  assert_equal [0, 1, 0, 1, 0, 1], Array.new(6) { hero.rest(:health) }
end

test "the second and third beacons add as much as the first, and the next floor starts afresh" do
  run = arena
  enemy = place(run, :fiend, [38, 2])
  healths = [[2, 25], [14, 25], [2, 12]].map do |cell|
    run.hero.cell = cell
    run.perform(:beacon)
    enemy.health
  end
  assert_equal [[163, 195, 228], 1 + 6, 300], [healths, run.horde.enemies.size, run.hero.experience]
  run.horde.enemies.clear
  run.hero.cell = Terrain.beside(run.floor.portal, :down)
  run.perform(:move, :up)
  assert_equal [1], run.horde.enemies.map(&:power).uniq
end

test "each floor has its own enemies, and the sixth portal wins" do
  run = Run.new(:orc, :knight, "1")
  (1..6).each do |number|
    assert_equal [number, nil], [run.floor.number, run.outcome]
    run.horde.summon(60, run.hero.cell)
    assert_empty run.visible_enemies
    assert_equal Enemies.on(number).sort, run.horde.enemies.map(&:kind).uniq.sort
    run.horde.enemies.clear
    3.times { run.floor.add_beacon(run.floor.start) }
    run.hero.cell = Terrain.beside(run.floor.portal, :down)
    run.perform(:move, :up)
  end
  assert_equal :won, run.outcome
end

test "two dice are a true sum, and not one die doubled" do
  assert_in_delta 6 / 36.0, Weapons.dice(:staff)[:swing].odds[7 + 2], 1e-9
end

test "potions are picked up until the belt is full, and the rest stay" do
  run = arena
  run.floor.potions[[11, 14]] = [:health] * 5
  run.perform(:move, :right)
  assert_equal [4, [:health, :health]], [run.hero.potions[:health], run.floor.potions[[11, 14]]]
end

test "the command line takes any letter case, and a wrong word lists the choices" do
  assert_equal({ race: :orc, calling: :knight, seed: "Moon" }, CommandLine.parse(%w[ORC Knight Moon]))
  assert_raises(ArgumentError, "orc, tauren, human, elf") { CommandLine.parse(%w[dwarf mage]) }
  assert_raises(ArgumentError, "knight, mage, paladin") { CommandLine.parse(%w[elf]) }
  assert_raises(ArgumentError, "too many") { CommandLine.parse(%w[elf mage 1 2]) }
end
