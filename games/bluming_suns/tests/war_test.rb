require_relative "field"

def battle(attackers, defenders, seed: 0, **defences)
  war = Field.war(units: attackers.map { |type| [1, type, [2, 2]] } + defenders.map { |type| [2, type, [2, 3]] })
  Battle.new(*[[2, 2], [2, 3]].map { |cell| war.state.units_at(:terraformed, cell) }, Random.new(seed), **defences)
end

test "a battle runs by range, and only anti-air fire touches aircraft" do
  shots = battle([:colossus], [:colossus, :aerostat]).shots.select { |shot| shot.by == 1 && shot.round == 1 }
  assert_equal [[:indirect, 2], [:air, 3], [:direct, 2], [:close, 2]], (shots.map { |shot| [shot.phase, shot.unit] })
  assert_equal [1], battle([:bomber], [:artillery]).shots.map(&:by).uniq
  assert_empty battle([:submarine], [:engineer]).shots
  refute(battle([:artillery], [:engineer], shield: true).shots.any? { |shot| shot.by == 1 })
end

test "accuracy meets agility, strength meets armour, and cover adds to armour" do
  war = Field.war(units: [[1, :artillery, [2, 2]], [2, :tank, [2, 3]]])
  { 0 => 70 * 16 / 26.0, 100 => 70 * 16 / 36.0 }.each do |cover, blow|
    shots = (0...400).map do |seed|
      Battle.new([war.state.unit(1)], [war.state.unit(2)], Random.new(seed), cover: cover).shots[0]
    end
    hits = shots.map(&:amount).reject(&:zero?)
    assert_in_delta 9 / 12.0, hits.size / 400.0, 0.06
    assert_in_delta blow, hits.sum / hits.size.to_f, 1.5
  end
end

test "the odds that are shown are those that the war then gives" do
  units = [[1, :tank, [2, 2]], [1, :legion, [2, 2]], [2, :legion, [2, 3]]]
  view = Field.war(units: units).view(1)
  shown = Odds.new(view, view.my_units, view.stack_at(:terraformed, [2, 3])).chance(:won)
  won = (1..60).count do |seed|
    war = Field.war(["...."] * 4, units: units, seed: seed)
    Field.march(war, [1, 2], [2, 3])
    war.state.unit(3).nil?
  end
  assert shown.between?(0.4, 0.95)
  assert_in_delta shown, won / 60.0, 0.17
end

test "winning a hex takes it and its building, and the last capitol takes the war" do
  war = Field.war(units: ([[1, :colossus, [2, 2]]] * 4) + [[2, :militia, [2, 3]], [2, :tank, [12, 9]]],
                  buildings: [[2, :capitol, [2, 3]], [2, :mine, [9, 9]], [1, :capitol, [0, 0]]])
  Field.march(war, [1, 2, 3, 4], [2, 3])
  assert_equal [[2, 3]], war.state.units.map(&:cell).uniq
  assert_equal [1, [1], [1]], [war.state.winner, war.state.order, war.state.buildings.map(&:owner).uniq]
  assert_equal :war_over, war.submit(1, { type: :end_turn })
end

test "aircraft capture nothing, and a ruin pays only its first finder" do
  war = Field.war(units: [[1, :fighter, [2, 2]], [1, :scout, [5, 2]], [2, :scout, [8, 3]]],
                  buildings: [[0, :mine, [2, 3]], [0, :ruin, [5, 3]]])
  Field.march(war, [1], [2, 3])
  Field.march(war, [2], [5, 3], [5, 6])
  assert_equal [0, 1], war.state.buildings.map(&:owner)
  Field.end_turns(war)
  Field.march(war, [3], [5, 3])
  assert_equal [2, [70, 40]], [war.state.building(5).owner, war.state.players.map(&:credits)]
end

test "players take turns in order, and one who resigns drops out" do
  war = Field.war(players: 3)
  seen = Array.new(4) { [war.state.turn, war.state.current].tap { Field.end_turns(war) } }
  assert_equal [[1, 1], [1, 2], [1, 3], [2, 1]], seen
  war.submit(2, { type: :resign })
  assert_equal [[1, 3], 3, nil], [war.state.order, war.state.current, war.state.winner]
  war.submit(3, { type: :resign })
  assert_equal 1, war.state.winner
