module Wisp
  # The chunks that a camera sees: the one in its middle, and those at its top left and bottom right.
  # @api private
  class ChunkView
    # However far the camera zooms out, no more than this many chunks count to each side of its middle.
    FARTHEST = 16

    attr_reader :middle, :columns, :rows

    # @param middle [Array(Integer, Integer)]
    # @param first [Array(Integer, Integer)]
    # @param last [Array(Integer, Integer)]
    def initialize(middle, first, last)
      @middle = middle
      @columns, @rows = [0, 1].map do |axis|
        [first[axis], middle[axis] - FARTHEST].max..[last[axis], middle[axis] + FARTHEST].min
      end
    end

    # @param other [Object]
    # @return [Boolean]
    def ==(other) = other.is_a?(ChunkView) && middle == other.middle && columns == other.columns && rows == other.rows

    # @param place [Array(Integer, Integer)]
    # @param margin [Integer]
    # @return [Boolean]
    def near?(place, margin) = grown(columns, margin).cover?(place.first) && grown(rows, margin).cover?(place.last)

    # @param margin [Integer]
    # @return [Array<Array(Integer, Integer)>]
    def places(margin) = grown(columns, margin).to_a.product(grown(rows, margin).to_a)

    # @param place [Array(Integer, Integer)]
    # @return [Float] from its middle, in chunks
    def distance_to(place) = Vec2.from(middle).distance_to(place)

    private

    def grown(range, margin) = (range.first - margin)..(range.last + margin)
  end
end
