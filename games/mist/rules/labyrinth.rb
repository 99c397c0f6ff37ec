# Classic's maze: a generator's passages, with halls opened among them.
class Labyrinth < FloorPlan
  GATE_HALL = [3, 2].freeze
  HALL = [2, 2].freeze
  CELLS_PER_HALL = 24

  # A room, in cells.
  Hall = Struct.new(:x, :y, :width, :height) do
    # @return [Array<Array(Integer, Integer)>]
    def cells = (x...(x + width)).to_a.product((y...(y + height)).to_a)

    # @return [Array(Float, Float)]
    def middle = [x + ((width - 1) / 2.0), y + ((height - 1) / 2.0)]

    # @return [Array<Integer>] its floor in the plan, as [x, y, width, height]
    def squares = [(x * 2) + 1, (y * 2) + 1, (width * 2) - 1, (height * 2) - 1]
  end

  # @return [Maze] it has a cell for every crossing
  attr_reader :maze
  # @return [Array<Hall>] the gate's hall is the first
  attr_reader :halls

  # @param size [Array(Integer, Integer)] in cells
  # @param generator [Symbol] one of Maze.algorithms
  # @param seed [Integer]
  def initialize(size, generator, seed)
    @maze = Maze.generate(*size, algorithm: generator, seed: seed, braid: Tuning::BRAID)
    @halls = choose_halls(Random.new(seed))
    halls.each { |hall| open_up(hall) }
    super(maze.to_grid)
    # Linking a hall's cells leaves a pillar standing where four of them meet.
    halls.each { |hall| plan.fill(FLOOR, hall.squares) }
  end

  # @return [Array<Array(Integer, Integer)>]
  def cells = (0...maze.width).to_a.product((0...maze.height).to_a)

  # @return [Array(Integer, Integer)] the cell that the hero starts in
  def start = [0, maze.height - 1]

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
end
