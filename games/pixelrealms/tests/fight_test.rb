require_relative "support"

HIT = 0.0
MISS = 0.99

def fight_with(kind, *numbers, move: nil, **figures)
  foe = Foe.new(kind, 1)
  foe.turn = foe.moves.index(move) if move
  Fight.new(Hero.new(**figures), foe, Loaded.new(*numbers))
end

def blows(happenings) = happenings.select { |each| each.kind == :blow }.map { |blow| [blow[:move], blow[:damage]] }

test "the hero starts with 10 health, attack and defence, and two potions" do
  assert_equal({ hp: 10, max_hp: 10, attack: 10, defence: 10, coins: 0, potions: 2 }, Hero.new.to_h)
end

test "hits, criticals and damage match their formulas" do
  random = Random.new(1)
  examples = [[10, 10, 20.0 / 35, 25.0 / 9], [30, 50, 40.0 / 75, 5.0], [1, 90, 11.0 / 66, 1.0]]
  examples.each do |attack, defence, chance, damage|
    odds = Odds.new(attack, defence)
    assert_in_delta chance, odds.chance, 1e-9
    assert_in_delta damage, odds.damage, 1e-9
    hits = Array.new(20_000) { odds.roll(random) }.reject { |blow| blow.damage.zero? }
    critical, ordinary = hits.partition(&:critical)
    assert_in_delta chance, hits.size / 20_000.0, 0.012
    assert_in_delta 0.1, critical.size.fdiv(hits.size), 0.015
    assert_in_delta damage, ordinary.sum(&:damage).fdiv(ordinary.size), 0.02
    assert_in_delta damage * 2, critical.sum(&:damage).fdiv(critical.size), 0.08
  end
end

test "the hero and the creature take turns, and one that falls does not strike back" do
  fight = fight_with(:jelly, HIT, 0.5, 0.5, HIT, 0.5, 0.5, HIT, 0.5, 0.5, 0.0)
  assert_equal [[:attack, 3], [:strike, 1]], blows(fight.act(:attack))
  assert_equal [[:attack, 3]], blows(fight.act(:attack))
  assert_equal [:won, 3, 3], [fight.outcome, fight.hero.coins, fight.hero.potions]
  assert_empty fight.act(:attack)
end

test "one victory in ten drops a potion" do
  drops = [0.099, 0.1].map do |luck|
    fight_with(:jelly, HIT, 0.5, 0.5, luck, attack: 99).act(:attack).last[:potion]
  end
  assert_equal [true, false], drops
end

test "cover triples defence for three of the creature's turns" do
  fight = fight_with(:knight, *[MISS] * 20)
  bare = fight.foe_odds(:strike).chance
  fight.act(:cover)
  assert_in_delta 15.0 / 40, fight.foe_odds(:strike).chance, 1e-9
  fight.act(:attack)
  assert_equal 1, fight.cover
  fight.act(:attack)
  assert_equal bare, fight.foe_odds(:strike).chance
end

test "taking cover counters a miss but not a hit, and always a heavy blow, critically" do
  assert_equal [[:strike, 0], [:counter, 3]], blows(fight_with(:jelly, MISS, HIT).act(:cover))
  assert_equal [[:strike, 1]], blows(fight_with(:jelly, HIT).act(:cover))
  assert_equal [[:heavy, 3], [:counter, 6]], blows(fight_with(:yeti, HIT, move: :heavy).act(:cover))
end

test "a potion restores 5 health and takes the turn, and a refused one takes none" do
  fight = fight_with(:jelly, MISS, hp: 2, potions: 1)
  assert_equal [:drank, :blow], fight.act(:potion).map(&:kind)
  assert_equal [7, 0], [fight.hero.hp, fight.hero.potions]
  assert_equal([:no_potion], fight.act(:potion).map { |refusal| refusal[:reason] })
  assert_equal 1, fight.foe.turn
  assert_equal :unhurt, fight_with(:jelly).act(:potion).first[:reason]
end

test "fleeing gives the creature one free blow, which can kill" do
  fight = fight_with(:jelly, HIT, move: :doze)
  assert_equal [[:parting, 1]], blows(fight.act(:flee))
  assert_equal [:fled, 0], [fight.outcome, fight.hero.coins]
  fight = fight_with(:jelly, HIT, hp: 1)
  fight.act(:flee)
  assert_equal :lost, fight.outcome
end

test "creatures guard, strike twice, mend and steal" do
  assert_in_delta 20.0 / 42, fight_with(:crab).hero_odds.chance, 1e-9
  assert_equal [:attack, :flurry, :flurry], blows(fight_with(:wolf, MISS).act(:attack)).map(&:first)
  treant = fight_with(:treant, HIT, move: :mend)
  treant.act(:attack)
  assert_equal 15, treant.foe.hp
  robbed, wary = [:attack, :cover].map { |action| fight_with(:goblin, MISS, coins: 20).tap { |each| each.act(action) } }
  assert_equal [15, 11, 20], [robbed.hero.coins, robbed.foe.coins, wary.hero.coins]
end

test "every heavy blow is announced by a wind-up" do
  Foes::KINDS.each_value do |facts|
    facts[:moves].each_with_index { |move, turn| assert_equal :wind_up, facts[:moves][turn - 1] if move == :heavy }
  end
end
