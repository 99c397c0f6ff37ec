# Keeps the screens around the camera's goal in a world, and lets the others go. Its scene has a `realm` and a `run`.
class Land < Script
  STEP = GroundPainter::STEP
  SIDE = GroundPainter::SIDE
  PAN_SECONDS = 0.55

  # @param cell [Array<Integer>]
  # @return [Vec2] its middle, in the world
  def self.point_of(cell) = (Vec2.from(cell) + [0.5, 0.5]) * STEP

  # @param place [Array<Integer>]
  # @return [Vec2] its middle, in the world
  def self.middle_of(place) = (Vec2.from(place) + [0.5, 0.5]) * SIDE

  # @param place [Array<Integer>]
  # @return [void]
  def setup(place:)
    @place = place
    camera.position = Land.middle_of(place)
    wanted.each { |each| raise_screen(each).furnish }
  end

  # Slides the view over to another screen.
  # @param place [Array<Integer>]
  # @return [void]
  def turn_to(place)
    @place = place
    @pan&.cancel
    @pan = tween(camera, PAN_SECONDS, position: Land.middle_of(place), ease: :in_out_sine)
  end

  # @return [Boolean]
  def turning? = @pan ? @pan.alive? : false

  # A third of a screen is made in a frame, so that a pan stays smooth. They are ready before they come into view.
  # @param _dt [Float]
  # @return [void]
  def update(_dt)
    return if @settled == [@place, canvas_size]

    bare = world.all(:screen).find(&:bare?)
    return bare.furnish if bare

    missing = (wanted - world.all(:screen).map(&:place)).first
    return work_on(missing) if missing
    return if turning?

    world.all(:screen).each { |screen| screen.destroy unless wanted.include?(screen.place) }
    @settled = [@place, canvas_size]
  end

  private

  # The places that show in the window, even in part.
  def wanted
    reach = (canvas_size - [SIDE, SIDE]) / (SIDE * 2)
    Cells.block(@place, reach.x.ceil, reach.y.ceil)
  end

  # First its heights and landmarks, which the realm remembers, and in the next frame its ground.
  def work_on(place)
    return raise_screen(place) if @surveyed == place

    @surveyed = place
    scene.realm.terrain.relief(place)
    scene.realm.landmarks(place)
  end

  def raise_screen(place)
    @settled = nil
    spawn :screen, at: Vec2.from(place) * SIDE, place: place
  end
end
