# What one blow can do. The hero and the creatures use the same sums.
class Odds
  # What came of a blow. A miss deals no damage.
  Blow = Struct.new(:damage, :critical)

  # @param attack [Numeric]
  # @param defence [Numeric]
  def initialize(attack, defence)
    @attack = attack
    @defence = defence
  end

  # @return [Float] of a hit, from 0 to 1
  def chance = (10.0 + @attack) / (20 + @attack + (@defence / 2.0))

  # @return [Float] the mean of an ordinary hit
  def damage = [@attack / 3.0 * 50 / (@defence + 50), 1.0].max

  # @param random [Random]
  # @return [Blow]
  def roll(random)
    return Blow.new(0, false) if random.rand >= chance

    hit(random, critical: random.rand < Tuning::CRITICAL_CHANCE)
  end

  # Health is whole, so a damage of 2.75 deals 3 three times in four, and otherwise 2. Every point of attack counts.
  # @param random [Random]
  # @param critical [Boolean]
  # @return [Blow]
  def hit(random, critical:)
    dealt = (damage + random.rand).floor
    Blow.new(critical ? dealt * Tuning::CRITICAL_FACTOR : dealt, critical)
  end
end
