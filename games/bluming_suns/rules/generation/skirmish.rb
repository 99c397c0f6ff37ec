# Sets up a war on one planet. The same choices always give the same war.
class Skirmish
  include Founding

  # @param seed [Integer]
  # @param world [Symbol] a key of Worlds::ALL
  # @param size [Symbol] a key of Tuning::MAP_SIZES
  # @param houses [Array<Symbol>] who plays each: :human, or a key of Tuning::HANDICAPS for the computer
  def initialize(seed:, world: :terraformed, size: :small, houses: [:human, :baron])
    @seed = seed
    @world = world
    @size = Tuning::MAP_SIZES.fetch(size)
    @houses = houses
  end

  # @return [War] at the start of the first player's first turn
  def start = found_war { |players| populator(id: @world, world: @world, size: @size).settle(players) }
end
