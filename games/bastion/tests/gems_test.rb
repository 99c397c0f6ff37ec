require_relative "support"

def with_gems(gems, gold: 5000) = proving_ground(facts: "gold: #{gold}\ngems: #{gems}")

test "there are six gems, each in its colour" do
  assert_equal({ fire: "#FF0000", yeti: "#0000FF", titalium: "#FFFFFF", soulforge: "#00FFFF", rift: "#FF00FF",
                 divinity: "#00FF00" }, Gems::PURE.transform_values { |gem| gem[:color] })
end

test "15 pairs less the two forbidden give 13 recipes, and Fire and Yeti give Frostfire" do
  pairs = Gems::PURE.keys.combination(2).to_a
  forbidden, allowed = pairs.partition { |one, other| Gem.new(one).clash(Gem.new(other)) }
  assert_equal [[:titalium, :rift], [:soulforge, :divinity]], forbidden
  assert_equal 13, allowed.map { |one, other| (Gem.new(one) + Gem.new(other)).kind }.uniq.size
  frostfire = Gem.new(:yeti, 4) + Gem.new(:fire, 1)
  assert_equal Gem.new(:frostfire, 2), frostfire
  assert_equal [:burn, :slow, :shatter], [:burn, :slow, :shatter, :curse] & frostfire.traits.keys
end

test "twins merge for free, up to the fifth grade" do
  defence = with_gems("fire, fire, fire 2, fire 5, fire 5, magma, yeti")
  assert_equal Gem.new(:fire, 2), defence.combine(0, 1)
  assert_equal Gem.new(:fire, 3), defence.upgrade(1)
  assert_equal [5000, nil, nil], [defence.gold, defence.bag[0], defence.bag[2]]
  refusals = [[3, 4], [1, 3], [5, 6], [6, 6], [0, 6]].map { |from, to| refusal { defence.combine(from, to) } }
  assert_equal [:top_grade, :unequal_grades, :already_combined, :same_gem, :no_gem], refusals
end

test "upgrading without a twin buys one, and a refusal changes nothing" do
  defence = with_gems("fire, yeti", gold: 120)
  assert_equal [Gem.new(:fire, 2), 20], [defence.upgrade(0), defence.gold]
  before = defence.snapshot
  assert_equal [:no_gold, :no_gold], [refusal { defence.upgrade(0) }, refusal { defence.combine(0, 1) }]
  assert_equal before, defence.snapshot
end

test "a Merchant's charm makes a gem cost 10% less, rounded down" do
  defence = with_gems("fire, merchant, yeti, merchant, scavenger")
  defence.combine(1, 0)
  defence.combine(2, 0)
  assert_equal [Gem.new(:frostfire, 1, [:merchant]), 5000 - 58], [defence.bag[0], defence.gold]
  assert_equal 180, defence.upgrade_cost(0)
  assert_equal [:has_charm, :two_utilities], [refusal { defence.combine(3, 0) }, refusal { defence.combine(3, 4) }]
end

test "slotting is free and can be undone, and not every tower takes a gem" do
  defence = with_gems("fire, yeti, farsight")
  tower, market = [[:shooting, [5, 5]], [:market, [6, 5]]].map { |kind, cell| defence.build(kind, cell) }
  gold = defence.gold
  defence.move_gem(0, tower)
  defence.move_gem(1, tower)
  assert_equal [Gem.new(:yeti), Gem.new(:fire)], [tower.gem, defence.bag[1]]
  assert_equal :takes_no_gem, (refusal { defence.move_gem(1, market) })
  assert_equal :utility_alone, (refusal { defence.move_gem(2, tower) })
  defence.take_back(tower)
  assert_equal [nil, 1, Gem.new(:yeti), gold], [tower.gem, tower.damage, defence.bag[0], defence.gold]
end

test "a full bag refuses a pick, and the sale of a tower that holds a gem" do
  defence = with_gems((["fire"] * 15).join(","))
  tower = defence.build(:shooting, [5, 5])
  tower.gem = Gem.new(:yeti)
  assert_equal [:bag_full] * 2, [refusal { defence.pick(0) }, refusal { defence.sell(tower) }]
  defence.sell_gem(3)
  assert_equal [3, 4930], [defence.pick(0), defence.gold]
end

test "each round gives one gem of three, and every fifth a utility gem too" do
  defence = proving_ground(*["0.1 | 1 quick every 1"] * 10)
  picks = Array.new(10) do
    assert_equal :pick_first, (refusal { defence.go })
    assert_equal 3, defence.offer.map(&:kind).uniq.size
    before = defence.bag.compact.size
    fight(defence).bag.compact.drop(before).map(&:utility?)
  end
  assert_equal (([[false]] * 4) + [[false, true]]) * 2, picks
end

test "Divinity is always on offer before the undead come, also after a reroll" do
  offered = lambda do |second_round|
    Array.new(20) do |seed|
      defence = proving_ground("1 | 1 basic every 1", "1 | 1 #{second_round} every 1", seed: seed)
      first = defence.offer
      defence.reroll
      [first, defence.offer].all? { |offer| offer.any?(&:holy?) }
    end
  end
  assert offered.call(:undead).all?
  refute offered.call(:basic).all?
end

test "rerolls grow dearer, and the market sells upgraded and combined gems" do
  defence = proving_ground
  2.times { defence.reroll }
  assert_equal [5000 - 15 - 30, :no_market], [defence.gold, refusal { defence.buy_gem(0) }]
  market = defence.build(:market, [5, 5])
  assert_equal [2, true], [defence.stock[2].grade, defence.stock[3].combined?]
  gold = defence.gold
  gem = defence.stock[2]
  assert_equal gem, defence.bag[defence.buy_gem(2)]
  assert_equal [gold - 150, :no_gem, 84], [defence.gold, refusal { defence.buy_gem(2) }, market.refund]
  defence.restock
  assert defence.stock.all?
end
