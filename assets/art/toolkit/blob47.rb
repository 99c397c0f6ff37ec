module Art
  # The 47 tiles of the engine's :blob47 autotile layout. A mask has one bit for each neighbour of the same terrain.
  module Blob47
    extend self

    # Clockwise from north, in the order of the mask's bits.
    NEIGHBOURS = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]].freeze
    CORNER_BITS = [1, 3, 5, 7].freeze
    COLUMNS = 8

    # @return [Array<Integer>] in tile order: every mask whose corners have both their sides
    def masks
      (0..255).select do |mask|
        CORNER_BITS.all? { |bit| !set?(mask, bit) || (set?(mask, bit - 1) && set?(mask, (bit + 1) % 8)) }
      end
    end

    # @param variants [Integer] how many sets of tiles to stack
    # @yield [mask, variant] gives a tile as a Canvas
    # @return [Canvas] 8 columns, and 6 rows a variant; the spare 48th tile repeats the 47th
    def sheet(variants: 1)
      padded = masks + [masks.last]
      tiles = (0...variants).flat_map { |variant| padded.map { |mask| yield(mask, variant) } }
      Canvas.sheet(tiles, columns: COLUMNS)
    end

    # @param mask [Integer]
    # @return [Array<Array<Integer>>] the steps to the neighbours of another terrain, less corners beside such a side
    def gaps(mask)
      bits = (0..7).select do |bit|
        !set?(mask, bit) && (bit.even? || (set?(mask, bit - 1) && set?(mask, (bit + 1) % 8)))
      end
      bits.map { |bit| NEIGHBOURS[bit] }
    end

    # @param gap [Array<Integer>] a step to a neighbour
    # @param x [Integer]
    # @param y [Integer]
    # @param size [Integer] of a tile
    # @return [Array<Integer>] how far that neighbour is from the pixel, across and down
    def offset(gap, x, y, size)
      [[x + 1, 0, size - x][gap[0] + 1], [y + 1, 0, size - y][gap[1] + 1]]
    end

    # @param mask [Integer]
    # @param bit [Integer]
    # @return [Boolean]
    def set?(mask, bit) = (mask >> bit).odd?
  end
end
