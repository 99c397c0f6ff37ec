module MistArt
  # The title picture: a maze without end under the moon, and a lit gate at its heart.
  module Title
    extend self

    SIZE = [480, 270].freeze
    NIGHT = "OPQRUVXZ".freeze
    LOGO_AT = [112, 4].freeze
    MOON = [378, 52].freeze
    MOON_RADIUS = 33
    GATE = [363, 148].freeze
    # The picture is darkest around here, so that a menu reads.
    MENU = [240, 235].freeze
    # Each range of hills is [its foot, its height, its brightness], nearest first.
    HILLS = [[104, 20, 3.6], [96, 40, 2.9]].freeze
    # The tower's parts from back to front, each as [x from the gate, half its width, its height, its roof's height].
    TURRETS = [[0, 6, 88, 24], [-12, 4, 62, 15], [13, 4, 70, 16], [0, 12, 50, 0], [-23, 5, 32, 14], [23, 5, 36, 14],
               [0, 19, 26, 0]].freeze
    WINDOWS = [[0, 80], [0, 64], [-12, 57], [13, 63], [-5, 40], [5, 40], [-23, 25], [23, 28]].freeze
    EYES = [[168, 176, "Y"], [292, 158, "D"], [338, 203, "Y"], [446, 172, "Y"], [214, 143, "Y"], [410, 187, "D"]].freeze

    # @return [Art::Canvas]
    def picture
      canvas = Canvas.new(*SIZE) { |x, y| ink(x, y) }
      tower(canvas)
      EYES.each { |x, y, ink| canvas.stamp(Canvas.parse("Y....Y YY..YY").recolored("Y", ink), x, y) }
      Lookout.draw(canvas)
    end

    # @param x [Integer]
    # @param y [Integer]
    # @return [String]
    def ink(x, y)
      level = y > HILLS[0][0] ? land(x, y) : hills(x, y) || sky(x, y)
      dawn = Noise.falloff(Math.hypot(x - GATE[0], (y - GATE[1] - 2) * 3.2), 46)
      torch = Noise.falloff(Math.hypot(x - Lookout::LIGHT[0], y - Lookout::LIGHT[1]), 40)
      warmth = [dawn, torch].max
      return Noise.dither(NIGHT, level, x, y) if Noise.dither("01", warmth * 2.2, x, y, softness: 1) == "0"

      Noise.dither("123abxyHI", (level * 0.55) + (warmth * 5.5) - 0.8, x, y)
    end

    # @param x [Integer]
    # @param y [Integer]
    # @return [Float]
    def land(x, y)
      calm = Noise.ease([Noise.falloff(Math.hypot(x - MENU[0], (y - MENU[1]) * 1.5), 170) * 1.5, 1].min)
      Labyrinth.level(x, y) * (1 - (calm * 0.55)) * side_shade(x)
    end

    # @param x [Integer]
    # @return [Float] 1 under the moon, and less far from it
    def side_shade(x) = 0.62 + (0.38 * Noise.ease(Noise.falloff(x - MOON[0], 380)))

    # @param x [Integer]
    # @param y [Integer]
    # @return [Float, nil] nil above the hills
    def hills(x, y)
      foot, _, level = HILLS.find { |base, height, _| y > base - (Noise.cloudy(x / 46.0, 0.5, base)**2 * height * 1.6) }
      Noise.mix(level - 0.9, 4.6, Noise.falloff(y - HILLS[0][0], 20)) * side_shade(x) if foot
    end

    # @param x [Integer]
    # @param y [Integer]
    # @return [Float]
    def sky(x, y)
      distance = Math.hypot(x - MOON[0], y - MOON[1])
      halo = Noise.falloff(distance, 130)**2
      cloud = Noise.cloudy(x / 70.0, y / 9.0, 8)
      return Noise.cloudy(x / 11.0, y / 9.0, 3) > 0.58 ? 6.2 : 7 if distance < MOON_RADIUS && cloud < 0.68

      clear = 0.3 + (((y / 100.0)**2) * 3.4 * side_shade(x)) + (halo * 5)
      return clear + (cloud < 0.64 ? 1.1 : 0.4) if cloud > 0.58

      Noise.white(x, y, 9) > 0.995 && clear < 2 ? 3 + (Noise.white(x, y) * 4) : clear
    end

    # @param canvas [Art::Canvas]
    # @return [void]
    def tower(canvas)
      TURRETS.each { |shift, half, height, roof| turret(canvas, GATE[0] + shift, half, GATE[1] - height, roof) }
      WINDOWS.each { |shift, height| canvas.stamp(Canvas.parse("HH IH GG"), GATE[0] + shift - 1, GATE[1] - height) }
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
    # @param roof [Integer] its height; 0 gives battlements
    # @return [void]
    def turret(canvas, middle, half, top, roof)
      canvas.rect([middle - half, top], [half * 2, GATE[1] - top]) do |x, y|
        next "U" if x == middle + half - 1

        brick = Noise.white((x + (y / 2 * 2)) / 4, y / 2) * 0.5
        Noise.dither(NIGHT, 0.9 + brick + ((x - middle) * 0.5 / half) + Noise.falloff(y - GATE[1], 50), x, y)
      end
      eaves = [middle - half - 1, top]
      canvas.rect(eaves, [(half * 2) + 2, 2]) { |_, y| y == top ? "U" : "O" }
      return canvas.polygon([eaves, [middle, top - roof], [middle + half + 1, top]], "P") if roof > 0

      canvas.rect([eaves[0], top - 3], [(half * 2) + 2, 3]) { |x, y| (y == top - 3 ? "V" : "Q") if (x - eaves[0]) % 6 < 3 }
    end
  end
end
