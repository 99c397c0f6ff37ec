# Where the walls are. `plan` is a small grid with a square for every crossing, wall and doorway, on which foes find
# their way. When it is drawn, odd columns and rows are three tiles across, and even ones two.
class FloorPlan
  TILE = 16
  CORRIDOR = 3
  WALL = 2
  PITCH = CORRIDOR + WALL
  FLOOR = 0
  ROCK = 1

  # @return [Grid]
  attr_reader :plan

  # @param plan [Grid]
  def initialize(plan)
    @plan = plan
  end

  # @return [Vec2] where the plan's top left is in the world
  def origin = Vec2::ZERO

  # @return [Grid] the plan as it is drawn
  def tiles
    grid = Grid.new(*tiles_of([plan.width, plan.height]).first(2), ROCK)
    plan.cells(FLOOR).each { |square| grid.fill(FLOOR, tiles_of(square)) }
    grid
  end

  # @param cell [Array(Numeric, Numeric)] a crossing
  # @return [Array(Numeric, Numeric)] its square of the plan
  def square_of(cell) = cell.map { |part| (part * 2) + 1 }

  # @param point [Vec2] in the world
  # @return [Array(Integer, Integer)] the square of the plan that holds it
  def square_at(point)
    (point - origin).to_a.map do |pixels|
      cell, within = (pixels / TILE).floor.divmod(PITCH)
      within < WALL ? cell * 2 : (cell * 2) + 1
    end
  end

  # @param square [Array(Numeric, Numeric)]
  # @return [Vec2] its middle, in the world
  def point_of(square) = origin + (((Vec2.from(square) * PITCH) + [WALL, WALL]) * TILE / 2)

  # @param square [Array(Integer, Integer)]
  # @return [Array<Integer>] the tiles that it covers, as [x, y, width, height]
  def tiles_of(square)
    corner = square.map { |part| (part / 2 * PITCH) + (part.odd? ? WALL : 0) }
    corner + square.map { |part| part.odd? ? CORRIDOR : WALL }
  end

  # @param cell [Array(Numeric, Numeric)]
  # @return [Vec2] its middle, in the world
  def center_of(cell) = point_of(square_of(cell))

  # @param square [Array(Integer, Integer)]
  # @return [Symbol] which way bars must run to close it: :across or :along
  def lie_of(square)
    x, y = square
    plan[x, y - 1] == ROCK && plan[x, y + 1] == ROCK ? :along : :across
  end

  # @param from [Vec2]
  # @param to [Vec2]
  # @param solver [Symbol] one of Grid.algorithms
  # @return [Array<Vec2>] the points to walk through; empty if there is no way
  def route(from, to, solver)
    path = search(from, to, solver)&.finish
    path ? path.cells.drop(1).map { |square| point_of(square) } << to : []
  end

  # @param from [Vec2]
  # @param to [Vec2]
  # @param solver [Symbol]
  # @return [Array<Vec2>] the middles of the squares that the solver looks at to find that route
  def searched(from, to, solver)
    search = search(from, to, solver)
    search&.finish
    search ? search.visited.map { |square| point_of(square) } : []
  end

  private

  def search(from, to, solver)
    ends = [square_at(from), square_at(to)]
    plan.search(*ends, algorithm: solver) if ends.all? { |square| plan.include?(square) }
  end
end
