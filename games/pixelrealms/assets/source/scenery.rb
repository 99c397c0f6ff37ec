module RealmArt
  # Trees, peaks and small things that stand on the terrain. content/scenery.rb names the frames in the same order.
  module Scenery
    extend self

    TREE = [30, 38].freeze
    PEAK = [56, 44].freeze
    CROWNS = [
      [[0, -22, 7], [-6, -17, 6], [6, -16, 6], [-1, -13, 6]],
      [[1, -25, 5], [-3, -19, 6], [4, -18, 5], [0, -12, 7]]
    ].freeze
    SMALL_THINGS = <<~ART.freeze
      .......... .......... .......... .......... .......... .......... .......... .......... .......... ..........
      .......... .......... .......... .......... .......... .......... .......... .......... ..n....... ..........
      .......... .......... ..K....... .......x.. .......... .......... .......... .......... ..m...n... ..........
      .......... .......... .KxK...... ..x...xvx. ..S....... .......... ...rsr.... ....t..... ..c...m... ...dcc....
      .......... ....y..... ..K....K.. .xvx...x.. .SzS...T.. ...IIH.... ..rKssK... ..t.t.t... ..c.d.c... ..dccccb..
      ..d..d.... ..x.x..y.. ..b...KxK. ..x....b.. ..S...TRT. ..IJIHG... ..qrrrq... ...tut.... ..b.c.c... ..cc.Sccb.
      ..c.dc.d.. ..w.w.x... .......K.. ..b....... ..b....T.. ..HIHHGG.. ....Z..s.. ...s.s.... .cb.b.b.d. ...bccbb..
      ...bcbc... ...vwvw... .......b.. .......... .......b.. ..FGGGFF.. ....X..Z.. ..s...s... ..bbb.bb.. ..........
    ART

    BIRD = <<~ART.freeze
      K.......K ......... .........
      .KK...KK. ......... .........
      ..JK.KJ.. KKKK.KKKK ...K.K...
      ....K.... ...JKJ... .KKJKJKK.
      ......... ......... K.......K
    ART

    # @return [Canvas] with its wings up, level and down
    def bird = Canvas.sheet(Canvas.parse_row(BIRD))

    # @return [Canvas] two frames of swaying for each kind of tree
    def trees
      rows = [0, 1].map do |sway|
        leafy = [GREEN, RUST, RED, PINK].product(CROWNS).map { |ramp, crown| leafy_tree(ramp, crown, sway) }
        [*leafy, pine(sway), pine(sway, snowy: true), palm(sway), bush(sway)]
      end
      Canvas.sheet(rows.transpose.flatten, columns: 8)
    end

    # @return [Canvas] three bare peaks, and the same with snow
    def peaks = Canvas.sheet([false, true].product([0, 1, 2]).map { |snowy, shape| peak(shape, snowy) })

    # @return [Canvas] grass, flowers, stones and the like
    def small_things = Canvas.sheet(Canvas.parse_row(SMALL_THINGS))

    # @param ramp [String]
    # @param crown [Array<Array<Numeric>>] one of CROWNS
    # @param sway [Integer]
    # @param scale [Numeric]
    # @return [Canvas]
    def leafy_tree(ramp, crown, sway = 0, scale: 1)
      planted(ramp[0], scale) do |clay|
        clay.limb WOOD, [[0, -1], [0, -4], [0, -12]], [2.6, 1, 1.8]
        crown.each_with_index do |(x, y, radius), index|
          clay.ball ramp, [x + (index < 2 ? sway : 0), y], [radius, radius * 0.85], rough: 0.7
        end
      end
    end

    # @param sway [Integer]
    # @param snowy [Boolean]
    # @param scale [Numeric]
    # @return [Canvas]
    def pine(sway = 0, snowy: false, scale: 1)
      planted(PINE[0], scale) do |clay|
        clay.box WOOD, [-1, -6], [3, 6]
        [[-4, 10, 0], [-11, 8, 0], [-18, 6, sway]].each do |y, half, shift|
          hem = [[half + 1, y - 1], [half / 2, y], [0, y + 1], [-half / 2, y], [-half, y - 1]]
          clay.slab PINE, [[shift, y - 13], *hem], rough: 0.4
          clay.ball SNOW, [shift - 3, y - 8], [half * 0.7, 4], within: PINE if snowy
        end
      end
    end

    # @param sway [Integer]
    # @param scale [Numeric]
    # @return [Canvas]
    def palm(sway = 0, scale: 1)
      planted(GREEN[0], scale) do |clay|
        clay.limb WOOD, [[-1, -1], [-2, -12], [2, -20]], [2, 1.2]
        [[-7, -28], [9, -28], [-10, -17], [12, -16], [3, -14]].each do |x, y|
          clay.limb GREEN, [[2, -21], [(x + 2) * 0.6, y - 6], [x, y + sway]], [1, 3.5, 0.5]
        end
      end
    end

    # @param picture [Canvas]
    # @param center [Array<Numeric>]
    # @param radii [Array<Numeric>]
    # @return [Canvas] with a shadow on the ground under it
    def shadowed(picture, center, radii)
      Canvas.new(picture.width, picture.height).ellipse(center, radii, SHADOW).stamp(picture)
    end

    private

    def bush(sway)
      planted(GREEN[0], 1) do |clay|
        [[-4, -4], [4, -4], [sway, -6]].each { |at| clay.ball GREEN, at, [5, 4], rough: 0.7 }
        [[-4, -6], [2, -8], [5, -3]].each { |at| clay.ball "s", at, 1 }
      end
    end

    def planted(ink, scale)
      width, height = TREE.map { |side| (side * scale).round }
      clay = Clay.new([width, height], floor: (4 * scale).round, scale: scale)
      yield clay
      shadowed(clay.finish(ink), [(width / 2) + (3 * scale), height - (4 * scale)], [9 * scale, 3.4 * scale])
    end

    def peak(shape, snowy)
      summits = [[[-11, 17], [4, 27]], [[11, 22], [-6, 33]], [[-3, 21], [11, 13]]][shape]
      picture = Canvas.new(*PEAK)
      summits.each { |x, tall| summit(picture, (PEAK[0] / 2) + x, tall + (snowy ? 5 : 0), snowy) }
      picture.outlined("F").map { |ink, x, y| ink if y < PEAK[1] - 7 + (Noise.smooth(x / 3.0, 0) * 4) }
    end

    # A crooked ridge divides the sunny face from the shaded one.
    def summit(picture, middle, tall, snowy)
      top = PEAK[1] - 4 - tall
      picture.rect([0, top], [PEAK[0], tall + 2]) do |x, y|
        down = y - top
        wobble = (Noise.smooth(y / 3.0, middle) - 0.5) * [down, 7].min
        next if (x - middle).abs > (down * 0.56) + 1 + (wobble * 0.4)

        sunny = x < middle + wobble + (down * 0.1)
        next sunny ? WHITE : "I" if snowy && down < (tall * 0.3) + (Noise.smooth(x / 2.0, 5) * 7)

        crag(x, y, sunny)
      end
    end

    # Streaks that run down each face.
    def crag(x, y, sunny)
      along = x + ((sunny ? y : -y) / 2)
      (sunny ? "JIH" : "HGG")[(Noise.smooth(along / 2.0, y / 7.0) * 2.9).floor]
    end
  end
end
