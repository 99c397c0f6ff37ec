# Draws a planet's painting from its panels, and chooses which of them to paint next. All of the planet is kept at
# half the scale, which serves from afar and stands in for the rest. At the full scale, only what is near the lens is.
class Mosaic
  HALF = 0.5
  FULL_FROM_ZOOM = 0.55
  # For one frame: see Panel.
  EFFORT = 400
  # If more hexes than this change, the old picture is too wrong to be shown for a moment.
  UPHEAVAL = 200
  MOST_AT_FULL_SCALE = 36
  SURF_SECONDS = 3.2
  SURF_SIZE = 64

  # @param painting [TerrainPainting]
  def initialize(painting)
    @painting = painting
    @across = painting.planet.width / Panel::COLUMNS
    @down = (painting.planet.height / Panel::ROWS) + 1
    @panels = { 1 => {}, HALF => {} }
    @at_once = true
  end

  # @param cells [Array<Array(Integer, Integer)>] whose panels must be painted again
  # @return [void]
  def spoil(cells)
    return if cells.empty?

    keys = cells.map { |x, y| key([x / Panel::COLUMNS, y / Panel::ROWS]) }.uniq
    @panels.each_value { |kept| kept.values_at(*keys).compact.each(&:spoil) }
    @at_once ||= cells.size > UPHEAVAL
    @framing = nil
  end

  # Gives back the memory of all its panels.
  # @return [void]
  def release
    @panels.each_value { |kept| kept.each_value(&:release).clear }
    @framing = nil
    @at_once = true
  end

  # @return [Boolean] whether all that it last drew was finished
  def sharp? = @shown.all? { |place| panel(place, @scale).done? }

  # @param canvas [Canvas]
  # @param lens [Lens]
  # @param time [Numeric]
  # @yield first, if some panel has no picture yet: to draw a rough one in its place
  # @return [void]
  def draw(canvas, lens, time)
    follow(lens)
    paint_some
    pictures = @shown.map { |place| picture_at(place) }
    yield if block_given? && !pictures.all?
    @shown.zip(pictures) { |place, picture| draw_panel(canvas, lens, place, picture) if picture }
    @shown.each { |place| draw_surf(canvas, lens, time, panel(place, 1).waves) } if @scale == 1
  end

  private

  def key(place) = (place[1] * @across) + (place[0] % @across)
  def panel(place, scale) = @panels[scale][key(place)] ||= Panel.new(@painting, place[0] % @across, place[1], scale)
  def picture_at(place) = panel(place, @scale).image || panel(place, HALF).image

  def follow(lens)
    corners = [Vec2[0, 0], lens.size].map { |point| (lens.place_at(point) / Panel::SIZE).floor }
    @scale = lens.zoom < FULL_FROM_ZOOM ? HALF : 1
    return if @framing == [corners, @scale]

    @framing = [corners, @scale]
    @shown = places_in(*corners, 0)
    around = places_in(*corners, 1)
    forget_all_but(around) if @panels[1].size > MOST_AT_FULL_SCALE
    blank = @shown.reject { |place| picture_at(place) }
    @queue = blank.map { |place| panel(place, HALF) } + (@shown + around).map { |place| panel(place, @scale) }
    @next_in_background = 0
  end

  def places_in(first, last, margin)
    rows = [first.y.to_i - margin, 0].max..[last.y.to_i + margin, @down - 1].min
    (first.x.to_i - margin..last.x.to_i + margin).to_a.product(rows.to_a)
  end

  def forget_all_but(places)
    (@panels[1].keys - places.map { |place| key(place) }).each { |far| @panels[1].delete(far).release }
  end

  def paint_some
    @shown.each { |place| panel(place, @scale).work(Float::INFINITY) } if @at_once
    @at_once = false
    effort = EFFORT
    while effort > 0 && (unfinished = next_panel)
      effort = unfinished.work(effort)
    end
  end

  def next_panel
    @queue.shift while @queue.first&.done?
    return @queue.first if @queue.any?

    while @next_in_background < @across * @down
      far = panel(@next_in_background.divmod(@across).reverse, HALF)
      return far unless far.done?

      @next_in_background += 1
    end
  end

  def draw_panel(canvas, lens, place, picture)
    size = Panel::SIZE * lens.zoom
    corner = lens.origin + (size * place)
    canvas.image picture, at: corner.round, size: (corner + size).round - corner.round
  end

  # Each wave rolls toward its coast, swelling and fading.
  def draw_surf(canvas, lens, time, waves)
    size = SURF_SIZE * lens.zoom
    waves.each do |wave|
      phase = ((time / SURF_SECONDS) + wave.delay) % 1
      middle = lens.project(wave.middle + (Scenery::SIDES[wave.side] * (0.15 + (phase * 0.4))))
      canvas.image "surf.png", at: middle - [size / 2, size / 2], size: size, frame: SURF_SIZE, index: wave.side,
                               tint: Pieces.white(Math.sin(phase * Math::PI) * 0.45)
    end
  end
end
