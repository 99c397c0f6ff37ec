# Turns the events of a Run into lines for the log.
module Narrator
  extend self

  COLORS = { suffered: Look::BLOOD, lost: Look::BLOOD, slew: Look::LEAF, levelled: Look::GOLD, beacon_lit: Look::GOLD,
             refused: Look::CHAOS, portal_shut: Look::CHAOS, rested: Look::DIM }.freeze

  # @param event [Hash]
  # @param run [Run]
  # @return [String, nil] nil for what is not worth a line
  def tell(event, run)
    key = event[:type] == :refused ? "refusals.#{event[:reason]}" : "log.#{event[:type]}"
    return unless locale.key?(key)

    line = Words.tint(t(key, **details(event, run)), COLORS.fetch(event[:type], Look::PAPER))
    event[:parts] && settings[:show_dice] ? "#{line}  #{dice(event[:parts])}" : line
  end

  private

  # The full stop keeps the log's count of repeats, "×2", out of the sum.
  def dice(parts) = Words.tint("#{parts.map { |part| Words.sum(part) }.join(", ")}.", Look::DIM)

  def details(event, run)
    names = event.slice(:damage, :amount, :level).merge(
      cost: run.hero.spell_cost, further: run.floor.too_close_by(run.hero.cell), power: (run.floor.power * 100).round
    )
    enemy = event[:enemy]
    if enemy
      names.merge!(enemy: Words.enemy(enemy), points: enemy.traits.experience, weapon: Words.weapon(enemy.weapon))
    end
    names.merge!(weapon: Words.weapon(event[:weapon]), slot: t("slots.#{event[:slot]}")) if event[:slot]
    names.merge!(potion: t("potions.#{event[:potion]}")) if event[:potion]
    names
  end
end
