# A camera over a planet. A place is a point in the planet's own pixels; every place has copies to the east and west,
# and the lens always shows the one that is nearest to its centre, so the world has no edge.
class Lens
  ZOOMS = (0.36..1.1)
  USUAL_ZOOM = 0.66
  # The share of the way to its goal that it glides in each frame.
  EASE = 0.16

  attr_reader :center, :zoom, :size, :extent

  # @param cell [Array(Integer, Integer)] of any column
  # @return [Vec2] the place of its middle
  def self.place_of((x, y))
    Vec2[(x * Look::COLUMN) + (Look::HEX.x / 2), (y + (x.odd? ? 1 : 0.5)) * Look::HEX.y]
  end

  # @param planet [Planet]
  # @param size [Vec2] of its picture, on the canvas
  # @param zoom [Numeric]
  def initialize(planet, size, zoom: USUAL_ZOOM)
    @hexes = planet.blank_hexes
    @extent = Vec2[planet.width * Look::COLUMN, (planet.height + 0.5) * Look::HEX.y]
    @center = @goal = @extent / 2
    @zoom = @wanted_zoom = zoom
    @size = size
  end

  # @param size [Vec2]
  # @return [void]
  def update(size)
    @size = size
    # One copy of the planet must be enough to fill the picture.
    @wanted_zoom = [@wanted_zoom, size.x / (@extent.x - (Look::HEX.x * 2)), size.y / @extent.y].max
    ease_zoom
    @goal = within_poles(@goal)
    move_to(within_poles(settled? ? @goal : @center.lerp(@goal, EASE)))
  end

  # @return [Boolean] whether it has arrived
  def settled? = @center.distance_to(@goal) < 1

  # @param place [Vec2]
  # @param at_once [Boolean]
  # @return [void]
  def focus(place, at_once: false)
    @goal = within_poles(near(place))
    move_to(@goal) if at_once
  end

  # @param distance [Vec2] on the canvas
  # @return [void]
  def pan(distance) = move_to(@goal = within_poles(@center + (distance / @zoom)))

  # @param factor [Numeric]
  # @param about [Vec2] the point of the picture that stays where it is
  # @return [void]
  def zoom_by(factor, about: @size / 2)
    @wanted_zoom = (@wanted_zoom * factor).clamp(ZOOMS.begin, ZOOMS.end)
    @pivot = about
  end

  # @param place [Vec2]
  # @return [Vec2] its copy that is nearest to the centre
  def near(place)
    laps = ((@center.x - place.x) / @extent.x).round
    laps == 0 ? place : place + [laps * @extent.x, 0]
  end

  # @return [Vec2] where the place (0, 0) is in the picture; on whole pixels, so that nothing shimmers
  def origin = @origin ||= ((@size / 2) - (@center * @zoom)).round

  # @param place [Vec2]
  # @return [Vec2] its point in the picture
  def project(place) = origin + (near(place) * @zoom)

  # @param cell [Array(Integer, Integer)]
  # @return [Vec2] the point of its middle
  def point_of(cell) = project(Lens.place_of(cell))

  # @param point [Vec2]
  # @return [Vec2] the place that is shown there
  def place_at(point) = (point - origin) / @zoom

  # @param point [Vec2]
  # @return [Array(Integer, Integer), nil] the hex that is shown there
  def cell_at(point) = @hexes.cell_at(place_at(point) * 2)

  # @param point [Vec2]
  # @param margin [Numeric] pixels beyond the picture that count too; below 0, pixels within it that do not
  # @return [Boolean]
  def shows?(point, margin)
    x, y = point.x, point.y
    x > -margin && y > -margin && x < @size.x + margin && y < @size.y + margin
  end

  # @param things [Array<#place>]
  # @param reach [Numeric] how far each extends from its place
  # @return [Array<#place>] those that are in the picture
  def shown(things, reach)
    left, top = (place_at(Vec2[0, 0]) - [reach, reach]).to_a
    width, height = ((@size / @zoom) + [reach * 2, reach * 2]).to_a
    lap = @extent.x
    things.select do |thing|
      place = thing.place
      (place.x - left) % lap < width && (place.y - top).between?(0, height)
    end
  end

  private

  def move_to(center)
    @center = center
    @origin = nil
  end

  def ease_zoom
    return if @zoom == @wanted_zoom

    lever = (@pivot || (@size / 2)) - (@size / 2)
    zoom = (@wanted_zoom - @zoom).abs < 0.003 ? @wanted_zoom : @zoom + ((@wanted_zoom - @zoom) * EASE * 2)
    shift = (lever / @zoom) - (lever / zoom)
    @center += shift
    @goal += shift
    @zoom = zoom
  end

  def within_poles(place)
    half = [@size.y / 2 / @zoom, @extent.y / 2].min
    Vec2[place.x, place.y.clamp(half, @extent.y - half)]
  end
end
