module MistArt
  # The way out: an arch whose portcullis rises on a sunlit meadow.
  module Gate
    extend self

    SIZE = 48
    MIDDLE = 23.5
    # The row where the arch springs from its posts.
    SPRING = 25
    INNER = 13
    OUTER = 20
    SILL = 45
    WEDGES = 9
    # Each frame is [how far the portcullis has risen, how much day shows].
    OPENING = [[0, 0], [4, 0.3], [11, 0.55], [18, 0.8], [25, 1], [30, 1]].freeze

    PILLAR = MistArt.part(<<~GRID)
      ..76..
      .7665.
      .6554.
      ..43..
      677665
      455443
      .2221.
      .6554.
      .6544.
      .5443.
      .2221.
      .6554.
      .65p4.
      .5pon.
      .22n1.
      .65o4.
      .6544.
      .5443.
      .2221.
      .6554.
      .o544.
      6po665
      onn443
      nm3322
    GRID

    KEYSTONE = MistArt.part(<<~GRID)
      67777665
      655HH543
      65HIHG43
      .5HHGG3.
      .55GG43.
      .544443.
      ..3332..
    GRID

    LOCK = MistArt.part(<<~GRID)
      .IIHHG.
      IHkkkGF
      IHkkkGF
      HHHkGGF
      HHGkGGF
      .GGFFF.
    GRID

    # @return [Art::Canvas]
    def sheet = Canvas.sheet(OPENING.map { |lift, day| masonry.stamp(doorway(lift, day)).stamp(KEYSTONE, 19, 2) })

    # @return [Art::Canvas] only the daylight, to draw unlit over the sheet
    def glow = Canvas.sheet(OPENING.map { |lift, day| day.zero? ? Canvas.new(SIZE, SIZE) : doorway(lift, day) })

    # @param x [Integer]
    # @param y [Integer]
    # @return [Float] the distance from the arch's centre line
    def reach(x, y) = Math.hypot(x - MIDDLE, [SPRING - y, 0].max)

    # @return [Art::Canvas]
    def masonry
      arch = Canvas.new(SIZE, SIZE) { |x, y| arch_ink(x, y) if reach(x, y) < OUTER && y <= SILL }
      arch.rect([8, SILL], [32, 2]) { |x, y| x % 8 == 7 ? "3" : "64"[y - SILL] }
      arch.outlined(OUTLINE).stamp(PILLAR, 0, 22).stamp(PILLAR, 40, 22)
    end

    # @param x [Integer]
    # @param y [Integer]
    # @return [String]
    def arch_ink(x, y)
      radius = reach(x, y)
      return "1" if radius < INNER + 1

      course = y > SPRING ? (y - SPRING) / 5.0 : Math.atan2(SPRING - y, x - MIDDLE) / Math::PI * WEDGES
      return "2" if course % 1 < 0.15
      return "3" if radius < INNER + 2
      return "nop"[(x + y) % 3] if Noise.smooth(x / 3.0, y / 3.0, 6) > 0.78

      "4567"[(radius > OUTER - 1.3 ? 2 : 0) + (Noise.white(course.floor, 3) > 0.3 ? 1 : 0)]
    end

    # @param lift [Integer]
    # @param day [Numeric]
    # @return [Art::Canvas]
    def doorway(lift, day)
      view = Canvas.new(SIZE, SIZE) do |x, y|
        bar_ink(x, y + lift) || view_ink(x, y, day) if reach(x, y) < INNER && y < SILL
      end
      lift.zero? ? view.stamp(LOCK, 19, 28) : view
    end

    # @param x [Integer]
    # @param y [Integer] from the top of the frame, with the portcullis down
    # @return [String, nil]
    def bar_ink(x, y)
      return if y >= SILL
      return x % 5 == 3 ? "6" : "42"[(y % 8) - 6] if y % 8 >= 6 && y < SILL - 3

      "42"[(x % 5) - 3] if x % 5 == 3 || (x % 5 == 4 && y < SILL - 2)
    end

    # @param x [Integer]
    # @param y [Integer]
    # @param day [Numeric]
    # @return [String]
    def view_ink(x, y, day)
      return Noise.dither("k0bfgI", (day * 5) - ((SILL - y) / 14.0) + 1, x, y) if day < 1

      hill = 34 + (Math.sin(x / 4.0) * 1.6)
      return Noise.dither("XZIW", 3.9 - (Math.hypot(x - MIDDLE, y - 31) / 5.5), x, y) if y < hill
      return "I" if (x - MIDDLE - (Math.sin(y / 2.0) * 1.5)).abs < (y - 32) / 2.2

      Noise.dither("opq", 2.4 - ((y - hill) / 5), x, y)
    end
  end
end
