# Keeps the screens around the camera's goal in a world, and lets the others go. Its scene has a `realm` and a `run`.
class Land < Script
  STEP = GroundPainter::STEP
  SIDE = GroundPainter::SIDE
  PAN_SECONDS = 0.55
  # The next crossing, whichever way it goes, will need the heightmaps up to this many screens away.
  FORESIGHT = 3

  # @param cell [Array<Integer>]
  # @return [Vec2] its middle, in the world
  def self.point_of(cell) = (Vec2.from(cell) + [0.5, 0.5]) * STEP

  # @param place [Array<Integer>]
  # @return [Vec2] its middle, in the world
  def self.middle_of(place) = (Vec2.from(place) + [0.5, 0.5]) * SIDE

  # @param place [Array<Integer>]
  # @return [void]
  def setup(place:)
    aim_at place
    camera.position = Land.middle_of(place)
    wanted.each { |each| raise_screen(each) }
  end

  # Slides the view over to another screen.
  # @param place [Array<Integer>]
  # @return [void]
  def turn_to(place)
    aim_at place
    @pan&.cancel
    @pan = tween(camera, PAN_SECONDS, position: Land.middle_of(place), ease: :in_out_sine)
  end

  # @return [Boolean]
  def turning? = @pan ? @pan.alive? : false

  # One screen is made in a frame, so that a pan stays smooth. They are ready before they come into view.
  # @param _dt [Float]
  # @return [void]
  def update(_dt)
    return if @settled == [@place, canvas_size]

    missing = (wanted - world.all(:screen).map(&:place)).first
    return raise_screen(missing) if missing
    return scene.realm.terrain.heightmap(@ahead.shift) if @ahead.any?
    return if turning?

    world.all(:screen).each { |screen| screen.destroy unless wanted.include?(screen.place) }
    @settled = [@place, canvas_size]
  end

  private

  def aim_at(place)
    @place = place
    @ahead = Cells.around(place, FORESIGHT).select { |each| Cells.gap(each, place) == FORESIGHT }
  end

  def wanted
    across, down = ((canvas_size - [SIDE, SIDE]) / (SIDE * 2)).to_a.map { |screens| (-screens.ceil..screens.ceil).to_a }
    across.product(down).map { |offset| Cells.sum(@place, offset) }
  end

  def raise_screen(place)
    @settled = nil
    spawn :screen, at: Vec2.from(place) * SIDE, place: place
  end
end
