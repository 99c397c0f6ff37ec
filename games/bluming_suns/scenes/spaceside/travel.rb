# Takes the eye from one planetside to another, and up to the spaceside, which is shown in the map's place.
module Travel
  # So many planets stay painted, for a quick return.
  MAPS_KEPT = 3
  CLOSE_UP = 1.1

  # @return [Orrery, nil] nil in a skirmish
  attr_reader :orrery

  # @return [Boolean] whether the spaceside is shown
  def aloft? = @aloft == true

  private

  def lens = aloft? ? @orrery.telescope : @map.lens
  def shown?(planet) = !aloft? && planet == @planet

  def look_at(planet)
    unveil if @map && !shown?(planet)
    @aloft = false
    @planet = @board.planet = planet
    @map = @maps[planet] = kept_map(planet) || new_map(planet)
    @maps.shift.last.release while @maps.size > MAPS_KEPT
    @map.survey(view)
    @map.hovered = nil
  end

  def kept_map(planet)
    map = @maps.delete(planet)
    return map if map.nil? || map.painting.planet.seed == view.planet(planet).seed

    map.release
    nil
  end

  def new_map(planet)
    MapView.new(view.planet(planet), map_size, @board).tap do |map|
      map.lens.focus(Lens.place_of(home), at_once: true)
    end
  end

  # Where the player is at home on this planet.
  def home
    buildings = view.buildings(@planet)
    ours = (buildings + view.stacks(@planet)).find { |one| one.owner == view.me }
    (ours || buildings.first)&.cell || [0, 0]
  end

  def look_aloft
    unveil unless aloft?
    @aloft = true
    @orrery.hovered = nil
  end

  def unveil
    @unveiling&.cancel
    self[:veil].alpha = 1
    @unveiling = tween(self[:veil], 0.35, alpha: 0, ease: :out_quad)
  end

  def switch_view
    return unless @orrery && browsing?
    return descend(@orrery.chosen.first&.planet || (living?(@planet) ? @planet : home_planet)) if aloft?

    sound :ascend
    look_aloft
    choose(in_orbit? ? @selection : nil)
  end

  def descend(planet)
    sound :descend
    look_at(planet)
    choose(in_orbit? && @selection.stack.planet == planet ? @selection : nil)
  end

  def living?(planet) = view.sky.nil? || view.sky.planets.include?(planet)

  def home_planet
    (view.my_buildings.find { |building| building.type == :capitol } || view.buildings.first).planet
  end

  # Shows a stack, a fleet or a building, wherever it is.
  def reveal(thing)
    thing.cell ? look_at(thing.planet) : look_aloft
    thing.cell ? @map.lens.focus(Lens.place_of(thing.cell)) : keep_in_sight(thing.planet)
  end

  def keep_in_sight(planet)
    from_middle = @orrery.point_of(planet) - (map_size / 2)
    inside = from_middle.x.abs < (map_size.x / 2) - 40 && from_middle.y.abs < (map_size.y / 2) - 60
    @orrery.telescope.focus(@orrery.ephemeris.place(planet)) unless inside
  end

  def focus_planet(planet)
    sound :select
    @orrery.telescope.focus(@orrery.ephemeris.place(planet), zoom: CLOSE_UP)
  end

  def centre
    return @map.lens.focus(Lens.place_of(cell_in_hand || home)) unless aloft?

    @selection ? focus_planet(@selection.stack.planet) : @orrery.overview
  end
end
