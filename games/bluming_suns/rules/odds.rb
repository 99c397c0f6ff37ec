# What an attack is likely to bring, from fighting it out many times with dice that are not the war's.
class Odds
  # Large battles vary less and take longer, so they are tried fewer times.
  UNITS_TRIED = 400
  TRIALS = (12..100)

  # @param view [View]
  # @param attackers [Array<Unit>]
  # @param defenders [Stack] as far as they can be seen
  # @param trials [Integer, nil]
  def initialize(view, attackers, defenders, trials: nil)
    trials ||= (UNITS_TRIED / (attackers.size + defenders.size)).clamp(TRIALS.min, TRIALS.max)
    @defences = Battle.defences(view, defenders.planet, defenders.cell)
    random = Random.new(0)
    arena = defenders.cell ? :ground : :orbit
    @battles = Array.new(trials) { Battle.new(attackers, defenders.units, random, arena: arena, **@defences) }
  end

  # @return [Hash{Symbol => Object}] the defenders' `cover` and `shield`
  attr_reader :defences

  # @param outcome [Symbol] :won, :held or :lost
  # @return [Float] from 0 to 1
  def chance(outcome) = @battles.count { |battle| battle.outcome == outcome } / @battles.size.to_f

  # @return [Float] how many attackers fall, on average
  def losses = @battles.sum(&:attackers_lost) / @battles.size.to_f

  # @return [Float] how many defenders fall
  def kills = @battles.sum(&:defenders_lost) / @battles.size.to_f
end
