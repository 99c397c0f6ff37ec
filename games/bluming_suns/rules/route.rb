# A way that some units might take, planned from what their owner can see. It becomes their queue of orders.
class Route
  # @return [Array<Hash{Symbol => Object}>] each with a `kind` (:move, :waypoint or :attack) and a `cell`
  attr_reader :steps

  # @param view [View]
  # @param units [Array<Unit>]
  # @return [Array<Array(Integer, Integer)>] the hexes that they cannot pass: others' stacks, and full ones
  def self.obstacles(view, units)
    view.stacks(units.first.planet).filter_map do |stack|
      next if stack.cell == units.first.cell

      stack.cell if stack.owner != view.me || stack.size + units.size > Tuning::STACK_LIMIT
    end
  end

  # @param view [View]
  # @param units [Array<Unit>] all on one hex
  # @param steps [Array<Hash{Symbol => Object}>] the way so far
  # @param obstacles [Array<Array(Integer, Integer)>, nil] if they are known already
  def initialize(view, units, steps = [], obstacles: nil)
    @view = view
    @units = units
    @steps = steps
    @planet = view.planet(units.first.planet)
    @movements = units.map { |unit| unit.kind.movement }.uniq
    @obstacles = obstacles
  end

  # @return [Array(Integer, Integer)] where it ends
  def goal = @steps.empty? ? @units.first.cell : @steps.last[:cell]

  # @return [Boolean]
  def attack? = !@steps.empty? && @steps.last[:kind] == :attack

  # @param cell [Array(Integer, Integer)]
  # @return [Route, nil] this route and then the quickest way on to there, or nil if there is none
  def on_to(cell)
    return if attack? || cell == goal

    stack = @view.stack_at(@planet.id, cell)
    hostile = stack && stack.owner != @view.me
    cells = hostile ? approach(cell) : way_to(cell, obstacles)&.cells
    return if cells.nil? || @steps.size + cells.size > Tuning::LONGEST_QUEUE

    leg = cells.drop(1).map { |step| { kind: :move, cell: step } }
    leg.last[:kind] = hostile ? :attack : :waypoint
    Route.new(@view, @units, @steps + leg, obstacles: obstacles)
  end

  # @return [Array<Integer>] for each step, how many turns from now it is taken; 0 is this turn
  def turns
    left = @units.map(&:moves)
    turn = 0
    @steps.map do |step|
      unless @units.zip(left).all? { |unit, moves| March.can_take?(unit.kind, moves, step, @planet) }
        turn += 1
        left = @units.map { |unit| @planet.full_moves(unit.kind) }
      end
      left = @units.zip(left).map { |unit, moves| moves - March.price(unit.kind, moves, @planet[step[:cell]]) }
      turn
    end
  end

  # @return [Array<Array(Integer, Integer)>] the hexes that the units could reach this turn
  def range
    start = @units.first.cell
    cells = @planet.reach(start, @units.map(&:moves).min, @movements, obstacles).keys
    return cells unless @units.all? { |unit| unit.moves >= @planet.full_moves(unit.kind) }

    cells | (@planet.neighbors(start).select { |cell| passable?(cell) } - obstacles)
  end

  private

  def obstacles = @obstacles ||= Route.obstacles(@view, @units)
  def passable?(cell) = @movements.all? { |movement| @planet[cell].cost(movement) }

  def way_to(cell, blocked)
    @planet.path(goal, cell, @movements, blocked) if cell == goal || passable?(cell)
  end

  # An enemy can be attacked from next door even where the units could not follow: a ship, from the shore.
  def approach(cell)
    return [goal, cell] if @planet.distance(goal, cell) == 1
    return way_to(cell, obstacles.reject { |other| other == cell })&.cells if passable?(cell)

    best = @planet.neighbors(cell).filter_map { |beside| way_to(beside, obstacles) }.min_by(&:cost)
    best && (best.cells + [cell])
  end
end
