# Carries out the queue of orders that some units share, as far as they can go this turn.
class March
  # A unit that has all its points can always take one hex that is not impassable. Any point left allows an attack.
  # @param kind [UnitType]
  # @param moves [Integer] the points that it has left
  # @param step [Hash{Symbol => Object}]
  # @param planet [Planet]
  # @return [Boolean]
  def self.can_take?(kind, moves, step, planet)
    return moves > 0 if step[:kind] == :attack

    cost = planet[step[:cell]].cost(kind.movement)
    !cost.nil? && (cost <= moves || moves >= planet.full_moves(kind))
  end

  # @param kind [UnitType]
  # @param moves [Integer]
  # @param tile [Tile]
  # @return [Integer] the points that it pays to enter, which are never more than it has
  def self.price(kind, moves, tile) = [tile.cost(kind.movement) || moves, moves].min

  # @param war [War]
  # @param ids [Array<Integer>] of units on one hex, with the same queue
  def initialize(war, ids)
    @war = war
    @state = war.state
    @ids = ids
    @owner = units.first.owner
    @planet = @state.planet(units.first.planet)
  end

  # @return [void]
  def run
    nil while take_step
  end

  private

  def units = @ids.filter_map { |id| @state.unit(id) }

  # It says whether the march goes on.
  def take_step
    marchers = units
    step = marchers.first.orders.first
    return false unless step && marchers.all? { |unit| March.can_take?(unit.kind, unit.moves, step, @planet) }

    others = @state.units_at(@planet.id, step[:cell])
    return meet(others, step) if others.any? && others.first.owner != @owner
    return halt if others.size + marchers.size > Tuning::STACK_LIMIT
    return halt if step[:kind] == :attack && !all_can_walk_in?(marchers, step)

    enter(marchers, step)
    @state.winner.nil?
  end

  # For an attack on a hex that the enemy has left.
  def all_can_walk_in?(marchers, step)
    marchers.all? { |unit| March.can_take?(unit.kind, unit.moves, step.merge(kind: :move), @planet) }
  end

  # A stack that is seen in the way stops the march. One that is not seen is an ambush.
  def meet(foes, step)
    ordered = step[:kind] == :attack
    return halt if !ordered && foes.any? { |foe| @war.view(@owner).sees?(foe) }

    advance_into(step) if Clash.new(@war, units).fight(foes, ambush: !ordered) == :won
    halt
  end

  def halt
    @war.assign(units.reject { |unit| unit.orders.empty? }, [])
    false
  end

  def enter(marchers, step)
    costs = marchers.map { |unit| March.price(unit.kind, unit.moves, @planet[step[:cell]]) }
    @war.record MoveUnits.new(units: marchers.map(&:id), from: marchers.first.cell, step: step, costs: costs)
    Conquest.new(@war).occupy(marchers.map { |unit| @state.unit(unit.id) })
  end

  def advance_into(step)
    able = units.select { |unit| @planet[step[:cell]].cost(unit.kind.movement) }
    enter(able, step) if able.any?
  end
end
