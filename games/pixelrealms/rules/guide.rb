# Knows the way on foot to one of the quest's places, so that the golden arrow leads around lakes and not into them.
class Guide
  # The arrow points this many steps along the way, which smooths its turns.
  LOOK_AHEAD = 3

  # It knows the country between two places, and a screen more on every side. Elsewhere it points as the crow flies.
  # @param terrain [Terrain]
  # @param start [Array<Integer>] the cell where this leg of the quest begins
  # @param goal [Array<Integer>]
  def initialize(terrain, start, goal)
    @goal = goal
    @steps = Region.new(terrain, [start, goal], margin: 1).steps_from(goal)
  end

  # @param cell [Array<Integer>]
  # @return [Integer] how many are left from there
  def steps(cell) = (@steps.call(cell) || Cells.difference(@goal, cell).sum(&:abs)).round

  # @param cell [Array<Integer>]
  # @return [Vec2] which way to go from there
  def heading(cell)
    ahead = cell
    LOOK_AHEAD.times { ahead = next_cell(ahead) }
    Vec2.from(Cells.difference(ahead, cell))
  end

  # @param cell [Array<Integer>]
  # @return [Array<Integer>] the best one to step on, or the goal itself where the way is not known
  def next_cell(cell)
    left = @steps.call(cell)
    return @goal if left.nil? || left.zero?

    nearer = Cells.neighbours(cell).select { |neighbour| @steps.call(neighbour) == left - 1 }
    nearer.min_by { |neighbour| Cells.distance(neighbour, @goal) }
  end
end
