# The row along the bottom: each action with its key, and what it would do now.
module ActionBar
  HEIGHT = 28
  ICONS = { explore: :relic, attack: :thrust, spell: :magic, rest: :rest, beacon: :beacon, health: :health_potion,
            mana: :mana_potion }.freeze
  Offer = Struct.new(:possible, :words)

  private

  def action_bar
    row(anchor: :bottom_left, size: -> { [canvas_size.x, HEIGHT] }, color: Look::INK, gap: 1, padding: [1, 0]) do
      actions.each { |action| action_button(action) }
    end
  end

  def actions = hero.caster? ? ICONS.keys : ICONS.keys - [:spell, :mana]

  # It is not a widget, which would take the keyboard from the game when it was clicked.
  def action_button(action)
    block(:"#{action}_action", grow: true, width: 0, height: HEIGHT - 1, tooltip: -> { @tips[action] },
                               visible: -> { on_bar?(action) }) do |button|
      image -> { button_picture(button, action) }, border: 4, fill: true
      block(fill: true, alpha: -> { @offers[action].possible ? 1 : 0.5 }) do
        icon ICONS[action], at: [3, 3]
        label t("bar.#{action}"), at: [16, 3]
        label -> { @offers[action].words }, at: [4, 14]
      end
      on(:click) { act action }
    end
  end

  def button_picture(button, action)
    return "button_pressed.png" if input.down?(action) || (button.hovered? && input.down?(:mouse_left))

    button.hovered? || advised?(action) ? "button_focused.png" : "button.png"
  end

  # Exploring and attacking share the first place.
  def on_bar?(action) = action != (@target ? :explore : :attack)

  # A beacon strengthens every enemy, so it is never advised in sight of one.
  def advised?(action)
    action == :beacon && @offers[action].possible && @in_sight.empty? && @run.experience_wanted.zero?
  end

  def refresh_action_bar
    @offers = actions.to_h do |action|
      possible, detail = offer(action)
      [action, Offer.new(possible, "#{Words.key(action)} #{detail}")]
    end
    numbers = { cost: hero.spell_cost, rest: Tuning::REST_PERCENT, potion: Tuning::POTION_PERCENT,
                most: Tuning::MOST_POTIONS, spacing: Tuning::BEACON_SPACING, points: Tuning::BEACON_EXPERIENCE }
    @tips = actions.to_h { |action| [action, t("tips.do_#{action}", **numbers)] }
  end

  # Whether it can be done, and its numbers.
  def offer(action)
    case action
    when :explore then [true, ""]
    when :attack then [!victim.nil?, Words.span(Combat.range(hero, victim))]
    when :spell then [!@run.spell_obstacle(@target), "−#{hero.spell_cost} #{t("short.mana")}"]
    when :rest then [true, "+#{Tuning::REST_PERCENT}%"]
    when :beacon then [!@run.beacon_obstacle, beacon_offer]
    else [hero.potions[action] > 0, "×#{hero.potions[action]}  +#{hero.share(action, Tuning::POTION_PERCENT)}"]
    end
  end

  def beacon_offer
    return t("hud.too_close", count: floor.too_close_by(hero.cell)) if @run.beacon_obstacle == :too_close

    "#{floor.beacons.size} / #{Tuning::BEACONS}"
  end
end
