# Plays reports on the board, one after another: the player's own orders, and what was seen of the others' turns.
module Playback
  STEP_SECONDS = 0.17
  RECAP_STEP_SECONDS = 0.12
  # The lens follows whatever happens nearer than this to the edge of the map.
  EDGE = 110
  MARCHING_SOUNDS = { foot: :foot, wheel: :engine, tread: :engine }.freeze

  private

  def play_news = play_reports(@news.shift(@news.size))

  def play_recap
    @replay_wanted = false
    @recapping = true
    choose(nil) if @orrery
    @orrery ? tour { play_reports(@seat.recap.dup) } : play_reports(@seat.recap.dup)
    @recapping = @skipping = false
    refresh
  end

  def play_reports(reports)
    @map.plan = @map.range = @map.chosen = []
    @orrery&.plan = []
    @map.target = nil
    @odds_card.visible = @hex_card.visible = false
    until reports.empty?
      report = reports.shift
      next play_battle(report, reports) if report[:kind] == :battle

      stage(report) unless @skipping
      @board.apply(report)
      mark_event(report)
    end
    catch_up if view.my_turn? || over? || !hot_seat?
    refresh
  end

  def follow(cell)
    return if @skipping || @map.lens.shows?(@map.lens.point_of(cell), -EDGE)

    far = !@map.lens.shows?(@map.lens.point_of(cell), 0)
    @map.lens.focus(Lens.place_of(cell))
    wait paced(0.35) if far
  end

  def stack_of(outlines) = Stack.new(outlines.map { |outline| Unit.from_outline(outline) })

  # Takes a stack off the board, to be shown between two hexes.
  def set_out(stack, from, to)
    @board.lift(stack.map(&:id))
    @map.walker = MapView::Walker.new(stack, *[from, to].map { |cell| @map.lens.near(Lens.place_of(cell)) }, 0.0)
  end

  def walk(report)
    return if report[:units].empty?

    stack = stack_of(report[:units])
    return unless attend?(stack)

    follow(stack.cell)
    walker = set_out(stack, report[:from] || stack.cell, stack.cell)
    sound MARCHING_SOUNDS.fetch(stack.peek.kind.movement, :wind)
    @map.sparks.dust(walker.from + [0, 24]) if stack.peek.kind.domain == :ground
    wait tween(walker, paced(@recapping ? RECAP_STEP_SECONDS : STEP_SECONDS), progress: 1.0)
    @map.walker = nil
  end

  def play_battle(opening, reports)
    events = reports.shift(reports.index { |report| report[:kind] == :battle_over } + 1)
    @board.apply(opening)
    show_battle(opening, events) unless @skipping
    events.each { |event| @board.apply(event) }
    notice t(BattleView.verdict(opening, events.last[:outcome], view.me))
  end

  def show_battle(opening, events)
    defenders = stack_of(opening[:defenders])
    defenders.cell ? look_at(defenders.planet) : look_aloft
    refresh_overhead if @orrery
    opening[:attackers].first[:cell] ? charge(opening) : sound(:alarm)
    visit :battle_view, view: view, map: @map, opening: opening, events: events if settings[:battle_view]
  end

  def charge(opening)
    stack = stack_of(opening[:attackers])
    target = opening[:defenders].first[:cell]
    follow(target)
    sound :alarm
    walker = set_out(stack, stack.cell, target)
    wait tween(walker, paced(0.25), progress: 0.5, ease: :in_back)
    @map.sparks.blast(walker.from.lerp(walker.to, 0.75), 2)
    sound :wreck
    wait tween(walker, paced(0.3), progress: 0.0, ease: :out_quad)
    @map.walker = nil
    @board.apply(opening)
  end

  def mark_event(report)
    case report[:kind]
    when :captured then mark_capture(Record.of(Building, report[:building]), report[:from])
    when :created then mark_recruit(report[:unit])
    when :destroyed then mark_loss(report[:unit])
    when :credits then mark_credits(report)
    when :raised then celebrate(report[:building], :anvil)
    when :fallen then notice t("notices.fallen", house: house_name(view, report[:player])), Look::GOLD
    else mark_space_event(report)
    end
  end

  def mark_loss(unit)
    return @orrery.sparks.blast(@orrery.ephemeris.place(unit[:planet]), 1.2) if aloft?

    @map.sparks.blast(Lens.place_of(unit[:cell]), 1.5) if unit[:cell] && shown?(unit[:planet])
  end

  def celebrate(piece, name)
    return unless shown?(piece[:planet])

    @map.sparks.glitter(Lens.place_of(piece[:cell]))
    sound name unless @skipping
  end

  # Word of every capture reaches all, but of the others' only a capitol's is worth a notice.
  # The spoils of a fallen house change hands in silence.
  def mark_capture(building, from)
    return unless from == NEUTRAL || view.order.include?(from) || building.type == :capitol

    names = { building: located(t("buildings.#{building.type}.name"), building.planet),
              house: house_name(view, building.owner) }
    return show_capture(building, :taken, names) if building.owner == view.me
    return show_capture(building, :lost, names) if from == view.me

    notice t("notices.changed_hands", **names) if building.type == :capitol
  end

  def located(name, planet) = @orrery ? "#{name} (#{planet_name(planet)})" : name

  def show_capture(building, event, names)
    follow(building.cell) if shown?(building.planet)
    celebrate(building, event)
    notice t("notices.#{event}", **names), event == :taken ? Look::GOOD : Look::BAD
    wait paced(0.35) unless @skipping
  end

  def mark_recruit(unit)
    return unless unit[:owner] == view.me

    celebrate(unit, :anvil)
    notice t("notices.built", unit: located(t("units.#{unit[:type]}.name"), unit[:planet]))
  end

  def mark_credits(report)
    return if report[:reason] == :spending

    sound :coins
    notice t("notices.#{report[:reason]}", count: report[:amount]), Look::GOLD
  end
end
