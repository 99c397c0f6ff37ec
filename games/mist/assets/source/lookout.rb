module MistArt
  # The title's foreground: the hero on a crag, under a dead tree.
  module Lookout
    extend self

    HERO_AT = [62, 143].freeze
    FLAME_AT = [98, 119].freeze
    FLAME_SIZE = [14, 22].freeze
    FLAME_FRAMES = 6
    LIGHT_X = 104
    EMBERS = [[97, 114, "H"], [92, 107, "G"], [101, 104, "G"], [85, 110, "F"], [90, 96, "F"], [78, 99, "F"]].freeze

    HERO = MistArt.part(<<~GRID)
      ....................sttu................
      ..................ssttttuu..............
      ...............rrssstttttuu.............
      .............rrssssttttttuuG............
      ...........rrsssssstttttttuG............
      ..........rrr.rsssstttttttuuG...........
      .........rr...rssssttttttusrG...........
      ..............rssssstttttsrTS...........
      ..............rrsssstttttsrkS...........
      ..............rrssssstttusrTSS.......SS.
      ...............rrsssstttusrTS.......TSSI
      ...............rrrsssstttusr.......uTTS.
      ................rrrrsssstuu.......tuGT..
      ..............rrsrrrrrrrssuuG...sttuG...
      .............rsssssssstttttuuuuttttuG...
      ............rsssssstttttttttuttttttG....
      ...........rrssssstttttttttuusttssu.....
      ...........rsssssstttsttttuusssssr......
      ..........rrssssstttsstttttuGrrrr.......
      .........rrssrssstttsstttttuG...........
      .........rssrsssstttsstttttuG...........
      ........rrssrssstttssstttsuuG...........
      .......rrssrrssstttssstttsuG............
      ......rrsssrsssstttssttttsuGx...........
      .....rrsssrrssstttsssttttsuGH...........
      ....rrsssrrsssstttsrstttssuGw...........
      ..rrrssssrrssstttssrstttstuvx...........
      rrrsssssrrsssstttsrrstttstGvx...........
      .rrssssrrsssstttssrssttsstGwx...........
      ...rrrrrssssttsssrrstttsstvwx...........
      ..rrrrrssssstsssrrsstttsrtvwy...........
      .rr..rrsssrssssrrrssttssrvvww...........
      ....rrsrrrrssrrr.rsstsr.vwvv............
      ...rrr..5rrsrr..vvrssr..vwx.............
      .......56.rr....vvwrr...vwx.............
      ......567.......vvw.....vwx.............
      .....567........vvw.....vwwx............
      ....567........vwwx.....wxxy............
      ...567.........vvwx.....vwwx............
      ...67..........vvw......vwwx............
      ...7...........vvww.....vwwxxy..........
      ...............vvvww....vvwwwx..........
    GRID

    CRAG = [[0, 176], [18, 178], [34, 184], [60, 185], [104, 184], [128, 187], [134, 191], [126, 199], [116, 204],
            [112, 216], [102, 226], [106, 238], [118, 248], [124, 260], [142, 270], [0, 270]].freeze
    LEDGE = [[480, 206], [462, 212], [446, 222], [420, 226], [392, 226], [384, 230], [392, 238], [390, 250],
             [372, 260], [356, 270], [480, 270]].freeze
    # The tree's limbs, each as its points and its brush.
    LIMBS = [[[[8, 186], [26, 140], [-6, 100], [14, 48]], [14, 5, 8, 4]],
             [[[14, 48], [20, 28], [34, 24], [44, 1]], [4, 2.4, 0.6]],
             [[[12, 96], [30, 70], [52, 84], [76, 58]], [4, 2.4, 0.7]],
             [[[48, 76], [52, 62], [44, 54], [54, 40]], [1.8, 0.6]],
             [[[20, 36], [44, 44], [66, 18], [104, 24]], [3, 1.6, 0.6]],
             [[[68, 27], [76, 20], [74, 12], [86, 6]], [1.3, 0.6]],
             [[[12, 60], [4, 44], [8, 30], [-2, 14]], [3, 1.5]],
             [[[62, 71], [72, 76], [80, 70], [90, 74]], [1.2, 0.6]],
             [[[14, 172], [28, 184], [36, 180], [48, 187]], [6, 1]]].freeze
    # Where moss hangs from a limb: x, y and length.
    BEARDS = [[34, 82, 16], [37, 81, 10], [56, 75, 13], [44, 36, 14], [47, 35, 20], [80, 25, 12], [83, 24, 7]].freeze

    # @param canvas [Art::Canvas] the whole picture
    # @return [Art::Canvas]
    def draw(canvas)
      canvas.stamp(tree(canvas)).stamp(rock(canvas, CRAG)).stamp(rock(canvas, LEDGE))
      grass(canvas)
      EMBERS.each { |x, y, ink| canvas[x, y] = ink }
      canvas.stamp(Decor::MUSHROOMS[1], 30, 175).stamp(Decor::MUSHROOMS[2], 452, 205)
      canvas.stamp(hound, 396, 199)
      canvas.line([[99, 160], [104, 140]], OUTLINE, thickness: 4).line([[99, 160], [104, 140]], "x", thickness: 2)
      canvas.stamp(HERO, *HERO_AT).stamp(MistArt.part("HIIHG .yxw."), 101, 139)
    end

    # @param picture [Art::Canvas] with the torch unlit
    # @return [Array<Art::Canvas>] the flame's frames, each with what lies behind it, so that one hides another
    def flames(picture)
      behind = Canvas.new(*FLAME_SIZE) { |x, y| picture[FLAME_AT[0] + x, FLAME_AT[1] + y] }
      Array.new(FLAME_FRAMES) { |frame| behind.copy.stamp(Fire.flame(*FLAME_SIZE, frame.to_f / FLAME_FRAMES)) }
    end

    # @return [Art::Canvas] a hound in moonlight, watching the hero
    def hound
      pose = Hound::REST.merge(Hound::WIND_UP[1])
      Hound.figure(pose).flipped.recolored("k01234efgrstu", "OOOOPQUVXOrss")
    end

    # @param canvas [Art::Canvas]
    # @return [Art::Canvas]
    def tree(canvas)
      shape = Canvas.new(canvas.width / 4, canvas.height)
      LIMBS.each { |points, radii| shape.curve(points, "O", radii: radii) }
      BEARDS.each { |x, y, length| shape.curve([[x, y], [x + 1, y + 5], [x - 2, y + length]], "O", radii: [1, 0.5]) }
      shape.map do |ink, x, y|
        next ink if shape[x + 5, y] || y < 90

        Noise.dither("O0vw", ((y - 90) / 40.0) + (shape[x + 1, y] ? (Noise.smooth(x, y / 6.0) * 2) - 1.6 : 1), x, y)
      end
    end

    # @param canvas [Art::Canvas]
    # @param corners [Array<Array<Integer>>]
    # @return [Art::Canvas]
    def rock(canvas, corners)
      shape = Canvas.new(canvas.width, canvas.height).polygon(corners, "O")
      shape.map { |_, x, y| rock_ink(shape, x, y) }
    end

    # @param shape [Art::Canvas]
    # @param x [Integer]
    # @param y [Integer]
    # @return [String]
    def rock_ink(shape, x, y)
      warmth = Noise.falloff(Math.hypot(x - LIGHT_X, (y - 184) * 2), 92)
      return warmth > 0.2 ? Noise.dither("wxyH", warmth * 3.2, x, y) : "R" unless shape[x, y - 1]

      tone = slab(x, y)
      lip = tone == slab(x, y - 2) ? 0 : 0.9
      return "O" unless tone == slab(x + 1, y + 1)
      return Noise.dither("O0vwx", (warmth * 3.6) + lip + tone - 0.6, x, y) if warmth > 0.15

      Noise.dither("OPQ", lip + (tone * 1.1) - ((y - 200) / 70.0), x, y)
    end

    # @param x [Integer]
    # @param y [Integer]
    # @return [Float] the same number for every pixel of one slab of rock
    def slab(x, y)
      row = ((y + (x * 0.14) + (Noise.smooth(x / 13.0, y / 11.0, 5) * 9)) / 10).floor
      Noise.white(((x + (y * 0.4) + (row * 11)) / 26).floor, row)
    end

    # @param canvas [Art::Canvas]
    # @return [void]
    def grass(canvas)
      { 44 => 176, 108 => 176, 117 => 178 }.each_with_index do |(x, y), index|
        canvas.stamp(Decor::GRASS[index % 2].recolored("mnopq", "vwxyH"), x, y)
      end
      canvas.stamp(Decor::GRASS[1].recolored("mnopq", "OOOPQ"), 436, 215)
    end
  end
end
