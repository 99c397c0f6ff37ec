# The top of the sidebar: who the hero is, its pools, its statistics and what it holds.
module HeroSheet
  private

  def hero_sheet
    name_plate
    pool_bar(:health, -> { hero.health }, -> { hero.stat(:health) })
    pool_bar(:mana, -> { hero.mana }, -> { hero.stat(:mana) }) if hero.caster?
    pool_bar(:experience, -> { hero.experience }, -> { hero.next_level_at || hero.experience })
    list(-> { [[hero.level, hero.gear, @lettering]] }, align: :stretch) do
      statistics
      Hero::SLOTS.each { |slot| gear_row(slot) }
    end
  end

  def name_plate
    row(gap: 0, height: 34) do
      portrait hero, anchor: :left, at: [-5, -1]
      column(at: [33, 0], anchor: :left) do
        label -> { Words.hero(hero) }, color: Look::GOLD
        label -> { t("hud.level", level: hero.level) }
        note -> { t("hud.turn", turn: @run.turns) }
      end
      note(:menu, -> { "#{Words.key(:pause)} #{t("hud.menu")}" }, anchor: :right) do
        on(:click) { pause }
      end
    end
  end

  def pool_bar(pool, value, most)
    row(tooltip: t("tips.#{pool}")) do
      icon pool
      progress_bar pool, value, max: most, text: -> { "#{value.call} / #{most.call}" }, bar_color: Look::BARS[pool],
                                width: 0, height: 11, grow: true
    end
  end

  def statistics
    row(gap: 2, height: 14) do
      [:strength, :intellect].each { |stat| figure stat, hero.stat(stat), tooltip: t("tips.#{stat}") }
      spacer
      icon :defence, tooltip: t("tips.defences")
      defences hero
    end
  end

  def gear_row(slot)
    weapon = hero.gear[slot]
    row(tooltip: gear_tip(slot, weapon), height: 21) do
      image("slot.png", border: 4, size: 20) { item_picture weapon if weapon }
      column(grow: true, width: 0) do
        weapon ? label(Words.weapon(weapon)) : note(t("slots.#{slot}"))
        note gear_effect(slot, weapon) if weapon
      end
      label Words.key(slot), anchor: :top_right, at: [0, weapon ? 0 : 5]
      on(:click) { act slot }
    end
  end

  def gear_effect(slot, weapon)
    return "#{Weapons.dice(weapon).values.join(" ")}: #{Words.span(Combat.range(hero))}" if slot == :main_hand

    bonuses = Weapons.bonuses(weapon, hero.calling)
    bonuses.empty? ? t("hud.no_bonus") : Words.changes(bonuses, space: "")
  end

  def gear_tip(slot, weapon)
    lines = [t("tips.#{slot}")]
    lines += [Words.dice(weapon), Words.changes(Weapons.bonuses(weapon, hero.calling))] if weapon
    lines.reject(&:empty?).join("\n")
  end
end
