# The members of a stack that a player is commanding. It holds ids, so it follows them as they move.
class Selection
  attr_reader :ids

  # Picks a unit, an idle one if there is one, and with it all that have the same queue of orders.
  # @param view [View]
  # @param stack [Stack]
  # @return [Selection]
  def self.of(view, stack)
    leader = leader_of(stack)
    fellows = stack.select { |unit| unit.orders == leader.orders && unit.sentry == leader.sentry }
    # Ships, afloat or grounded, cannot go where the others can, and spent units would hold the others back.
    fellows = fellows.select { |unit| likeness(unit) == likeness(leader) }
    new(view, fellows.map(&:id))
  end

  # @param stack [Stack]
  # @return [Unit]
  def self.leader_of(stack)
    ships, troops = stack.select(&:idle?).partition(&:grounded?)
    troops.first || ships.first || stack.find { |unit| unit.kind.moves > 0 } || stack.peek
  end

  # @param unit [Unit]
  # @return [Array<Boolean>]
  def self.likeness(unit) = [unit.kind.domain == :sea, unit.kind.ship?, unit.moves.zero?, unit.kind.moves.zero?]

  # @param view [View]
  # @param ids [Array<Integer>]
  def initialize(view, ids)
    @view = view
    @ids = ids
  end

  # @return [Array<Unit>] those that are alive and still with the first of them
  def units
    alive = @ids.filter_map { |id| @view.unit(id) }
    alive.select { |unit| unit.cell == alive.first.cell && unit.planet == alive.first.planet }
  end

  # @return [Stack, nil] the whole stack that they are in; nil if all are gone
  def stack
    first = units.first
    return unless first

    first.cell ? @view.stack_at(first.planet, first.cell) : @view.fleet(first.planet, first.owner)
  end

  # @param id [Integer]
  # @return [Boolean]
  def include?(id) = @ids.include?(id)

  # @param id [Integer] of a unit of the stack
  # @return [Selection] with it if it was out, and without if it was in; the last one always stays
  def toggle(id)
    chosen = units.map(&:id)
    return self if chosen == [id] || !stack&.[](id)

    Selection.new(@view, include?(id) ? chosen - [id] : chosen + [id])
  end

  # @param type [Symbol] such as :march
  # @param details [Hash{Symbol => Object}]
  # @return [Hash{Symbol => Object}] an order for these units
  def order(type, **details) = { type: type, units: units.map(&:id), **details }
end
