module MistArt
  # The title picture: a maze without end under the moon, and a lit gate at its heart.
  module Title
    extend self

    SIZE = [480, 270].freeze
    MARGINS = [80, 130].freeze
    NIGHT = "OPQRUVXZ".freeze
    LOGO_AT = [112, 4].freeze
    MOON = [376, 48].freeze
    MOON_RADIUS = 33
    GATE = [363, 148].freeze
    # The picture is darkest around here, so that a menu reads.
    MENU = [240, 235].freeze
    # Each range of hills is [its foot, its height, its brightness], nearest first.
    HILLS = [[104, 20, 3.6], [98, 32, 2.9]].freeze
    # The tower's parts from back to front, each as [x from the gate, half its width, its height, its roof's height].
    TURRETS = [[0, 6, 88, 24], [-12, 4, 62, 15], [13, 4, 70, 16], [0, 12, 50, 0], [-23, 5, 32, 14], [23, 5, 36, 14],
               [0, 19, 26, 0]].freeze
    WINDOWS = [[0, 80], [0, 64], [-12, 57], [13, 63], [-5, 40], [5, 40], [-23, 25], [23, 28]].freeze
    # Each bank of fog is [x, y, its reach across, its reach down].
    BANKS = [[296, 140, 74, 13], [440, 146, 80, 15], [350, 112, 150, 10], [90, 150, 150, 24], [450, 208, 110, 22],
             [130, 112, 170, 12], [130, 222, 60, 20]].freeze
    EYES = [[168, 176, "Y"], [292, 158, "D"], [338, 203, "Y"], [419, 156, "Y"], [222, 153, "Y"]].freeze

    # @return [Art::Canvas]
    def picture
      canvas = Canvas.new(*SIZE) { |x, y| ink(x, y) }
      tower(canvas)
      doorway(canvas)
      spill(canvas)
      canvas = fogged(canvas)
      EYES.each { |x, y, ink| canvas.stamp(Canvas.parse("Y....Y YY..YY").recolored("Y", ink), x, y) }
      Lookout.draw(canvas)
    end

    # @param picture [Art::Canvas]
    # @return [Art::Canvas] with more sky above and its reflection on each side, for windows of other shapes
    def widened(picture)
      side, top = MARGINS
      Canvas.new(picture.width + (side * 2), picture.height + top) do |x, y|
        across = (x - side).abs
        across = (picture.width * 2) - 1 - across if across >= picture.width
        y < top ? Noise.dither(NIGHT, sky(across, y - top), across, y - top) : picture[across, y - top]
      end
    end

    # @param x [Integer]
    # @param y [Integer]
    # @return [Numeric] how much paler the sky is, toward the hills
    def horizon_glow(x, y) = (([y, 0].max / 100.0)**1.5) * 3.6 * side_shade(x)

    # @param x [Integer]
    # @param y [Integer]
    # @return [String]
    def ink(x, y)
      level = y > HILLS[0][0] ? land(x, y) : hills(x, y) || sky(x, y)
      Noise.dither(NIGHT, level, x, y)
    end

    # @param canvas [Art::Canvas]
    # @return [Art::Canvas] with banks of fog drifting over it
    def fogged(canvas)
      canvas.map do |ink, x, y|
        depth = BANKS.map { |bank| bank_depth(bank, x, y) }.max
        next ink unless depth > 0 && NIGHT.include?(ink)

        Noise.dither(NIGHT, Noise.mix(NIGHT.index(ink), 6.2 * side_shade(x), [depth * 1.5, 0.9].min), x, y)
      end
    end

    # @param bank [Array<Integer>] a row of BANKS
    # @param x [Integer]
    # @param y [Integer]
    # @return [Float] above 0 inside the bank
    def bank_depth(bank, x, y)
      inside = Noise.falloff(Math.hypot((x - bank[0]).to_f / bank[2], (y - bank[1]).to_f / bank[3]), 1)
      inside.zero? ? 0 : (inside * (0.2 + (Noise.cloudy(x / 30.0, y / 6.0, 14) * 1.6))) - 0.2
    end

    # @param canvas [Art::Canvas]
    # @return [void]
    def spill(canvas)
      canvas.ellipse(GATE, [24, 11]) do |across, down|
        next unless down >= 0 && across.abs < 0.24 + (down * 0.7)

        "RaxyHI"[((1.05 - Math.hypot(across, down)) * 5.6).floor]
      end
    end

    # @param x [Integer]
    # @param y [Integer]
    # @return [Float]
    def land(x, y)
      calm = Noise.ease([Noise.falloff(Math.hypot(x - MENU[0], (y - MENU[1]) * 1.2), 130) * 1.7, 1].min)
      Labyrinth.level(x, y) * (1 - (calm * 0.5)) * side_shade(x)
    end

    # @param x [Integer]
    # @return [Float] 1 under the moon, and less far from it
    def side_shade(x) = 0.7 + (0.3 * Noise.ease(Noise.falloff(x - MOON[0], 380)))

    # @param x [Integer]
    # @param y [Integer]
    # @return [Float, nil] nil above the hills
    def hills(x, y)
      foot, _, level = HILLS.find { |base, height, _| y > base - (Noise.cloudy(x / 46.0, 0.5, base)**2 * height * 1.6) }
      Noise.mix(level - 0.9, Labyrinth::HAZE, Noise.falloff(y - HILLS[0][0], 20)) * side_shade(x) if foot
    end

    # @param x [Integer]
    # @param y [Integer]
    # @return [Float]
    def sky(x, y)
      distance = Math.hypot(x - MOON[0], y - MOON[1])
      halo = Noise.falloff(distance, 130)**2
      cloud = Noise.cloudy(x / 70.0, y / 9.0, 8)
      return Noise.cloudy(x / 11.0, y / 9.0, 3) > 0.58 ? 6.2 : 7 if distance < MOON_RADIUS && cloud < 0.8

      clear = 0.8 + horizon_glow(x, y) + (halo * 5)
      return clear + (cloud < 0.64 ? 1.1 : 0.4) if cloud > 0.58

      Noise.white(x, y, 9) > 0.995 && clear < 2 ? 3 + (Noise.white(x, y) * 4) : clear
    end

    # @param canvas [Art::Canvas]
    # @return [void]
    def tower(canvas)
      TURRETS.each do |shift, half, height, peak|
        turret(canvas, GATE[0] + shift, half, GATE[1] - height)
        roof(canvas, GATE[0] + shift, half + 1, GATE[1] - height, peak)
      end
      WINDOWS.each { |shift, height| canvas.stamp(Canvas.parse("HH IH GG"), GATE[0] + shift - 1, GATE[1] - height) }
    end

    # @param canvas [Art::Canvas]
    # @return [void]
    def doorway(canvas)
      { "v" => 8.4, "F" => 6.4, "H" => 5.4, "I" => 4, "W" => 2.2 }.each do |ink, radius|
        canvas.rect([GATE[0] - 9, GATE[1] - 22], [18, 22]) do |x, y|
          ink if Math.hypot(x + 0.5 - GATE[0], [GATE[1] - 11 - y, 0].max) < radius
        end
      end
    end

    # @param canvas [Art::Canvas]
    # @param middle [Integer]
    # @param half [Integer] of its width
    # @param top [Integer]
    # @return [void]
    def turret(canvas, middle, half, top)
      canvas.rect([middle - half, top], [half * 2, GATE[1] - top]) do |x, y|
        next "U" if x == middle + half - 1

        brick = Noise.white((x + (y / 2 * 2)) / 4, y / 2) * 0.5
        Noise.dither(NIGHT, 0.9 + brick + ((x - middle) * 0.5 / half) + Noise.falloff(y - GATE[1], 50), x, y)
      end
    end

    # @param canvas [Art::Canvas]
    # @param middle [Integer]
    # @param half [Integer] of its width
    # @param eaves [Integer] the row it stands on
    # @param peak [Integer] its height; 0 gives battlements
    # @return [void]
    def roof(canvas, middle, half, eaves, peak)
      left = middle - half
      canvas.rect([left, eaves], [half * 2, 2]) { |_, y| "UO"[y - eaves] }
      return canvas.polygon([[left, eaves], [middle, eaves - peak], [middle + half, eaves]], "P") if peak > 0

      canvas.rect([left, eaves - 3], [half * 2, 3]) { |x, y| "VQQ"[y - eaves] if (x - left) % 6 < 3 }
    end
  end
end
