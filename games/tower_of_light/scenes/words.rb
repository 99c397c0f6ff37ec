# Puts the rules' names and numbers into the player's language.
module Words
  extend self

  DEFENCES = { immune: "∞", half: "½" }.freeze

  # @param words [#to_s]
  # @param color [String]
  # @return [String] a colour span
  def tint(words, color) = "[color=#{color}]#{words}[/color]"

  # @param action [Symbol]
  # @return [String] the button that it is bound to
  def key(action) = tint(input.label(action), Look::GOLD)

  # @return [String]
  def walking_keys
    return tint(t("help.stick"), Look::GOLD) if input.device == :pad

    [:up, :left, :down, :right].map { |action| key(action) }.join(" ")
  end

  # @param hero [Hero]
  # @return [String]
  def hero(hero) = t("hero", race: t("races.#{hero.race}"), calling: t("classes.#{hero.calling}"))

  # @param enemy [Enemy]
  # @return [String]
  def enemy(enemy) = t("enemies.#{enemy.kind}")

  # @param name [Symbol]
  # @return [String]
  def weapon(name) = t("weapons.#{name}")

  # @param floor [Floor]
  # @return [String]
  def floor(floor) = t("floors.#{floor.name}")

  # @param range [Range]
  # @return [String] such as "3–8", "3" or "3+"
  def span(range)
    return "#{range.begin}+" unless range.end

    range.begin == range.end ? range.begin.to_s : "#{range.begin}–#{range.end}"
  end

  # @param defence [Integer, Symbol]
  # @return [String]
  def defence(defence) = DEFENCES.fetch(defence) { defence.to_s }

  # @param name [Symbol] of a weapon
  # @return [String] such as "2d6+1 thrust, 1d3+1 magic"
  def dice(name) = Weapons.dice(name).map { |kind, dice| "#{dice} #{t("stats.#{kind}")}" }.join(", ")

  # @param changes [Hash{Symbol => Integer}]
  # @param space [String] between each number and its name
  # @return [String] such as "+4 HP −2 Str"
  def changes(changes, space: " ")
    parts = changes.reject { |_stat, amount| amount.zero? }.map do |stat, amount|
      sign, color = amount > 0 ? ["+", Look::LEAF] : ["−", Look::BLOOD]
      tint("#{sign}#{amount.abs}#{space}#{t("short.#{stat}")}", color)
    end
    parts.join(" ")
  end

  # Its terms add up to the damage, so what the beacons multiply by is shown as the points that it adds.
  # @param part [Combat::Part]
  # @return [String] the whole sum, such as "thrust (4)(3)+1 +14 −3"
  def sum(part)
    terms = [t("stats.#{part.kind}"), roll(part)]
    terms << tint("+#{part.fury}▲", Look::CHAOS) if part.fury > 0
    terms << "#{"+" if part.faces.any?}#{part.might}" if part.might > 0
    terms << after_defence(part)
    terms.reject(&:empty?).join(" ")
  end

  private

  def after_defence(part)
    case part.defence
    when 0 then ""
    when :immune then "→ 0"
    when :half then "→ ½"
    else "−#{part.defence}"
    end
  end

  def roll(part)
    faces = part.faces.map { |face| tint("(#{face})", Look::PAPER) }.join
    part.bonus > 0 ? "#{faces}+#{part.bonus}" : faces
  end
end
