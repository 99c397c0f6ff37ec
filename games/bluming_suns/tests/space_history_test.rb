require_relative "field"
require_relative "rivals"

# Gives orders of space, most of them sound, over two planets that are crowded with ships and guns.
class SpaceMonkey
  SHIPS = [:lander, :carrier, :corsair, :cruiser, :surveyor, :freighter].freeze
  TROOPS = [:tank, :tank, :marine, :legion, :laser].freeze

  def self.war(seed)
    units = [1, 2].flat_map do |owner|
      (SHIPS + TROOPS).map { |type| [owner, type, :ceres, [owner * 4, 2]] } + [[0, :refugees, :ceres, [owner * 4, 4]]]
    end
    ports = [1, 2].map { |owner| [owner, :factory, :ceres, [owner * 4, 2]] }
    Field.sky(units: units, buildings: ports, seed: seed, rows: ["." * 12] * 6).tap { |war| man_the_pods(war) }
  end

  def self.man_the_pods(war)
    carrier, *riders = [:carrier, :tank, :legion].map { |type| war.view(1).my_units.find { |unit| unit.type == type } }
    Stevedore.new(war, carrier.id).load(riders)
  end

  def initialize(view, seed)
    @view = view
    @random = Random.new(seed)
  end

  def order
    return { type: :end_turn } if @view.my_units.empty? || @random.rand(12).zero?

    type = any(SpaceOrders::TYPES)
    Array.new(40) { whim(type) }.find { |order| !Orders.new(@view).refusal(order) } || whim(type)
  end

  private

  def any(list) = list.sample(random: @random)

  def whim(type)
    unit, ship = Array.new(2) { any(@view.my_units) }
    { type: type, units: [unit.id], ship: ship.id, cargo: [any(ship.cargo)&.fetch(:id)],
      cell: [@random.rand(2..9), @random.rand(6)], way: [any([:ceres, :ceres, :moon])], house: any([1, 2]),
      refugees: any(@view.units).id, unload: any([true, false]) }
  end
end

def indexes(state)
  cells = state.planet(:ceres).blank_hexes.cells(0) + [nil]
  [:ceres, :moon].map do |planet|
    [[1, 2].map { |player| state.scanned(player, planet) }, cells.map { |cell| state.units_at(planet, cell) }]
  end
end

def romp(seed, count)
  war = SpaceMonkey.war(seed)
  monkeys = [1, 2].map { |player| SpaceMonkey.new(war.view(player), seed + player) }
  yield war if block_given?
  marks = Array.new(count) do
    war.submit(war.state.current, monkeys[war.state.current - 1].order)
    step
    [war.history.position, war.state.digest]
  end
  [war, marks]
end

def check_tape(war, marks, seed)
  assert_equal indexes(State.from(war.state.to_h)), indexes(war.state)
  copy = War.new(State.new(seed))
  war.history.size.times { |step| copy.record Mutator.from(Plain.load(war.history.json(step))) }
  assert_equal war.state.digest, copy.state.digest, "the same mutators, by way of JSON"
  marks.reverse_each do |position, digest|
    war.history.seek(position)
    assert_equal digest, war.state.digest, "seed #{seed}, at #{position}"
  end
  war.history.seek(0)
  assert_equal State.new(seed).to_h, war.state.to_h
end

test "any orders of space, undone, restore the state exactly, and replayed give the same hash" do
  tapes = (1..3).flat_map do |seed|
    war, marks = romp(seed, 120)
    check_tape(war, marks, seed)
    Array.new(war.history.size) { |index| war.history[index].to_h }
  end
  used = tapes.flat_map { |mutator| mutator.values_at(:type, :manner, :arena) }
  assert_empty [:launch, :land, :drop, :sail, :set_cargo, :aim_scan, :bombard, :adopt_unit, :orbit, :descent] - used
end

test "the same holds in space over many seeds", long: true do
  (4..30).each { |seed| check_tape(*romp(seed, 250), seed) }
end

test "the scenario's catastrophes can be undone, replayed and saved" do
  marks = []
  war = Match.play([General] * 4, seed: 4, turns: 6, setting: Scenario) do |played|
    marks << [played.history.position, played.state.digest]
    step
  end
  SaveFile.new(:test).write(war)
  check_tape(SaveFile.new(:test).read, marks, 4)
end

test "no report of space tells of a unit that its reader cannot see, or of any cargo" do
  told = []
  romp(2, 150) do |war|
    spy = Object.new
    spy.define_singleton_method(:notice) do |mutator, _direction|
      view = war.view(2)
      report = mutator.report(view, war.state) || {}
      outlines = [report[:unit], *report[:units], *report.dig(:board, :units)].grep(Hash)
      told.concat(outlines.map { |one| !one.key?(:cargo) && (view.fighting? || view.sees?(Unit.from_outline(one))) })
    end
    war.history.subscribe(spy)
  end
  assert_equal [true, true], [told.size > 50, told.all?]
end

test "an order of space with a field of the wrong kind is refused, and changes nothing" do
  war, = romp(1, 12)
  monkey = SpaceMonkey.new(war.view(war.state.current), 9)
  junk = [nil, 0, -1, :mars, [], [nil], [[1]], [99, 99], {}, true]
  before = war.state.digest
  fields = [:units, :ship, :cargo, :cell, :way, :house, :refugees]
  Array.new(40) { monkey.order }.product(fields, junk).each do |order, key, value|
    spoilt = order.merge(key => value)
    war.submit(war.state.current, spoilt) if Orders.new(war.view(war.state.current)).refusal(spoilt)
  end
  assert_equal before, war.state.digest
end
