# A card that compares the weapon underfoot, or under the pointer, with what is in each slot.
module Underfoot
  private

  def underfoot_card
    list(:underfoot, -> { cards }, at: [2, 2]) { folded? ? weapon_line(pile.first) : weapon_card(pile.first) }
  end

  # No card, or one that is built again whenever any of these changes.
  def cards = pile.empty? ? [] : [[pile.dup, folded?, hero.level, hero.gear, @lettering]]

  def pointed_pile = @cursor.visible ? floor.weapons_at(Board.cell_at(@cursor.position)) : []
  def pile = pointed_pile.empty? ? @run.underfoot : pointed_pile

  # In a fight it shrinks to a line, so that it hides no enemy.
  def folded? = @in_sight.any? && pointed_pile.empty?

  def weapon_line(weapon)
    row(color: Look::VEIL, padding: [4, 1]) do
      label Words.key(:main_hand)
      label "#{Words.weapon(weapon)}  #{damage_change(hero.holding(:main_hand, weapon))}"
    end
  end

  def weapon_card(weapon)
    best = Appraisal.best_slot(hero, weapon)
    panel(gap: 1) do |frame|
      frame.padding = [7, 6]
      weapon_heading(weapon)
      divider
      block(layout: :grid, columns: 3, gap: 2) { Hero::SLOTS.each { |slot| comparison(slot, weapon) } }
      label t("hud.best_in", slot: t("slots.#{best}"), key: Words.key(best)), color: Look::LEAF if best
    end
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
