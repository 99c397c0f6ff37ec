# One gem. It never changes: merging and combining give a new one.
class Gem
  TOP_GRADE = Gems::POWER.size
  MULTIPLIERS = [:damage, :cooldown, :range].freeze

  # @return [Symbol] a key of Gems::PURE, RECIPES or UTILITY
  attr_reader :kind
  # @return [Integer] from 1 to TOP_GRADE
  attr_reader :grade
  # @return [Array<Symbol>] the utility gems that were combined with it
  attr_reader :charms

  # @return [Array<Symbol>]
  def self.kinds = Gems::PURE.keys + Gems::RECIPES.keys + Gems::UTILITY.keys

  # @param one [Symbol]
  # @param other [Symbol]
  # @return [Symbol, nil] what the two kinds combine into
  def self.recipe(one, other)
    Gems::RECIPES.keys.find { |kind| Gems::RECIPES[kind][:of].sort == [one, other].sort }
  end

  # @param kind [Symbol]
  # @param grade [Integer]
  # @param charms [Array<Symbol>]
  def initialize(kind, grade = 1, charms = [])
    @kind = kind
    @grade = grade
    @charms = charms.sort
  end

  # @return [Boolean]
  def utility? = Gems::UTILITY.key?(kind)

  # @return [Boolean]
  def combined? = Gems::RECIPES.key?(kind)

  # @return [Boolean] whether it hurts the undead
  def holy? = elements.include?(:divinity)

  # @return [Array<Symbol>] the pure gems in it
  def elements = combined? ? Gems::RECIPES[kind][:of] : [kind] & Gems::PURE.keys

  # @return [Integer] what a twin of it is worth
  def value = Gems::VALUE * (2**(grade - 1)) * (combined? ? 2 : 1)

  # @param gold [Integer]
  # @return [Integer] what work on this gem costs, which is less with a Merchant's charm
  def price(gold) = gold * (100 - traits.fetch(:discount_percent, 0)) / 100

  # @return [Gem] of the next grade
  def upgraded = Gem.new(kind, grade + 1, charms)

  # @param other [Gem]
  # @return [Boolean] whether the two are equal, charms aside
  def twin?(other) = kind == other.kind && grade == other.grade

  # @param other [Gem]
  # @return [Symbol, nil] why the two cannot become one
  def clash(other)
    return charm_clash(other) if utility? || other.utility?
    return :top_grade if twin?(other) && grade == TOP_GRADE
    return twin?(other) ? nil : :unequal_grades if kind == other.kind
    return :already_combined if combined? || other.combined?

    :forbidden_pair unless Gem.recipe(kind, other.kind)
  end

  # @param other [Gem] one with which there is no `clash`
  # @return [Gem] what the two become
  def +(other)
    return other + self if utility?
    return Gem.new(kind, grade, charms + [other.kind]) if other.utility?
    return Gem.new(kind, grade + 1, charms | other.charms) if twin?(other)

    Gem.new(Gem.recipe(kind, other.kind), (grade + other.grade) / 2, charms | other.charms)
  end

  # @param other [Gem]
  # @return [Integer] what it costs to make them one. Twins merge for nothing, and a charm is set for nothing
  def fee(other)
    return 0 if utility? || other.utility? || twin?(other)

    result = self + other
    result.price(Gems::COMBINING_FEE * result.grade)
  end

  # @return [Hash{Symbol => Object}] all that it does for a tower, in the words of content/gemstones.rb
  def traits
    @traits ||= utility? ? Gems::UTILITY[kind] : with_charms(grown(heritage))
  end

  # @param other [Object]
  # @return [Boolean]
  def ==(other) = other.is_a?(Gem) && twin?(other) && charms == other.charms

  # @return [String]
  def inspect = [kind, grade, *charms].join(" ")

  private

  def charm_clash(other)
    return :two_utilities if utility? && other.utility?

    :has_charm if charms.include?(other.kind) || other.charms.include?(kind)
  end

  # A combined gem has every effect of its parents, and the mean of their multipliers.
  def heritage
    parents = elements.map { |element| Gems::PURE[element] }
    traits = parents.reduce({}, :merge)
    MULTIPLIERS.each { |name| traits[name] = parents.sum { |parent| parent.fetch(name, 1.0) } / parents.size }
    return traits unless combined?

    traits[:damage] *= Gems::COMBINED_POWER
    traits.merge(Gems::RECIPES[kind][:gift])
  end

  def grown(traits)
    traits[:damage] *= Gems::POWER[grade - 1]
    Gems::GROWTH.each { |name, step| traits[name] += step * (grade - 1) if traits[name] }
    traits
  end

  def with_charms(traits)
    charms.each do |charm|
      Gems::UTILITY[charm].each { |name, amount| traits[name] = traits.fetch(name, 0) + amount }
    end
    traits
  end
end
