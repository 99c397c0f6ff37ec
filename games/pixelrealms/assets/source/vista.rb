module RealmArt
  # A painted view: sky, clouds, mountains and rolling ground, from back to front.
  class Vista
    DAY = "CDEK".freeze

    attr_reader :canvas

    # @param size [Array<Integer>]
    # @param seed [Integer]
    def initialize(size, seed)
      @canvas = Canvas.new(*size)
      @seed = seed
    end

    # @param ramp [String] from the top down to the horizon
    # @param horizon [Integer]
    # @return [void]
    def sky(ramp, horizon)
      @canvas.rect([0, 0], [@canvas.width, horizon]) do |x, y|
        Noise.dither(ramp, (y * (ramp.size - 1.0) / horizon) + 0.1, x, y, softness: 0.5)
      end
    end

    # @param at [Array<Integer>] the middle of its flat underside
    # @param size [Numeric]
    # @param ramp [String] its shade and its light
    # @return [void]
    def cloud(at, size, ramp = "EK")
      [[-1.5, 0.45], [1.6, 0.5], [0.8, 0.8], [-0.5, 1.0]].each do |across, share|
        radius = size * share
        center = [at[0] + (across * size), at[1] - (radius * 0.45)]
        @canvas.ellipse(center, [radius * 1.25, radius]) do |x, y|
          ramp[Math.hypot(x + 0.2, y + 0.3) > 0.92 && x + y > 0 ? 0 : 1] if y < 0.45
        end
      end
    end

    # @param summits [Array<Array<Integer>>] from back to front
    # @param foot [Integer]
    # @param inks [String] for rock in shade and in the sun, and then the same for snow
    # @return [void]
    def mountains(summits, foot, inks)
      summits.each do |middle, top|
        tall = foot - top
        @canvas.rect([middle - (tall * 2), top], [tall * 4, tall]) do |x, y|
          down = y - top
          next if (x - middle).abs > down * (1.0 + (Noise.smooth(y / 9.0, x < middle ? middle : 1) * 0.3))

          sunny = x - middle < (Noise.smooth(y / 6.0, middle) - 0.4) * [down, 22].min
          snowy = down < (1 + Noise.smooth(x / 5.0, 3)) * tall * 0.2
          inks[(snowy ? 2 : 0) + (sunny ? 1 : 0)]
        end
      end
    end

    # @param level [Integer] about where its top is
    # @param swell [Numeric] how much that rises and falls
    # @param ramp [String] from its crest downwards
    # @param depth [Integer] over how many pixels
    # @return [Proc] gives the crest's height in a column
    def hill(level, swell, ramp, depth)
      crest = ->(x) { (level + ((Noise.smooth(x / 90.0, level, @seed) - 0.5) * swell * 2)).round }
      @canvas.width.times do |column|
        top = crest.call(column)
        @canvas.rect([column, top], [1, @canvas.height - top]) do |x, y|
          along = (y - top).fdiv(depth)
          next ramp[-1] if along > 1.3

          Noise.dither(ramp, (along + ((Noise.smooth(x / 26.0, y / 3.0, @seed) - 0.5) * 0.5)) * (ramp.size - 1), x, y)
        end
      end
      crest
    end

    # @param picture [Canvas]
    # @param x [Integer] of its middle
    # @param y [Integer] of its bottom
    # @return [void]
    def stand(picture, x, y)
      left = x - (picture.width / 2)
      top = y - picture.height
      @canvas.rect([left, top], [picture.width, picture.height]) do |column, row|
        ink = picture[column - left, row - top]
        ink == SHADOW ? DARKER[@canvas[column, row]] : ink
      end
    end

    # @param pictures [Array<Canvas>]
    # @param count [Integer]
    # @param columns [Range]
    # @yield [x, share] gives the bottom of one in that column; `share` grows from 0 at the back to 1 at the front
    # @return [void]
    def scatter(pictures, count, columns = 0..@canvas.width)
      @seed += 1
      count.times do |index|
        x = Noise.mix(columns.first, columns.last, Noise.white(index, 0, @seed)).round
        stand(pictures[index % pictures.size], x, yield(x, index.fdiv(count)).round)
      end
    end
  end
end
