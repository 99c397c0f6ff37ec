module MistArt
  # What flashes by in a fight, and the shadow under whoever fights.
  module Combat
    extend self

    # Each frame of the slash is [first angle, last angle, thickness, inks from the inside out]; 0 points right.
    SLASHES = [[-85, -15, 4, "XZW"], [-80, 55, 9, "VXZWW"], [-45, 85, 7, "VXZW"], [15, 90, 4, "VXZ"],
               [55, 92, 2, "VX"]].freeze
    DEGREES = 360 / TURN
    SLASH_SIZE = 32
    SLASH_PIVOT = [9, 15.5].freeze
    SLASH_REACH = [21.0, 15.5].freeze
    SHADOW_RADII = [[6.5, 2.6], [10.5, 3.4], [15.5, 5.4]].freeze
    BOLT_HEAD = [17, 5.5].freeze
    PUFF_SIZE = 32
    # Each frame of the puff is [how far the clouds have flown, their radius].
    PUFFS = [[2, 4], [5.5, 5.5], [8, 5], [9.5, 4], [10.5, 2.7], [11.5, 1.4]].freeze
    PUFF_CLOUDS = 7

    SPARKS = Canvas.parse_row(<<~GRID)
      ........... .....H..... G....G....G F.........F
      ........... .....I..... .H...H...H. ...........
      .....I..... ..H..W..H.. ..I.....I.. ...........
      .....W..... ...IIWII... ........... ...........
      ....WWW.... ...IWWWI... .....I..... ...........
      ..IWWWWWI.. HIWWWWWWWIH GH..I.I..HG F.........F
      ....WWW.... ...IWWWI... .....I..... ...........
      .....W..... ...IIWII... ........... ...........
      .....I..... ..H..W..H.. ..I.....I.. ...........
      ........... .....I..... .H...H...H. ...........
      ........... .....H..... G....G....G F....F....F
    GRID

    # @return [Art::Canvas]
    def spark = Canvas.sheet(SPARKS)

    # @return [Art::Canvas]
    def slash = Canvas.sheet(SLASHES.map { |arc| Canvas.new(SLASH_SIZE, SLASH_SIZE) { |x, y| slash_ink(arc, x, y) } })

    # @param arc [Array] a row of SLASHES
    # @param x [Integer]
    # @param y [Integer]
    # @return [String, nil]
    def slash_ink(arc, x, y)
      first, last, thickness, inks = arc
      across, down = (x - SLASH_PIVOT[0]) / SLASH_REACH[0], (y - SLASH_PIVOT[1]) / SLASH_REACH[1]
      along = ((Math.atan2(down, across) * DEGREES) - first) / (last - first)
      return unless along > 0 && along < 1

      depth = (1 - Math.hypot(across, down)) * SLASH_REACH[0] / (thickness * Math.sin((along**1.6) * Math::PI))
      inks[-1 - (depth * inks.size).floor] if depth >= 0 && depth < 1
    end

    # @return [Art::Canvas] small, middling and large
    def shadow
      Canvas.sheet(SHADOW_RADII.map do |radii|
        Canvas.new(32, 12).ellipse([15.5, 5.5], radii) { |x, y| ["k", Math.hypot(x, y) < 0.75 ? 120 : 70] }
      end)
    end

    # @return [Art::Canvas]
    def bolt
      Canvas.sheet(Array.new(4) do |frame|
        sway = Math.sin(frame * TURN / 4) * 5
        spine = [BOLT_HEAD, [10, BOLT_HEAD[1] + sway], [7, BOLT_HEAD[1] - sway], [1, BOLT_HEAD[1] + (sway / 3)]]
        comet = Canvas.new(24, 12).curve(spine, "B", radii: [4.6, 1.6, 0.6]).curve(spine, "C", radii: [3.8, 0.6, 0.1])
        comet.ellipse(BOLT_HEAD, [3.2, 2.8], "D").ellipse([BOLT_HEAD[0] + 0.5, BOLT_HEAD[1]], [2, 2], "W")
        comet.outlined(["C", 60]).rect([9 - (frame * 2), 1], [1, 1], "D").rect([7 - (frame * 2), 10], [1, 1], "C")
      end)
    end

    # @return [Art::Canvas]
    def puff
      Canvas.sheet(PUFFS.each_with_index.map do |(flight, radius), frame|
        smoke = Canvas.new(PUFF_SIZE, PUFF_SIZE)
        PUFF_CLOUDS.times do |index|
          angle = (index + Noise.white(index, 1)) * TURN / PUFF_CLOUDS
          center = [15.5 + (Math.cos(angle) * flight), 18 - frame + (Math.sin(angle) * flight * 0.8)]
          size = radius * Noise.mix(0.75, 1.1, Noise.white(index, 2))
          cloud(smoke, center, size, frame.zero? ? "7WW" : "4567", frame)
        end
        smoke.outlined(["2", 150])
      end)
    end

    # @param canvas [Art::Canvas]
    # @param center [Array<Numeric>]
    # @param radius [Numeric]
    # @param inks [String] from dark to light
    # @param age [Integer] older smoke is darker
    # @return [Art::Canvas]
    def cloud(canvas, center, radius, inks, age)
      canvas.ellipse(center, [radius, radius]) do |across, down|
        inks[(4.1 - (age * 0.3) - (Math.hypot(across + 0.3, down + 0.45) * 2.2)).floor.clamp(0, inks.size - 1)]
      end
    end
  end
end
