# A run in the tutorial. It starts hurt and short of oil, so that there is something to mend, and cannot be lost.
class Practice < Run
  WOUND = 3
  BURNT = 60
  LAST_FUEL = 5

  def initialize
    super({ solver: :own }, Lessons::RULES)
    @deeds = []
    hurt WOUND
    spend_fuel BURNT
  end

  # @param damage [Integer]
  # @param cause [Symbol]
  # @return [void]
  def hurt(damage, cause = :slain) = super([damage, health - 1].min, cause)

  # The torch never goes out, or the brazier could not be lit.
  # @param amount [Numeric]
  # @return [void]
  def spend_fuel(amount) = super([amount, fuel - LAST_FUEL].min)

  # It is noted here, since the only potion may also be drunk from the bag.
  # @return [Symbol]
  def drink = super.tap { |result| note :drank if result == :healed }

  # A deed counts even if it comes before its lesson, since a flask can be taken only once.
  # @param deed [Symbol]
  # @return [void]
  def note(deed)
    @deeds |= [deed]
  end

  # @return [Symbol, nil] the first lesson that is not yet learnt
  def lesson = Lessons::ALL.keys.find { |name| !@deeds.include?(Lessons::ALL[name][:deed]) }
end
