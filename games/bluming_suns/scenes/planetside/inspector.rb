# The side of the planetside: the minimap, the stack that is selected or looked at, and the buttons that act on it.
module Inspector
  INNER = 274
  MINIMAP = Vec2[274, 168]
  # Up to this many units get large chips; the columns and the side of a chip, for few and for many.
  FEW = 10
  CHIPS = { true => [5, 51], false => [7, 35] }.freeze

  private

  def build_inspector
    block anchor: :bottom_right, size: -> { [Planetside::SIDE_WIDTH, map_size.y] }, clip: true do
      silk :left
      column at: [19, 12], gap: 8 do
        block(size: MINIMAP) { build_minimap }
        @details = column(width: INNER)
      end
      build_turn_buttons
    end
  end

  def build_minimap
    chart = framed(:minimap, size: MINIMAP) do |canvas|
      @map.minimap.draw(canvas, MINIMAP, @map.board, fog: @map.fog)
      @map.minimap.draw_frame(canvas, MINIMAP, @map.lens)
    end
    chart.on(:click) { |event| look_at_minimap(event.position) }
    chart.set(visible: -> { !aloft? })
    build_chart if @orrery
  end

  def look_at_minimap(point) = @map.lens.focus(@map.minimap.place_at(point - self[:minimap].bounds.first(2), MINIMAP))

  def build_turn_buttons
    column anchor: :bottom, at: [4, -10], width: INNER, align: :stretch, gap: 4 do
      button(:next_unit, -> { @next_label }, enabled: -> { ready? && @waiting&.any? }, padding: [8, 8],
                                             tooltip: -> { with_key(t("side.next_tip"), :next_unit) }) { select_next }
      button(:end_turn, t("side.end_turn"), enabled: -> { ready? }, padding: [8, 11],
                                            tooltip: -> { with_key(t("side.end_turn"), :end_turn) }) { ask_end_turn }
        .tap { |face| face.label.set(font: :serif_bold, size: 21) }
        .add { rect fill: true, outline: "#fff0b8", outline_width: 3, corner_radius: 6, alpha: -> { end_turn_glow } }
    end
  end

  def end_turn_glow = ready? && @waiting&.empty? ? 0.5 + (Math.sin(time * 5) / 2) : 0

  def refresh_inspector
    @next_label = t("side.next", count: @waiting.size)
    cell = cell_in_hand
    stack = stack_in_hand
    building = cell && view.building_at(@planet, cell)
    @details.clear.add do
      show_stack(stack) if stack
      show_building(building, brief: !stack.nil?) if building
      (@orrery ? show_votes : show_standings) unless stack || building
    end
  end

  def stack_in_hand
    return @selection.stack if @selection

    @inspected.is_a?(Stack) ? @inspected : @inspected && view.stack_at(@planet, @inspected)
  end

  def show_stack(stack)
    name_stack(stack)
    columns, side = CHIPS[stack.size <= FEW]
    block(layout: :grid, columns: columns, gap: 4) { stack.each { |unit| chip(unit, side) } }
    @roomy = stack.size <= columns && stack.none? { |unit| unit.type == :engineer || unit.kind.launches }
    @card = column(gap: 3, height: @roomy ? 150 : 80)
    show_unit(@selection ? @selection.units.max_by(&:might) : stack.peek)
    show_actions if @selection
    show_adoption(stack) if camp?(stack)
  end

  def name_stack(stack)
    row tooltip: @selection && t("side.chip_tip") do
      crest stack.owner, 22
      chosen = @selection && t("side.chosen", count: @selection.units.size, of: stack.size)
      heading chosen || house_name(view, stack.owner), size: 16
    end
  end

  def chip(unit, side)
    chosen = @selection&.include?(unit.id)
    block :"unit_#{unit.id}", size: [side, side + 4], color: chosen ? "#6a2434" : "#0e070f", corner_radius: 4,
                              outline: chosen ? Look::GOLD : "#3d2410", outline_width: chosen ? 2 : 1 do
      on(:draw) { |canvas| draw_chip(canvas, unit, side, chosen) }
      on(:hover) { show_unit(unit) }
      on(:click) { choose(@selection.toggle(unit.id)) if ready? && @selection }
      on(:click, :right) { choose(Selection.new(view, [unit.id])) if ready? && @selection }
    end
  end

  def draw_chip(canvas, unit, side, chosen)
    Pieces.unit(canvas, unit.type, unit.owner, Vec2[side * 0.5, side * 0.72], side * 1.08)
    Pieces.health_bar(canvas, unit.health / Tuning::FULL_HEALTH.to_f, Vec2[4, side - 5], side - 8)
    canvas.lines [[4, 9], [7, 13], [13, 4]], color: "#fff0b8", width: 2 if chosen
    draw_cargo(canvas, unit, side)
    return unless unit.owner == view.me && unit.kind.moves > 0 && (side > CHIPS[false].last || unit.moves.zero?)

    canvas.text unit.moves, at: [side - 3, 1], size: 12, font: :bold, align: :right, outline: Pieces::INK,
                            color: unit.moves > 0 ? Look::GOOD : Look::BAD
  end

  def draw_cargo(canvas, unit, side)
    Hold.new(unit).passengers.size.times do |index|
      canvas.rect [4 + (index * (side - 8) / 8.0), side - 11], [(side / 8) - 2, 4], color: Look::GOLD
    end
  end

  def show_unit(unit)
    kind = unit.kind
    @card.clear.add do
      @roomy ? introduce(unit) : name_unit(unit)
      row gap: 10 do
        figure :move, @selection ? "#{unit.moves}/#{kind.moves}" : kind.moves, t("movements.#{kind.movement}")
        unit_figures(kind)
      end
      aside (weapon_list(kind) + ship_list(kind)).join("   "), wrap: INNER, tooltip: t("stats.weapons")
    end
  end

  def name_unit(unit)
    row gap: 10 do
      heading t("units.#{unit.type}.name"), size: 16, color: Look::IVORY
      figure :health, unit.health, t("stats.health")
    end
  end

  def introduce(unit)
    row height: 90 do
      portrait unit.type, unit.owner, 84
      column gap: 2 do
        name_unit(unit)
        aside t("units.#{unit.type}.about"), wrap: INNER - 90
      end
    end
  end

  def show_actions
    row gap: 4 do
      action_button(:move_mode, :move) { enter_move_mode } unless in_orbit?
      action_button(:sentry, :sentry) { stand(:sentry) }
      action_button(:halt, :halt) { stand(:halt) }
      icon_button(:disband, t("side.disband"), enabled: -> { ready? }) { ask_disband }
    end
    show_ship_actions if @orrery
    return unless @selection.units.any? { |unit| unit.type == :engineer }

    row(gap: 4) { Tuning::BUILDINGS.each { |type, kind| construct_button(type, kind[:cost]) if kind[:cost] } }
  end

  def action_button(action, picture, &act)
    icon_button(action, with_key(t("side.#{action}"), action), picture: picture, enabled: -> { ready? }, &act)
  end

  def construct_button(type, cost)
    face = button(type, "", size: [88, 42], padding: 0, tooltip: t("side.raise_#{type}", cost: cost)) do
      give(@selection.order(:construct, building: type)) if ready?
    end
    face.add do
      row anchor: :center, gap: 2 do
        building_portrait type, view.me, 38
        words cost, color: Look::GOLD
      end
    end
  end

  def show_building(building, brief:)
    describe_building(building) unless brief
    return unless building.owner == view.me && building.kind[:builds]

    work = building.making && t("side.making", unit: t("units.#{building.making}.name"), count: building.due)
    button(:build, work || t("side.build"), width: INNER, padding: [8, 8], enabled: -> { ready? },
                                            tooltip: with_key(t("side.build"),
                                                              :build)) { open_production(building) }.label.size = 15
  end

  def describe_building(building)
    row do
      building_portrait building.type, building.owner, 96
      column do
        heading t("buildings.#{building.type}.name")
        aside house_name(view, building.owner)
        figure :credits, "+#{Economy.yield_of(view, building)}", t("stats.income")
        figure :armour, "+#{building.kind[:cover]}%", t("stats.cover")
      end
    end
    aside t("buildings.#{building.type}.about"), wrap: INNER
  end

  def show_standings
    heading t("side.standings"), size: 16
    Power.standings(view).each do |standing|
      row width: INNER, alpha: view.order.include?(standing[:player]) ? 1 : 0.4 do
        crest standing[:player], 24
        words house_name(view, standing[:player]), grow: true
        words standing[:score], color: Look::GOLD
      end
    end
    image "rule.png", size: [INNER, 24]
    aside t("side.goal"), wrap: INNER
  end
end
