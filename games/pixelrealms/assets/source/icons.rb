module RealmArt
  # The interface's small pictures, in the order of Look::ICONS.
  module Icons
    extend self

    SIZE = 14
    # A heart, a sword, a shield, a coin, a potion and a boot.
    BAG = <<~ART.freeze
      ............ .........KKJ .xyyyxxxxww. ....xxxx.... ....onnm.... ...oonnn....
      .sts...ssr.. ........KKJH .yDDCCyBBBw. ..xxyyyyxw.. ....nnmm.... ...pooon.KK.
      stKts.sssrr. .......KKJH. .yDCCCyBBBw. ..xyzzyxxw.. ....EKED.... ...onnnmKKJ.
      stttssssssr. ......KKJH.. .yCCCCyBBBw. .xyzyxwwxxw. ....EKED.... ...onnmKJJ..
      sstssssssrr. .....KKJH... .xyyyyyxxxw. .xyzyxwyxxw. ..EEKEEEDD.. ...onnnmJ...
      ssssssssrrr. .xy.KKJH.... .xBBBBxCCBw. .xyyyxwyxxw. .EKtsssssrD. ...onnnm....
      .ssssssrrr.. ..xyKJH..... .xBBBBxCBBw. .xyyxxwyxxw. .EKtssssrrD. ..oonnnm....
      ..ssssrrr... ...xxH...... ..wBBBxBBv.. .xxyxxwyxww. .EtsssssrrD. oopnnnnm....
      ...ssrrr.... ..nmww...... ..wwBBxBvv.. ..xxxxyxww.. .DssssrrrrC. onnnnnmm....
      ....rrr..... xnm..ww..... ...wwwwvv... ..wwxxxwww.. ..DrrrrrrC.. mmmmmmmm....
      .....r...... ww.......... .....wv..... ....wwww.... ...CCCCCC... ............
    ART
    # A heavy blow, a flurry, sleep, mending, a die and a warning.
    MOVES = <<~ART.freeze
      .....s...... ....K.....K. ......DDDDD. ....dddc.... KKKKKKKKKKJ. ....yyxw....
      .s..sts...s. ...KK....KK. .........D.. ....dKdc.... KssKKKKKKKI. ....yzxw....
      ..sstxtsss.. ...KJ....KJ. ........D... ....dddc.... KssKKKKKKKI. ....yyxw....
      ..stxyxts... ..KKJ...KKJ. .......D.... ddddddddddc. KKKKKKKKKKI. ....yxxw....
      .stxyzyxts.. ..KJ....KJ.. ......CCCCC. dKddddddccb. KKKKssKKKKI. ....xxxw....
      stxyzKzyxtss .KKJ...KKJ.. DDDD........ ccccddcbbbb. KKKKssKKKKI. .....xw.....
      .stxyzyxts.. .KJ....KJ... ..D......... ....ddcb.... KKKKKKKKKKI. .....xw.....
      ..stxyxts... .JI....JI... .D.......... ....ddcb.... KKKKKKKssKI. ............
      ..sstxtss... JI....JI.... CCCC........ ....cbbb.... KKKKKKKssKI. ....yxxw....
      .s..sts..s.. I.....I..... ............ ............ JIIIIIIIIIH. ....xxww....
      .....s...... ............ ............ ............ ............ ............
    ART
    GEM = <<~ART.freeze
      ...eeeddc...
      ..eKKedddc..
      .eKeedddccb.
      .ddddcccbbb.
      .cdeedccbba.
      ..cdedcbba..
      ...cddcba...
      ....cdba....
      .....cb.....
    ART
    # For the map, in the order of Landmarks::KINDS as far as the windmill; then a shrine, the castle and the hero.
    MARKS = <<~ART.freeze
      ...s... ...s... ...OO.. ..ss... ....... ...x... HIIIIH. .SS.SS. K..s..K ...x... 3.3.3.3 ..sss..
      ..sZs.. ..sx... ..ON... .3332.. .onnnm. ..yxx.. .I..H.. STSRRRQ .KsssK. .sssss. 3333332 .tsssr.
      ..sZs.. ..xys.. ..ONN.. 343322. onnnnnm .yxxxw. .I..H.. SSRRRRQ ..KmK.. sssssss .3NNN2. sssrrrr
      .ssZss. .sxyxs. .OyNNM. 3t0t02. xxxyxxx yxxxxww .I8.H.. .RRRRQ. .KZZYK. .K...J. .33x32. .WkWkV.
      .sZlZs. .sxzxs. .xxxxw. 333222. nnnxnnm .ZmZCY. .I..H.. ..RRQ.. K.ZZY.K .K.y.J. .3xLx2. .WWWWV.
      ssZlZss nnmnnmm ONNNNMM .3222.. nmmmmmm .ZmZYY. HH..GG. ...Q... ..ZmY.. IIIIIIH .3xLx2. ..CCB..
    ART

    # @return [Canvas]
    def sheet
      gem = Canvas.parse(GEM)
      gems = [gem, gem.recolored(GREEN, BLUE), gem.recolored(GREEN, RED)]
      icons = [*Canvas.parse_row(BAG), *Canvas.parse_row(MOVES), *gems].map { |icon| icon.centered(SIZE).outlined(INK) }
      Canvas.sheet([*icons, gem.map { "X" }.centered(SIZE).outlined("n")], columns: 8)
    end

    # @return [Canvas] one that flies from a beaten creature
    def coin = Canvas.parse(".xxx. xzyyw xyyxw xyxxw .www.").padded.outlined("v")

    # @return [Canvas]
    def marks = Canvas.sheet(Canvas.parse_row(MARKS).map { |mark| mark.centered(9).outlined(INK) })

    # @return [Canvas] pointing right, and then turned by each sixteenth of a circle
    def arrows
      frames = Array.new(16) do |turn|
        clay = Clay.new([21, 21], floor: 11)
        corners = [[9, 0], [-1, -6], [-1, -2.5], [-7, -2.5], [-7, 2.5], [-1, 2.5], [-1, 6]]
        clay.slab GOLD, (corners.map { |corner| (Vec2.from(corner).rotate(turn * 22.5) + [0.5, 0.5]).to_a })
        clay.finish
      end
      Canvas.sheet(frames)
    end
  end
end