end

test "a turn begins with income less upkeep, repairs, and finished units" do
  war = Field.war(["....", "..c.", "....", "...."], units: [[1, :legion, [0, 0]], [1, :legion, [0, 3]]],
                                                    buildings: [[1, :capitol, [0, 0]], [1, :mine, [2, 1]]])
  [1, 2].each { |id| war.record DamageUnit.new(unit: id, amount: 50, by: id, round: 1, phase: :close) }
  war.submit(1, { type: :build, building: 3, unit: :legion })
  war.submit(1, { type: :build, building: 3, unit: :tank })
  assert_equal 40 - 26, war.view(1).credits, "the legion's price came back"
  Field.end_turns(war, 2)
  assert_equal [14 + 14 + 5 + 6 - 2, [80, 50]], [war.view(1).credits, war.state.units.map(&:health)]
  Field.end_turns(war, 2)
  assert_equal [:tank, [0, 0], nil], [war.state.units.last.type, war.state.units.last.cell,
                                      war.state.building(3).making]
  assert_equal({ turn: 3, player: 1, units: 2, might: 18, buildings: 2, income: 25, score: 138 },
               Power.standings(war.state)[0])
end

test "an engineer builds a mine only on a resource" do
  war = Field.war(["....", "..c.", "....", "...."], units: [[1, :engineer, [2, 2]]])
  order = { type: :construct, units: [1], building: :mine }
  assert_equal :no_resource, war.submit(1, order)
  Field.march(war, [1], [2, 1])
  assert_nil war.submit(1, order)
  assert_equal [15, 11], [war.view(1).credits, Economy.income(war.state, 1)]
end

test "a unit shows only within Scan Distance, and when Spot is at least its Stealth" do
  foes = [[2, :legion, [2, 4]], [2, :legion, [2, 5]], [2, :ranger, [2, 3]]]
  seen = ->(type) { Field.war(units: foes + [[1, type, [2, 2]]]).view(1).units.map(&:id) }
  assert_equal [1, 4], seen.call(:legion)
  assert_equal [1, 2, 3, 4], seen.call(:scout)
  view = Field.war(units: foes + [[1, :scout, [2, 2]]]).view(1)
  assert_equal [4, 3, 1], view.units_near(:terraformed, [2, 2], 2).map(&:id)
  assert_equal [true, false], ([[22, 2], [21, 2]].map { |cell| view.scans?(:terraformed, cell) })
end

test "a view hides another house's orders, credits and production" do
  war = Field.war(units: [[1, :legion, [2, 2]], [2, :scout, [4, 5]]], buildings: [[1, :factory, [3, 3]]])
  Field.march(war, [1], [2, 9])
  war.submit(1, { type: :build, building: 3, unit: :tank })
  theirs = war.view(2)
  assert_equal [[], nil, nil], [theirs.unit(1).orders, theirs.player(1).credits, theirs.building(3).making]
end

test "walking into an unseen stack is an ambush" do
  war = Field.war(units: [[1, :legion, [2, 2]], [2, :ranger, [2, 3]]])
  war.seat(1).submit({ type: :march, units: [1], steps: Field.route(war, [1], [2, 4]).steps })
  assert_equal true, war.seat(1).take_news.find { |report| report[:kind] == :battle }[:ambush]
end

test "a recap holds only the part of a march that was seen" do
  war = Field.war(units: [[1, :legion, [5, 5]], [2, :fighter, [4, 1]], [2, :tank, [15, 5]]])
  Field.end_turns(war)
  Field.march(war, [2], [4, 10])
  Field.march(war, [3], [15, 8])
  Field.end_turns(war)
  moves = war.seat(1).recap.select { |report| report[:kind] == :moved }
  assert_equal([[4, 4], [4, 5], [4, 6], [4, 7]], moves.flat_map { |move| move[:units].map { |unit| unit[:cell] } })
  assert_equal [nil, [2]], [moves.first[:from], moves.last[:gone]]
  refute Plain.dump(war.seat(1).recap).include?("tank")
end
