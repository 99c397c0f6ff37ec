# Plays reports on the board, one after another: the player's own orders, and what was seen of the others' turns.
module Playback
  STEP_SECONDS = 0.17
  # The lens follows whatever happens nearer than this to the edge of the map.
  EDGE = 110
  MARCHING_SOUNDS = { foot: :foot, wheel: :engine, tread: :engine }.freeze

  private

  def play_news = play_reports(@news.shift(@news.size))

  def play_recap
    @replay_wanted = false
    @recapping = true
    play_reports(@seat.recap.dup)
    @recapping = @skipping = false
  end

  def play_reports(reports)
    @map.plan = @map.range = @map.chosen = []
    @odds_card.visible = false
    until reports.empty?
      report = reports.shift
      next play_battle(report, reports) if report[:kind] == :battle

      walk(report) if report[:kind] == :moved && !@skipping
      @map.board.apply(report)
      mark_event(report)
    end
    @map.catch_up(view) if view.my_turn? || over? || !hot_seat?
    refresh
  end

  def follow(cell)
    return if @skipping || @map.lens.shows?(@map.lens.point_of(cell), -EDGE)

    far = !@map.lens.shows?(@map.lens.point_of(cell), 0)
    @map.lens.focus(Lens.place_of(cell))
    wait paced(0.35) if far
  end

  def between(from, to) = [from, to].map { |cell| @map.lens.near(Lens.place_of(cell)) }

  def walk(report)
    return if report[:units].empty?

    stack = Stack.new(report[:units].map { |outline| Unit.from_outline(outline) })
    follow(stack.cell)
    @map.board.lift(stack.map(&:id))
    walker = @map.walker = MapView::Walker.new(stack, *between(report[:from] || stack.cell, stack.cell), 0.0)
    sound MARCHING_SOUNDS.fetch(stack.peek.kind.movement, :wind)
    @map.sparks.dust(walker.from + [0, 24]) if stack.peek.kind.domain == :ground
    wait tween(walker, paced(STEP_SECONDS), progress: 1.0)
    @map.walker = nil
  end

  def play_battle(opening, reports)
    events = reports.shift(reports.index { |report| report[:kind] == :battle_over } + 1)
    @map.board.apply(opening)
    charge(opening) unless @skipping
    visit :battle_view, view: view, map: @map, opening: opening, events: events if settings[:battle_view] && !@skipping
    events.each { |event| @map.board.apply(event) }
    attacking = opening[:attackers].first[:owner] == view.me
    notice t("battle.#{attacking ? :attack : :defence}.#{events.last[:outcome]}")
  end

  def charge(opening)
    stack = Stack.new(opening[:attackers].map { |outline| Unit.from_outline(outline) })
    target = opening[:defenders].first[:cell]
    follow(target)
    sound :alarm
    @map.board.lift(stack.map(&:id))
    walker = @map.walker = MapView::Walker.new(stack, *between(stack.cell, target), 0.0)
    wait tween(walker, paced(0.25), progress: 0.5, ease: :in_back)
    @map.sparks.blast(walker.from.lerp(walker.to, 0.75), 2)
    sound :wreck
    wait tween(walker, paced(0.3), progress: 0.0, ease: :out_quad)
    @map.walker = nil
    @map.board.apply(opening)
  end

  def mark_event(report)
    case report[:kind]
    when :captured then mark_capture(Record.of(Building, report[:building]), report[:from])
    when :created then mark_recruit(report[:unit])
    when :destroyed then @map.sparks.blast(Lens.place_of(report[:unit][:cell]), 1.5)
    when :credits then mark_credits(report)
    when :raised then celebrate(report[:building][:cell], :anvil)
    when :fallen then notice t("notices.fallen", house: house_name(view, report[:player])), Look::GOLD
    end
  end

  def celebrate(cell, name)
    @map.sparks.glitter(Lens.place_of(cell))
    sound name unless @skipping
  end

  # Word of every capture reaches all, but only those between houses, or by the player, are worth a notice.
  def mark_capture(building, from)
    return unless view.order.include?(from) || from == NEUTRAL || building.type == :capitol

    mine, lost = [building.owner, from].map { |owner| owner == view.me }
    return if from == NEUTRAL && !mine

    names = { building: t("buildings.#{building.type}.name"), house: house_name(view, building.owner) }
    return notice t("notices.changed_hands", **names) unless mine || lost

    follow(building.cell)
    celebrate(building.cell, mine ? :taken : :lost)
    notice t(mine ? "notices.taken" : "notices.lost", **names), mine ? Look::GOOD : Look::BAD
    wait paced(0.35) unless @skipping
  end

  def mark_recruit(unit)
    return unless unit[:owner] == view.me

    celebrate(unit[:cell], :anvil)
    notice t("notices.built", unit: t("units.#{unit[:type]}.name"))
  end

  def mark_credits(report)
    return if report[:reason] == :spending

    sound :coins
    notice t("notices.#{report[:reason]}", count: report[:amount]), Look::GOLD
  end
end
