# One piece of a planet's painting, at one scale. It is painted a little at a time, so that no frame waits for it.
class Panel
  # A wave off a coast.
  Wave = Struct.new(:middle, :side, :delay)

  COLUMNS = 4
  ROWS = 4
  SIZE = Vec2[COLUMNS * Look::COLUMN, ROWS * Look::HEX.y]
  # A hex's sprites reach no farther than this from its middle.
  REACH = 136
  # Effort is counted in dabs, the small sprites that a road is made of.
  DAB_WIDTH = 32
  STRIP_EFFORT = 200
  STRIPS = 12 # of ground, at the full scale
  HEX_EFFORT = 12
  LAYER_DEPTH = 10_000

  # @return [Image, nil] once it has been painted. A panel that is being painted again keeps its old picture meanwhile
  attr_reader :image

  # @return [Array<Wave>]
  attr_reader :waves

  # @param painting [TerrainPainting]
  # @param column [Integer]
  # @param row [Integer]
  # @param scale [Numeric] 1 or 0.5
  def initialize(painting, column, row, scale)
    @painting = painting
    @first = [column * COLUMNS, row * ROWS]
    @corner = SIZE * [column, row]
    @scale = scale
    @waves = []
    spoil
  end

  # @return [Boolean] whether its picture is up to date
  def done? = @done

  # Has it painted again.
  # @return [void]
  def spoil
    @done = false
    @brush = nil
  end

  # @param effort [Numeric] how much it may spend
  # @return [Numeric] what is left of that
  def work(effort)
    @brush ||= Fiber.new { paint }
    effort -= @brush.resume while effort > 0 && !@done
    @brush = nil if @done
    effort
  end

  # @return [void]
  def release = @image&.release

  private

  def planet = @painting.planet

  def paint
    picture = paint_ground
    placed_sprites.sort_by(&:first).each { |_depth, sprite, middle| paint_sprite(picture, sprite, middle) }
    @waves = find_waves if @scale == 1
    release
    @image = picture
    @done = true
    HEX_EFFORT
  end

  def paint_ground
    x, y, width, height = [*@corner.to_a, *SIZE.to_a].map { |pixels| (pixels * @scale).to_i }
    strip = height / (STRIPS * @scale * @scale).to_i
    (0...height).step(strip).each_with_object(Image.new(width, height)) do |top, picture|
      picture.draw(@painting.ground([x, y + top, width, strip], @scale), at: [0, top])
      Fiber.yield STRIP_EFFORT
    end
  end

  def cells(margin)
    x, y = @first
    rows = [y - margin, 0].max...[y + ROWS + margin, planet.height].min
    (x - margin...x + COLUMNS + margin).to_a.product(rows.to_a)
  end

  # Each comes with a depth that sorts it the same way in whichever panel it is painted.
  def placed_sprites
    cells(2).flat_map do |x, y|
      middle = Lens.place_of([x, y]) - @corner
      next [] unless middle.x.between?(-REACH, SIZE.x + REACH) && middle.y.between?(-REACH, SIZE.y + REACH)

      sprites = @painting.scenery_at([x % planet.width, y])
      Fiber.yield HEX_EFFORT + (sprites.sum { |sprite| sprite.corners.size } / 2)
      sprites.map { |sprite| [depth_of(sprite, middle), sprite, middle] }
    end
  end

  def depth_of(sprite, middle)
    (sprite.layer * LAYER_DEPTH) + middle.y + sprite.foot + ((middle.x + sprite.corners.first.x) / LAYER_DEPTH)
  end

  def paint_sprite(picture, sprite, middle)
    stamp = TerrainPainting.fitted(sprite.picture, @scale)
    sprite.corners.each { |corner| picture.draw(stamp, at: ((middle + corner) * @scale).floor) }
    Fiber.yield sprite.corners.size * (1 + (stamp.width / DAB_WIDTH))
  end

  def find_waves
    cells(0).select { |cell| planet[cell].water? }.flat_map do |cell|
      sides = Scenery.new(planet, cell).coast_sides
      sides.map { |side| Wave.new(Lens.place_of(cell), side, planet.key(cell) * side * 0.37) }
    end
  end
end
