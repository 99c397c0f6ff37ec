module MistArt
  # Litter for the floor, a tile each. It has a shadow but no outline, so that nobody takes it for a pickup.
  module Decor
    extend self

    SHADOW = ["0", 110].freeze
    LIP = ["f", 150].freeze
    SHINING = "BCDE".freeze

    BONES = Canvas.parse_row(<<~GRID)
      .............. .............. .............. ..............
      ...fgggf...... .........gg... ....g..g...... ..........g...
      ..fgggggf..... .........ggg.. .g..gf.gf.g... ...gg....gf...
      ..ggggggg..... ..gg....gfff.. .gf.af.af.gf.. ..gggg..gf....
      ..g11g11f..... .gggg..gf..... .af..f..f.af.. ..g1g1..f.....
      ..f11g11f..... ..ffggff...... gggfggfggfgggf ..fggf........
      ..efg1gfe..... .....gggg.gg.. .af.af.af.af.. ...ff.........
      ...fgggf...g.g ..ggf..ffggg.. .gf.gf.gf.f... ........g...g.
      ...g.g.g...ggf .ggf......ff.. .f..gf.f...... ..f.....gggggf
      .........ggf.. ..ff.......... ....f......... .....gf.f...f.
      ........gff... .............. .............. ..............
    GRID

    GRASS = Canvas.parse_row(<<~GRID)
      .............. ......q....... .............. ..............
      .............. ..q...p....... ...........g.. ...q..........
      .....q........ ..p...p...q... ..g.......gHg. .q.p.q........
      ..q..p..q..... ...p..po..p... .gHg.......g.. .p.o.p........
      ..pp.p.pp..... q..po.oo.po..q ..g...q....o.. ..non.........
      ...o.oop...q.. .p.oo.on.on.p. ..o...p...po.. ..mmm.....q...
      .p.ononn..p... .oo.onon.on.o. ..op..o.p.on.. ........q.p...
      ..onnmnm.on... ..on.nnmnn.on. .pon.pon...m.. ........p.o.p.
      ...mmmm..mm... ...nmnmmnmnm.. ..mm..mm...... ....p....non..
      .............. ....mmmmmmm... .............. ....nm...mm...
    GRID

    CRACKS = Canvas.parse_row(<<~GRID)
      a............. .............. .............. ..............
      .aa........... ...........aa. ...5665....... .........55...
      ...a.......... .....aa11aa... ..566554...... ..56....5543..
      ...1a......... ...aa1111a.... ..455443...... ..43....4332..
      ....11a....... ..a111aab1.... ..344332..55.. ..............
      ......111..... ..1aabbbbb1... ...2222..5543. .....565......
      ......a.11a... ..1bbb5bbbba.. .........3332. ....55443..5..
      .....a....1... .aabb43bbba... .54........... ....33332..3..
      ..........aa.. a...abbaaa.... .32...54...... .5............
      ............aa .............. ......32...... .3......4.....
    GRID

    MUSHROOMS = Canvas.parse_row(<<~GRID)
      ...DDDC....... .............. ........DD.... ..............
      ..DEDDCC...... .....DD....... .......DEDC... ..............
      .DDDCCECC..... ....DEDC...... .......DDCC... ...DD.........
      .CCECCCCB..... ....DDCC...... .......CCCB... ..DECC........
      ..BBBBBB..DD.. ...CCCCBB..... ..DD....g..... ..BBBB....DC..
      ....fe...DECC. .DC..gf...DD.. .DECC...gf.... ...gf....CCBB.
      ....gf...BBBB. CCBB.gf..DECC. .BBBB....f.... ...gf.....f...
      ....gf....gf.. .gf..gf..BBBB. ..gf....gf.DC. ..nmmn.DC.fn..
      ...ggfe...gf.. .gf.ngfn..gf.. ..gf....gf.f.. .......f..m...
      ..nmnmmn.nmm.. nmmnmmmmnnmmn. .nmmn..nmmnmn. ......nm......
    GRID

    # Each puddle is a few overlapping pools of [x, y, radius across, radius down].
    PUDDLES = [
      [[7, 7, 6.5, 3.4], [10, 10, 4.5, 2.6]], [[5, 5, 4.4, 2.5], [9, 9, 5.5, 3.2]],
      [[8, 7, 4.6, 2.6], [3, 12, 2.4, 1.3]], [[10, 5, 4.4, 2.4], [6, 9, 5.4, 3.3], [13, 13, 1.5, 1.2]]
    ].freeze

    # @return [Art::Canvas] a row of each kind
    def sheet
      bones = laid(BONES).map { |tile| tile.map { |ink| ink == "g" ? ["g", 190] : ink } }
      tiles = bones + PUDDLES.map { |pools| puddle(pools) } + laid(GRASS + CRACKS + MUSHROOMS)
      Canvas.sheet(tiles, columns: 4)
    end

    # @param things [Array<Art::Canvas>]
    # @return [Array<Art::Canvas>] each on a tile, over its shadow
    def laid(things)
      things.map do |thing|
        shadow = thing.map { |ink| "ab1".include?(ink) ? LIP : SHADOW }
        Canvas.new(TILE, TILE).stamp(shadow, 1, 4).stamp(thing, 1, 3)
      end
    end

    # @param pools [Array<Array<Numeric>>]
    # @return [Art::Canvas]
    def puddle(pools)
      shape = Canvas.new(TILE, TILE)
      pools.each { |pool| shape.ellipse(pool.first(2), pool.last(2), "U") }
      water = shape.map do |_, x, y|
        next ["R", 230] unless shape[x, y - 1]
        next ["X", 200] unless shape[x, y + 1]

        [y.odd? && Noise.smooth(x / 2.0, y, pools.size) > 0.62 ? "X" : "U", 200]
      end
      water.outlined(["1", 60])
    end
  end
end
