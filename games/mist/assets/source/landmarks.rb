module MistArt
  # What stands in the halls, so that one can be told from another: a statue, an obelisk and a well.
  module Landmarks
    extend self

    SIZE = [32, 48].freeze
    SHINING = "CDE".freeze

    # The left halves. The right ones are their reflections, in shade.
    STATUE, OBELISK, WELL = Canvas.parse_row(<<~GRID)
      .............. .............7 ..............
      ..7........... ............76 ..............
      .776.......... ...........765 ..............
      .7666.......77 ..........7665 ..............
      .76566.....766 .........76655 ..............
      776556....7666 .........66666 ..............
      7665566...7655 .........65444 ..............
      7656556..76521 .........6544D .............u
      76555666.76211 .........654D4 ..........uuut
      66565556.762E1 .........6544D .......uuutttt
      66555655565211 .........65444 ....uuuttsttst
      65656554766522 ........765444 .uuuttsttsttst
      65555547666552 ........6554DD uttsttsttsttst
      65656547656655 ........6544D4 srrsrrsrrsrrsr
      .5555476556666 ........6544DD ..yxw.........
      .5656476556777 ........654444 ..yxwyyyyyxefe
      .555.4765556DE ........65444E ..yxwwwwwwwded
      .565..765557DD ........6544ED ..yxw........e
      ..55..76554566 .......7654ED4 ..yxw........d
      ..54..66555455 .......65544ED ..yxw......665
      ..5...66545554 .......654444E ..yxw......yxx
      ......66545654 .......6544444 ..yxw......xww
      .....766545654 .......654D44D ..yxw.77777777
      .....765445654 .......6544D4D ..yx7766666666
      .....765456654 .......65444DD .7yx6621111111
      .....665456554 .......654n444 776621BBBBBBBB
      ....7654456554 ......7654no4D 7661BBCCCDDCCC
      ....7654566554 ......655nop44 7662BCCDDEEDDE
      ....6544565543 ......654onn44 67766BBCCCDDCC
      ...77777777777 ....7777777777 56677777777777
      ...66666666666 ....6666666666 55456666666666
      ...54444444444 ....5444344443 54435544355443
      ...54n44334444 ..777777777777 43324433244332
      .7777po7777777 ..666po6666666 554355on355443
      .666onn6666666 ..54onn4344443 n4424on3244332
      .5444n44344443 ..433n33233332 on33n322133221
      .n332332233332 ..on2222122221 .nm22211112211
    GRID

    # @return [Art::Canvas]
    def sheet = Canvas.sheet([STATUE, OBELISK, WELL].map { |half| whole(half) })

    # @param half [Art::Canvas]
    # @return [Art::Canvas]
    def whole(half)
      shaded = half.flipped.recolored("34567nopstuxy", "23345343rstwx")
      top = SIZE.last - half.height - 1
      Canvas.new(*SIZE).stamp(half, 2, top).stamp(shaded, 2 + half.width, top).outlined(OUTLINE)
    end
  end
end
