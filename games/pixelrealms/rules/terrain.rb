# The ground of a realm. Each screen is a heightmap by midpoint displacement, which depends only on the seed and
# the screen's place, so the order of visits never matters.
class Terrain
  SPAN = Tuning::HEIGHTMAP_SIDE - 1
  POINTS_PER_STEP = SPAN / Cells::ACROSS
  # Raw heights are too ragged for a coast, so they are blurred twice. A margin from the neighbouring screens lets
  # the blur, and the shading after it, come out the same on both sides of an edge.
  BLUR = 3
  MARGIN = 16
  # For the neighbour before, the screen itself and the neighbour after: where its strip starts, how wide it is,
  # and where it goes.
  STRIPS = { -1 => [SPAN - MARGIN, MARGIN, 0], 0 => [0, SPAN, MARGIN], 1 => [0, MARGIN + 1, MARGIN + SPAN] }.freeze

  # In steps: the width of a climate's region, and of the mild country around the first screen.
  REGION = 85
  MILD_REACH = 30.0
  MILD_WARMTH = 470
  MIDDLE = [Cells::ACROSS / 2, Cells::ACROSS / 2].freeze

  attr_reader :seed

  # @param seed [String]
  def initialize(seed)
    @seed = seed
    @number = Seed.number(seed)
    @weather = Noise.new(seed: @number, scale: REGION, octaves: 2)
    @reliefs = Cache.new(16) { |place| with_margin(place).blurred(BLUR).blurred(BLUR) }
    @surveys = Cache.new(1000) { |place| take_survey(place) }
  end

  # @param place [Array<Integer>]
  # @param area [Array<Integer>, nil] the only part that is wanted, as [x, y, width, height]
  # @return [Grid] the raw heights of a screen
  def heightmap(place, area = nil)
    Grid.midpoint(Tuning::HEIGHTMAP_SIDE, seed: @number, roughness: Tuning::ROUGHNESS, place: place, area: area)
  end

  # @param place [Array<Integer>]
  # @return [Grid] its smoothed heights, with MARGIN more on every side
  def relief(place) = @reliefs[place]

  # @param place [Array<Integer>]
  # @return [Grid] the height in the middle of each of its cells
  def survey(place) = @surveys[place]

  # @param cell [Array<Integer>]
  # @return [Integer]
  def height_at(cell) = survey(Cells.place_of(cell))[cell[0] % Cells::ACROSS, cell[1] % Cells::ACROSS]

  # @param cell [Array<Integer>]
  # @return [Symbol] :water, :sand, :land or :mountain
  def ground_at(cell) = Terrain.band(Tuning::GROUNDS, height_at(cell))

  # @param cell [Array<Integer>]
  # @return [Boolean]
  def walkable?(cell) = height_at(cell) >= Tuning::GROUNDS[:sand]

  # @param cell [Array<Numeric>]
  # @return [Integer] from 0 to 1000
  def warmth_at(cell)
    wildness = [Cells.distance(cell, MIDDLE) / MILD_REACH, 1].min
    (MILD_WARMTH + (((@weather[*cell] * 1000) - MILD_WARMTH) * wildness)).round
  end

  # @param cell [Array<Integer>]
  # @return [Symbol] a key of Tuning::CLIMATES
  def climate_at(cell) = Terrain.band(Tuning::CLIMATES, warmth_at(cell))

  # @param cell [Array<Integer>]
  # @return [Symbol] :sand, :mountain, or else its climate
  def landscape_at(cell)
    ground = ground_at(cell)
    ground == :land ? climate_at(cell) : ground
  end

  # @param starts [Hash{Symbol => Integer}] names, and the value at which each begins
  # @param value [Integer]
  # @return [Symbol]
  def self.band(starts, value) = starts.keys[starts.values.rindex { |start| start <= value }]

  private

  def with_margin(place)
    side = Tuning::HEIGHTMAP_SIDE + (MARGIN * 2)
    whole = Grid.new(side, side)
    STRIPS.each do |down, (top, height, y)|
      STRIPS.each do |across, (left, width, x)|
        whole.paste(heightmap(Cells.sum(place, [across, down]), [left, top, width, height]), at: [x, y])
      end
    end
    whole
  end

  def take_survey(place)
    first = MARGIN + (POINTS_PER_STEP / 2)
    side = SPAN - POINTS_PER_STEP + 1
    relief(place).crop([first, first, side, side]).resized(Cells::ACROSS, Cells::ACROSS)
  end
end
