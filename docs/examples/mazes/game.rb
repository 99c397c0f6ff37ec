# Watch eleven algorithms carve a maze.
game "Mazes" do
  background "#171a2b"
  action :braid, keys: [:b], pad: :x
  action :rooms, keys: [:r], pad: :y
end

# The maze is drawn from its grid, in which every other square is a wall.
class Mazes < Scene
  COLUMNS = 32
  ROWS = 15
  SQUARE = 18 # pixels
  CORNER = Vec2[55, 92]
  MOVES_A_FRAME = 3
  ROOMS = 6

  attr_reader :builder

  # @return [void]
  def setup
    @algorithms = Maze.algorithms
    restart
    text -> { @algorithms.first.to_s.tr("_", " ").capitalize }, at: [CORNER.x, 28], size: 36, color: "#ffd77a"
    text -> { progress }, at: [480, 42], size: 20, color: "#a9b4d8"
    text "Left, Right: algorithm     B: loops     R: rooms     Enter: finish     Esc: quit",
         at: [CORNER.x, 670], size: 20, color: "#a9b4d8"
    listen
  end

  # @param _dt [Float]
  # @return [void]
  def update(_dt) = @builder.step(MOVES_A_FRAME)

  # @param canvas [Wisp::Canvas]
  # @return [void]
  def draw(canvas)
    maze = @builder.maze
    grid = maze.to_grid
    canvas.rect CORNER, Vec2[grid.width, grid.height] * SQUARE, color: "#2c3252", corner_radius: 8
    grid.cells(0).each { |square| paint(canvas, square, "#d9def0") unless walled_in?(maze, square) }
    return if @builder.done?

    @builder.frontier.each { |cell| canvas.circle middle_of(cell), 4, color: "#2aa89f" }
    canvas.circle middle_of(@builder.current), 9, color: "#ff7a59"
  end

  private

  def listen
    on(:press, :right) { restart { @algorithms.rotate!(1) } }
    on(:press, :left) { restart { @algorithms.rotate!(-1) } }
    on(:press, :braid) { restart { @braided = !@braided } }
    on(:press, :rooms) { restart { @roomy = !@roomy } }
    on(:press, :confirm) { @builder.done? ? restart : @builder.finish }
    on(:press, :cancel) { quit }
  end

  def restart
    yield if block_given?
    @builder = Maze.builder(COLUMNS, ROWS, algorithm: @algorithms.first, braid: @braided ? 1 : 0,
                                           rooms: @roomy ? ROOMS : 0)
  end

  def progress
    moves = "#{@builder.steps} moves"
    @builder.done? ? "#{moves}, #{@builder.maze.dead_ends.size} dead ends" : moves
  end

  # A cell that has not been reached yet looks better as rock.
  def walled_in?(maze, square) = square.all?(&:odd?) && maze.links(square.map { |at| at / 2 }).empty?

  def middle_of(cell) = CORNER + (((Vec2.from(cell) * 2) + [1.5, 1.5]) * SQUARE)

  def paint(canvas, square, color) = canvas.rect(CORNER + (Vec2.from(square) * SQUARE), SQUARE, color: color)
end
