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

  def stack_of(outlines) = Stack.new(outlines.map { |outline| Unit.from_outline(outline) })

  # Takes a stack off the board, to be shown between two hexes.
  def set_out(stack, from, to)
    @map.board.lift(stack.map(&:id))
    @map.walker = MapView::Walker.new(stack, *[from, to].map { |cell| @map.lens.near(Lens.place_of(cell)) }, 0.0)
  end

  def walk(report)
    return if report[:units].empty?

    stack = stack_of(report[:units])
    follow(stack.cell)
    walker = set_out(stack, report[:from] || stack.cell, stack.cell)
    sound MARCHING_SOUNDS.fetch(stack.peek.kind.movement, :wind)
    @map.sparks.dust(walker.from + [0, 24]) if stack.peek.kind.domain == :ground
    wait tween(walker, paced(@recapping ? RECAP_STEP_SECONDS : STEP_SECONDS), progress: 1.0)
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

  # Word of every capture reaches all, but of the others' only a capitol's is worth a notice.
  # The spoils of a fallen house change hands in silence.
  def mark_capture(building, from)
    return unless from == NEUTRAL || view.order.include?(from) || building.type == :capitol

    names = { building: t("buildings.#{building.type}.name"), house: house_name(view, building.owner) }
    return show_capture(building, :taken, names) if building.owner == view.me
    return show_capture(building, :lost, names) if from == view.me

    notice t("notices.changed_hands", **names) if building.type == :capitol
  end

  def show_capture(building, event, names)
    follow(building.cell)
    celebrate(building.cell, event)
    notice t("notices.#{event}", **names), event == :taken ? Look::GOOD : Look::BAD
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
