# A run in the tutorial. It starts hurt and short of oil, so that there is something to mend, and cannot be lost.
class Practice < Run
  WOUND = 3
  BURNT = 60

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

  # A deed counts even if it comes before its lesson, since a flask can be taken only once.
  # @param deed [Symbol]
  # @return [void]
  def note(deed)
    @deeds |= [deed]
  end

  # @return [Symbol, nil] the first lesson that is not yet learnt
  def lesson = Lessons::ALL.keys.find { |name| !@deeds.include?(Lessons::ALL[name][:deed]) }
end
