# The whole planet in small, with its buildings and the stacks that are seen.
class Minimap
  SCALE = 0.1
  # The sign for a feature, and the colour of each of its letters.
  PEAK = %w[....w.... ...wwd... ...lwdd.. ..llldd.. ..lllddd. .lllldddd lllllddd.].freeze
  WOOD = %w[..g...g.. .ggt.ggt. .gtt.gtt. ....g.... g..ggt..g gt.gtt.gg tt.....gt].freeze
  MOUND = %w[......... ......... ...ll.... ..llldd.. .ll...dd.].freeze
  SIGNS = { forest: WOOD, mountain: PEAK, bare_mountain: PEAK, cryovolcano: PEAK, scorched_mountain: PEAK }.freeze
  INKS = { "w" => "#f4f0ec", "l" => "#a8988ad0", "d" => "#463c48d0", "g" => "#356a30", "t" => "#1a4028" }.freeze

  # @param painting [TerrainPainting]
  def initialize(painting)
    @painting = painting
    planet = painting.planet
    @extent = Lens.new(planet, Vec2[1, 1]).extent
  end

  # @param point [Vec2] on the minimap
  # @param size [Vec2] of the minimap
  # @return [Vec2] the place on the planet
  def place_at(point, size) = point / size * @extent

  # @param cell [Array(Integer, Integer)]
  # @param size [Vec2]
  # @return [Vec2] its point on the minimap
  def point_of(cell, size) = Lens.place_of(cell).then { |place| Vec2[place.x % @extent.x, place.y] / @extent * size }

  # @param canvas [Canvas]
  # @param size [Vec2]
  # @param board [Board]
  # @param fog [Image, nil]
  # @return [void]
  def draw(canvas, size, board, fog: nil)
    canvas.image picture, size: size
    canvas.image fog, size: size if fog
    @pieces = Drawing.record { |sheet| draw_pieces(sheet, size, board) } unless @revision == board.revision
    @revision = board.revision
    canvas.drawing @pieces
  end

  # Outlines what a lens shows, on both sides of the seam if it straddles it.
  # @param canvas [Canvas]
  # @param size [Vec2]
  # @param lens [Lens]
  # @return [void]
  def draw_frame(canvas, size, lens)
    corner = lens.place_at(Vec2[0, 0]) / @extent * size
    [0, -size.x].each do |lap|
      canvas.rect [(corner.x % size.x) + lap, corner.y], lens.size / lens.zoom / @extent * size,
                  outline: "#fff0b8", outline_width: 1.5
    end
  end

  # @return [void]
  def release = @picture&.release

  # @return [Image] the land alone
  def picture
    @picture ||= @painting.ground(nil, SCALE).tap do |image|
      signs = Hash.new { |made, feature| made[feature] = sign(SIGNS.fetch(feature, MOUND)) }
      @painting.planet.to_hexes.each_cell do |x, y, code|
        feature = Tile[code].feature
        image.draw(signs[feature], at: ((Lens.place_of([x, y]) * SCALE) - [4, 4]).to_a.map(&:round)) if feature
      end
    end
  end

  private

  def draw_pieces(canvas, size, board)
    board.stacks.each do |stack|
      canvas.rect point_of(stack.cell, size) - [2.5, 2.5], 5, color: Look::HOUSE_COLORS[stack.owner],
                                                              outline: Pieces::INK
    end
    board.buildings.each do |building|
      Pieces.crest(canvas, building.owner, point_of(building.cell, size), building.type == :capitol ? 20 : 9)
    end
  end

  def sign(rows)
    Image.new(rows.first.size, rows.size).tap do |image|
      rows.each_with_index { |row, y| row.each_char.with_index { |ink, x| image[x, y] = INKS[ink] if INKS[ink] } }
    end
  end
end
