require_relative "field"
require_relative "rivals"

# Gives orders of every kind, sound and unsound, on a crowded little planet where battles come soon.
class Monkey < RandomPlayer
  def self.war(seed)
    random = Random.new(seed)
    types = UnitType::ALL.keys.select { |type| UnitType[type].sold == :always }
    units = (1..3).flat_map do |owner|
      Array.new(8) { |index| [owner, types.sample(random: random), [(owner * 4) - 2, 2 + (index % 3)]] }
    end
    buildings = (1..3).flat_map { |owner| [[owner, :capitol, [(owner * 4) - 2, 2]], [0, :ruin, [(owner * 4) - 1, 5]]] }
    Field.war(["..f.....-~..", ".M..r...--..", "..=========.", "....r.f.....", "..c.r....f..", "............"],
              units: units + [[1, :engineer, [2, 4]]], buildings: buildings, seed: seed, players: 3)
  end

  def order
    unit = @view.my_units.sample(random: @random)
    case @random.rand(14)
    when 0, 1 then { type: :end_turn }
    when 2 then { type: [:halt, :sentry, :disband, :march_on].sample(random: @random), units: [unit&.id] }
    when 3 then { type: :construct, units: [@view.my_units.last&.id], building: [:mine, :fort].sample(random: @random) }
    when 4 then { type: @random.rand(12).zero? ? :resign : :march_on }
    else orders.sample(random: @random)&.call
    end
  end
end

# All that follows from the records, which a digest does not cover.
def indexes_of(state)
  planet = state.planets.first
  cells = planet.blank_hexes.cells(0)
  [state.players.map { |player| state.scanned(player.id, planet.id) },
   cells.map { |cell| state.units_at(planet.id, cell) },
   cells.map { |cell| state.building_at(planet.id, cell) }]
end

def fuzz(seed, count)
  war = Monkey.war(seed)
  monkeys = (1..3).to_h { |player| [player, Monkey.new(war.view(player), seed + player)] }
  marks = { war.history.position => war.state.digest }
  orders = Array.new(count) do
    player = war.state.current
    order = monkeys[player].order
    war.submit(player, order)
    marks[war.history.position] = war.state.digest
    [player, order]
  end
  [war, marks, orders]
end

def check_history(seed, count)
  war, marks, orders = fuzz(seed, count)
  final = war.state.to_h
  step
  marks.keys.reverse.concat(marks.keys.sample(8, random: Random.new(seed))).each do |position|
    war.history.seek(position)
    assert_equal marks[position], war.state.digest, "seed #{seed}, at #{position}"
  end
  assert_equal indexes_of(State.from(war.state.to_h)), indexes_of(war.state)
  war.history.seek(0)
  assert_equal State.new(seed).to_h, war.state.to_h
  war.history.seek(war.history.size)
  assert_equal final, war.state.to_h
  step
  check_replays(war, seed, orders)
  war
end

def check_replays(war, seed, orders)
  again = Monkey.war(seed)
  orders.each { |player, order| again.submit(player, Plain.load(Plain.dump(order))) }
  assert_equal war.state.digest, again.state.digest, "the same orders, by way of JSON"
  copy = War.new(State.new(seed))
  war.history.size.times { |step| copy.record Mutator.from(Plain.load(war.history.json(step))) }
  assert_equal war.state.digest, copy.state.digest, "the same mutators, by way of JSON"
end

test "any orders, undone, restore the state exactly, and replayed give the same hash" do
  tapes = (1..4).map { |seed| check_history(seed, 110).history }
  used = tapes.flat_map { |tape| Array.new(tape.size) { |index| tape[index].type } }
  assert_empty [:move_units, :damage_unit, :destroy_unit, :capture_building, :set_production, :next_turn] - used
end

test "the same holds over many seeds", long: true do
  (5..60).each { |seed| check_history(seed, 250) }
end

test "no report tells of a unit that its reader cannot see" do
  war = Monkey.war(3)
  told = 0
  spy = Object.new
  spy.define_singleton_method(:notice) do |mutator, _direction|
    view = war.view(2)
    report = mutator.report(view, war.state) || {}
    outlines = [report[:unit], *report[:units], *report.dig(:board, :units)].grep(Hash)
    told += outlines.size
    leaked = outlines.reject { |outline| view.fighting? || view.sees?(Unit.from_outline(outline)) }
    raise "leaked #{leaked}" if leaked.any?
  end
  war.history.subscribe(spy)
  monkeys = (1..3).map { |player| Monkey.new(war.view(player), player) }
  200.times { war.submit(war.state.current, monkeys[war.state.current - 1].order) }
  assert told > 50
