# Puts gems, towers and creeps into words. Their figures come from the content, and not from the translations.
module Words
  extend self

  NUMERALS = [nil, "I", "II", "III", "IV", "V"].freeze
  # The effects whose amount is a share, and is shown as a percentage.
  SHARES = [:burn, :slow, :curse, :shatter, :splash, :echo, :haste, :execute, :reach, :slayer].freeze
  EFFECTS = (SHARES + [:warp, :freeze, :pierce, :holy, :discount_percent, :bounty_percent]).freeze
  ATTRIBUTES = [:undead, :armoured, :heals, :splits, :summons, :steadfast].freeze

  # @param value [Numeric]
  # @param digits [Integer]
  # @return [String] without a needless ".0"
  def number(value, digits = 1)
    rounded = value.round(value >= 100 ? 0 : digits)
    rounded == rounded.to_i ? rounded.to_i.to_s : rounded.to_s.sub(".", t("decimal_mark"))
  end

  # @param share [Numeric]
  # @return [String]
  def percent(share) = "#{(share * 100).round}%"

  # @param words [#to_s]
  # @param color [String]
  # @return [String] marked up in that colour
  def bright(words, color = Palette::GOLD) = "[color=#{color}]#{words}[/color]"

  # @param gem [Gem]
  # @return [String] such as "Frostfire II"
  def gem_name(gem) = [t("gems.#{gem.kind}.name"), (NUMERALS[gem.grade] unless gem.utility?)].compact.join(" ")

  # @param gem [Gem]
  # @return [Array<String>] a line for each thing that it does
  def gem_lines(gem)
    return effect_lines(gem.traits) if gem.utility?

    traits = gem.traits
    [t("effects.damage", amount: bright("×#{number(traits[:damage])}")), *pace_and_reach(traits), *blow_lines(traits)]
  end

  # @param traits [Hash{Symbol => Object}]
  # @return [Array<String>] the effects that a tower's damage, cooldown and range do not already show
  def blow_lines(traits) = effect_lines(traits.except(:haste, :reach))

  # @param traits [Hash{Symbol => Object}]
  # @return [Array<String>]
  def effect_lines(traits)
    (EFFECTS & traits.keys).map { |name| t("effects.#{name}", amount: bright(amount(name, traits[name]))) }
  end

  # @param gem [Gem]
  # @return [String]
  def gem_tooltip(gem) = [bright(gem_name(gem)), *gem_lines(gem)].join("\n")

  # @param kind [Symbol]
  # @return [String] what that tower does
  def tower_about(kind)
    stats = TOWERS[kind]
    t("towers.#{kind}.about", jumps: bright(stats[:jumps]), income: bright(stats[:income]),
                              haste: bright(percent(stats.fetch(:haste, 0))))
  end

  # @param kind [Symbol]
  # @param toughness [Numeric]
  # @return [String] its figures, and what is special about it
  def creep_about(kind, toughness = 1)
    stats = CREEPS[kind]
    figures = t("creep_figures", hp: bright(number(stats[:hp] * toughness)), speed: bright(stats[:speed]),
                                 gold: bright(stats[:gold]))
    [figures, *attributes(stats)].join("\n")
  end

  # @param stats [Hash{Symbol => Object}] of a creep
  # @return [Array<String>] a line for each thing that is special about it
  def attributes(stats) = (ATTRIBUTES & stats.keys).map { |name| t("attributes.#{name}") }

  private

  def pace_and_reach(traits)
    pace = ((1 + traits.fetch(:haste, 0)) / traits[:cooldown]) - 1
    reach = (traits[:range] * (1 + traits.fetch(:reach, 0))) - 1
    changes = { (pace > 0 ? :haste : :sluggish) => pace.abs, reach: reach }
    changes.filter_map { |name, share| t("effects.#{name}", amount: bright(percent(share))) if share > 0.01 }
  end

  def amount(name, value)
    return percent(value) if SHARES.include?(name)
    return "#{value}%" if name.end_with?("_percent")
    return "×#{number(Tuning::HOLY_ON_UNDEAD)}" if name == :holy

    value.is_a?(Numeric) ? number(value) : ""
  end
end
