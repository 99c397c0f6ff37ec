# The shape of one maze, at three scales:
#
# - `maze` has a cell for every crossing.
# - `plan` is a small grid with a square for every cell, wall and doorway. Foes find their way on it.
# - `tiles` is the grid that is drawn, with corridors three tiles wide and walls two.
class Labyrinth
  TILE = 16
  CORRIDOR = 3
  WALL = 2
  PITCH = CORRIDOR + WALL
  FLOOR = 0
  ROCK = 1
  GATE_HALL = [3, 2].freeze
  HALL = [2, 2].freeze
  CELLS_PER_HALL = 30

  # A room, in cells.
  Hall = Struct.new(:x, :y, :width, :height) do
    # @return [Array<Array(Integer, Integer)>]
    def cells = (x...(x + width)).to_a.product((y...(y + height)).to_a)

    # @return [Array(Float, Float)]
    def middle = [x + ((width - 1) / 2.0), y + ((height - 1) / 2.0)]
  end

  # @return [Maze]
  attr_reader :maze
  # @return [Grid]
  attr_reader :plan, :tiles
  # @return [Array<Hall>] the gate's hall is the first
  attr_reader :halls

  # @param size [Array(Integer, Integer)] in cells
  # @param generator [Symbol] one of Maze.algorithms
  # @param seed [Integer]
  def initialize(size, generator, seed)
    @maze = Maze.generate(*size, algorithm: generator, seed: seed, braid: Tuning::BRAID)
    @halls = choose_halls(Random.new(seed))
    @halls.each { |hall| open_up(hall) }
    @plan = without_pillars(1, 1)
    @tiles = without_pillars(CORRIDOR, WALL)
  end

  # @return [Array<Array(Integer, Integer)>]
  def cells = (0...maze.width).to_a.product((0...maze.height).to_a)

  # @return [Array(Integer, Integer)] the cell that the hero starts in
  def start = [0, maze.height - 1]

  # @param cell [Array(Numeric, Numeric)]
  # @return [Array(Numeric, Numeric)] its square of the plan
  def square_of(cell) = cell.map { |part| (part * 2) + 1 }

  # @param point [Vec2] in the world
  # @return [Array(Integer, Integer)] the square of the plan that holds it
  def square_at(point)
    point.to_a.map do |pixels|
      cell, within = (pixels / TILE).floor.divmod(PITCH)
      within < WALL ? cell * 2 : (cell * 2) + 1
    end
  end

  # @param square [Array(Numeric, Numeric)]
  # @return [Vec2] its middle, in the world
  def point_of(square) = ((Vec2.from(square) * PITCH) + [WALL, WALL]) * TILE / 2

  # @param square [Array(Integer, Integer)]
  # @return [Array<Integer>] the tiles that it covers, as [x, y, width, height]
  def tiles_of(square)
    corner = square.map { |part| (part / 2 * PITCH) + (part.odd? ? WALL : 0) }
    corner + square.map { |part| part.odd? ? CORRIDOR : WALL }
  end

  # @param cell [Array(Numeric, Numeric)]
  # @return [Vec2] its middle, in the world
  def center_of(cell) = point_of(square_of(cell))

  # @param from [Vec2]
  # @param to [Vec2]
  # @param solver [Symbol] one of Grid.algorithms
  # @return [Array<Vec2>] the points to walk through; empty if there is no way
  def route(from, to, solver)
    path = plan.path(square_at(from), square_at(to), algorithm: solver)
    path ? path.cells.drop(1).map { |square| point_of(square) } << to : []
  end

  # @param from [Vec2]
  # @param to [Vec2]
  # @param solver [Symbol]
  # @return [Array<Array(Integer, Integer)>] the squares that the solver looks at to find that route
  def searched(from, to, solver)
    search = plan.search(square_at(from), square_at(to), algorithm: solver)
    search.finish
    search.visited
  end

  private

  def choose_halls(random)
    halls = [Hall.new(maze.width - GATE_HALL.first, 0, *GATE_HALL)]
    wanted = 1 + (cells.size / CELLS_PER_HALL)
    cells.shuffle(random: random).each do |x, y|
      hall = Hall.new(x, y, *HALL)
      halls << hall if halls.size < wanted && room_for?(hall, halls)
    end
    halls
  end

  # Halls keep a cell away from each other and from the start.
  def room_for?(hall, others)
    return false if hall.x + hall.width > maze.width || hall.y + hall.height > maze.height

    around = Hall.new(hall.x - 1, hall.y - 1, hall.width + 2, hall.height + 2).cells
    (around & (others.flat_map(&:cells) << start)).empty?
  end

  def open_up(hall)
    inside = hall.cells
    inside.each do |x, y|
      ([[x + 1, y], [x, y + 1]] & inside).each { |neighbour| maze.link([x, y], neighbour) }
    end
  end

  # Linking a hall's cells leaves a pillar standing where four of them meet.
  def without_pillars(corridor, wall)
    grid = maze.to_grid(corridor: corridor, wall: wall)
    pitch = corridor + wall
    halls.each do |hall|
      columns = ((hall.x * pitch) + wall)...((hall.x + hall.width) * pitch)
      rows = ((hall.y * pitch) + wall)...((hall.y + hall.height) * pitch)
      columns.each { |x| rows.each { |y| grid[x, y] = FLOOR } }
    end
    grid
  end
end
