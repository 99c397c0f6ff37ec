# The best runs of Classic and of Infinite, kept in the store.
module Records
  KEPT = 6

  # @param mode [Symbol] :classic or :infinite
  # @return [Array<Hash>] the best first
  def self.all(mode) = store.fetch(:"#{mode}_records", [])

  # @param mode [Symbol]
  # @param run [Run] one that is over
  # @return [Integer, nil] its place, from 1, if it is among the best
  def self.add(mode, run)
    return if run.score.zero?

    records = all(mode)
    place = records.count { |record| record[:score] >= run.score }
    return if place >= KEPT

    records.insert(place, { score: run.score, seconds: run.seconds, outcome: run.outcome, **run.choices })
    store[:"#{mode}_records"] = records.first(KEPT)
    place + 1
  end
end
