# Which part of the game's canvas the view shows, and how large. Its own pixels start at the view's top left.
class Viewport
  ZOOMS = [0.25, 0.33, 0.5, 0.67, 1, 1.5, 2, 3, 4, 6, 8, 12, 16].freeze
  MARGIN = 24

  attr_accessor :size, :pan
  attr_reader :zoom

  def initialize
    @size = Vec2[1, 1]
    @pan = Vec2::ZERO
    @zoom = 1
  end

  # @param point [Vec2] on the game's canvas
  # @return [Vec2]
  def to_view(point) = (Vec2.from(point) - @pan) * @zoom

  # @param point [Vec2] in the view
  # @return [Vec2]
  def to_canvas(point) = (Vec2.from(point) / @zoom) + @pan

  # @param canvas [Vec2]
  # @param whole [Boolean] keeps to whole steps where that is not much smaller
  # @param margin [Numeric]
  # @return [void]
  def fit(canvas, whole, margin = MARGIN)
    zoom = ((@size - [margin * 2, margin * 2]) / canvas).to_a.min
    zoom = zoom.floor if whole && zoom.floor > zoom * 0.75
    @zoom = zoom.clamp(ZOOMS.first, ZOOMS.last)
    @pan = (canvas - (@size / @zoom)) / 2
  end

  # @param corners [Array<Vec2>] on the canvas, of a box that is brought into the middle if it is out of sight
  # @return [void]
  def reveal(corners)
    spans = corners.map { |corner| to_view(corner).to_a }.transpose.map(&:minmax)
    return if spans.zip(@size.to_a).all? { |(low, high), room| high > 0 && low < room }

    @pan = ((corners[0] + corners[2]) / 2) - (@size / @zoom / 2)
  end

  # @param way [Integer] 1 for nearer, -1 for further
  # @param point [Vec2] of the view, which stays where it is
  # @return [void]
  def step_zoom(way, point = @size / 2)
    fixed = to_canvas(point)
    @zoom = (way > 0 ? ZOOMS.find { _1 > @zoom * 1.01 } : ZOOMS.reverse.find { _1 < @zoom * 0.99 }) || @zoom
    @pan = fixed - (point / @zoom)
  end

  # @return [Array(Array<Integer>, Array<Integer>)] the corner and the extent of the whole pixels that are in view
  def region = [@pan.to_a.map(&:floor), (@size / @zoom).to_a.map { |side| side.ceil + 1 }]
end
