module Wisp
  # One piece of an open world, as the block of `chunks` is given it. Its own cells run from [0, 0] at its top left.
  class Chunk
    # @return [Array(Integer, Integer)] its column and row among the chunks
    attr_reader :place
    # @return [Array(Integer, Integer, Integer, Integer)] its cells in the tilemap, as for `Noise#to_grid`
    attr_reader :area
    # @return [Integer] a number that depends only on the world's seed and this place
    attr_reader :seed

    # @api private
    # @param chunks [Chunks]
    # @param place [Array(Integer, Integer)]
    def initialize(chunks, place)
      @chunks = chunks
      @place = place.dup.freeze
      width, height = chunks.size
      @area = [place.first * width, place.last * height, width, height].freeze
      @seed = Native.seed_at(chunks.seed, place)
    end

    # Gives it its tiles.
    # @param grid [Grid] as large as the chunk
    # @return [void]
    def lay(grid) = Native.lay(@chunks.tilemap, @place, grid)

    # @param cell [Array(Integer, Integer)] one of its own
    # @return [Vec2] the middle of that cell, in the world
    def center_of(cell)
      corner = @chunks.tilemap.center_of(@area.first(2))
      corner + (Vec2.from(cell) * @chunks.tilemap.tile_size)
    end

    # Adds an object in the middle of one of its cells.
    # @param prefab [Symbol, Class]
    # @param cell [Array(Integer, Integer)]
    # @param arguments [Hash{Symbol => Object}] for its `setup`
    # @return [Entity]
    def spawn(prefab, cell:, **arguments) = @chunks.world.spawn(prefab, at: center_of(cell), **arguments)

    # @return [String]
    def inspect = "#<chunk #{@place}>"
  end
end
