# The rest of the sidebar: each enemy in sight and how a fight with it would go, or else what to do next.
module Forecast
  # The sidebar's heights: all above the enemies, the target's card, and each other enemy.
  ABOVE = 172
  CARD = 90
  BRIEF = 23

  private

  def forecast
    objective
    list(:forecast, -> { [@outlook] }, align: :stretch, gap: 1) do
      next if @run.outcome || @target.nil?

      target_card(@target)
      others = @in_sight - [@target]
      room = ((canvas_size.y - ActionBar::HEIGHT - ABOVE - CARD) / BRIEF).floor
      others.first(room).each { |enemy| brief(enemy) }
    end
  end

  # All that the forecast depends on. It is built again only when this changes.
  def outlook
    enemies = @in_sight.map { |enemy| [enemy.id, enemy.health, @run.in_reach?(enemy)] }
    fighter = [hero.level, hero.gear, @target && hero.health]
    [enemies, @target&.id, floor.beacons.size, fighter, @lettering, canvas_size]
  end

  # A fight only hides it, since building it again after each would take longer than the turn itself.
  def objective
    column(visible: -> { @target.nil? && !@run.outcome }, gap: 6, padding: [0, 3]) do
      label -> { @goal }, wrap: Climb::SIDEBAR - 12
      list(-> { [[floor.power, hero.level, hero.gear, @lettering]] }, gap: 1) { denizens }
    end
  end

  def denizens
    note t("hud.haunted")
    block(layout: :grid, columns: 4) do
      Enemies.on(floor.number).each { |kind| denizen(Enemy.new(0, kind, nil, floor.power)) }
    end
  end

  def next_goal
    return t("hud.go_to_portal") if floor.lit?
    return t("hud.light_beacons", key: Words.key(:beacon)) if @run.experience_wanted.zero?

    warning = Words.tint(t("hud.too_soon", points: @run.experience_wanted), Look::MANA)
    "#{t("hud.beacons_ahead", key: Words.key(:beacon))}\n#{warning}"
  end

  def denizen(enemy)
    block(size: [36, 55], tooltip: summary(enemy)) do
      portrait enemy, anchor: :top
      row(anchor: :top, at: [0, 34], gap: 0) { figure :health, enemy.health }
      label Words.span(Combat.range(enemy, hero)), color: Look::BLOOD, anchor: :top, at: [0, 45]
    end
  end

  def summary(enemy)
    [Words.tint(Words.enemy(enemy), Look::GOLD), "#{enemy.health} #{t("short.health")}", Words.dice(enemy.weapon),
     t("hud.trade", dealt: Words.span(Combat.range(hero, enemy)), taken: Words.span(Combat.range(enemy, hero)))]
      .join("\n")
  end

  def target_card(enemy)
    row(gap: 0, tooltip: summary(enemy), height: 38) do
      portrait enemy
      column(grow: true, width: 0, align: :stretch, gap: 1) do
        label Words.enemy(enemy), color: Look::BLOOD
        health_bar enemy, height: 11, text: "#{enemy.health} / #{enemy.max_health}"
        row(gap: 2) do
          icon :defence, tooltip: t("tips.defences")
          defences enemy
        end
      end
    end
    exchange :you_deal, hero, enemy, Look::LEAF
    spell_line(enemy) if hero.caster?
    exchange :it_deals, enemy, hero, Look::BLOOD
    crowd_line if @in_sight.size > 1
  end

  def attackers = @in_sight.select { |enemy| @run.in_reach?(enemy) }

  # What all those in reach could deal together.
  def incoming
    blows = attackers.map { |enemy| Combat.range(enemy, hero) }
    blows.sum(&:begin)..blows.sum(&:end)
  end

  def crowd_line
    return note t("hud.more_targets", count: @in_sight.size, key: Words.key(:target)) if attackers.size < 2

    forecast_line t("hud.together", count: attackers.size), Words.tint(Words.span(incoming), Look::BLOOD), ""
  end

  # It throbs around the map while the next turn could be the hero's last.
  def danger_frame
    block(fill: true, visible: -> { @in_danger }) do
      block fill: true, outline: "#d43c45", outline_width: 3, alpha: -> { 0.6 + (Math.sin(time * 6) * 0.3) }
      row(anchor: :center, at: [0, 62], color: "#4a1230e0", padding: [5, 2]) do
        icon :skull
        label t("hud.deadly")
      end
    end
  end

  def exchange(heading, attacker, defender, color)
    damage = Words.tint(Words.span(Combat.range(attacker, defender)), color)
    forecast_line t("hud.#{heading}"), damage, verdict(attacker, defender, color)
  end

  # Only what is certain is called 100%, and what is possible is never called 0%.
  def verdict(attacker, defender, color)
    blows = Combat.blows_to_slay(attacker, defender)
    return t("hud.slays_in", blows: Words.span(blows)) if blows.begin > 1

    percent = blows.end == 1 ? 100 : (Combat.chance_to_slay(attacker, defender) * 100).round.clamp(1, 99)
    Words.tint(t("hud.slays_now", percent: percent), color)
  end

  def spell_line(enemy)
    damage = Combat.spell(hero, enemy).damage
    result = damage.zero? ? t("hud.immune") : t("hud.slays_in", blows: (enemy.health.to_f / damage).ceil)
    forecast_line t("hud.spell"), Words.tint(damage, Look::MANA), result
  end

  def forecast_line(heading, damage, result)
    block(height: 10, tooltip: t("tips.forecast")) do
      note heading
      label damage, at: [38, 0]
      label result, anchor: :top_right
    end
  end

  def brief(enemy)
    block(height: BRIEF - 1, tooltip: summary(enemy)) do
      block color: Look::RULE, size: [Climb::SIDEBAR - 12, 1]
      label Words.enemy(enemy), at: [0, 2]
      health_bar enemy, anchor: :top_right, at: [0, 2], width: 44, height: 10, text: enemy.health
      dealt = Words.tint(Words.span(Combat.range(hero, enemy)), Look::LEAF)
      note t("hud.trade", dealt: dealt, taken: Words.tint(Words.span(Combat.range(enemy, hero)), Look::BLOOD)),
           at: [0, 12]
      on(:click) { aim_at enemy }
    end
  end

  def health_bar(enemy, **properties)
    progress_bar enemy.health, max: enemy.max_health, bar_color: Look::BARS[:health], **properties
  end
end
