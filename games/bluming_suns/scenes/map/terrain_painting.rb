# A planet's land as a painting: Terrain and Fringe by the engine's brush, with each hex's Scenery over them.
class TerrainPainting
  BRUSHWORK = { blend: 0.42, ragged: 0.3, mottle: 0.16 }.freeze

  @patterns = {}
  @halves = {}

  # Lays a ground's four tiles side by side, and around the edges, to make the pattern that they were cut from.
  # @param tileset [Symbol]
  # @param ground [Symbol]
  # @return [Image]
  def self.pattern(tileset, ground)
    @patterns[tileset] ||= begin
      sheet = Image.load("tiles_#{tileset}.png")
      Look::TILESETS[tileset].each_with_index.to_h { |name, row| [name, laid_out(sheet, row)] }
    end
    @patterns[tileset][ground]
  end

  # @param sheet [Image]
  # @param row [Integer]
  # @return [Image]
  def self.laid_out(sheet, row)
    width, height = Look::PATTERN
    Look::PATTERN_TILES.each_with_index.with_object(Image.new(width, height)) do |((x, y), column), pattern|
      tile = sheet.crop([column * 128, row * 128, 128, 128])
      [x, x - width].product([y, y - height]).each { |corner| pattern.draw(tile, at: corner) }
    end
  end

  # @param picture [Image] a pattern or a sprite
  # @param scale [Numeric] of the painting
  # @return [Image] itself, or for a smaller painting its copy at half the size
  def self.fitted(picture, scale)
    return picture if scale == 1

    @halves[picture] ||= picture.resize(picture.width / 2, picture.height / 2)
  end

  # @return [Planet]
  attr_reader :planet

  # @param planet [Planet]
  def initialize(planet)
    @planet = planet
    @hexes = planet.to_hexes
    @scenery = {}
  end

  # @param planet [Planet] the same one, of which some tiles may have changed
  # @return [Array<Array(Integer, Integer)>] the hexes that look different now
  def revise(planet)
    return [] if planet.equal?(@planet)

    before = @hexes
    @planet = planet
    @hexes = planet.to_hexes
    changed = []
    @hexes.each_cell { |x, y, code| changed.concat(@hexes.within([x, y], 2)) if before[x, y] != code }
    changed.each { |cell| @scenery.delete(planet.key(cell)) }
  end

  # @param area [Array(Integer, Integer, Integer, Integer), nil] of the painting's pixels; nil for all
  # @param scale [Numeric]
  # @param hexes [HexGrid] the planet's own, or others with its tiles
  # @return [Image] the Terrain and Fringe layers
  def ground(area, scale = 1, hexes = @hexes)
    world = Worlds::ALL[@planet.world]
    grounds = (world[:lows] + world[:lands].flatten).uniq
    pictures = grounds.to_h { |ground| [Tile.of(ground: ground).code, pattern_of(ground, scale)] }
    hexes.to_image(pictures: pictures, area: area, scale: scale / 2.0, seed: @planet.seed, **BRUSHWORK,
                   sea: world[:lows].map { |ground| Tile.of(ground: ground).code },
                   shore: Look::SHORES.fetch(world[:lows].last, Look::WATER_SHORE))
  end

  # @param cell [Array(Integer, Integer)]
  # @return [Array<Scenery::Sprite>]
  def scenery_at(cell) = @scenery[@planet.key(cell)] ||= Scenery.new(@planet, cell).sprites

  # @param cells [Array<Array(Integer, Integer)>] two hexes, for the left half and the right
  # @param size [Vec2]
  # @return [Image] a field of their grounds, with what grows or rises on each along the far edge
  def close_up(cells, size)
    tiles = cells.map { |cell| @planet[cell] }
    width, height = size.to_a.map(&:to_i)
    half = width / 2 / Look::COLUMN
    field = Grid.new([tiles.flat_map { |tile| [tile.code] * half }])
    image = ground([0, 0, width, height], 1, HexGrid.new(field, size: Planet::DOUBLE_HEX))
    tiles.each_with_index do |tile, side|
      Scenery.horizon(tile, width / 2).each { |picture, (x, y)| image.draw(picture, at: [x + (side * width / 2), y]) }
    end
    image
  end

  private

  def pattern_of(ground, scale)
    tileset = ([@planet.world] + Look::TILESETS.keys).find { |name| Look::TILESETS[name]&.include?(ground) }
    TerrainPainting.fitted(TerrainPainting.pattern(tileset, ground), scale)
  end
end
