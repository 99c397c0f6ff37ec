# A card that compares the weapon underfoot, or under the pointer, with what is in each slot.
module Underfoot
  private

  def underfoot_card
    list(:underfoot, -> { pile.empty? ? [] : [[pile.dup, hero.level, hero.gear, @lettering]] }, at: [2, 2]) do
      weapon = pile.first
      panel(gap: 1) do |frame|
        frame.padding = [7, 6]
        weapon_heading(weapon)
        divider
        block(layout: :grid, columns: 3, gap: 2) { Hero::SLOTS.each { |slot| comparison(slot, weapon) } }
      end
    end
  end

  def pile
    pointed = @cursor.visible ? floor.weapons_at(Board.cell_at(@cursor.position)) : []
    pointed.empty? ? @run.underfoot : pointed
  end

  def weapon_heading(weapon)
    row do
      item_picture weapon
      column do
        others = pile.size - 1
        more = others > 0 ? Words.tint("  #{t("hud.more_here", count: others)}", Look::DIM) : ""
        label Words.tint(Words.weapon(weapon), Look::GOLD) + more
        note Words.dice(weapon)
      end
    end
  end

  def comparison(slot, weapon)
    other = hero.holding(slot, weapon)
    changes = Words.changes(Weapons::BONUSES.to_h { |stat| [stat, other.stat(stat) - hero.stat(stat)] })
    effects = [slot == :main_hand ? damage_change(other) : "", changes].reject(&:empty?)
    label Words.key(slot)
    note "#{t("slots.#{slot}")} "
    effects.empty? ? note(t("hud.no_change")) : label(effects.join("\n"))
  end

  def damage_change(other)
    now, later = [hero, other].map { |bearer| Combat.range(bearer) }
    trend = (later.begin + later.end) <=> (now.begin + now.end)
    sign, color = { 1 => ["▲", Look::LEAF], 0 => ["=", Look::PAPER], -1 => ["▼", Look::BLOOD] }[trend]
    "#{Words.span(now)} → #{Words.tint("#{Words.span(later)} #{sign}", color)}"
  end
end
