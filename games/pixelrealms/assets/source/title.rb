module RealmArt
  # The title's picture: the hero at the home campfire, looking over the realm to the dragon's castle.
  module Title
    extend self

    SIZE = [640, 384].freeze
    HORIZON = 220
    # The part of it that the launcher shows.
    COVER = [124, 70, 480, 270].freeze

    # @return [Canvas]
    def picture
      vista = Vista.new(SIZE, 5)
      heavens(vista)
      lowlands(vista)
      camp(vista)
      vista.canvas
    end

    # @param picture [Canvas]
    # @param logo [Canvas]
    # @return [Canvas]
    def cover(picture, logo)
      left, top, width, height = COVER
      Canvas.new(width, height).stamp(picture, -left, -top).stamp(logo, 2, 4)
    end

    private

    def heavens(vista)
      vista.sky("BCDEzy", HORIZON)
      [[70, 120, 24], [560, 84, 20], [330, 168, 15], [180, 52, 11], [620, 170, 18]].each do |x, y, size|
        vista.cloud([x, y], size)
      end
      vista.mountains([[30, 140], [250, 160], [140, 128], [400, 150], [610, 136]], HORIZON, "OPTK")
      vista.mountains([[490, 140]], HORIZON + 8, "FGFG")
      vista.canvas.ellipse([490, 186], [44, 9], "G")
      vista.stand(Landmark.picture(:castle), 490, 198)
      vista.stand(Dragon.picture(Model::POSES[4], size: [72, 56], scale: 0.4), 404, 197)
    end

    def lowlands(vista)
      far = vista.hill(212, 8, "ji", 24)
      vista.scatter(Backdrops.trees(:pine, 0.5), 90) { |x, share| far.call(x) + 5 + (share * 16) }
      vista.hill(236, 1, "KEDC", 30)
      middle = vista.hill(266, 12, "Zedc", 30)
      { RUST => 560..640, PINK => 330..410, GREEN => 190..300 }.each do |ramp, columns|
        vista.scatter(Backdrops.trees(ramp, 1), 11, columns) { |x, share| middle.call(x) + 10 + (share * 22) }
      end
      vista.stand(Landmark.picture(:windmill), 446, 292)
      vista.stand(Landmark.picture(:wizard), 520, 304)
    end

    def camp(vista)
      vista.hill(306, 9, "edcb", 80)
      flowers = Canvas.parse_row(Scenery::SMALL_THINGS).values_at(0, 2, 0, 3, 4)
      vista.scatter(flowers, 110) { |_, share| 324 + (share * 60) }
      vista.stand(Backdrops.trees(GREEN, 5).first, 40, 356)
      vista.stand(Backdrops.trees(:pine, 4).first, 616, 372)
      vista.canvas.ellipse([192, 330], [22, 4], "c")
      vista.stand(Wanderer.picture.flipped, 192, 335)
      vista.stand(Jelly.picture(scale: 0.7), 490, 339)
    end
  end

  # The name, in fat golden strokes.
  module Logo
    extend self

    # Each letter's width, and its strokes as curves.
    LETTERS = {
      "P" => [27, [[[0, -42], [0, 0]], [[0, -42], [29, -44], [29, -15], [0, -17]]]],
      "i" => [13, [[[0, -24], [0, 0]], [[0, -37], [0, -38]]]],
      "x" => [29, [[[0, -24], [18, 0]], [[18, -24], [0, 0]]]],
      "e" => [32, [[[1, -12], [19, -13]], [[19, -13], [19, -29], [0, -29], [0, -12]], [[0, -12], [0, 3], [17, -1]]]],
      "l" => [16, [[[0, -42], [-1, -6], [0, 1], [4, 0]]]],
      "R" => [35, [[[0, -42], [0, 0]], [[0, -42], [28, -44], [28, -18], [0, -20]], [[8, -20], [16, -10], [23, 2]]]],
      "a" => [33, [[[19, -24], [19, 0]], [[18, -20], [-6, -36], [-6, 12], [18, -4]]]],
      "m" => [42, [[[0, -24], [0, 0]], [[0, -17], [15, -34], [15, -14], [15, 0]],
                   [[15, -17], [30, -34], [30, -14], [30, 0]]]],
      "s" => [18, [[[15, -23], [-4, -29], [-3, -14], [8, -12]], [[8, -12], [20, -10], [19, 5], [0, -1]]]]
    }.freeze
    SIZE = [344, 72].freeze

    # @return [Canvas]
    def picture
      clay = Clay.new(SIZE, floor: 14)
      left = -157
      "PixelRealms".chars.each_with_index do |letter, index|
        width, strokes = LETTERS.fetch(letter)
        lift = Math.sin(index * Math::PI / 10) * 6
        clay.part(index < 5 ? CREAM : GOLD) do
          strokes.each { |points| clay.limb GOLD, points.map { |x, y| [left + x, y - lift] }, [4.4] }
        end
        left += width + 2
      end
      lettering = clay.finish("q").outlined("q").outlined(INK)
      Canvas.new(*SIZE).stamp(lettering.map { INK }, 0, 3).stamp(lettering)
    end
  end
end
