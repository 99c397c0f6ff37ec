# The values in a floor's grid, and the geometry of its cells.
module Terrain
  extend self

  GROUND = 0
  WALL = 1
  # Water, lava or open sky. Like a prop, it stops feet but not eyes.
  POOL = 2
  PROP = 3
  # Only in the hero's chart.
  UNKNOWN = 4
  SEE_THROUGH = [POOL, PROP].freeze

  STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] }.freeze

  # @param cell [Array<Integer>]
  # @param direction [Symbol] a key of STEPS
  # @return [Array<Integer>]
  def beside(cell, direction)
    across, down = STEPS.fetch(direction)
    [cell[0] + across, cell[1] + down]
  end

  # @param from [Array<Integer>]
  # @param to [Array<Integer>] a neighbour
  # @return [Symbol, nil] a key of STEPS
  def direction(from, to) = STEPS.key([to[0] - from[0], to[1] - from[1]])

  # @param from [Array<Integer>]
  # @param to [Array<Integer>]
  # @return [Integer] with nothing in the way
  def steps(from, to) = (from[0] - to[0]).abs + (from[1] - to[1]).abs

  # @param from [Array<Integer>]
  # @param to [Array<Integer>]
  # @return [Float] in a straight line
  def distance(from, to) = Math.hypot(from[0] - to[0], from[1] - to[1])
end
