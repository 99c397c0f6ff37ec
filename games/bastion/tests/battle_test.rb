require_relative "support"

test "every mission starts with 200 gold and 100 HP, and has 10 to 25 rounds on a map of its own" do
  missions = MissionFile.ids.map { |id| MissionFile.load(id) }
  assert_equal [10, 12, 15, 18, 20, 25], (missions.map { |mission| mission.rounds.size })
  assert_equal [[200, 100]], missions.map { |mission| Defence.new(mission) }.map { |each| [each.gold, each.hp] }.uniq
  assert_equal 6, missions.map { |mission| mission.road.cells }.uniq.size
end

test "a shooting tower costs 100, and deals 1 damage every 2 seconds with one shot" do
  defence, tower, creeps = skirmish(:shooting, nil, [[:bulky, 130]])
  assert_equal 4900, defence.gold
  defence.battle.events = []
  run_for defence, 5
  shots = defence.battle.events.select { |name, _| name == :shot }.map(&:last)
  assert_equal [40, 40], (shots.each_cons(2).map { |one, other| other.fired_at - one.fired_at })
  assert_equal [3], lost_hp(creeps)
  assert_equal 3, tower.dealt
end

test "a shooting tower reaches 100 pixels, and no farther" do
  # It stands 80 pixels from the road, so it reaches 60 along it. A bulky creep walks 1.2 in a tick.
  [[139, 1], [138, 0]].each do |distance, shots|
    defence, = skirmish(:shooting, nil, [[:bulky, distance]], cell: [5, 6])
    defence.tick
    assert_equal shots, defence.battle.shots.size
  end
end

test "a tower aims at the closest creep, unless it is told otherwise" do
  { closest: 1, first: 3, last: 0, strongest: 2, weakest: 3 }.each do |aim, index|
    defence, tower, creeps = skirmish(:shooting, nil, [[:basic, 130], [:basic, 195], [:bulky, 230], [:quick, 260]])
    assert_equal :closest, tower.aim
    tower.aim = aim
    defence.tick
    assert defence.battle.shots.first.target.equal?(creeps[index]), "#{aim} chose another"
  end
end

test "a basic creep has 2 HP and walks 35 pixels a second; an undead one has 5 and walks 40" do
  defence, _, creeps = skirmish(:market, nil, [[:basic, 0], [:undead, 0]], toughness: 1)
  run_for defence, 4
  assert_equal [[2, 140], [5, 160]], (creeps.map { |creep| [creep.hp, creep.distance] })
  assert_equal [160, 340], [creeps.first.x, creeps.first.y]
end

test "a leak costs the creep's remaining HP, rounded up" do
  assert_equal 95, fight(proving_ground("1 | 1 undead every 1")).hp
  assert_equal 97, fight(proving_ground("1.1 | 1 basic every 1")).hp
  defence, _, creeps = skirmish(:market, nil, [[:bulky, 959]], toughness: 1)
  creeps.first.hurt(6.5)
  defence.tick
  assert_equal 96, defence.hp
end

test "the game is lost at once at 0 HP, and scores nothing" do
  defence = proving_ground("1 | 1 basic every 1", "49 | 3 basic every 9")
  fight(defence)
  assert_equal 50, defence.score
  fight(defence)
  assert_equal [:lost, 0, 0, 1], [defence.phase, defence.hp, defence.score, defence.battle.leaked]
end

test "kills pay gold, a round brings the next, and the last one wins" do
  defence = proving_ground("1 | 2 basic every 9 | 1 quick every 1", "1 | 1 basic every 1", facts: "gold: 400")
  [4, 5, 6, 7].each { |column| defence.build(:shooting, [column, 7]) }
  fight(defence)
  assert_equal [:buy, 2, 3, 26], [defence.phase, defence.round, defence.wave, defence.gold]
  fight(defence)
  assert_equal [:won, (36 * 2) + 200 + (100 * 30) + 36], [defence.phase, defence.score]
