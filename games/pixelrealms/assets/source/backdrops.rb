module RealmArt
  # Where fights take place: one view for each landscape, the dragon's lair, and the night that comes back.
  module Backdrops
    extend self

    SIZE = [440, 176].freeze
    HORIZON = 116
    MOON = [176, 36].freeze
    LOOKS = {
      meadow: { far: "ji", near: "edc", tree: GREEN, small: [0, 2, 0, 3] },
      autumn: { sky: "DEzu", far: "xw", near: "yxw", tree: RED, small: [1, 1, 6], peaks: "OPTK" },
      blossom: { sky: "DETS", far: "SR", near: "9ji", tree: PINK, small: [4, 0, 4], peaks: "OPTK" },
      frost: { sky: "BCDE", far: "JI", near: "KJE", tree: :snowy, small: [5], peaks: "HIEK" },
      mountain: { far: "HG", near: "JIH", tree: :pine, small: [5, 5, 0], peaks: "GHIK", lift: 26 },
      sand: { far: "DCB", near: "ZYp", tree: :palm, small: [7, 5], sea: true },
      lair: { sky: "LM#Qt", far: "10", near: "321", small: [5], peaks: "LMMN", clouds: "#Q", lift: 10 },
      night: { sky: "0LAB", far: "gf", near: "hgf", tree: "0fghi", small: [5], peaks: "0123", stars: 150 }
    }.freeze

    # @param name [Symbol] a key of LOOKS
    # @return [Canvas]
    def picture(name)
      look = LOOKS.fetch(name)
      vista = Vista.new(SIZE, LOOKS.keys.index(name))
      distance(vista, look)
      far = vista.hill(look[:sea] ? 88 : 100, look[:sea] ? 0 : 9, look[:far], 22)
      vista.scatter(trees(look[:tree], 0.55), 46) { |x, share| far.call(x) + 6 + (share * 14) } unless look[:sea]
      vista.stand(Landmark.picture(:castle, scale: 1.5), SIZE[0] / 2, 134) if name == :lair
      foreground(vista, look)
      vista.canvas
    end

    # @param kind [String, Symbol, nil] a ramp for leaves, or :pine, :snowy or :palm
    # @param scale [Numeric]
    # @return [Array<Canvas>]
    def trees(kind, scale)
      case kind
      when nil then [Canvas.new(1, 1)]
      when :palm then [Scenery.palm(scale: scale)]
      when Symbol then [Scenery.pine(snowy: kind == :snowy, scale: scale)]
      else Scenery::CROWNS.map { |crown| Scenery.leafy_tree(kind, crown, scale: scale) }
      end
    end

    private

    def distance(vista, look)
      vista.sky(look.fetch(:sky, Vista::DAY), HORIZON)
      look[:stars] ? night_sky(vista, look[:stars]) : clouds(vista, look)
      summits = [[130, 56], [290, 48], [20, 66], [190, 68], [410, 60]].map { |x, y| [x, y - look.fetch(:lift, 0)] }
      vista.mountains(summits, HORIZON, look.fetch(:peaks, "HIJK")) unless look[:sea]
    end

    def clouds(vista, look)
      [[60, 56, 13], [215, 34, 10], [372, 62, 16]].each { |x, y, size| vista.cloud([x, y], size, *look[:clouds]) }
    end

    def night_sky(vista, count)
      stars = [".y. yKy .y.", "K", "E", "z", "D", "K"].map { |grid| Canvas.parse(grid) }
      vista.scatter(stars, count) { |_, share| share * HORIZON * 0.8 }
      vista.canvas.ellipse(MOON, [13, 13]) { |x, y| "z" if Math.hypot(x - 0.5, y + 0.3) > 0.8 }
    end

    def foreground(vista, look)
      vista.hill(HORIZON + 2, 4, "KKE", 4) if look[:sea]
      vista.hill(HORIZON + 7, 4, look[:near], 52)
      things = Canvas.parse_row(Scenery::SMALL_THINGS).values_at(*look[:small])
      vista.scatter(things, look[:small].size * 11) { |_, share| HORIZON + 16 + (share * 44) }
      large = trees(look[:tree], 3)
      vista.stand(large.first, 14, 150)
      vista.stand(large.last, SIZE[0] - 10, 146)
    end
  end
end
