# Ends one player's turn and begins the next's.
class Turns
  # @param war [War]
  def initialize(war)
    @war = war
    @state = war.state
  end

  # Sends on every unit of the current player that has orders left.
  # @return [void]
  def march_on
    waiting = army.reject { |unit| unit.orders.empty? }
    waiting.group_by { |unit| Plain.dump([unit.planet, unit.cell, unit.orders]) }.each_value do |units|
      (units.first.cell ? March : Voyage).new(@war, units.map(&:id)).run unless @state.winner
    end
  end

  # @param order [Array<Integer>] the order of play, with the current player still in it
  # @return [void]
  def pass(order = @state.order)
    return if @state.winner

    following = @state.current && order[order.index(@state.current) + 1]
    turn = following ? @state.turn : @state.turn + 1
    @war.record RecordPower.new(rows: Power.rows(@state, turn)) unless following
    @war.record NextTurn.new(from: [@state.turn, @state.current], to: [turn, following || @state.order.first])
    return if turn == 1

    Chronicle.new(@war).begin_round if @state.sky && !following
    begin_turn unless @state.winner
  end

  private

  def army = @state.units.select { |unit| unit.owner == @state.current }

  def begin_turn
    player = @state.current
    @war.record ChangeCredits.new(player: player, amount: Economy.surplus(@state, player), reason: :income)
    rest(army)
    army.each { |unit| tend(unit) if unit.cell }
    Chronicle.new(@war).begin_turn(player) if @state.sky
    @state.buildings.each { |building| work(building) if building.owner == player && building.making }
  end

  def rest(units)
    tired = units.reject { |unit| unit.moves == full_moves(unit) }
    fresh = tired.map { |unit| full_moves(unit) }
    @war.record SetMoves.new(units: tired.map(&:id), from: tired.map(&:moves), to: fresh) if tired.any?
  end

  def full_moves(unit) = @state.planet(unit.planet).full_moves(unit.kind)

  # A unit mends in its house's buildings. Outside them, hostile air may eat at it.
  def tend(unit)
    health = (unit.health + wear_and_repair(unit)).clamp(0, Tuning::FULL_HEALTH)
    return @war.destroy(unit) if health.zero?

    @war.record RepairUnit.new(unit: unit.id, from: unit.health, to: health) unless health == unit.health
  end

  def wear_and_repair(unit)
    return Tuning::REPAIR if @state.building_at(unit.planet, unit.cell)&.owner == unit.owner

    @state.planet(unit.planet).corrodes?(unit.kind) ? -Tuning::CORROSION : 0
  end

  # A finished unit waits inside until there is room for it.
  def work(building)
    return @war.produce(building, building.making, building.due - 1) if building.due > 1

    there = @state.units_at(building.planet, building.cell)
    return if there.size >= Tuning::STACK_LIMIT || there.any? { |unit| unit.owner != building.owner }
    return if army.size >= Tuning::UNIT_LIMIT

    @war.produce(building, nil, 0)
    @war.create_unit(building.making, building.owner, building.planet, building.cell)
  end
end
