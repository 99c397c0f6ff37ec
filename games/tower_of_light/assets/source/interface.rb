module TowerArt
  # Frames, buttons and icons.
  module Interface
    extend self

    ICON = [11, 11].freeze
    # In the order that scenes/look.rb lists them.
    ICONS = Canvas.parse_row(<<~GRID) + Canvas.parse_row(<<~MORE)
      .hh...hh. ....t.... ....e.... .QQQ..... ..ooooo.. ..4555... .......55 ....p.... 444555443
      hiih.hhhg ...tts... ....d.... QiiQQ.... .oppoonn. .45..455. ......554 ....o.... 455554432
      hi5hhhhhg ...tss... ...ded... QiQ...... oppnponno ......455 .....554. .o.opo.o. 455s4s432
      hihhhhhgg ..t5ssr.. ddde5eddc QQQ..iiQ. opnpoonon .......55 .c..554.. ..op5po.. 4554s4432
      .hhhhhgg. .tt5sssr. .cdeeedc. QiQ.iiQQQ oppoonoon .......55 .dc554... pop555pop 345s4s332
      ..hhhgg.. .tssssrr. ..cdddc.. QiQQiQQQh .oonoonn. .......54 ..dc4.... ..op5po.. .3444332.
      ...hgg... .sssrrrq. .cddcddc. QQiiQQQhh ..nnnnm.. ......543 .CBdc.... .o.opo.o. ..34332..
      ....g.... ..srrrq.. .cc...cb. .hQQQhhh. ....nm... ..4..443. CB..cb... ....o.... ...332...
      ......... ......... ......... ......... ....nm... ...3333.. B........ ....p.... ....2....
    GRID
      ....d.... .....JJ.. ..KLLLK.. ...CD.... ...CD.... ..44..... ..KLLLK.. ....e.... .........
      ...dd.... ...tt.... .KLLLLLK. ..4554... ..4554... .4t...... .KsttsrK. ...e5d... ....x....
      ..cded.d. ..tt..... .LLLLLLK. ...43.... ...t3.... 4tt...e.. Ks5ettsrJ ..e5ted.. ...xxw...
      .cdeedcd. .tts..... .kkLkkLK. .45hh43.. ..tss3... 4ts..e5e. Kte5etsrJ .e5tstdc. ..xxxww..
      .cde5edc. .tts..... .khLkhKJ. 4hiihhg3. .t5ssr3.. 4ts...e.. KstetssrJ ..dtsdc.. .xxxwwwv.
      ..de5ed.. .tts...s. .KLkLKJ.. 4i5hhhg3. t5sssrr3. 4tss..... KrsssrrqJ ...ddc... ...xww...
      .JKLLLKJ. ..tssss.. ..LLLK... 4hhhhgg3. 4ssrrrq3. .4tsssr.. KrrrrqqqJ ....c.... ...xwv...
      ...JKJ... ...ssr... ..KkKk... .3ggggf.. .333322.. ..4srr... LLLLKKKJJ ......... ...wvv...
      ..JKKKJ.. ......... ......... ......... ......... ......... ......... ......... .........
    MORE

    # The inks of a frame, from its edge inward; the last fills it.
    FRAMES = {
      panel: %w[k b a k l], slot: %w[k 1 k], button: %w[k 2 1], button_focused: %w[k d a], button_pressed: %w[k b A]
    }.freeze
    # Panels are darker than anything in the picture, so that text stands out.
    PALETTE = Art::Palette.new(RAMPS.merge("l" => %w[#1a1428]))

    # @return [Art::Canvas]
    def icons = Canvas.sheet(ICONS.map { |icon| icon.centered(*ICON).outlined(OUTLINE) })

    # @return [Art::Canvas] a dark band with gold edges, which fades at both ends
    def ribbon
      Canvas.new(128, 8) do |x, y|
        strength = (Noise.falloff(x - 63.5, 64) * 4).clamp(0, 1)
        [y.between?(1, 6) ? OUTLINE : "c", (strength * 215).round]
      end
    end

    # @param name [Symbol] a key of FRAMES
    # @return [Art::Canvas] a nine-slice
    def frame(name)
      inks = FRAMES.fetch(name)
      frame = Canvas.new(24, 24) do |x, y|
        near, far = [[x, 23 - x].min, [y, 23 - y].min].sort
        next if far.zero?
        next "edccb"[far - 1] if name == :panel && far.between?(1, 5) && near.between?(1, far < 3 ? 2 : 1)

        inks[near] || inks.last
      end
      frame.map { |ink, _x, y| y == 22 ? DARKER.fetch(ink, ink) : ink }
    end
  end
end
