module MistArt
  # Things to collect. A glint sweeps across each and ends in a twinkle.
  module Pickups
    extend self

    OIL, POTION, GEM, KEY = Canvas.parse_row(<<~GRID)
      ....yx...... ....yyxx.... ............ ............
      ...yyxw..... ....yxxw.... ............ ............
      ....xw.xxw.. ...7ZZXXV... ...EEEDDC... .IIIH.......
      ....HG...w.. ....ZUUV.... ..EWEDDDCC.. IHHHHG......
      ...IHGG..w.. ...ZUUUUV... .EEEDDDDCCB. IH..HG......
      ..IHHHGGw... ..ZutttttV.. DDDEEEEECBBB IH..HIIIIIIH
      .IWHHsHGGF.. .ZWuttgttsV. .CCDDDDCBBA. HH..HGGGGGGF
      .IHHssHGGF.. .ZWttgggtsV. ..CCDDDCBA.. HGHHGF..HG.H
      .HHsstsGGF.. .XuttsgssrV. ...CDDCBA... .GFFF...HF.G
      .HGstIsGFF.. .XttsssssrU. ....CDCA.... ........GF.F
      ..GGssGFF... ..XsssrrrU.. .....CB..... ............
      ..xyxxxww... ...VVVUUU... ............ ............
    GRID

    SWORD, SPEAR, HAMMER, BRAND = Canvas.parse_row(<<~GRID)
      ..........77 .........777 .....66..... .......H..G.
      .........765 .......77765 ....6776.... ......GHG...
      ........765. .......76654 ...677665... .....GHIHG..
      .......765.. ........654. ...566HG54.. .....GIWIGF.
      ......765... ......tH.4.. ....55GF543. .....FHIHF..
      .H...765.... .....yxts... .....y44332. .....6FGF4..
      .HH.765..... ....yx..s... ....yx.3321. ....x6544...
      ..HG65...... ...yx....... ...yx...21.. ...xw.......
      ..xGG....... ..yx........ ..yx........ ..xw........
      .xw.GF...... .yx......... .yx......... .xw.........
      Hw...F...... yx.......... Hx.......... Hw..........
      GF.......... x........... GF.......... GF..........
    GRID

    IRON_KEY = KEY.recolored("FGHI", "3467")
    THINGS = [OIL, POTION, GEM, KEY, IRON_KEY, SWORD, SPEAR, HAMMER, BRAND].freeze

    TWINKLES = Canvas.parse_row(<<~GRID)
      ..I.. .....
      ..W.. ..I..
      IWWWI .IWI.
      ..W.. ..I..
      ..I.. .....
    GRID

    # Where the glint's diagonal lies in each frame, as x + y.
    GLINTS = [7, 11, 15].freeze
    # The corner of each thing's twinkle.
    TWINKLE_AT = [[9, 6], [10, 5], [10, 3], [11, 5], [11, 5], [10, 1], [10, 1], [9, 2], [10, 1]].freeze

    # @return [Art::Canvas] a row for each thing
    def sheet
      frames = THINGS.zip(TWINKLE_AT).flat_map do |thing, at|
        [framed(thing)] + GLINTS.map { |glint| framed(glinting(thing, glint)) } +
          TWINKLES.map { |twinkle| framed(thing).stamp(twinkle, *at) }
      end
      Canvas.sheet(frames, columns: 6)
    end

    # @param thing [Art::Canvas]
    # @param glint [Integer]
    # @return [Art::Canvas]
    def glinting(thing, glint) = thing.map { |ink, x, y| [0, 1, -2].include?(x + y - glint) ? "W" : ink }

    # @param thing [Art::Canvas]
    # @return [Art::Canvas]
    def framed(thing) = thing.centered(TILE).outlined(OUTLINE)
  end
end
