# Turns a screen's heights into a picture, with sunlit slopes and little cliffs. Every step works on a whole grid at
# once, so Ruby never loops over the pixels. In land/ground.png a pixel's height picks the column, and its climate,
# surface and light pick the row.
class GroundPainter
  STEP = 20
  SIDE = STEP * Cells::ACROSS
  # The heightmap has 16 points to a step, and the picture 20 pixels.
  BORDER = Terrain::MARGIN * SIDE / Terrain::SPAN
  WHOLE = SIDE + (BORDER * 2) + 1

  # The slopes at which the light changes, from facing away from the sun to facing it.
  LIGHTS = [-20, -7, 10].freeze
  # The heights at which the land steps up.
  TERRACES = [525, Tuning::GROUNDS[:mountain], 690, 750].freeze
  # Under a higher terrace, a pixel is in its shadow, then on its cliff, then on its lip, the nearer it is.
  OVERHANGS = [[-3, -9], [-1, -6], [0, -1]].freeze
  ROWS_PER_SURFACE = LIGHTS.size + 1
  ROWS_PER_CLIMATE = ROWS_PER_SURFACE * (OVERHANGS.size + 1)
  # Warmth changes slowly, so it is only measured at so many points across a screen.
  WARMTH_POINTS = 5
  # The most that the grain adds or takes away.
  GRAIN = 10

  # @return [Image]
  def self.palette = @palette ||= Image.load("land/ground.png")

  # Small blots that fray the edges between colours, as a brush would.
  # @return [Grid]
  def self.grain
    @grain ||= Noise.new(seed: 1, scale: 3.5, octaves: 1).to_grid([0, 0, SIDE, SIDE], max: GRAIN * 2) - GRAIN
  end

  # @param terrain [Terrain]
  # @param place [Array<Integer>]
  def initialize(terrain, place)
    @terrain = terrain
    @place = place
  end

  # @param image [Image] SIDE pixels square
  # @return [Image] the same one
  def paint(image)
    heights = @terrain.relief(@place).resized(WHOLE, WHOLE)
    light = (shifted(heights, 2, 2) - shifted(heights, -2, -2) + GroundPainter.grain).bands(LIGHTS)
    rows = (surfaces(heights) * ROWS_PER_SURFACE) + light + frayed_climate_rows
    image.colorize(GroundPainter.palette, shifted(heights, 0, 0), rows)
    image
  end

  # @param side [Integer]
  # @return [Image] the screen in small, for a map
  def sketch(side)
    image = Image.new(side, side)
    level_light = LIGHTS.count(&:negative?)
    image.colorize(GroundPainter.palette, @terrain.survey(@place).resized(side, side),
                   climate_rows(warmth.resized(side, side)) + level_light)
    image
  end

  private

  def shifted(grid, across, down) = grid.crop([BORDER + across, BORDER + down, SIDE, SIDE])

  def surfaces(heights)
    terraces = heights.bands(TERRACES)
    above = OVERHANGS.map { |offset| shifted(terraces, *offset) }.reduce(:+)
    (above - (shifted(terraces, 0, 0) * OVERHANGS.size)).bands((1..OVERHANGS.size).to_a)
  end

  def climate_rows(warmth) = warmth.bands(Tuning::CLIMATES.values.drop(1)) * ROWS_PER_CLIMATE

  # Most screens lie well inside one climate, and then one number will do for every pixel.
  def frayed_climate_rows
    points = warmth
    rows = [-GRAIN, GRAIN].flat_map { |nudge| climate_rows(points + nudge).to_a.flatten }.uniq
    rows.one? ? rows.first : climate_rows(points.resized(SIDE, SIDE) + GroundPainter.grain)
  end

  def warmth
    corner = Cells.corner_of(@place)
    marks = Array.new(WARMTH_POINTS) { |index| index * Cells::ACROSS / (WARMTH_POINTS - 1) }
    Grid.new(marks.map { |down| marks.map { |across| @terrain.warmth_at(Cells.sum(corner, [across, down])) } })
  end
end
