# The home campfire of one seed, which lasts from run to run. It counts the heroes that set out from it, and keeps
# some of the coins of the last one to fall.
class Hearth
  UNLIT = { runs: 0, wins: 0, coins: 0 }.freeze

  # @param seed [String]
  def initialize(seed)
    @seed = seed
    @key = "hearth #{seed}"
  end

  # @param name [Symbol] :runs, :wins or :coins
  # @return [Integer]
  def [](name) = record[name]

  # @return [Run] a new one, whose hero has what the fire kept
  def set_out
    run = Run.new(Realm[@seed], hero: Hero.new(coins: self[:coins]), luck: Seed.number(@seed, self[:runs]))
    change(runs: self[:runs] + 1, coins: 0)
    run
  end

  # @param run [Run] one that has ended
  # @return [void]
  def remember(run)
    return change(wins: self[:wins] + 1) if run.outcome == :victory

    change(coins: (run.hero.coins * Tuning::INHERITANCE).ceil)
  end

  private

  def record = store.fetch(@key, UNLIT)

  def change(**values)
    store[@key] = record.merge(values)
  end
end
