# What the hero and a creature have in common.
class Fighter
  attr_reader :hp, :max_hp, :attack, :defence
  attr_accessor :coins

  # @param max_hp [Integer]
  # @param attack [Integer]
  # @param defence [Integer]
  # @param coins [Integer]
  # @param hp [Integer, nil] by default, all of it
  def initialize(max_hp:, attack:, defence:, coins: 0, hp: nil)
    @max_hp = max_hp
    @attack = attack
    @defence = defence
    @coins = coins
    @hp = hp || max_hp
  end

  # @return [Boolean]
  def fallen? = @hp.zero?

  # @return [Boolean]
  def hurt? = @hp < @max_hp

  # @param damage [Integer]
  # @return [void]
  def wound(damage)
    @hp = [@hp - damage, 0].max
  end

  # @param amount [Integer]
  # @return [Integer] how much of it was needed
  def heal(amount = @max_hp)
    gained = [amount, @max_hp - @hp].min
    @hp += gained
    gained
  end
end

# The player's figures and bag.
class Hero < Fighter
  attr_reader :potions

  # @param potions [Integer]
  # @param figures [Hash{Symbol => Integer}] as for a Fighter
  def initialize(potions: Tuning::POTIONS, **figures)
    super(**Tuning::HERO.merge(figures))
    @potions = potions
  end

  # @return [Symbol, nil] why a potion cannot be drunk now
  def cannot_drink
    return :no_potion if @potions.zero?

    :unhurt unless hurt?
  end

  # @return [Integer] the health gained
  def drink
    @potions -= 1
    heal(Tuning::POTION_HP)
  end

  # @return [void]
  def take_potion
    @potions += 1
  end

  # @param coins [Integer]
  # @param potion [Boolean] whether there is one too
  # @return [void]
  def take_loot(coins, potion:)
    @coins += coins
    take_potion if potion
  end

  # Raises figures for good.
  # @param max_hp [Integer]
  # @param attack [Integer]
  # @param defence [Integer]
  # @return [void]
  def bless(max_hp: 0, attack: 0, defence: 0)
    @max_hp += max_hp
    @hp += max_hp
    @attack += attack
    @defence += defence
  end

  # @return [Hash{Symbol => Integer}] what `new` needs to make the same hero
  def to_h = { hp: @hp, max_hp: @max_hp, attack: @attack, defence: @defence, coins: @coins, potions: @potions }
end

# A creature of some level.
class Foe < Fighter
  attr_reader :kind, :level
  # How far it has got in its round of moves.
  attr_accessor :turn

  # @param figure [Symbol] a key of Tuning::GROWTH
  # @param first [Integer] its value at level 1
  # @param level [Integer]
  # @return [Integer] its value at that level
  def self.grown(figure, first, level)
    gained = Tuning::GROWTH[figure] * (level - 1)
    (first * (1 + gained)).round
  end

  # @param kind [Symbol] a key of Foes::KINDS
  # @param level [Integer]
  def initialize(kind, level)
    facts = Foes::KINDS.fetch(kind)
    figures = Tuning::GROWTH.keys.to_h { |figure| [figure, Foe.grown(figure, facts[figure], level)] }
    super(**figures)
    @kind = kind
    @level = level
    @turn = 0
  end

  # @return [Array<Symbol>]
  def moves = Foes::KINDS[@kind][:moves]

  # @return [Symbol] what it does next
  def intent = moves[@turn % moves.size]
end
