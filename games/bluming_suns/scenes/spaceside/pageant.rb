# Plays the reports of a war between worlds: flights, shelling, the swelling of the sun, and proclamations.
module Pageant
  LANE_SECONDS = 0.6
  RECAP_LANE_SECONDS = 0.28
  FALL_SECONDS = { launch: 0.9, land: 0.9, drop: 0.55 }.freeze
  # From how far above a hex a ship comes into sight.
  ABOVE = Vec2[0, -620]
  # The sun, Earth and Moon, above the herald's window.
  SUN_FOCUS = Vec2[110, 200]
  SUN_ZOOM = 0.74

  private

  # The part that comes before the board changes.
  def stage(report)
    case report[:manner] || report[:kind]
    when :moved then walk(report)
    when :bombarded then shell(report)
    when :sail then sail(report)
    when :launch then rise(report)
    when :land, :drop then fall(report)
    end
  end

  def mark_space_event(report)
    case report[:kind]
    when :sun then swell_sun
    when :proclaimed then proclaim(report)
    when :hearts then mark_hearts(report)
    when :scanned then sweep(report)
    when :embarked, :disembarked, :adopted then mark_passenger(report[:unit])
    when :planet then look_at(@planet) if shown?(report[:planet][:id])
    end
  end

  # It turns to another planet for what rivals do there, except in the crowds of the evacuation.
  def attend?(stack)
    return true if shown?(stack.planet)
    return false if stack.owner == view.me || Sky[@board.sun].evacuating?(stack.planet)

    look_at(stack.planet)
    refresh_overhead
    true
  end

  def sail(report)
    return if report[:units].empty? || report[:from].nil?

    fleet = stack_of(report[:units])
    warn_of(fleet) if fleet.owner != view.me && @board.lords[fleet.planet] == view.me
    return unless aloft?

    @board.lift(fleet.map(&:id))
    sound :sail, volume: @recapping ? 0.4 : 1
    @orrery.flight = Orrery::Flight.new(fleet, report[:from].first, fleet.planet, 0.0)
    wait tween(@orrery.flight, paced(@recapping ? RECAP_LANE_SECONDS : LANE_SECONDS), progress: 1.0, ease: :in_out_sine)
    @orrery.flight = nil
  end

  def warn_of(fleet)
    notice t("notices.fleet", house: house_name(view, fleet.owner), planet: planet_name(fleet.planet)), Look::BAD
  end

  def rise(report)
    return unless report[:from] && report[:units].any?

    stack = stack_of(report[:units])
    fly_over(stack, report[:from].last, :launch) if shown?(stack.planet)
    look_aloft if stack.owner == view.me && !@recapping
  end

  def fall(report)
    stack = report[:units].any? && stack_of(report[:units])
    fly_over(stack, stack.cell, report[:manner]) if stack && attend?(stack)
  end

  def fly_over(stack, cell, manner)
    follow(cell)
    walker = set_out(stack, cell, cell)
    walker.flying = true
    ground = walker.to
    manner == :launch ? walker.to += ABOVE : walker.from += ABOVE
    sound manner
    @map.sparks.blast(ground, 1.6) if manner == :launch
    trail = every(0.04) { @map.sparks.exhaust(walker.from.lerp(walker.to, walker.progress)) }
    wait tween(walker, paced(FALL_SECONDS[manner]), progress: 1.0, ease: manner == :land ? :out_cubic : :in_quad)
    trail.cancel
    @map.walker = nil
    touch_down(ground, manner) unless manner == :launch
  end

  def touch_down(place, manner)
    4.times { @map.sparks.dust(place + [0, 24]) }
    sound manner == :drop ? :wreck : :stow
  end

  def shell(report)
    look_at(report[:planet])
    follow(report[:cell])
    place = Lens.place_of(report[:cell])
    [[-22, 8], [24, -6], [0, 12]].each do |off|
      @map.sparks.lance(place + off)
      sound :indirect
      wait paced(0.2)
    end
    wait paced(0.3)
  end

  def sweep(report)
    sound :sweep
    @map.sparks.glitter(Lens.place_of(report[:cell])) if shown?(report[:planet])
  end

  def mark_passenger(unit)
    return unless unit[:cell] && shown?(unit[:planet])

    @map.sparks.dust(Lens.place_of(unit[:cell]))
    sound :stow unless @skipping
  end

  def mark_hearts(report)
    return unless report[:player] == view.me

    sound report[:amount] > 0 ? :hearts : :lost
    notice t("notices.hearts.#{report[:reason]}", count: report[:amount].abs),
           report[:amount] > 0 ? Look::GOOD : Look::BAD
  end

  def swell_sun
    look_aloft
    @orrery.telescope.focus(SUN_FOCUS, zoom: SUN_ZOOM)
    return if @skipping

    sound :swell
    self[:sky].shake 3, seconds: 1.5
    wait { @skipping || !@orrery.ephemeris.swelling? }
    wait paced(0.5)
  end

  # A skipped replay passes over only those that this player has read.
  def proclaim(report)
    return unless @read.add?([view.me, view.turn, report[:event]]) || !@skipping

    look_aloft
    @proclaimed = true
    wait { @orrery.sparks.none? }
    visit :herald, view: view, report: report
    @orrery.overview
  end

  # A recap opens on the sky, and unless there has been news there, ends where the player was.
  def tour
    planet = aloft? ? nil : @planet
    @proclaimed = false
    look_aloft
    yield
    planet && living?(planet) && !@proclaimed ? look_at(planet) : look_aloft
  end
end
