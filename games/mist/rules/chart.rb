# What the hero has seen of a labyrinth's plan.
class Chart
  UNSEEN = 0
  WALL = 1
  FLOOR = 2
  # In squares of the plan.
  SIGHT = 4

  # @return [Grid] UNSEEN, WALL or FLOOR for each square
  attr_reader :squares

  # @param plan [Grid]
  def initialize(plan)
    @squares = Grid.new(plan.width, plan.height)
    @floors = plan.count(Labyrinth::FLOOR)
  end

  # Marks all that can be seen from a square.
  # @param plan [Grid]
  # @param square [Array(Integer, Integer)]
  # @return [void]
  def look(plan, square)
    return if square == @last

    @last = square
    reveal(plan, plan.fov(square, radius: SIGHT))
  end

  # @param plan [Grid]
  # @param shown [Array<Array(Integer, Integer)>] the squares to mark
  # @return [void]
  def reveal(plan, shown)
    shown.each { |x, y| squares[x, y] = plan[x, y] == Labyrinth::FLOOR ? FLOOR : WALL }
  end

  # @param square [Array(Integer, Integer)]
  # @return [Boolean]
  def seen?(square) = squares[*square] == FLOOR

  # @return [Integer] how much of the floor has been seen, from 0 to 100
  def percent = 100 * squares.count(FLOOR) / @floors
end
