module Art
  # Repeatable randomness and dithering: the same arguments give the same answer on every machine.
  module Noise
    extend self

    LIMIT = 0x7fffffff
    MIXERS = [374_761_393, 668_265_263, 1_274_126_177].freeze
    BAYER = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]].freeze

    # @param x [Integer]
    # @param y [Integer]
    # @param seed [Integer]
    # @return [Float] from 0 up to 1, unrelated to its neighbours
    def white(x, y, seed = 0)
      value = ((x * MIXERS[0]) + (y * MIXERS[1]) + ((seed + 1) * MIXERS[2])) & LIMIT
      value = ((value ^ (value >> 13)) * MIXERS[2]) & LIMIT
      value = ((value ^ (value >> 16)) * MIXERS[1]) & LIMIT
      (value ^ (value >> 15)) / (LIMIT + 1.0)
    end

    # @param x [Numeric]
    # @param y [Numeric]
    # @param seed [Integer]
    # @param period [Integer] the pattern repeats after this many units
    # @return [Float] from 0 to 1, rising and falling about once a unit
    def smooth(x, y, seed = 0, period: 4096)
      across = ease(x - x.floor)
      above, below = [y.floor, y.floor + 1].map do |row|
        mix(white(x.floor % period, row % period, seed), white((x.floor + 1) % period, row % period, seed), across)
      end
      mix(above, below, ease(y - y.floor))
    end

    # @param x [Numeric]
    # @param y [Numeric]
    # @param seed [Integer]
    # @return [Float] from 0 to 1: smooth noise with finer detail, for clouds and rock
    def cloudy(x, y, seed = 0)
      ((smooth(x, y, seed) * 4) + (smooth(x * 2, y * 2, seed + 1) * 2) + smooth(x * 4, y * 4, seed + 2)) / 7
    end

    # @param ramp [String] inks from dark to light
    # @param level [Numeric] a position in the ramp; between two inks it gives a pattern of both
    # @param x [Integer]
    # @param y [Integer]
    # @param softness [Numeric] 0 gives flat bands, 1 a pattern all the way between them
    # @return [String] an ink
    def dither(ramp, level, x, y, softness: 0.4)
      nudge = (BAYER[y % 4][x % 4] - 7.5) / 16 * softness
      ramp[(level + nudge).round.clamp(0, ramp.size - 1)]
    end

    # @param from [Numeric]
    # @param to [Numeric]
    # @param amount [Numeric] 0 gives from, 1 gives to
    # @return [Numeric]
    def mix(from, to, amount) = from + ((to - from) * amount)

    # @param values [Array<Numeric>] the first, any that pull on the way, and the last
    # @param amount [Numeric] 0 gives the first, 1 the last
    # @return [Numeric]
    def bezier(values, amount)
      values = values.each_cons(2).map { |from, to| mix(from, to, amount) } while values.size > 1
      values.first
    end

    # @param distance [Numeric]
    # @param reach [Numeric]
    # @return [Float] 1 at no distance, falling evenly to 0 at the reach and beyond
    def falloff(distance, reach) = [1 - (distance.abs.to_f / reach), 0.0].max

    # @param amount [Numeric] from 0 to 1
    # @return [Numeric] the same range, slow at both ends
    def ease(amount) = amount * amount * (3 - (2 * amount))
  end
end
