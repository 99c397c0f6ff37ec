module TowerArt
  # Patterns that repeat from tile to tile. Each gives a pixel's place in a ramp, from 0 for the darkest.
  module Textures
    extend self

    BOOKS = %w[gh rs vw bc NO JK gh BC].freeze
    # Which of a tile's two middle joints each variant of the flagstones has: the upright, and the level.
    JOINTS = [[12, 12], [24, 12], [12, 24], [24, 24], [12, 12], [24, 12], [24, 24], [12, 12]].freeze

    # Each takes the pixel's x and y in its tile, and a seed that tells variants apart.
    # @param x [Integer]
    # @param y [Integer]
    # @param seed [Integer]
    # @return [Integer]
    def flagstones(x, y, seed)
      wide, tall = JOINTS[seed]
      return 0 if x % wide == wide - 1 || y % tall == tall - 1
      return 1 if seed > 5 && (x - y - (Noise.white(y / 2, seed) * 3).floor) == seed - 4

      tone = 2 + Noise.white(x / wide, y / tall, seed).round
      (y % tall).zero? ? tone + 1 : tone - speck(x, y, seed, 0.07)
    end

    # (see #flagstones)
    def grass(x, y, seed)
      return 4 if Noise.white(x, y, seed) < 0.012
      return 3 if Noise.white(x, y - 1, seed) < 0.035 || Noise.white(x, y, seed) < 0.035
      return 1 if Noise.white(x, y - 2, seed) < 0.035

      Noise.smooth(x / 6.0, y / 3.0, seed, period: 4) + (Noise.white(x, y) * 0.2) > 0.85 ? 1 : 2
    end

    # (see #flagstones)
    def planks(x, y, seed)
      joint = (Noise.white(y / 6, seed) * 40).floor
      return 0 if y % 6 == 5 || x == joint

      tone = 2 + Noise.white(y / 6, 3).round
      x == joint + 1 ? tone + 1 : tone - speck(x / 5, y, seed, 0.16)
    end

    # (see #flagstones)
    def basalt(x, y, seed)
      gap, stone = cracks(x, y, 12, 0)
      return 0 if gap < 0.9

      tone = 2 + stone.round
      cracks(x, y - 1, 12, 0).first < 0.9 ? tone + 1 : tone - speck(x, y, seed, 0.08)
    end

    # (see #flagstones)
    def marble(x, y, seed)
      pale = ((x - 11.5).abs + (y - 11.5).abs) < 12
      vein = (Noise.smooth(x / 7.0, y / 5.0, seed) - 0.5).abs < 0.04
      (pale ? 3 : 1) + (vein ? 1 : 0)
    end

    # (see #flagstones)
    def sunstones(x, y, seed)
      return 0 if x == 23 || y == 23
      return 4 if x.zero? || y.zero?

      ring = Math.hypot(x - 11.5, y - 11.5)
      return 1 if seed > 5 && ((ring - 6).abs < 0.5 || ring < 2)

      [x, y, 23 - x, 23 - y].min == 3 ? 2 : 3 - speck(x, y, seed, 0.08)
    end

    # (see #flagstones)
    def water(x, y, seed)
      ripple = Noise.white((x + seed) % 24 / 4, y, 5)
      return 3 if ripple < 0.012

      ripple < 0.11 ? 2 : 1
    end

    # (see #flagstones)
    def lava(x, y, seed)
      gap = cracks(x, y, 12, 4).first + (Math.sin((x / 3.82) + (seed * 2.1)) * 0.6)
      [0.5, 2.2, 6.5].count { |limit| gap < limit }
    end

    # (see #flagstones)
    def stars(x, y, seed)
      return 3 if Noise.white(x, y, seed + 7) < 0.002

      Noise.white(x, y, seed + 3) < 0.012 ? 2 : 1
    end

    # (see #flagstones)
    def bricks(x, y, seed)
      across = x + ((y / 5).odd? ? 6 : 0)
      return 1 if y % 5 == 4 || across % 12 == 11 || y.zero?

      (y % 5).zero? || Noise.white(across % 24 / 12, y / 5, seed) > 0.7 ? 3 - speck(x, y, seed, 0.2) : 2
    end

    # (see #flagstones)
    def hedge(x, y, seed) = (leaves(x, y, seed) - (y / 9)).clamp(0, 4)

    # (see #flagstones)
    def rock(x, y, seed)
      gap, stone = cracks(x, (y * 2) + seed, 8, 2)
      gap < 1 ? 1 : 2 + (stone - (y / 30.0) + 0.2).round.clamp(0, 1)
    end

    # (see #flagstones)
    def arches(x, y, _seed)
      from_middle = ((x % 12) - 5.5).abs
      opening = [(y - 2) * 0.9, 3.6].min
      return y == 12 ? 4 : 2 if y > 11 || y.zero?
      return from_middle > opening - 1 ? 1 : 2 if from_middle < opening

      from_middle < opening + 1 ? 4 : 3
    end

    # @param x [Integer]
    # @param y [Integer]
    # @param seed [Integer]
    # @return [Integer, String] the books have inks of their own
    def shelves(x, y, seed)
      return x.zero? ? 3 : 2 if x < 2
      return 3 if (y % 7).zero?

      book = Noise.white(x / 2, y / 7, seed)
      return 0 if y % 7 < 2 + (book * 70 % 2.4).floor || book < 0.08

      BOOKS[(book * BOOKS.size).floor][x.even? && y % 7 != 5 ? 1 : 0]
    end

    # @param kind [Symbol] of wall
    # @param depth [Integer] how far the pixel is from the edge of the wall's top
    # @param x [Integer]
    # @param y [Integer]
    # @param seed [Integer]
    # @return [Integer]
    def top(kind, depth, x, y, seed)
      return depth == 1 ? 0 : (leaves(x, y, seed) + 1 - ((depth + 2) / 6).clamp(0, 2)).clamp(0, 4) if kind == :hedge

      rim = kind == :rock ? 3 + (Noise.white(x / 3, y / 3) * 4) : 5
      return depth < rim + 2 ? 0 : 1 - speck(x / 2, y / 2, seed, 0.2) if depth > rim
      return 2 if x % 12 == 8 || y % 12 == 10 || depth > rim - 1

      depth == 1 ? 4 : 3
    end

    # @param x [Integer]
    # @param y [Integer]
    # @return [Integer]
    def cobbles(x, y)
      gap, stone = cracks(x, y, 6, 1)
      return 0 if gap < 0.6

      cracks(x, y - 1, 6, 1).first < 0.6 ? 2 + stone.round : 1 + stone.round
    end

    # (see #cobbles)
    def weave(x, y) = ((x % 12) - 6).abs + ((y % 12) - 6).abs == 3 ? 1 : 2

    # (see #cobbles)
    def plates(x, y)
      return 0 if (x % 12).zero? || (y % 12).zero?
      return 3 if x % 6 == 3 && y % 6 == 3

      x % 12 == 1 || y % 12 == 1 ? 2 : 1
    end

    private

    def speck(x, y, seed, share) = Noise.white(x, y, seed + 11) < share ? 1 : 0

    def leaves(x, y, seed)
      gap, leaf = cracks(x, y, 4, 3)
      return 1 if gap < 0.5

      2 + (leaf + (cracks(x, y - 1, 4, 3).first < 0.5 ? 0.8 : 0) - speck(x, y, seed, 0.1)).floor
    end

    # Stones around scattered points: how far the pixel is from a joint, and a number for its stone.
    def cracks(x, y, size, seed)
      @cracks ||= {}
      @cracks[[x % TILE, y % TILE, size, seed]] ||= begin
        nearest, second = stones_around(x % TILE, y % TILE, size, seed).sort_by(&:first)
        [second.first - nearest.first, nearest.last]
      end
    end

    def stones_around(x, y, size, seed)
      [-1, 0, 1].product([-1, 0, 1]).map do |across, down|
        column, row = (x / size) + across, (y / size) + down
        drift = [0, 1, 2].map { |part| Noise.white(column % (TILE / size), row % (TILE / size), seed + (part * 5)) }
        [Math.hypot(((column + (drift[0] * 0.7)) * size) - x, ((row + (drift[1] * 0.7)) * size) - y), drift[2]]
      end
    end
  end
end
