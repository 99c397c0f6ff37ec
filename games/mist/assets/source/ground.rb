module MistArt
  # The floor and what is laid over it: moss, and the shade at the foot of walls.
  module Ground
    extend self

    # Each layout lists its flagstones as [x, y, width, height].
    LAYOUTS = [
      [[0, 0, 16, 16]],
      [[0, 0, 16, 9], [0, 9, 7, 7], [7, 9, 9, 7]],
      [[0, 0, 10, 10], [10, 0, 6, 10], [0, 10, 16, 6]],
      [[0, 0, 7, 16], [7, 0, 9, 7], [7, 7, 9, 9]],
      [[0, 0, 9, 6], [9, 0, 7, 6], [0, 6, 16, 10]],
      [[0, 0, 10, 16], [10, 0, 6, 9], [10, 9, 6, 7]]
    ].freeze
    CRACKS = [
      [[3, 0], [5, 4], [4, 6], [8, 9], [9, 14]], [[15, 3], [11, 4], [9, 7]],
      [[0, 4], [3, 5], [5, 8]], [[8, 15], [10, 12], [14, 11]]
    ].freeze
    PLAIN_TILES = 12
    MOSS_REACH = 9
    SHADE_OPACITIES = [0, 26, 54, 88, 128].freeze
    # How far shade reaches from a wall to the north, beside, and to the south.
    SHADE_REACH = [9.0, 6.0, 3.0].freeze

    # @return [Art::Canvas]
    def floor
      tiles = Array.new(PLAIN_TILES + CRACKS.size) { |index| flagstones(index) }
      CRACKS.each_with_index do |crack, index|
        tiles[PLAIN_TILES + index].line(crack.map { |x, y| [x, y + 1] }, "e").line(crack, "b")
      end
      Canvas.sheet(tiles, columns: 8)
    end

    # @param index [Integer]
    # @return [Art::Canvas]
    def flagstones(index)
      tile = Canvas.new(TILE, TILE)
      LAYOUTS[index % LAYOUTS.size].each_with_index do |(left, top, width, height), number|
        seed = (index * 10) + number
        tile.stamp(Canvas.new(width, height) { |x, y| stone_ink(x, y, [width, height], seed) }, left, top)
      end
      tile
    end

    # @param x [Integer]
    # @param y [Integer]
    # @param size [Array<Integer>] of the stone, with its joints
    # @param seed [Integer]
    # @return [String]
    def stone_ink(x, y, size, seed)
      right, bottom = size[0] - 1 - x, size[1] - 1 - y
      wear = Noise.smooth(x / 3.0, y / 2.0, seed)
      return "a" if right + bottom == 0
      return wear > 0.72 ? "c" : "b" if right.zero? || bottom.zero?
      return "b" if [x, right - 1].min + [y, bottom - 1].min == 0

      "bcdef"[stone_tone(y, bottom, wear, seed)]
    end

    # @param top [Integer] pixels from the stone's top
    # @param bottom [Integer] pixels from its bottom
    # @param wear [Float]
    # @param seed [Integer]
    # @return [Integer] from 0, dark, to 4
    def stone_tone(top, bottom, wear, seed)
      base = Noise.white(seed, 0) < 0.3 ? 1 : 2
      return base + 1 if (top.zero? && wear > 0.2) || wear > 0.83
      return 1 if (bottom == 1 && wear < 0.6) || wear < 0.17

      base
    end

    # @return [Art::Canvas]
    def moss
      Blob47.sheet(variants: 4) do |mask, variant|
        gaps = Blob47.gaps(mask)
        patch = Canvas.new(TILE + 2, TILE + 2) { |x, y| "o" if mossy?(gaps, variant, x - 1, y - 1) }
        Canvas.new(TILE, TILE) { |x, y| moss_ink(patch, variant, x + 1, y + 1) }
      end
    end

    # @param gaps [Array<Array<Integer>>]
    # @param variant [Integer]
    # @param x [Integer]
    # @param y [Integer]
    # @return [Boolean]
    def mossy?(gaps, variant, x, y)
      bareness = gaps.sum { |gap| [1 - (Math.hypot(*Blob47.offset(gap, x, y, TILE)) / MOSS_REACH), 0].max**2 }
      shared = Noise.smooth(x / 2.0, y / 2.0, 3, period: 8)
      own = Noise.smooth(x / 3.0, y / 2.5, variant + 20)
      Noise.mix(shared, own, 0.6) > 0.42 + (bareness * 0.6)
    end

    # @param patch [Art::Canvas] where moss grows
    # @param variant [Integer]
    # @param x [Integer]
    # @param y [Integer]
    # @return [String, Array, nil]
    def moss_ink(patch, variant, x, y)
      return patch[x, y - 1] && ["m", 110] unless patch[x, y]
      return ["p", 170] unless patch[x, y - 1]
      return ["n", 180] unless patch[x, y + 1]

      tuft = Noise.white(x / 2, y, variant)
      return ["p", 200] if tuft > 0.9
      return ["m", 170] if Noise.white(x / 2, y - 1, variant) > 0.9

      [tuft > 0.5 ? "o" : "n", 160]
    end

    # @return [Art::Canvas]
    def shade
      Blob47.sheet do |mask|
        gaps = Blob47.gaps(mask)
        Canvas.new(TILE, TILE) do |x, y|
          depth = gaps.map { |gap| shade_depth(gap, x, y) }.max || 0
          ["0", SHADE_OPACITIES[(depth * (SHADE_OPACITIES.size - 1)).ceil]] if depth > 0
        end
      end
    end

    # @param gap [Array<Integer>] the step to a wall
    # @param x [Integer]
    # @param y [Integer]
    # @return [Float] 1 at the wall, falling to 0 and below
    def shade_depth(gap, x, y)
      across, down = Blob47.offset(gap, x, y, TILE)
      1 - Math.hypot(across / SHADE_REACH[1], down / SHADE_REACH[gap[1] + 1])
    end
  end
end