end

test "the tape stops at both ends, publishes what it runs, and forgets a future that is replaced" do
  war = Field.war
  heard = []
  listener = Object.new
  listener.define_singleton_method(:notice) { |mutator, direction| heard << [mutator.amount, direction] }
  history = History.new(war.state)
  history.subscribe(listener)
  [1, 2].each { |amount| history.record ChangeCredits.new(player: 1, amount: amount, reason: :income) }
  history.replay(5)
  history.rewind(5)
  assert_equal [0, 2, 40], [history.position, history.size, war.view(1).credits]
  history.replay
  history.record ChangeCredits.new(player: 1, amount: 8, reason: :income)
  history.unsubscribe(listener)
  history.rewind
  assert_equal [[1, :execute], [2, :execute], [2, :undo], [1, :undo], [1, :execute], [8, :execute]], heard
  assert_equal [2, 41], [history.size, war.view(1).credits]
end

test "a player can be removed, and put back" do
  war = Field.war(players: 3)
  war.record RemovePlayer.new(player: war.state.player(3).to_h)
  assert_equal [1, 2], war.state.players.map(&:id)
  war.history.rewind
  assert_equal :aurelian, war.state.player(3).house
end

test "a stray write raises" do
  war = Field.war(units: [[1, :legion, [2, 2]]], buildings: [[1, :capitol, [4, 4]]])
  Field.march(war, [1], [2, 9])
  view = war.view(1)
  unit = view.unit(1)
  [-> { unit.health = 1 }, -> { unit.cell[0] = 1 }, -> { unit.orders.clear }, -> { unit.orders.first[:cell][0] = 1 },
   -> { view.player(1).credits = 999 }, -> { view.building(2).owner = 2 }, -> { view.order << 3 },
   -> { view.power.first[:score] = 0 }, -> { unit.kind.weapons.clear },
   -> { view.stack_at(:terraformed, unit.cell).units.clear }].each { |write| assert_raises(FrozenError, &write) }
  assert_raises(State::ReadOnly, "mutator") { war.state.put_unit(1, nil) }
  assert_raises(State::ReadOnly) { ChangeCredits.new(player: 1, amount: 5).execute(war.state) }
  assert_raises(NoMethodError) { view.planet(:terraformed)[[0, 0]] = 1 }
end

test "a save brings back the state, the recaps, and a history that can be wound to its start" do
  war, = fuzz(2, 40)
  file = SaveFile.new(:test)
  file.write(war)
  Field.end_turns(war, 2)
  file.write(war)
  loaded = SaveFile.new(:test).read
  assert_equal [war.state.to_h, war.seats.map(&:recap)], [loaded.state.to_h, loaded.seats.map(&:recap)]
  loaded.history.seek(0)
  assert_empty loaded.state.units
  loaded.history.seek(war.history.position)
  assert_equal war.state.digest, loaded.state.digest
end

test "a war that the computer has fought for some turns can be saved and read" do
  war = Match.play([General] * 4, seed: 2, turns: 8) { step }
  SaveFile.new(:test).write(war)
  assert_equal war.state.to_h, SaveFile.new(:test).read.state.to_h
end

test "saved units can be queried by planet, and by nearness across the seam" do
  war = Field.war(units: [[1, :legion, [23, 5]], [2, :tank, [4, 5]], [2, :scout, [12, 0]], [1, :flak, [21, 11]]])
  file = SaveFile.new(:test)
  file.write(war)
  planet = war.state.planets.first
  assert_equal [4, 0], [file.units_on(:terraformed).size, file.units_on(:pluto).size]
  [[0, 5], [1, 2], [22, 9]].each do |cell|
    expected = war.state.units.map { |unit| [planet.distance(cell, unit.cell), unit.id] }.sort.first(3)
    assert_equal expected, (file.nearest_units(planet, cell, 3).map { |row| row.values_at(:distance, :id) })
  end
end

test "a save that is altered or newer is refused" do
  file = SaveFile.new(:test)
  file.write(Field.war(units: [[1, :legion, [2, 2]]]))
  file.database.query("UPDATE units SET data = replace(data, '100', '99')")
  assert_raises(SaveFile::Unreadable, "damaged") { file.read }
  file.database.query("PRAGMA user_version = 99")
  assert_raises(SaveFile::Unreadable, "newer") { file.read }
end
