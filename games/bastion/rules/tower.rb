# A tower on the map. Its figures are worked out once, by `arm`, so that a battle only has to read them.
class Tower
  AIMS = [:closest, :first, :last, :strongest, :weakest].freeze

  attr_reader :kind, :cell, :x, :y, :stats, :gem, :traits, :damage, :cooldown, :range
  # @return [Symbol] one of AIMS
  attr_accessor :aim
  # @return [Boolean] whether it is still unused, and so sells for its whole price
  attr_accessor :fresh
  # @return [Numeric] the tick at which it can next attack
  attr_accessor :ready_at
  # @return [Float] the damage that it did in this battle, or in the last
  attr_accessor :dealt

  # @param kind [Symbol] a key of TOWERS
  # @param cell [Array(Integer, Integer)]
  # @param rune [Boolean] whether it stands on a rune, and so sees farther
  # @param gem [Gem, nil]
  def initialize(kind, cell, rune: false, gem: nil)
    @kind = kind
    @cell = cell
    @x, @y = Mission.center(cell)
    @stats = TOWERS.fetch(kind)
    @rune = rune
    @aim = :closest
    @fresh = true
    @haste = @dealt = 0.0
    self.gem = gem
  end

  # @return [Boolean] whether it attacks, and so takes a gem
  def armed? = stats.key?(:attack)

  # @return [Boolean]
  def holy? = traits.key?(:holy)

  # @return [Boolean] whether a belfry speeds it up
  def hastened? = @haste > 0

  # @return [Integer]
  def refund = fresh ? stats[:cost] : stats[:cost] * Tuning::TOWER_REFUND_PERCENT / 100

  # @param gem [Gem, nil]
  # @return [void]
  def gem=(gem)
    @gem = gem
    arm
  end

  # @param haste [Float] the share of extra attacks that a belfry gives it
  # @return [void]
  def haste=(haste)
    @haste = haste
    arm
  end

  # @param gem [Gem, nil]
  # @return [Tower] a copy that holds this gem instead
  def with(gem) = dup.tap { |copy| copy.gem = gem }

  # @param other [Tower]
  # @return [Boolean]
  def reaches?(other) = Math.hypot(other.x - x, other.y - y) <= range

  private

  def arm
    @traits = gem ? gem.traits : {}
    @range = stats.fetch(:range, 0) * traits.fetch(:range, 1) * (1 + traits.fetch(:reach, 0))
    @range *= Tuning::RUNE_RANGE if @rune
    return unless armed?

    @damage = stats[:damage] * traits.fetch(:damage, 1.0)
    @cooldown = stats[:cooldown] * traits.fetch(:cooldown, 1.0) / (1 + traits.fetch(:haste, 0) + @haste)
  end
end
