# A planet's land as a painting: Terrain and Fringe by the engine's brush, with each hex's Scenery over them.
# It is painted a panel at a time, as panels come into view, so that a frame draws only a few dozen pictures.
class TerrainPainting
  COLUMNS = 4
  ROWS = 3
  PANEL = Vec2[COLUMNS * Look::COLUMN, ROWS * Look::HEX.y]
  BRUSHWORK = { blend: 0.42, ragged: 0.3, mottle: 0.16 }.freeze
  # A hex's sprites reach no farther than this from its middle.
  REACH = 136
  FIRST_PANELS = 24
  PANELS_PER_FRAME = 3
  AHEAD = 2 # panels beyond the edge of the view
  SURF_SECONDS = 3.2

  @patterns = {}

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

  # @return [Planet]
  attr_reader :planet

  # @param planet [Planet]
  def initialize(planet)
    @planet = planet
    @hexes = planet.to_hexes
    @across = planet.width / COLUMNS
    @down = (planet.height / ROWS) + 1
    @panels = {}
    @surf = {}
    @scenery = {}
  end

  # @param planet [Planet] the same one, of which some tiles may have changed
  # @return [void]
  def planet=(planet)
    return if planet.equal?(@planet)

    before = @hexes
    @planet = planet
    @hexes = planet.to_hexes
    @hexes.each_cell { |x, y, code| @hexes.within([x, y], 2).each { |cell| spoil(cell) } if before[x, y] != code }
  end

  # Gives back the memory of all its panels.
  # @return [void]
  def release = @panels.each_value(&:release).clear

  # @param canvas [Canvas]
  # @param lens [Lens]
  # @param time [Numeric]
  # @yield first, if some panel is not ready: to draw a rough picture in its place
  # @return [void]
  def draw(canvas, lens, time)
    ready, missing = paint_some(lens).partition { |place| @panels.key?(key(*place)) }
    yield if missing.any? && block_given?
    ready.each do |column, row|
      corner, far = [[column, row], [column + 1, row + 1]].map { |at| (lens.origin + (PANEL * at * lens.zoom)).round }
      canvas.image @panels[key(column, row)], at: corner, size: far - corner
    end
    draw_surf(canvas, lens, time, ready.flat_map { |column, row| @surf[key(column, row)] })
  end

  # @param area [Array(Integer, Integer, Integer, Integer), nil] of the painting's pixels; nil for all
  # @param scale [Numeric]
  # @param hexes [HexGrid] the planet's own, or others with its tiles
  # @return [Image] the Terrain and Fringe layers
  def ground(area, scale = 1, hexes = @hexes)
    world = Worlds::ALL[@planet.world]
    grounds = (world[:lows] + world[:lands].flatten).uniq
    pictures = grounds.to_h { |ground| [Tile.of(ground: ground).code, pattern_of(ground)] }
    hexes.to_image(pictures: pictures, area: area, scale: scale / 2.0, seed: @planet.seed, **BRUSHWORK,
                   sea: world[:lows].map { |ground| Tile.of(ground: ground).code },
                   shore: Look::SHORES.fetch(world[:lows].last, Look::WATER_SHORE))
  end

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

  def key(column, row) = (row * @across) + (column % @across)

  def pattern_of(ground)
    tileset = ([@planet.world] + Look::TILESETS.keys).find { |name| Look::TILESETS[name]&.include?(ground) }
    TerrainPainting.pattern(tileset, ground)
  end

  def spoil(cell)
    @scenery.delete(@planet.key(cell))
    @panels.delete(key(cell[0] / COLUMNS, cell[1] / ROWS))&.release
  end

  def panels_in(lens, margin)
    first, last = [Vec2[0, 0], lens.size].map { |point| (lens.place_at(point) / PANEL).floor.to_a.map(&:to_i) }
    rows = [first[1] - margin, 0].max..[last[1] + margin, @down - 1].min
    (first[0] - margin..last[0] + margin).to_a.product(rows.to_a)
  end

  # It gives the panels that are in view. A frame with none of those to paint gets one ready for when the lens moves.
  def paint_some(lens)
    shown = panels_in(lens, 0)
    wanted = unpainted(shown).first(@panels.empty? ? FIRST_PANELS : PANELS_PER_FRAME)
    wanted = unpainted(panels_in(lens, AHEAD)).first(1) if wanted.empty?
    wanted.each { |column, row| @panels[key(column, row)] ||= paint(column % @across, row) }
    shown
  end

  def unpainted(places) = places.reject { |column, row| @panels.key?(key(column, row)) }

  def paint(column, row)
    corner = PANEL * [column, row]
    image = ground([*corner.to_a, *PANEL.to_a].map(&:to_i))
    placed = cells_around(column, row).flat_map { |cell| sprites_of(cell, corner) }
    placed.sort_by(&:first).each { |_order, picture, at| image.draw(picture, at: at) }
    @surf[key(column, row)] = surf_of(column, row)
    image
  end

  def cells_around(column, row)
    rows = [(row * ROWS) - 2, 0].max..[((row + 1) * ROWS) + 1, @planet.height - 1].min
    ((column * COLUMNS) - 2..(column + 1) * COLUMNS).to_a.product(rows.to_a)
  end

  # Each comes with a number that sorts it the same way in whichever panel it is painted.
  def sprites_of((x, y), corner)
    middle = Lens.place_of([x, y]) - corner
    return [] unless middle.x.between?(-REACH, PANEL.x + REACH) && middle.y.between?(-REACH, PANEL.y + REACH)

    scenery_at([x % @planet.width, y]).map do |sprite|
      at = middle + sprite.corner
      [(sprite.layer * 10_000) + middle.y + sprite.foot + (at.x / 10_000), sprite.picture, [at.x.floor, at.y.floor]]
    end
  end

  def scenery_at(cell) = @scenery[@planet.key(cell)] ||= Scenery.new(@planet, cell).sprites

  def surf_of(column, row)
    cells = (column * COLUMNS...(column + 1) * COLUMNS).to_a.product((row * ROWS...(row + 1) * ROWS).to_a)
    cells.select { |cell| @planet.cell?(cell) && @planet[cell].water? }.flat_map do |cell|
      Scenery.new(@planet, cell).coast_sides.map { |side| [Lens.place_of(cell), side, @planet.key(cell) * side * 0.37] }
    end
  end

  # Each wave rolls toward its coast, swelling and fading.
  def draw_surf(canvas, lens, time, waves)
    size = 64 * lens.zoom
    waves.each do |middle, side, delay|
      phase = ((time / SURF_SECONDS) + delay) % 1
      at = lens.project(middle + (Scenery::SIDES[side] * (0.15 + (phase * 0.4))) - [32, 32])
      canvas.image "surf.png", at: at, size: size, frame: 64, index: side,
                               tint: Pieces.white(Math.sin(phase * Math::PI) * 0.45)
    end
  end
end
