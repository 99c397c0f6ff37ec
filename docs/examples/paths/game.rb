# Watch nine algorithms look for a way, and put walls in it.
game "Paths" do
  background "#171a2b"
end

# A search is stepped a few cells each frame, and drawn as it stands.
class Paths < Scene
  SQUARE = 26 # pixels
  CORNER = Vec2[55, 100]
  FROM = [1, 1].freeze
  TO = [43, 19].freeze
  CELLS_A_FRAME = 2

  attr_reader :grid, :search

  # @return [void]
  def setup
    @algorithms = Grid.algorithms
    @grid = Maze.generate(22, 10, seed: 3, braid: 0.6, rooms: 5).to_grid
    restart
    text -> { @algorithms.first.to_s.tr("_", " ").upcase }, at: [CORNER.x, 28], size: 36, color: "#ffd77a"
    text -> { progress }, at: [480, 42], size: 20, color: "#a9b4d8"
    text "Left, Right: algorithm     Click: wall     Enter: finish     Esc: quit",
         at: [CORNER.x, 670], size: 20, color: "#a9b4d8"
    on(:press, :right) { restart { @algorithms.rotate!(1) } }
    on(:press, :left) { restart { @algorithms.rotate!(-1) } }
    on(:click) { |event| toggle_wall(event.position) }
    on(:press, :confirm) { @search.done? ? restart : @search.finish }
    on(:press, :cancel) { quit }
  end

  # @param _dt [Float]
  # @return [void]
  def update(_dt) = @search.step(CELLS_A_FRAME)

  # @param canvas [Wisp::Canvas]
  # @return [void]
  def draw(canvas)
    paint(canvas, @grid.cells(1), "#4a5383")
    paint(canvas, @search.visited, "#1d4a55")
    paint(canvas, @search.frontier, "#5cc8c0")
    path = @search.path
    canvas.lines(path.cells.map { |cell| middle_of(cell) }, color: "#ffd77a", width: 6) if path
    canvas.circle middle_of(FROM), 10, color: "#8be37a"
    canvas.circle middle_of(TO), 10, outline: "#ff7a59", outline_width: 4
    canvas.circle middle_of(@search.current), 7, color: :white unless @search.done?
  end

  private

  def restart
    yield if block_given?
    @search = @grid.search(FROM, TO, algorithm: @algorithms.first)
  end

  def toggle_wall(point)
    x, y = ((point - CORNER) / SQUARE).to_a.map(&:floor)
    restart { @grid[x, y] = 1 - @grid[x, y] } if @grid.include?([x, y])
  end

  def progress
    return "#{@search.steps} steps" unless @search.done?

    found = @search.path ? "a way of #{@search.path.cost.round}" : "no way"
    "#{@search.steps} steps, and #{found}"
  end

  def middle_of(cell) = CORNER + ((Vec2.from(cell) + [0.5, 0.5]) * SQUARE)

  def paint(canvas, cells, color)
    cells.each { |cell| canvas.rect CORNER + (Vec2.from(cell) * SQUARE), SQUARE, color: color }
  end
end
