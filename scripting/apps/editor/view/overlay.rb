# What the editor draws over the game: the edge of the canvas, the grid, outlines and handles.
class Overlay
  COLORS = { size: Look::ACCENT, turn: Look::ACCENT, collider: "#6fe39a", light: "#ffd166" }.freeze
  BEYOND = "#0d1017c0".freeze
  GRID = "#ffffff12".freeze
  # The grid leaves out lines that would be nearer than this.
  CLOSEST_LINES = 12
  HANDLE = 7

  # @param canvas [Canvas] of the view
  # @param viewport [Viewport]
  def initialize(canvas, viewport)
    @canvas = canvas
    @viewport = viewport
  end

  # @param size [Vec2] of the game's canvas
  # @param shade [String] of what lies beyond it
  # @return [void]
  def frame(size, shade = BEYOND)
    low, high = [Vec2::ZERO, size].map { |corner| whole(corner) }
    width, height = @viewport.size.to_a
    [[0, 0, width, low.y], [0, high.y, width, height], [0, low.y, low.x, high.y], [high.x, low.y, width, high.y]]
      .each do |left, top, right, bottom|
        @canvas.rect [left, top], [right - left, bottom - top], color: shade if right > left && bottom > top
      end
    @canvas.rect low - [1, 1], high - low + [2, 2], outline: "#ffffff38"
  end

  # @param origin [Vec2] on the canvas, where two lines cross
  # @param step [Vec2]
  # @return [void]
  def grid(origin, step)
    step *= @viewport.zoom
    step *= 2 while step.to_a.min < CLOSEST_LINES
    first = @viewport.to_view(origin)
    width, height = @viewport.size.to_a
    (first.x % step.x).step(width, step.x) { |x| @canvas.rect [x.round, 0], [1, height], color: GRID }
    (first.y % step.y).step(height, step.y) { |y| @canvas.rect [0, y.round], [width, 1], color: GRID }
  end

  # @param thing [Thing]
  # @param color [String]
  # @return [void]
  def outline(thing, color)
    points = thing.corners.map { |corner| whole(corner) + [0.5, 0.5] }
    @canvas.lines points + points.first(1), color: "#00000070", width: 3
    @canvas.lines points + points.first(1), color: color
  end

  # @param reach [Handles::Reach]
  # @return [void]
  def reach(reach)
    color = COLORS[reach.kind]
    center = @viewport.to_view(reach.center)
    radii = reach.radii.map { |radius| radius * @viewport.zoom }
    tint = reach.kind == :collider ? "#{color}24" : nil
    return @canvas.circle center, radii.first, color: tint, outline: color if radii.size == 1

    @canvas.rect center - radii, Vec2.from(radii) * 2, color: tint, outline: color
  end

  # @param handle [Handles::Handle]
  # @param thing [Thing]
  # @return [void]
  def handle(handle, thing)
    point = whole(handle.point)
    color = COLORS[handle.kind]
    @canvas.line point, whole((thing.corners[0] + thing.corners[1]) / 2), color: color if handle.kind == :turn
    return @canvas.circle point, 4.5, color: color, outline: Look::NIGHT unless handle.kind == :size

    @canvas.rect point - [HANDLE.div(2), HANDLE.div(2)], HANDLE, color: :white, outline: color
  end

  # @param one [Vec2] a corner, on the canvas
  # @param other [Vec2] the opposite one
  # @return [void]
  def band(one, other)
    low, high = whole(one).to_a.zip(whole(other).to_a).map(&:minmax).transpose
    @canvas.rect low, Vec2.from(high) - low, color: "#{Look::ACCENT}30", outline: Look::ACCENT
  end

  # @param words [String] shown at the bottom of the view
  # @return [void]
  def caption(words)
    size = Wisp::Native.measure(words, :mono, Look::SMALL) + [20, 10]
    corner = Vec2[((@viewport.size.x - size.x) / 2).round, @viewport.size.y - size.y - 12]
    @canvas.rect corner, size, color: "#{Look::NIGHT}e8", corner_radius: 5
    @canvas.text words, at: corner + [10, 5], font: :mono, size: Look::SMALL, color: Look::INK
  end

  private

  def whole(point) = Vec2.from(@viewport.to_view(point).to_a.map(&:round))
end
