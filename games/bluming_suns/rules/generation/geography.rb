# Makes the tiles of a planet from a seed: seas, climates, mountains, forests and rivers.
class Geography
  # Shares of the land, from the highest and from the wettest.
  PEAK_SHARE = 0.07
  HILL_SHARE = 0.18
  COVER_SHARE = 0.27
  SPICE_CHANCE = 0.03
  HEXES_PER_SPRING = 25
  RIVER_LENGTHS = (4..14)
  # How far the weather moves a hex's climate, as a share of the way from pole to equator.
  WEATHER = 0.3
  # The way from the pole, as a share, at which the warmest climate has been reached.
  TROPICS = 0.85
  BARREN = [:ice, :desert, :martian_plain, :oil_marsh].freeze
  # From one column to the next, in rows.
  COLUMN_WIDTH = 0.865

  # @param world [Symbol] a key of Worlds::ALL
  # @param size [Array(Integer, Integer)]
  # @param random [Random]
  def initialize(world, size, random)
    @world = Worlds::ALL.fetch(world)
    @random = random
    @hexes = HexGrid.new(*size, wrap: true)
    @cells = @hexes.cells(0)
    @heights = ranks(field(9))
    @ridges = ranks(field(7).map { |value| -(value - 0.5).abs }.zip(field(4)).map { |ridge, gap| ridge + (gap / 3) })
    @wetness = ranks(field(7))
    @growth = ranks(field(3.5).zip(@wetness).map { |patch, wet| patch + (wet / 3) })
    @weather = field(5)
  end

  # @return [Array<Array<Integer>>] rows of tiles' codes
  def tiles
    @cells.each_with_index { |(x, y), index| @hexes[x, y] = tile_for(index, y).code }
    springs = @cells.select { |cell| @world[:heights].include?(tile_at(cell).feature) }
    springs.sample(@cells.size / HEXES_PER_SPRING, random: @random).each { |cell| run_river(cell) }
    @hexes.to_grid.to_a
  end

  private

  def tile_at(cell) = Tile[@hexes[*cell]]
  def height_at(cell) = @heights[(cell[1] * @hexes.width) + cell[0]]
  def low?(cell) = height_at(cell) < @world[:low_share]
  def pick(choices, share) = choices[(share * choices.size).floor.clamp(0, choices.size - 1)]

  def field(scale)
    noise = Noise.new(seed: @random.rand(1 << 30), scale: scale, octaves: 3, wrap: @hexes.width * COLUMN_WIDTH)
    @cells.map { |x, y| noise[x * COLUMN_WIDTH, y + (x.odd? ? 0.5 : 0)] }
  end

  # Each value's place among them all, from 0 to 1, so that shares come out exactly.
  def ranks(values)
    sorted = values.sort
    values.map { |value| sorted.bsearch_index { |other| other >= value } / values.size.to_f }
  end

  def tile_for(index, row)
    depth = @heights[index] / @world[:low_share]
    return Tile.of(ground: pick(@world[:lows], depth**1.5)) if depth < 1

    from_pole = 1 - ((2.0 * row / (@hexes.height - 1)) - 1).abs
    warmth = (from_pole + ((@weather[index] - 0.5) * WEATHER)).clamp(0, 1) / TROPICS
    ground = pick(pick(@world[:lands], warmth**0.8), @wetness[index])
    Tile.of(ground: ground, feature: feature_for(index, ground))
  end

  def feature_for(index, ground)
    return @world[:heights].last if @ridges[index] > 1 - PEAK_SHARE
    return @world[:heights].first if @ridges[index] > 1 - HILL_SHARE
    return @world[:spice] if @world[:spice] && @random.rand < SPICE_CHANCE

    @world[:cover] if @growth[index] > 1 - COVER_SHARE && !BARREN.include?(ground)
  end

  # A river takes the lowest way that does not touch itself, and is kept if it finds the sea or another river.
  def run_river(spring)
    course = [spring]
    until course.size > RIVER_LENGTHS.max
      onward = @hexes.neighbors(course.last).select { |cell| open_to_river?(cell, course) }
      return if onward.empty?

      course << onward.min_by { |cell| height_at(cell) }
      next unless @hexes.neighbors(course.last).any? { |cell| low?(cell) || tile_at(cell).channel }

      return course.size > RIVER_LENGTHS.min ? carve(course.drop(1)) : nil
    end
  end

  def open_to_river?(cell, course)
    tile = tile_at(cell)
    return false if low?(cell) || tile.channel || @world[:heights].include?(tile.feature)

    !course.include?(cell) && course[0...-1].none? { |earlier| @hexes.distance(cell, earlier) < 2 }
  end

  def carve(course)
    course.each { |cell| @hexes[*cell] = tile_at(cell).with(channel: @world[:channel], feature: nil).code }
  end
end
