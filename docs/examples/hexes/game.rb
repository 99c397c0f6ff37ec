# March round a planet of hexagons that has no seam, and leave roads behind.
require_relative "art"

game "Hexes" do
  canvas 640, 360, mode: :pixel_perfect
  background "#171a2b"
end

# The land and the roads are two maps of the same shape, one over the other.
class Planet < Scene
  COLUMNS = 128
  ROWS = 111
  WATER, PLAIN, FOREST, PEAK = 0, 1, 2, 3
  LOWEST = [440, 590, 740].freeze # the heights at which plains, forests and peaks begin
  COSTS = { WATER => nil, PLAIN => 1, FOREST => 2, PEAK => 4 }.freeze
  BUDGET = 4
  SCROLL_SPEED = 300

  attr_reader :land, :here

  # @return [void]
  def setup
    heights = Noise.new(seed: 6, scale: 11, wrap: COLUMNS).to_grid([0, 0, COLUMNS, ROWS])
    @land = HexGrid.new(heights.bands(LOWEST), wrap: true, size: Art::SIZE)
    @here = @land.cells(PLAIN).min_by { |cell| @land.distance(cell, [0, ROWS / 2]) }
    @roads = build_world
    rect at: [0, 340], size: [640, 20], color: "#171a2be0"
    text -> { "Column #{@here.first}, row #{@here.last}     Click: march     Arrows: scroll     Esc: quit" },
         at: [8, 343], size: 11
    on(:click) { march }
    on(:press, :cancel) { quit }
  end

  # @param dt [Float]
  # @return [void]
  def update(dt)
    camera.position += input.direction * SCROLL_SPEED * dt
  end

  private

  def build_world
    world :topdown
    shore = autotile(Art.land, size: Art::SIZE, layout: :hex_edges, outside: true)
    tilemap @land, tiles: { WATER => tile(Art.water), PLAIN => shore, FOREST => [shore, tile(Art.forest)],
                            PEAK => [shore, tile(Art.peak)] }
    road = autotile(Art.road, size: Art::SIZE, layout: :hex_links)
    camera.position = @land.center_of(@here)
    on(:draw) { |canvas| draw_plans(canvas) }
    tilemap HexGrid.new(COLUMNS, ROWS, wrap: true, size: Art::SIZE), tiles: { 0 => nil, 1 => road }
  end

  def reach = @land.reach(@here, BUDGET, costs: COSTS)

  def planned_cells
    goal = @land.cell_at(world.mouse)
    reach.key?(goal) ? @land.path(@here, goal, costs: COSTS).cells : []
  end

  def march
    cells = planned_cells
    cells.each { |cell| @roads.set(cell, 1) }
    @here = cells.last || @here
  end

  def draw_plans(canvas)
    reach.each_key do |cell|
      corners = @land.corners(cell, near: camera.position).map { |corner| camera.to_screen(corner) }
      canvas.polygon corners, color: "#fff3c428", outline: "#fff3c480"
    end
    planned_cells.each { |cell| canvas.circle on_screen(cell), 3, color: :white, outline: "#171a2b" }
    canvas.circle on_screen(@here), 7, color: "#e8503f", outline: :white, outline_width: 2
  end

  def on_screen(cell) = camera.to_screen(@land.center_of(cell, near: camera.position))
end
