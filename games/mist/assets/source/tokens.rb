module MistArt
  # The editor's tools, each as large as a square of its map. Creatures lend their faces, and things their pictures.
  module Tokens
    extend self

    WALL, FLOOR, ROOM, ERASE = Canvas.parse_row(<<~GRID)
      77776777767776 fffebffffffeeb 66666666666665 ........uut...
      66665666656665 eeddbeeddddddb 54444444444443 .......uuutt..
      22222222222222 edddbeddddcddb 54bbbbbbbbbb43 ......uuutttt.
      55525555525554 ddccbddddccccb 54cddcdddcdd43 .....uuutttsss
      44424444424443 bbbbabbbbbbbba 54ddddddGddd43 ....7uutttsss.
      22122222122222 ffffffeebfffeb 54dcddcGHGdcdd ...777tttsss..
      52555552555552 eedddddcbedddb 54dddddHIHdddd ..77776tsss...
      42444442444442 eddcddddbeddcb ddddcdd545ddcd .777766srs....
      12222212222221 dddddcccbddccb dddddddd3ddd65 .67666544.....
      55525555525554 bbbbbbbbabbbba ddcdddcddddd43 ..666544......
      44424444424443 ffebfffffebffe 65ddddddcddd43 ...6544.......
      33323333323332 eddbeddddcbedd 54666666666643 ....44........
      22122222122222 ddcbdddcccbddc 54444444444443 ..............
      11111111111111 bbbabbbbbbabbb 32222222222222 .XX.XX.XXX.XX.
    GRID

    EXIT, DOOR, SPIKES, BRAZIER = Canvas.parse_row(<<~GRID)
      ....677765.... 66666666666665 ..7....7....7. .......G......
      ..6776666554.. 43333333333332 ..7....7....7. ......GG..F...
      .676kkkkkk543. 65.65.65.65.65 .765..765..765 ...F.GHHG.....
      .76kIIWWIIk43. 54.54.54.54.54 .654..654..654 ....GHIHGG....
      76kHIWWWWIHk43 54.54.GG.54.54 43333333333332 ...GHIWIHGF...
      76kHIWWWWIHk43 54.54G..G54.54 43223322332232 ...GHIWWIHG...
      54kHIWWWWIHk32 66665HHHG66665 43273322733222 .6.FGHIIHGF.5.
      76kHIWWWWIHk43 43333HkkG33332 43273322733222 .566777666554.
      65kHIWWWWIHk43 54.54HHkG54.54 43765337653322 ..3455444332..
      54kGHIWWIHGk32 54.54GGGF54.54 43654336543322 ...wxyyxxww...
      76kGHIIIIHGk43 54.54.54.54.54 43223322332232 .....2332.....
      65kGGHHHHGGk43 66666666666665 43333333333332 ....345432....
      65kFGGGGGGFk43 43333333333332 22222222222222 ...43.43.32...
      77766666666554 43.43.43.43.43 .............. ..543.43.332..
    GRID

    # @return [Art::Canvas] in the order of the editor's palette
    def sheet
      drawn = [WALL, FLOOR, ROOM, ERASE].map { |icon| framed(icon) } + [face(Hero.sheet, 5, 3), framed(EXIT)]
      props = [BRAZIER, SPIKES, DOOR].map { |icon| framed(icon) } << face(Props.crate, 1, 5)
      marks = [9, 41, 73].zip([12, 22, 25]).map { |x, y| face(Landmarks.sheet, x, y) }
      Canvas.sheet(drawn + foes + people + props + marks + Pickups::THINGS.map { |thing| framed(thing) }, columns: 8)
    end

    # @return [Array<Art::Canvas>]
    def foes
      [face(Hound.sheet, 23, 10), face(Wraith.sheet, 8, 3), face(Spider.sheet, 13, 12), face(Bat.sheet, 9, 7),
       face(Warden.sheet, 25, 16)]
    end

    # @return [Array<Art::Canvas>]
    def people = [8, 43, 69].map { |y| face(People.sheet, 8, y) }

    # @param sheet [Art::Canvas]
    # @param left [Integer]
    # @param top [Integer]
    # @return [Art::Canvas] the part of a sheet that starts there
    def face(sheet, left, top) = framed(Canvas.new(TILE - 2, TILE - 2) { |x, y| sheet[left + x, top + y] })

    # @param icon [Art::Canvas]
    # @return [Art::Canvas]
    def framed(icon) = icon.centered(TILE).outlined(OUTLINE)
  end
end
