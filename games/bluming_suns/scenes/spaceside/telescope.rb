# A camera over the solar system, whose places are measured from the sun. It glides, and stays near the planets.
class Telescope
  ZOOMS = (0.3..1.8)
  EASE = 0.12
  REACH = 1500

  attr_reader :center, :zoom, :size

  # @param size [Vec2] of its picture, on the canvas
  def initialize(size)
    @size = size
    @center = @goal = Vec2[0, 0]
    @zoom = @wanted_zoom = 1.0
  end

  # @param size [Vec2]
  # @return [void]
  def update(size)
    @size = size
    settled? ? arrive : glide
  end

  # @return [Boolean] whether it has arrived
  def settled? = @center.distance_to(@goal) < 1 && (@zoom - @wanted_zoom).abs < 0.003

  # @param place [Vec2]
  # @param zoom [Numeric]
  # @param at_once [Boolean]
  # @return [void]
  def focus(place, zoom: @wanted_zoom, at_once: false)
    @goal = place.length > REACH ? place * (REACH / place.length) : place
    @wanted_zoom = zoom
    arrive if at_once
  end

  # @param places [Array<Vec2>] to be brought into the picture together
  # @param margin [Vec2] on the canvas
  # @param at_once [Boolean]
  # @return [void]
  def frame(places, margin, at_once: false)
    least, most = places.map(&:to_a).transpose.map(&:minmax).transpose.map { |corner| Vec2[*corner] }
    room = (@size - (margin * 2)) / (most - least + [1, 1])
    focus(least.lerp(most, 0.5), zoom: [room.x, room.y, 1.0].min, at_once: at_once)
  end

  # @param distance [Vec2] on the canvas
  # @return [void]
  def pan(distance)
    focus(@center + (distance / @zoom))
    @center = @goal
  end

  # @param factor [Numeric]
  # @param about [Vec2] the point of the picture that stays where it is
  # @return [void]
  def zoom_by(factor, about: @size / 2)
    zoom = (@wanted_zoom * factor).clamp(ZOOMS.begin, ZOOMS.end)
    lever = about - (@size / 2)
    focus(@goal + (lever / @wanted_zoom) - (lever / zoom), zoom: zoom)
  end

  # @param place [Vec2]
  # @return [Vec2] its point in the picture
  def project(place) = ((place - @center) * @zoom) + (@size / 2)

  private

  def arrive
    @center = @goal
    @zoom = @wanted_zoom
  end

  def glide
    @center = @center.lerp(@goal, EASE)
    @zoom += (@wanted_zoom - @zoom) * EASE
  end
end