end

test "only Divinity hurts the undead, by half as much again" do
  (Gems::PURE.keys + Gems::RECIPES.keys).each do |kind|
    defence, _, creeps = skirmish(:shooting, Gem.new(kind), [[:undead, 190]])
    run_for defence, 1.2
    assert_equal Gem.new(kind).holy?, lost_hp(creeps).first > 0, kind.to_s
  end
  defence, tower, creeps = skirmish(:shooting, Gem.new(:divinity), [[:undead, 190]])
  run_for defence, 1
  assert_in_delta tower.damage * 1.5, lost_hp(creeps).first, 0.001
end

test "Soulforge's curse is half as strong on the undead" do
  defence, _, creeps = skirmish(:circular, Gem.new(:soulforge), [[:basic, 190], [:undead, 200]])
  defence.tick
  holy = Tower.new(:shooting, [0, 0], gem: Gem.new(:divinity))
  assert_in_delta 1.3, creeps[0].weakness(holy, 2), 0.001
  assert_in_delta 1.15 * 1.5, creeps[1].weakness(holy, 2), 0.001
end

test "circular, line and chain towers each hit their own shape of crowd" do
  defence, tower, creeps = skirmish(:circular, nil, [[:bulky, 150], [:bulky, 250], [:bulky, 280]])
  defence.tick
  assert_equal [tower.damage, tower.damage, 0], lost_hp(creeps)

  defence, tower, creeps = skirmish(:line, nil, [[:bulky, 290], [:bulky, 320], [:bulky, 100]])
  defence.tick
  assert_equal [tower.damage, tower.damage, 0], lost_hp(creeps)

  defence, tower, creeps = skirmish(:chain, nil, [200, 260, 320, 380, 440].map { |distance| [:bulky, distance] })
  defence.tick
  assert_equal [1, 0.7, 0.49, 0.34, 0], (lost_hp(creeps).map { |lost| (lost / tower.damage).round(2) })
end

test "Fire burns, Yeti slows, Titalium pierces and Rift throws back" do
  defence, tower, creeps = skirmish(:line, Gem.new(:fire), [[:beetle, 320]])
  run_for defence, 2.05
  assert_in_delta tower.damage * (0.5 + tower.traits[:burn]), lost_hp(creeps).first, 0.001

  defence, _, creeps = skirmish(:circular, Gem.new(:yeti), [[:basic, 200]])
  run_for defence, 1.05
  assert_in_delta 201.75 + (35 * 0.65), creeps.first.distance, 0.001

  defence, tower, creeps = skirmish(:circular, Gem.new(:titalium), [[:beetle, 200]])
  defence.tick
  assert_in_delta tower.damage, lost_hp(creeps).first, 0.001

  defence, _, creeps = skirmish(:circular, Gem.new(:rift), [[:basic, 200], [:warlord, 200]])
  defence.tick
  assert_equal [171.75, 201], creeps.map(&:distance)
end

test "the gifts of combined gems: splash, echo, freeze, finish and slayer" do
  defence, tower, creeps = skirmish(:shooting, Gem.new(:blizzard), [[:warlord, 200], [:queen, 225], [:queen, 280]])
  run_for defence, 0.5
  assert_equal [(tower.damage * tower.traits[:splash]).round(3), 0], lost_hp(creeps).drop(1)

  defence, = skirmish(:shooting, Gem.new(:astral), [[:bulky, 200], [:bulky, 225]])
  defence.tick
  assert_equal 2, defence.battle.shots.map(&:target).uniq.size

  defence, _, creeps = skirmish(:circular, Gem.new(:glacier), [[:basic, 200]])
  run_for defence, 0.8
  assert_equal 201.75, creeps.first.distance

  defence, _, creeps = skirmish(:circular, Gem.new(:reaper), [[:basic, 200], [:basic, 210], [:warlord, 200]])
  creeps.zip([0.8, 0.5, 0.8]) { |creep, share| creep.hurt(creep.max_hp * share) }
  defence.tick
  assert_equal [true, false, false], creeps.map(&:dead?)

  defence, _, creeps = skirmish(:circular, Gem.new(:judgement), [[:basic, 200], [:bulky, 200]])
  defence.tick
  assert_in_delta 1.6, lost_hp(creeps).reverse.reduce(:/), 0.01
