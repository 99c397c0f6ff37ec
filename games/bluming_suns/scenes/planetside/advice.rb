# What is written over the map: what to do next, the hex under the pointer, notices, and the odds of an attack.
module Advice
  NOTICE_SECONDS = 6
  LESSON_TURNS = 3
  MOST_NOTICES = 4
  KEYS = [:confirm, :waypoint, :next_unit, :end_turn, :build, :cancel, :march_on, :spaceside].freeze
  ODDS_WIDTH = 290
  ODDS_PORTRAITS = 6
  OUTCOME_COLORS = { won: Look::GOOD, held: Look::FADED, lost: Look::BAD }.freeze

  private

  def build_advice
    @notices = column(at: -> { [12, @orrery && !aloft? ? 78 : 12] }, gap: 4)
    @hex_card = panel(anchor: :top_right, at: [-8, 8], gap: 2, padding: [16, 10], visible: false)
    @odds_card = panel(:odds, visible: false, align: :center, gap: 6) { on(:click, &:stop) }
    panel anchor: :bottom, at: [0, -8], padding: [20, 10], visible: -> { advice_shown? } do
      words -> { advice }, align: :center, wrap: -> { map_size.x - 80 }
    end
  end

  def advice_shown? = !over? && (@recapping || !view.my_turn? || settings[:advice])

  def advice
    return t("advice.recap", key: gold(input.label(:confirm))) if @recapping
    return t("advice.waiting", house: house_name(view, view.current)) unless view.my_turn?

    @advice || ""
  end

  def refresh_advice
    @advice = aim_warning || t("advice.#{advice_topic}", **KEYS.to_h { |action| [action, gold(input.label(action))] })
    aloft? ? describe_sky(@orrery.hovered) : describe_hex(@map.hovered)
    refresh_odds
  end

  def aim_warning
    refusal = @aim && @map.hovered && aim_refusal(@map.hovered)
    "[color=#{Look::BAD}]#{t("refusals.#{refusal}")}[/color]" if refusal
  end

  def advice_topic = plan_topic || (@selection ? ship_topic || selection_topic : idle_topic)

  def plan_topic
    return :"aim_#{@aim}" if @aim
    return :confirm_voyage if @voyage
    return :confirm_attack if @quarry || @route&.attack?

    @route ? :confirm_move : (:move_mode if @move_mode)
  end

  def idle_topic
    return :end_turn if @waiting.empty?
    return :adopt if camps.any? { |camp| shown?(camp.planet) }
    return :sky if aloft?

    @waiting.first.is_a?(Building) ? :idle_factory : :idle_units
  end

  def ship_topic
    units = @selection.units
    return :refugees if units.any? { |unit| unit.type == :refugees }
    return :grounded if units.any?(&:grounded?)

    (aloft? ? :fleet : :overhead) if in_orbit? && units.all?(&:idle?)
  end

  def selection_topic
    units = @selection.units
    return :marching if units.any? { |unit| unit.orders.any? }
    return @waiting.empty? ? :end_turn : :spent if units.any? { |unit| unit.moves.zero? }
    return :plan if view.turn > LESSON_TURNS

    units.size > 1 ? :split : :first_moves
  end

  def notice(content, color = Look::IVORY)
    @notices.children.first.remove if @notices.children.size >= MOST_NOTICES
    @notices.add do
      block(color: "#140c16d8", padding: [10, 5], corner_radius: 4, outline: "#7a5220") do |slip|
        words content, color: color, size: 15
        after(NOTICE_SECONDS) { tween(slip, 0.5, alpha: 0) { slip.remove } }
      end
    end
  end

  def announce_turn
    Sounds.strike_up(view.sky && view.turn < Regency::BEGINS ? :exodus : :campaign)
    return proclaim({ event: :opening }) if view.sky && view.turn == 1

    sound :turn
    raise_banner
  end

  def raise_banner
    @banner&.remove
    banner = @banner = column(anchor: :top, at: [-Planetside::SIDE_WIDTH / 2, 64], align: :center, gap: 0, alpha: 0) do
      heading t("bar.turn", turn: view.turn), size: 46, outline: Look::NIGHT, outline_width: 4
      image "rule.png"
      panel(padding: [22, 10]) { heading t("advice.goal"), size: 20, color: Look::IVORY } if view.turn == 1
    end
    seconds = view.turn == 1 ? 3 : 0.8
    tween(banner, 0.25, alpha: 1) { after(seconds) { tween(banner, 0.4, alpha: 0) } }
  end

  def describe_hex(cell)
    @hex_card.set(visible: !cell.nil?, anchor: :top_right, at: [-8, 8])
    return unless cell

    tile = view.planet(@planet)[cell]
    building = view.building_at(@planet, cell)
    @hex_words&.remove
    @hex_card.add do
      @hex_words = column(gap: 2) do
        heading "#{t("buildings.#{building.type}.name")} · #{house_name(view, building.owner)}", size: 15 if building
        words layer_names(tile).join(", "), size: 15
        aside hex_figures(cell, tile, building).join("   ")
      end
    end
  end

  def layer_names(tile)
    [tile.ground, tile.feature, tile.channel, tile.way && :road, tile.resource].compact.map do |name|
      t("terrain.#{name}")
    end
  end

  def hex_figures(cell, tile, building)
    usual = tile.water? ? :naval : :foot
    movements = marching? ? @map.chosen.map { |unit| unit.kind.movement } : [usual]
    costs = movements.map { |movement| tile.cost(movement) }
    [costs.all? ? t("hex.cost", cost: gold(costs.max)) : t("hex.impassable"),
     t("hex.cover", cover: gold("#{Battle.defences(view, @planet, cell)[:cover]}%")),
     (t("hex.income", income: gold("+#{Economy.yield_of(view, building)}")) if building),
     (t("hex.fog") unless view.scans?(@planet, cell))].compact
  end

  def refresh_odds
    defenders = @route&.attack? ? view.stack_at(@planet, @route.goal) : @quarry
    @odds_card.visible = !defenders.nil?
    @odds_words&.remove
    return unless defenders

    odds = Odds.new(view, @selection.units, defenders)
    # It keeps to the side of the map that the fight is not on.
    on_left = point_of(defenders.cell || defenders.planet).x > map_size.x / 2
    @odds_card.set(anchor: on_left ? :bottom_left : :bottom_right, at: [on_left ? 8 : -8, -66])
    @odds_card.add { @odds_words = column(align: :center) { show_odds(odds, defenders) } }
  end

  def show_odds(odds, defenders)
    show_defenders(defenders)
    aside t(defenders.cell ? "odds.seen" : "odds.in_orbit", count: defenders.size, cover: odds.defences[:cover])
    OUTCOME_COLORS.each { |outcome, color| show_chance(outcome, odds.chance(outcome), color) }
    aside t("odds.losses", ours: format("%.1f", odds.losses), theirs: format("%.1f", odds.kills)), wrap: ODDS_WIDTH
    aside t("odds.shield"), wrap: ODDS_WIDTH if odds.defences[:shield]
    button(:attack, t("odds.attack"), padding: [30, 6]) { confirm_route }
  end

  def show_defenders(stack)
    heading house_name(view, stack.owner), size: 17
    row(gap: 0) { stack.units.first(ODDS_PORTRAITS).each { |unit| portrait(unit.type, unit.owner, 44) } }
  end

  def show_chance(outcome, chance, color)
    block size: [ODDS_WIDTH, 24], color: "#0e070f", outline: "#3d2410" do
      rect size: [ODDS_WIDTH * chance, 24], color: "#{color}50"
      words t("odds.#{outcome}"), anchor: :left, at: [8, 0], size: 15
      heading "#{(chance * 100).round}%", anchor: :right, at: [-8, 0], size: 16, color: color
    end
  end
end
