# The editor's picture of the map: a tile for each square of the plan, with a figure for each thing.
module Board
  SQUARE = FloorPlan::TILE
  LEFT = 168
  # These stand on the map as they are, and the others as their tokens: a sheet, its frame, and the frames that loop.
  FIGURES = {
    start: ["hero", [24, 24], 0..3], hound: ["hound", [40, 32], 0..5], wraith: ["wraith", [32, 32], 0..5],
    spider: ["spider", [32, 32], 0..5], bat: ["bat", [32, 32], 0..5], keeper: ["people", [32, 32], 0..3],
    pedlar: ["people", [32, 32], 4..7], knight: ["people", [32, 32], 8..11], brazier: ["brazier", [24, 32], 1..6],
    statue: ["landmarks", [32, 48], 0..0], obelisk: ["landmarks", [32, 48], 1..1], well: ["landmarks", [32, 48], 2..2]
  }.freeze

  # @param square [Array(Integer, Integer)]
  # @return [Vec2] its middle, on the canvas
  def screen_point(square) = camera.to_screen(middle_of(square))

  private

  def build_board
    @rows = []
    @figures = {}
    @magnified = false
    world :board, :topdown, at: [LEFT, Editor::BAR_HEIGHT], size: -> { board_size } do
      tilemap Grid.new(1, 1), tiles: board_tiles, z: -2
    end
    block(:marks, at: [LEFT, Editor::BAR_HEIGHT], size: -> { board_size }, clip: true) do
      on(:draw) { |canvas| draw_marks(canvas) }
    end
    on(:press, :zoom) { @magnified = !@magnified }
  end

  def board_size = canvas_size - [LEFT + 2, Editor::BAR_HEIGHT + Editor::STATUS_HEIGHT]
  def middle_of(square) = (Vec2.from(square) + [0.5, 0.5]) * SQUARE
  def shown_size = Vec2[@rows.first.size, @rows.size]

  # Floor and rock for each region in turn.
  def board_tiles
    shade = autotile("assets/shade.png", size: SQUARE)
    stacks = REGIONS.keys.flat_map do |region|
      [[tile("assets/regions/#{region}_floor.png", Scenery::PLAIN_FLOOR, size: SQUARE), shade],
       autotile("assets/regions/#{region}_walls.png", size: SQUARE, variants: 4)]
    end
    stacks.each_with_index.to_h { |stack, value| [value, stack] }
  end

  # Sets only the rows that differ from what is shown.
  def show_plan(plan)
    rows = plan.to_a
    first = REGIONS.keys.index(scenario.rules[:scenery]) * 2
    [rows.size, @rows.size].max.times do |y|
      row, old = [rows, @rows].map { |all| all.fetch(y, []) }
      next if row == old && first == @first_value

      [row.size, old.size].max.times { |x| world.tilemap[x, y] = (row[x] + first if row[x]) }
    end
    @rows = rows
    @first_value = first
    aim_camera
  end

  def show_things(things)
    wanted = things.to_a
    (@figures.keys - wanted).each { |gone| @figures.delete(gone).destroy }
    (wanted - @figures.keys).each do |square, kind|
      @figures[[square, kind]] = world.spawn(:figure, at: middle_of(square), kind: kind)
    end
  end

  # A map that is too large is shown at half size. Magnified, it slides under the pointer instead.
  def aim_camera
    whole = shown_size * SQUARE
    spare = (whole - board_size).to_a.map { |pixels| [pixels, 0].max }
    full_size = @magnified || spare.all?(&:zero?)
    camera.zoom = full_size ? 1 : 0.5
    lean = @magnified ? pointer_share - [0.5, 0.5] : Vec2::ZERO
    camera.position = (whole / 2) + [lean.x * spare.first, lean.y * spare.last]
  end

  def draw_marks(canvas)
    draw_carving(canvas)
    draw_search(canvas)
    return if carving?

    @survey.squares.each { |square| draw_alarm(canvas, square) }
    draw_brush(canvas)
  end

  def draw_alarm(canvas, square)
    frame_squares canvas, square, square, Look::BLOOD
    return unless (time * 3).floor.even?

    canvas.text "!", at: mark_point(square) + [0, -20], align: :center, color: Look::BLOOD, outline: Look::INK
  end

  def mark_point(square) = (screen_point(square) - [LEFT, Editor::BAR_HEIGHT]).round

  def dot(canvas, square, color, share = 0.5)
    side = SQUARE * camera.zoom * share
    canvas.rect mark_point(square) - [side / 2, side / 2], side, color: color
  end

  def frame_squares(canvas, first, last, color)
    half = Vec2[SQUARE, SQUARE] * camera.zoom / 2
    canvas.rect mark_point(first) - half, mark_point(last) - mark_point(first) + (half * 2), outline: color
  end
end

prefab :figure do |kind:|
  sheet, frame, frames = Board::FIGURES[kind]
  if sheet
    sprite "assets/#{sheet}.png", frame: frame, frames: frames, fps: 6, offset: [0, 8 - (frame.last / 2)]
  else
    sprite "assets/tokens.png", frame: [16, 16], frames: Look::TOKENS.index(kind)
  end
end
