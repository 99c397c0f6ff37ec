# Property tests: sound messages are spoilt at random, by seed, and sent to a host of the test's own.
require_relative "table"

class Garbler
  JUNK = [nil, true, false, 0, -1, 1, 2, 19, 1 << 31, -(1 << 62), 0.5, 1e300, "", "end_turn", "tank", "class", "é",
          "a\u0000b", "x" * 40, [], [[]], [nil], [1, 1], [0, 0], [-1, -1], [999, 999], {}, { "type" => "halt" }].freeze
  SCRAPS = ["", "{", "}", "[", "\"", ",", ":", "\\", "\\ud800", "null", "-", "1e999", "9" * 30, "\u0000", "é"].freeze

  def initialize(seed)
    @random = Random.new(seed)
  end

  def pick(list) = list[@random.rand(list.size)]

  # As JSON text, or nearly so.
  def spoil(message)
    return JSON.generate(mutate(message)) unless @random.rand(6).zero?

    text = JSON.generate(message)
    cut = @random.rand(text.size)
    text[0, cut] + pick(SCRAPS) + (text[(cut + @random.rand(4))..] || "")
  end

  private

  def mutate(data)
    keys = data.is_a?(Hash) ? data.keys : (data.is_a?(Array) && data.each_index.to_a) || []
    return pick(JUNK) if keys.empty? || @random.rand(12).zero?

    key = keys.include?(:order) && @random.rand(5) > 0 ? :order : pick(keys)
    copy = data.dup
    return copy.tap { copy.is_a?(Hash) ? copy.delete(key) : copy.delete_at(key) } if @random.rand(6).zero?

    copy.tap { copy[key] = mutate(data[key]) }
  end
end

def space_fields(garbler, view, unit)
  { ship: garbler.pick([unit, garbler.pick(view.my_units)]).id, cargo: [unit.cargo.dig(0, :id)], house: 2, unload: true,
    way: [garbler.pick(view.planets).id], refugees: garbler.pick(view.units).id }
end

# Any type of order that there is, with every field that an order can have, so that new types are tried too.
def plausible_order(garbler, view)
  unit = garbler.pick(garbler.pick(view.my_units.group_by { |one| one.cell.nil? }.values))
  cell = garbler.pick(view.planet(unit.planet).neighbors(unit.cell || [3, 3]))
  { type: garbler.pick(Orders::TYPES - [:resign, :disband]), units: [unit.id], steps: [{ kind: :move, cell: cell }],
    building: garbler.pick([:fort, *view.my_buildings.map(&:id)]), unit: garbler.pick(UnitType::ALL.keys), cell: cell,
    **space_fields(garbler, view, unit) }
end

def scenario_with_fleets(seed)
  war = Scenario.new(seed: seed, houses: [:human, :human]).start
  [1, 2].product([:carrier, :cruiser, :surveyor, :lander, :marine]) do |player, type|
    war.create_unit(type, player, :ceres, nil)
  end
  war
end

def spoilt_order(garbler, war, id = 1)
  garbler.spoil({ type: :order, id: id, order: plausible_order(garbler, war.view(war.state.current)) })
end

def footprint(war) = [war.history.size, war.state.digest]

def garble_orders(war, seed, count)
  garbler = Garbler.new(seed)
  table = Table.new(self, war)
  callers = table.host.tokens.keys.to_h { |player| [player, table.join(player)] }
  before = footprint(war)
  answers = Array.new(count) do |id|
    text = spoilt_order(garbler, war, id)
    answer = callers[war.state.current].ask(text)
    assert_equal before, footprint(war), "#{text} was refused, and changed the war" if answer[:type] == :refused
    before = footprint(war)
    answer[:reason] || answer[:type]
  end
  assert_equal footprint(war), footprint(Remote::Ledger.new.read.first)
  answers.uniq
end

def explained?(reason) = Remote::Protocol::REFUSALS.key?(reason) || locale.key?("refusals.#{reason}")

[1, 2, 3].each do |seed|
  test "each spoilt order gets one answer, a refusal changes nothing, and the save follows (seed #{seed})" do
    war = seed == 1 ? Skirmish.new(seed: seed, houses: [:human, :human]).start : scenario_with_fleets(seed)
    answers = garble_orders(war, seed, 300)
    assert_empty [:accepted, :malformed, :not_json, :unknown_type] - answers
    assert_empty((answers - [:accepted]).reject { |reason| explained?(reason) })
  end
end

LAST_TURN = 8

# Without the network between them, many more orders can be tried.
def garble_rules(seed, count)
  garbler = Garbler.new(seed)
  war = scenario_with_fleets(seed)
  reader = Remote::Reader.new
  start { nil }
  Array.new(count) do
    step
    text = spoilt_order(garbler, war)
    order = reader.plain(Remote::Reader.parse(text)["order"])
    next if war.state.turn > LAST_TURN && order.is_a?(Hash) && order[:type] == :end_turn

    size = war.history.size
    war.submit(war.state.current, order).tap { |refusal| assert_equal size, war.history.size, text if refusal }
  rescue Remote::Refusal => e
    e.reason
  end
end

test "no spoilt order makes the rules raise, or is refused after a change" do
  assert garble_rules(5, 4000).uniq.size > 20
end

test "nor on many seeds", long: true do
  (6..25).each { |seed| assert garble_rules(seed, 4000).uniq.size > 20 }
end

test "a spoilt greeting is welcomed only if its token and version are whole" do
  garbler = Garbler.new(4)
  table = Table.new(self, Skirmish.new(seed: 1).start)
  answers = Array.new(120) do
    text = garbler.spoil(table.hello(1))
    caller = table.call
    answer = caller.ask(text)
    if answer[:type] == :welcome
      version, token = JSON.parse(text).values_at("version", "token")
      assert_equal [1, table.host.tokens[1].delete("-")], [version, token.delete("-")]
    end
    caller.close
    answer[:reason]
  end
  assert_empty [:wrong_token, :wrong_version, :malformed, :not_json, :unknown_type] - answers
end

test "one seat cannot make symbols without end, and the words that it has used still serve" do
  reader = Remote::Reader.new
  Remote::Reader::MOST_WORDS.times { |number| reader.plain("word#{number}") }
  assert_raises(Remote::Refusal) { reader.plain("another") }
  assert_equal [:word7], reader.plain(["word7"])
end
