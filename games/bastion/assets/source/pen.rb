# Draws cartoon shapes onto a Canvas: a dark outline, a shaded side, and a side that is lit from the top left.
# A list of points is written as in SVG: "0,0 4,-3 8,0".
class Pen
  include Palette

  OUTLINE = 1.15
  ROUNDNESS = 28
  SMOOTHING = 3
  LIGHT = Vec2[-0.55, -0.83]

  # @param canvas [Canvas]
  # @param density [Numeric] the picture's pixels for each unit
  def initialize(canvas, density)
    @canvas = canvas
    @origin = Vec2[0, 0]
    @across = Vec2[density, 0]
    @down = Vec2[0, density]
  end

  # Moves, turns and scales what the block draws.
  # @param x [Numeric]
  # @param y [Numeric]
  # @param turn [Numeric] degrees clockwise
  # @param scale [Numeric, Array<Numeric>]
  # @return [void]
  def at(x, y, turn: 0, scale: 1)
    before = [@origin, @across, @down]
    wide, tall = scale.is_a?(Array) ? scale : [scale, scale]
    ends = [Vec2[x, y], Vec2[x, y] + Vec2[wide, 0].rotate(turn), Vec2[x, y] + Vec2[0, tall].rotate(turn)]
    @origin, right, below = ends.map { |point| place(point) }
    @across = right - @origin
    @down = below - @origin
    yield
  ensure
    @origin, @across, @down = before
  end

  # Draws the block as it is, and again mirrored.
  # @yield
  # @return [void]
  def both_sides(&drawing) = [1, -1].each { |side| at(0, 0, scale: [side, 1], &drawing) }

  # A solid with corners.
  # @param points [String, Array<Vec2>]
  # @param color [Color]
  # @param edge [Boolean] whether it has an outline
  # @param gloss [Numeric] how bright its highlight is
  # @return [void]
  def solid(points, color, edge: true, gloss: 0.2)
    corners = placed(points)
    @canvas.polygon corners, outline: ink(color), outline_width: OUTLINE * 2 * unit if edge
    @canvas.polygon corners, color: shade(color, -0.3)
    @canvas.polygon toward_light(corners, 0.19, 0.92), color: color
    @canvas.polygon toward_light(corners, 0.58, 0.8), color: shade(color, gloss) if gloss > 0
  end

  # The same, with its corners rounded away.
  # @param points [String, Array<Vec2>]
  # @param color [Color]
  # @param options [Hash] as for `solid`
  # @return [void]
  def blob(points, color, **options) = solid(smooth(points), color, **options)

  # @param x [Numeric]
  # @param y [Numeric]
  # @param radius [Numeric, Array<Numeric>] two make it an oval
  # @param color [Color]
  # @param options [Hash] as for `solid`
  # @return [void]
  def ball(x, y, radius, color, **options) = solid(ring(x, y, radius), color, **options)

  # One colour, with no shading.
  # @param points [String, Array<Vec2>]
  # @param color [Color]
  # @param edge [Boolean]
  # @return [void]
  def flat(points, color, edge: false)
    @canvas.polygon placed(points), outline: ink(color), outline_width: OUTLINE * 2 * unit if edge
    @canvas.polygon placed(points), color: color
  end

  # @param x [Numeric]
  # @param y [Numeric]
  # @param radius [Numeric, Array<Numeric>]
  # @param color [Color]
  # @param edge [Boolean]
  # @return [void]
  def dot(x, y, radius, color, edge: false) = flat(ring(x, y, radius), color, edge: edge)

  # A line with round ends.
  # @param points [String, Array<Vec2>]
  # @param width [Numeric]
  # @param color [Color]
  # @return [void]
  def stroke(points, width, color)
    corners = placed(points)
    @canvas.lines corners, color: color, width: width * unit
    return if color.is_a?(Array) && color.size > 3

    [corners.first, corners.last].each { |tip| @canvas.circle tip, width * unit / 2, color: color }
  end

  # A line with an outline, for arms, poles and branches.
  # @param points [String, Array<Vec2>]
  # @param width [Numeric]
  # @param color [Color]
  # @return [void]
  def limb(points, width, color)
    stroke points, width + (OUTLINE * 2), ink(color)
    stroke points, width, shade(color, -0.2)
    at(-width * 0.14, -width * 0.14) { stroke points, width * 0.6, color }
  end

  # An upright cylinder or cone, seen a little from above.
  # @param bottom [Array(Numeric, Numeric)] the height and the radius of its foot
  # @param top [Array(Numeric, Numeric)] and of its top
  # @param color [Color]
  # @return [void]
  def drum(bottom, top, color)
    flat arc(*bottom, 0, 180) + arc(*top, 180, 360), shade(color, -0.35), edge: true
    [[50, 180, -0.12], [78, 172, 0], [118, 150, 0.22]].each do |from, to, light|
      flat arc(*bottom, from, to) + arc(*top, to, from), shade(color, light)
    end
    flat arc(*top, 0, 345), shade(color, 0.35)
  end

  # @param height [Numeric]
  # @param radius [Numeric]
  # @param from [Numeric] degrees; 90 is nearest to the eye
  # @param to [Numeric]
  # @return [Array<Vec2>] along a level circle
  def arc(height, radius, from, to)
    (0..16).map { |step| (Vec2.from_angle(from + ((to - from) * step / 16.0), radius) * [1, 0.42]) + [0, -height] }
  end

  # @param x [Numeric]
  # @param y [Numeric]
  # @param radius [Numeric]
  # @param color [Color]
  # @param strength [Numeric]
  # @return [void]
  def glow(x, y, radius, color, strength = 0.6)
    layers = [28, (radius * unit / 5).ceil].max
    layers.times { |layer| dot x, y, radius * ((1 - (layer.to_f / layers))**1.4), sheer(color, strength * 2 / layers) }
  end

  # @param radius [Numeric]
  # @return [void]
  def shadow(radius) = dot(radius * 0.12, 0, [radius, radius * 0.42], sheer(SHADOW, 0.3))

  # @param tips [Integer]
  # @param outer [Numeric]
  # @param inner [Numeric]
  # @return [Array<Vec2>] a star that points up
  def star(tips, outer, inner)
    Array.new(tips * 2) { |index| Vec2.from_angle((index * 180.0 / tips) - 90, index.even? ? outer : inner) }
  end

  # @param points [String, Array<Vec2>]
  # @return [Array<Vec2>]
  def read(points)
    return points.map { |point| Vec2.from(point) } unless points.is_a?(String)

    points.split.map { |pair| Vec2.from(pair.split(",").map(&:to_f)) }
  end

  # @param points [String, Array<Vec2>]
  # @return [Array<Vec2>] the closed shape, with its corners cut again and again
  def smooth(points)
    SMOOTHING.times.reduce(read(points)) do |corners, _|
      corners.zip(corners.rotate).flat_map { |from, to| [from.lerp(to, 0.25), from.lerp(to, 0.75)] }
    end
  end

  private

  def ring(x, y, radius) = Array.new(ROUNDNESS) { |step| (Vec2.from_angle(step * 360.0 / ROUNDNESS) * radius) + [x, y] }
  def place(point) = @origin + (@across * point.x) + (@down * point.y)
  def placed(points) = read(points).map { |point| place(point) }
  def unit = (@across.length + @down.length) / 2
  def ink(color) = mix(color, INK, 0.86)

  # The shape, shrunk towards its best lit corner.
  def toward_light(corners, amount, reach)
    middle = corners.reduce(:+) / corners.size
    lit = middle.lerp(corners.max_by { |corner| corner.dot(LIGHT) }, reach)
    corners.map { |corner| corner.lerp(lit, amount) }
  end
end
