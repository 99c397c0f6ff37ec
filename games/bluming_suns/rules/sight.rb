# What one house scans on one planet. Each hex counts its watchers for every level of Spot, in bits of their own, so
# that a watcher can be taken away as exactly as it was added.
class Sight
  BITS_PER_LEVEL = 10
  # What a watcher adds to a hex, by its Spot. A hex that holds at least this is watched that keenly.
  WEIGHTS = [0, 1, 1 << BITS_PER_LEVEL, 1 << (2 * BITS_PER_LEVEL)].freeze

  # @param planet [Planet]
  def initialize(planet)
    @counts = planet.blank_hexes
  end

  # @param cell [Array(Integer, Integer)]
  # @param scan [Integer] how far it sees
  # @param spot [Integer] from 1 to 3
  # @param change [Integer] 1 as it comes, -1 as it goes
  # @return [void]
  def watch(cell, scan, spot, change) = @counts.add(cell, scan, WEIGHTS[spot] * change)

  # @param cell [Array(Integer, Integer)]
  # @param stealth [Integer]
  # @return [Boolean] whether a watcher there has at least that much Spot
  def spots?(cell, stealth) = @counts[cell[0], cell[1]] >= WEIGHTS[stealth]

  # @return [HexGrid] a copy, with 0 where there is fog
  def to_hexes = @counts.dup
end
