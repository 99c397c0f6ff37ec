# The tiles, drawn by code so that the example needs no files. A game would paint the same sheets as PNGs.
module Art
  extend self

  SIZE = [32, 28].freeze
  SHAPE = HexGrid.new(3, 3, size: SIZE)
  CELL = [1, 1].freeze
  MIDDLE = Vec2.from(SIZE) / 2
  # From the middle of a hexagon to the middle of each neighbour.
  STEPS = SHAPE.neighbors(CELL).map { |cell| SHAPE.center_of(cell) - SHAPE.center_of(CELL) }

  # @return [Image]
  def water = sheet(1) { |_frame, point| rand < 0.02 && point.length < 11 ? "#6fa9d6" : "#2f5f9c" }

  # The plain, and then a beach for each side.
  # @return [Image]
  def land
    sheet(7) do |frame, point|
      next ["#6aa84f", "#6aa84f", "#6aa84f", "#72b056", "#63a04b"].sample if frame.zero?

      "#e6d49a" unless inside?(point + (STEPS[frame - 1] * rand(0.09..0.13))) || !facing?(point, frame - 1)
    end
  end

  # The junction, and then a stretch of road to each side.
  # @return [Image]
  def road
    sheet(7) do |frame, point|
      spots = frame.zero? ? [Vec2::ZERO] : (0..8).map { |eighth| STEPS[frame - 1] * eighth / 16 }
      "#8a5a36" if spots.any? { |spot| spot.distance_to(point) < 2 }
    end
  end

  # @return [Image]
  def forest = cones([[0, -10], [-7, -5], [7, -4], [-1, 0]], 10, 0.45) { |x, _y| x < 0 ? "#2f7a45" : "#1f5738" }

  # @return [Image]
  def peak
    cones([[-3, -11], [5, -5]], 16, 0.62) do |x, y|
      sunlit, shaded = y < 6 ? ["#ffffff", "#c9d3e6"] : ["#9a94a3", "#666277"]
      x < 0 ? sunlit : shaded
    end
  end

  private

  def inside?(point) = SHAPE.cell_at(SHAPE.center_of(CELL) + point) == CELL
  def facing?(point, side) = STEPS.min_by { |step| step.distance_to(point) } == STEPS[side]

  # The block gives the colour at a distance from a cone's tip. The last cone is in front.
  def cones(tips, height, spread)
    sheet(1) do |_frame, point|
      offsets = tips.reverse.map { |tip| point - tip }
      hit = offsets.find { |offset| offset.y < height && offset.x.abs <= offset.y * spread }
      yield hit.x, hit.y if hit
    end
  end

  # A row of hexagons. The block gives the colour at a distance from the middle of each, or nil.
  def sheet(frames)
    width, height = SIZE
    image = Image.new(width * frames, height)
    Grid.new(width * frames, height).each_cell do |x, y|
      point = Vec2[(x % width) + 0.5, y + 0.5] - MIDDLE
      color = yield(x / width, point) if inside?(point)
      image[x, y] = color if color
    end
    image
  end
end
