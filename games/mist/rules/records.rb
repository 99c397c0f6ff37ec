# The best runs, kept in the store.
module Records
  KEPT = 6

  # @return [Array<Hash>] the best first
  def self.all = store.fetch(:records, [])

  # @param run [Run] one that is over
  # @return [Integer, nil] its place, from 1, if it is among the best
  def self.add(run)
    return if run.score.zero?

    records = all
    place = records.count { |record| record[:score] >= run.score }
    return if place >= KEPT

    records.insert(place, { score: run.score, seconds: run.seconds, outcome: run.outcome, **run.choices })
    store[:records] = records.first(KEPT)
    place + 1
  end
end
