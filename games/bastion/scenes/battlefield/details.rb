# The middle of the sidebar. It describes what is pointed at or selected, and offers what can be done with it.
module Details
  include Look

  WIDTH = 204
  BUTTON = [104, 30].freeze
  QUICK_GEMS = 5

  private

  def forget_details = (@details_of = nil)

  # The panel is built again only when its subject changes.
  def follow_details
    subject = details_subject
    return if subject == @details_of

    @details_of = subject
    self[:details].clear.add { send(*subject) }
  end

  # @return [Array] the method that fills the panel, and its arguments
  def details_subject
    preview_subject || pointed_subject || selected_subject
  end

  # What would come of putting down the gem in hand.
  def preview_subject
    from = gem_in_hand
    to = @pointed.is_a?(Integer) ? @pointed : tower_pointed
    return unless from && to && from != to
    return [:describe_joining, defence.gem_at(from), defence.gem_at(to)] if joins?(from, to)

    gem = defence.gem_at(from)
    [:describe_slotting, to, gem] if to.is_a?(Tower) && !defence.why_not_hold(gem, to)
  end

  def pointed_subject
    case @pointed
    when Symbol then [:describe_kind, @pointed]
    when Gem then [:describe_gem, @pointed]
    when Integer then [:describe_gem, defence.bag[@pointed]] if defence.bag[@pointed] && @pointed != @selected
    end
  end

  def selected_subject
    return [:describe_kind, @placing] if @placing

    case @selected
    when Tower then [:describe_tower, @selected]
    when Integer then selected_gem ? [:describe_bagged, selected_gem] : [:describe_nothing]
    when Array then [:describe_obstacle, defence.ground(@selected)]
    else [:describe_nothing]
    end
  end

  def title_row(title, subtitle, &block)
    row(height: 46) do
      block(size: 46, &block)
      column(gap: 0) do
        label title, size: title.size > 16 ? SMALL : 15, color: GOLD
        label subtitle, size: 12, color: FADED
      end
    end
  end

  def lines(words)
    scroll(grow: true, height: 0) { words.each { |line| prose line, WIDTH - 2 } }.content.gap = 3
  end

  def buttons(&inside) = block(layout: :grid, columns: 2, gap: 4, &inside)
  def action_button(name, words, **properties, &action) = small_button(name, words, size: BUTTON, **properties, &action)

  def describe_nothing
    return describe_coming if defence.round > 1

    title_row(t("side.idle_title"), t("side.untimed")) { icon :flag, 36, anchor: :center }
    lines [t("side.idle", upgrade: Words.bright(input.label(:upgrade)))]
  end

  def describe_kind(kind)
    tower = Tower.new(kind, [0, 0])
    title_row(t("towers.#{kind}.name"), t(tower.armed? ? "side.takes_gem" : "side.takes_none")) do
      tower_picture kind, scale: 0.62, anchor: :center
    end
    figures tower
    lines [Words.tower_about(kind)]
  end

  def figures(tower)
    return unless tower.armed?

    damage = Words.number(tower.damage, tower.damage < 10 ? 2 : 1)
    row(gap: 0) do
      [[:sword, damage, 66], [:clock, "#{Words.number(tower.cooldown, 2)} s", 80],
       [:target, tower.range.round.to_s, 60]].each do |name, value, width|
        figure name, value, size: SMALL, width: width, tooltip: t("side.#{name}")
      end
    end
  end

  def tower_title(tower)
    gem = tower.gem
    title_row(t("towers.#{tower.kind}.name"), gem ? Words.gem_name(gem) : t("side.no_gem")) do
      gem ? gem_picture(gem, 46) : tower_picture(tower.kind, scale: 0.62, anchor: :center)
    end
    figures tower
  end

  def tower_lines(tower)
    words = tower.gem ? Words.blow_lines(tower.traits) : [Words.tower_about(tower.kind)]
    words << Words.bright(t("side.hastened"), LEAF) if tower.armed? && tower.hastened?
    words << Words.bright(t("side.dealt", amount: Words.number(tower.dealt)), FADED) if @buying && tower.dealt > 0
    words
  end

  def describe_slotting(tower, gem)
    tower_title tower.with(gem)
    lines Words.blow_lines(gem.traits) << Words.bright(t(tower.gem ? "side.swaps" : "side.slots"), LEAF)
  end

  def describe_tower(tower)
    tower_title tower
    lines tower_lines(tower)
    quick_gems(tower) if tower.armed? && !tower.gem
    buttons do
      gem_buttons if tower.gem
      action_button(:take_back, t("side.take_back")) { take_back_selected } if tower.gem
      action_button(:visit, t("side.visit")) { open_market } if tower.kind == :market
      action_button(:sell, t("side.sell", gold: tower.refund), tooltip: t("side.sell_tower")) { sell_selected }
    end
    aim_button(tower) if tower.armed?
  end

  def aim_button(tower)
    small_button(:aim, t("side.aim", aim: t("aims.#{tower.aim}")), height: 30) { turn_aim tower }
  end

  # The bag's gems, one click from an empty tower.
  def quick_gems(tower)
    slots = defence.gem_places.grep(Integer).reject { |slot| defence.bag[slot].utility? }.first(QUICK_GEMS)
    return if slots.empty?

    label t("side.quick"), size: 12, color: LEAF
    row(gap: 3) do
      slots.each do |slot|
        gem = defence.bag[slot]
        card(:"quick_#{slot}", -> { put_gem slot, tower }, size: 40, tooltip: Words.gem_tooltip(gem)) do
          gem_picture gem, 34, anchor: :center
        end
      end
    end
  end

  def gem_buttons
    upgrade_button(selected_gem) unless selected_gem.utility?
    action_button(:combine, t("side.combine"), tooltip: t("side.combine_tip")) { begin_combining }
  end

  def upgrade_button(gem)
    return action_button(:upgrade, t("side.top_grade"), enabled: false) if gem.grade == Gem::TOP_GRADE

    cost = defence.upgrade_cost(@selected)
    tip = "#{t(cost.zero? ? "side.merge_tip" : "side.upgrade_tip")}\n#{Words.gem_tooltip(gem.upgraded)}"
    made = action_button(:upgrade, cost.zero? ? t("side.merge") : t("side.upgrade", gold: cost), tooltip: tip) do
      upgrade_selected
    end
    made.label.color = cost > defence.gold ? ALARM : LEAF
  end

  def describe_gem(gem)
    family = gem.combined? ? gem.elements.map { |element| t("gems.#{element}.name") }.join(" + ") : nil
    title_row(Words.gem_name(gem), family || t(gem.utility? ? "side.utility_gem" : "side.pure_gem")) do
      gem_picture gem, 46
    end
    lines Words.gem_lines(gem) << Words.bright(t("gems.#{gem.kind}.lore"), FADED)
  end

  def describe_bagged(gem)
    describe_gem gem
    buttons do
      gem_buttons
      action_button(:sell, t("side.sell", gold: defence.gem_refund(gem))) { sell_selected }
    end
  end

  def describe_joining(gem, other)
    clash = other.clash(gem)
    row(gap: 4, height: 46) do
      gem_picture gem, 40
      label "+", size: 20
      gem_picture other, 40
      label "=", size: 20
      clash ? label("✕", size: 28, color: ALARM) : gem_picture(other + gem, 46)
    end
    return lines([Words.bright(t("refusals.#{clash}"), ALARM)]) if clash

    label Words.gem_name(other + gem), color: GOLD
    lines Words.gem_lines(other + gem)
    fee = other.fee(gem)
    figure :coin, fee.zero? ? t("side.free") : fee.to_s, color: fee > defence.gold ? ALARM : GOLD
  end

  def describe_obstacle(ground)
    title_row(t("side.#{ground}"), t("side.obstacle")) { icon :axe, 36, anchor: :center }
    lines [t("side.obstacle_about")]
    small_button(:clear, t("side.clear", gold: Tuning::CLEARING_COSTS[ground]), height: 34) { clear_selected }
  end
end
