# One game: the state, its history, and the only door into them, which is `submit`.
#
#   war = Skirmish.new(seed: 7).start
#   war.submit(1, { type: :end_turn })      # nil, or why it was refused
class War
  include SpaceCommands

  # Far enough apart that no two battles of wars with neighbouring seeds share their dice.
  BATTLES_PER_SEED = 1_000_003

  attr_reader :state, :history

  # @param state [State]
  # @param past [Array<String>] the history of a saved war
  def initialize(state, past = [])
    @state = state
    @history = History.new(state, past)
    @views = {}
    @seats = {}
    @marks = []
  end

  # @param player [Integer]
  # @return [View]
  def view(player) = @views[player] ||= View.new(@state, player)

  # @param player [Integer]
  # @return [Seat] which hears that player's news from now on
  def seat(player) = @seats[player] ||= Seat.new(self, player).tap { |seat| @history.subscribe(seat) }

  # @return [Array<Seat>] of the houses that people play
  def seats = @state.players.reject(&:computer?).map { |player| seat(player.id) }

  # Checks an order, and if it is sound carries it out.
  # @param player [Integer]
  # @param order [Hash{Symbol => Object}] see Orders
  # @return [Symbol, nil] why it was refused, in which case nothing has changed
  def submit(player, order)
    refusal = Orders.new(view(player)).refusal(order)
    return refusal if refusal

    @marks.pop while @marks.any? && @marks.last >= @history.position
    @marks << @history.position
    send(:"obey_#{order[:type]}", order)
    nil
  end

  # Takes back the last order, for debugging.
  # @return [void]
  def undo = @history.seek(@marks.reverse.find { |mark| mark < @history.position } || @history.position)

  # @return [void]
  def redo_order = @history.seek(@marks.find { |mark| mark > @history.position } || @history.size)

  # The rest is for the rules.
  # @param mutator [Mutator]
  # @return [void]
  def record(mutator) = @history.record(mutator)

  # @return [Random] for the next battle. It follows from the state, so undoing a battle puts the dice back too.
  def dice = Random.new((@state.seed * BATTLES_PER_SEED) + @state.battles)

  # @param type [Symbol]
  # @param owner [Integer]
  # @param planet [Symbol]
  # @param cell [Array(Integer, Integer), nil] nil for the orbit
  # @return [Integer] its id
  def create_unit(type, owner, planet, cell)
    kind = UnitType[type]
    id = @state.last_id + 1
    pods = kind.pods.each_with_index.map { |pod, rack| { id: id + rack + 1, type: pod, health: Tuning::FULL_HEALTH } }
    record CreateUnit.new(unit: { id: id, type: type, owner: owner, planet: planet, cell: cell, orders: [], cargo: pods,
                                  health: Tuning::FULL_HEALTH, moves: @state.planet(planet).full_moves(kind),
                                  sentry: false })
    id
  end

  # @param unit [Unit] which is lost, with all aboard
  # @return [void]
  def destroy(unit)
    record DestroyUnit.new(unit: unit.to_h)
    Hearts.mourn(self, unit)
  end

  # @param units [Array<Unit>] which lose the movement that they have left
  # @return [void]
  def exhaust(units) = record(SetMoves.new(units: units.map(&:id), from: units.map(&:moves), to: units.map { 0 }))

  # @param type [Symbol]
  # @param owner [Integer]
  # @param planet [Symbol]
  # @param cell [Array(Integer, Integer)]
  # @return [Integer] its id
  def create_building(type, owner, planet, cell)
    reshape(planet, cell, way: :harbour, feature: nil)
    record CreateBuilding.new(building: { id: @state.last_id + 1, type: type, owner: owner, planet: planet, cell: cell,
                                          shield: type == :capitol, making: nil, due: 0 })
    @state.last_id
  end

  # @param planet [Symbol]
  # @param cell [Array(Integer, Integer)]
  # @param layers [Hash{Symbol => Symbol}] see Tile
  # @return [void]
  def reshape(planet, cell, **layers)
    tile = @state.planet(planet)[cell]
    record SetHexTerrain.new(planet: planet, cell: cell, from: tile.code, to: tile.with(**layers).code)
  end

  # @param units [Array<Unit>]
  # @param steps [Array<Hash{Symbol => Object}>]
  # @param sentry [Boolean]
  # @return [void]
  def assign(units, steps, sentry: false)
    return if units.empty?

    before = units.map { |unit| [unit.orders, unit.sentry] }
    record AssignOrders.new(units: units.map(&:id), from: before, to: [steps, sentry])
  end

  # @param building [Building]
  # @param type [Symbol, nil]
  # @param due [Integer]
  # @return [void]
  def produce(building, type, due)
    record SetProduction.new(building: building.id, from: [building.making, building.due], to: [type, due])
  end

  private

  def units_in(order) = order[:units].map { |id| @state.unit(id) }
  def charge(amount) = record(ChangeCredits.new(player: @state.current, amount: -amount, reason: :spending))

  def obey_halt(order) = assign(units_in(order), [])
  def obey_sentry(order) = assign(units_in(order), [], sentry: true)
  def obey_disband(order) = units_in(order).each { |unit| destroy(unit) }
  def obey_march_on(_order) = Turns.new(self).march_on

  def obey_march(order)
    assign(units_in(order), Plain.copy(order[:steps]))
    March.new(self, order[:units].dup).run
  end

  def obey_construct(order)
    engineer = units_in(order).find { |unit| unit.type == :engineer && unit.moves > 0 }
    charge(Tuning::BUILDINGS[order[:building]][:cost])
    exhaust([engineer])
    create_building(order[:building], engineer.owner, engineer.planet, engineer.cell)
  end

  def obey_build(order)
    building = @state.building(order[:building])
    kind = order[:unit] && UnitType[order[:unit]]
    charge((kind ? kind.cost : 0) - Economy.refund(building))
    produce(building, order[:unit], kind ? kind.turns : 0)
  end

  def obey_end_turn(_order)
    turns = Turns.new(self)
    turns.march_on
    turns.pass
  end

  def obey_resign(_order)
    order = @state.order
    Conquest.new(self).topple(@state.current, NEUTRAL)
    Turns.new(self).pass(order)
  end
end
