module SunsArt
  # The base tiles. Each ground is painted with a brush as one pattern, two hexes wide and two high, that repeats.
  # It is cut into four hexagons of 128×111, each at the top of a cell of 128×128.
  class Grounds
    WIDTH, HEIGHT = Look::PATTERN

    # Dark, middle and light, and then what is brushed over them, and how many of each.
    STYLES = {
      ocean: [%w[#173f66 #1c4f78 #266088], { waves: 70 }],
      deep_sea: [%w[#14304f #183c5f #1f4a6e], { waves: 50 }],
      shallow_sea: [%w[#1f5c7e #276f8c #35849a], { waves: 80 }],
      grassland: [%w[#47722f #5f8c38 #86a848], { tufts: 330, specks: 30 }],
      plain: [%w[#54763a #6f9044 #98ab56], { tufts: 300, specks: 40 }],
      steppe: [%w[#857f40 #a39a52 #c2b56a], { tufts: 260, pebbles: 14 }],
      desert: [%w[#bd8f52 #d8b06c #eed08e], { dunes: 34, specks: 60 }],
      tundra: [%w[#65705f #858d78 #b4b8a6], { tufts: 110, pebbles: 40, specks: 120 }],
      ice: [%w[#a9c2d8 #d2e2ec #f4f8fa], { dunes: 18, cracks: 9 }],
      mare: [%w[#34343f #41414d #51505c], { pits: 14, specks: 70 }],
      highland: [%w[#77747c #949094 #b5b0ad], { pits: 20, pebbles: 46 }],
      ice_flat: [%w[#8fa9c4 #b7cddf #e2eef6], { cracks: 24 }],
      salt_flat: [%w[#b8ad9e #d5cbba #eee6d6], { cells: 60 }],
      craterland: [%w[#5c5860 #79747a #9d9795], { craters: 22, pits: 40 }],
      blasted_plain: [%w[#4d2f28 #6d4230 #91603c], { cracks: 26, pebbles: 24, embers: 5 }],
      cratered_plain: [%w[#3d2a2a #574038 #7a5c48], { craters: 16, pits: 30 }],
      dry_seabed: [%w[#8a6a4c #a98760 #c9a97c], { cells: 70, specks: 50 }],
      blistering_sea: [%w[#8c1c10 #d9480f #ffa228], { pools: 46, embers: 22 }],
      martian_plain: [%w[#8e4028 #b35c36 #d2834e], { dunes: 14, pebbles: 50 }],
      venusian_jungle: [%w[#123f34 #1f6742 #4f9a4c], { crowns: 330, specks: 30 }],
      oil_marsh: [%w[#3a3226 #5a4c2e #7d6a3a], { pools: 40, tufts: 130 }],
      sulfur_waste: [%w[#b08a24 #d6bb3c #f0e47c], { pits: 16, cracks: 10, specks: 80 }],
      cantaloupe: [%w[#7f9890 #a7b8a4 #d8d8bc], { dimples: 75 }],
      tholin_waste: [%w[#4e2226 #76342e #a05640], { dunes: 16, pits: 14, specks: 90 }]
    }.freeze
    WASHES = [[150, 20, 0.2], [700, 8, 0.22], [2200, 2.8, 0.26]].freeze # how many dabs, how large and how opaque

    # @param tileset [Symbol]
    # @return [Image] a row of four tiles for each ground
    def self.sheet(tileset)
      seed = Look::TILESETS.keys.index(tileset) * 100
      rows = Look::TILESETS[tileset].each_with_index.map { |ground, index| new(ground, seed + index).tiles }
      SunsArt.sheet(rows.flatten, Look::PATTERN_TILES.size)
    end

    # @param ground [Symbol]
    # @param seed [Integer]
    def initialize(ground, seed)
      @ramp, @marks = STYLES.fetch(ground)
      @random = Random.new(seed)
    end

    # @return [Array<Image>]
    def tiles
      pattern = Image.new(WIDTH, HEIGHT, @ramp[1]).paint { |canvas| brush(canvas) }
      repeated = SunsArt.sheet([pattern] * 4, 2)
      Look::PATTERN_TILES.map { |corner| hexagon(repeated.crop([*corner, 128, 111])) }
    end

    private

    def hexagon(box)
      111.times do |y|
        cut = ((y - 55).abs * 32 / 55.5).floor - 1
        [0, 128 - cut].each { |x| box.fill("#00000000", [x, y, cut, 1]) } if cut > 0
      end
      Image.new(128, 128).tap { |cell| cell.draw(box) }
    end

    def brush(canvas)
      @canvas = canvas
      WASHES.each do |count, size, opacity|
        scatter(count, size * 2) { |at, luck| canvas.circle at, [size * 1.5, size * 0.8], color: tone(luck, opacity) }
      end
      @marks.each { |mark, count| scatter(count, 50) { |at, luck| send(mark, at, luck) } }
    end

    # Whatever is near an edge is drawn again beyond the opposite one.
    def scatter(count, margin)
      count.times do
        x, y, luck = @random.rand * WIDTH, @random.rand * HEIGHT, @random.rand
        [x - WIDTH, x, x + WIDTH].product([y - HEIGHT, y, y + HEIGHT]).each do |at|
          yield Vec2[*at], luck if at[0].between?(-margin, WIDTH + margin) && at[1].between?(-margin, HEIGHT + margin)
        end
      end
    end

    def tone(share, opacity) = Palette.fade(Palette.ramp(@ramp, share), opacity)
    def dark(opacity) = Palette.fade(Palette.mix(@ramp.first, Palette::INK, 0.35), opacity)
    def light(opacity) = Palette.fade(Palette.mix(@ramp.last, "#fff6dc", 0.3), opacity)

    def curve(at, length, bow, luck)
      (-4..4).map { |n| at + [n * length / 8.0, Math.sin((n * 0.5) + (luck * 9)) * bow] }
    end

    def jagged(at, luck)
      (1..5).each_with_object([at]) do |n, line|
        line << (line.last + Vec2.from_angle((luck * 720) + (Math.sin(n * luck * 90) * 55), 8))
      end
    end

    def specks(at, luck) = @canvas.circle(at, 0.7 + luck, color: light(0.55))
    def pits(at, luck) = hollow(at, 2 + (luck * 3), 0.45)
    def craters(at, luck) = hollow(at, 5 + (luck * luck * 12), 0.55)
    def dimples(at, luck) = hollow(at, 9 + (luck * 6), 0.28)

    def cracks(at, luck)
      @canvas.lines jagged(at + [0, 1], luck), color: light(0.4), width: 1.2
      @canvas.lines jagged(at, luck), color: dark(0.45), width: 1.2
    end

    def embers(at, luck)
      @canvas.lines jagged(at, luck), color: "#ff701840", width: 4
      @canvas.lines jagged(at, luck), color: "#ffc860d0", width: 1.3
    end

    def tufts(at, luck)
      [-2, 0, 2].each do |x|
        @canvas.line at + [x / 2.0, 0], at + [x + 1, -4 + x.abs * 0.5], color: luck < 0.5 ? dark(0.3) : light(0.3),
                                                                        width: 1.2
      end
    end

    def waves(at, luck)
      @canvas.lines curve(at + [0, 2], 14 + (luck * 20), 1.6, luck), color: dark(0.16), width: 2.4
      @canvas.lines curve(at, 10 + (luck * 18), 1.6, luck), color: light(0.1 + (luck * 0.16)), width: 1.4
    end

    def dunes(at, luck)
      [[4, 7, dark(0.07)], [2, 3, dark(0.13)], [-1, 2, light(0.36)]].each do |y, width, ink|
        @canvas.lines curve(at + [0, y], 36 + (luck * 40), 5, luck), color: ink, width: width
      end
    end

    def pebbles(at, luck)
      @canvas.circle at + [1.4, 1], [2 + (luck * 2), 1.2 + luck], color: dark(0.5)
      @canvas.circle at, [1.4 + (luck * 1.6), 1 + luck], color: light(0.6)
    end

    def cells(at, luck)
      corners = (0..3).map { |n| at + Vec2.from_angle((luck * 360) + (n * 62), 13 + (luck * 5)) }
      @canvas.lines corners, color: dark(0.28), width: 1.1
    end

    def pools(at, luck)
      size = Vec2[7 + (luck * 11), 4 + (luck * 5)]
      [[0, 0], [size.x * 0.6, 3]].each { |shift| @canvas.circle at + shift, size, color: dark(0.6) }
      @canvas.line at - [size.x / 2, 1], at + [size.x / 4, -1], color: light(0.3), width: 1.2
    end

    def crowns(at, luck)
      size = 5 + (luck * 5)
      @canvas.circle at + [2, 3], size, color: dark(0.6)
      @canvas.circle at, size, color: tone(0.25 + (luck * 0.5), 1)
      @canvas.circle at - [size * 0.25, size * 0.3], size * 0.55, color: tone(0.55 + (luck * 0.45), 0.9)
    end

    def hollow(at, size, opacity)
      @canvas.circle at + [size * 0.1, size * 0.12], [size * 1.12, size * 0.88], color: light(opacity)
      @canvas.circle at, [size, size * 0.76], color: dark(opacity * 1.5)
      @canvas.circle at + [size * 0.2, size * 0.16], [size * 0.78, size * 0.58], color: tone(0.4, 0.9)
    end
  end
end