end

test "a shaman heals, unless Divinity has struck; a slime splits; a lich summons" do
  defence, _, creeps = skirmish(:market, nil, [[:basic, 200], [:basic, 200], [:shaman, 210]])
  creeps.first(2).each { |creep| creep.hurt(100) }
  creeps[1].suffer(Tower.new(:shooting, [0, 0], gem: Gem.new(:divinity)), 1, 0)
  run_for defence, 2.5
  assert_equal [70, 100, 0], lost_hp(creeps)

  defence, = skirmish(:circular, Gem.new(:titalium, 5), [[:slime, 200], [:lich, 500]], toughness: 1)
  run_for defence, 0.1
  assert_equal 3, (defence.battle.creeps.count { |creep| creep.kind == :droplet })
  run_for defence, 9
  assert_equal 1, (defence.battle.creeps.count { |creep| creep.kind == :wight })
end

test "a Scavenger's charm earns 25% more gold, rounded up" do
  gem = Gem.new(:titalium, 5) + Gem.new(:scavenger)
  defence, = skirmish(:circular, gem, [[:basic, 200], [:quick, 200]], toughness: 1)
  defence.tick
  assert_equal 13 + 8, defence.battle.earned
end

test "a belfry hastens the towers near it, a rune adds range, and a market pays" do
  defence = proving_ground
  near, far, runed = [[5, 7], [9, 7], [3, 0]].map { |cell| defence.build(:shooting, cell) }
  belfries = [[6, 6], [5, 6]].map { |cell| defence.build(:belfry, cell) }
  assert_equal [1.6, 2, 120], [near.cooldown, far.cooldown, runed.range]
  belfries.each { |belfry| defence.sell(belfry) }
  assert_equal 2, near.cooldown

  defence.build(:market, [1, 1])
  before = defence.gold
  assert_equal before + 10 + 20, fight(defence).gold
end

test "building is refused with a reason; clearing and selling have their prices" do
  defence = proving_ground("1 | 1 basic every 1", "1 | 1 basic every 1", facts: "gold: 385")
  tower = defence.build(:shooting, [5, 5])
  reasons = { [5, 8] => :on_road, [0, 0] => :on_tree, [1, 0] => :on_rock, [2, 0] => :on_water, [1, 7] => :on_gate,
              [5, 5] => :occupied, [-1, 3] => :off_map }
  reasons.each { |cell, reason| assert_equal reason, (refusal { defence.build(:shooting, cell) }) }
  defence.clear([0, 0])
  defence.clear([1, 0])
  defence.build(:market, [0, 0])
  assert_equal [100, 100], [defence.gold, tower.refund]
  assert_equal [:one_market, :no_gold], ([:market, :line].map { |kind| refusal { defence.build(kind, [1, 0]) } })
  defence.pick(0)
  defence.go
  assert_equal [:in_combat, 70], [refusal { defence.sell(tower) }, tower.refund]
end

test "the search by stretches of road finds just the creeps that a plain search does" do
  road = MissionFile.load("6_last_bastion").road
  crowd = Crowd.new(road)
  0.step(road.length - 1, 7) { |distance| crowd.creeps << Creep.new(:basic, road, distance: distance) }
  crowd.refile
  60.times do
    x, y, radius = rand(1000.0), rand(680.0), rand(20.0..220.0)
    plain = crowd.creeps.select { |creep| Math.hypot(creep.x - x, creep.y - y) <= radius }
    assert_equal plain.map(&:distance), crowd.near(x, y, radius).map(&:distance)
  end
end
