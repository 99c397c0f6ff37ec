module TowerArt
  # Furniture, hangings and litter. Each has four frames: two in chaos, and two in the light.
  module Props
    extend self

    SIZE = [28, 40].freeze
    # A frame's centre lies 8 pixels above the centre of its cell.
    GROUND = 37
    # Where the balls of leaves lie in a crown, from back to front.
    CLUMPS = [[0, -0.45], [-0.5, -0.1], [0.5, -0.1], [-0.35, 0.35], [0.35, 0.35], [0, 0]].freeze

    FURNITURE = TowerArt.halves([:tomb, :candelabra, :desk, :globe, :anvil, :crucible, :pillar, :crystal], <<~GRID)
      .......... .......... .......... .......... .......... .......... .......... .........e
      .......... .......... .......... .......... .......... .......... .........d ........de
      .......... .......... .......... .......... .......... .......... ........de ........de
      .......... .........d .......... .......... .......... .......... ........ee .......cde
      .......... .........e .......... .......... .......... .......... .......2cd .......cde
      .d........ .........L .......... .......... .......... .........d ..bcddeeee ......bcde
      .e..344444 ...d.....L .......... .......... .......... ......d.de ..abccdddd ......bcde
      .L.3455555 ...e.....K ..d....... ......bcdd .......... .....cd.de ...IJKKKKK ......bcd5
      .K.3444KLL ...L....bc ..e....... .....c.rss .......... .....cdcde ....JLKLKL ......bce5
      .K.344JKJL ...L.....b ..L....... ....c.rswx .......... ....bcddee ....JLKLKL ......bcde
      ...3444JKL ...K.....c ..K.KLLLLK ....crswww .......... ..23333333 ....JLKLKL ......abcd
      ...344JKKK ..bcb....b .bcbLJJJLK ....brssws 3445555555 .234Qdeede ....JLKLKL .......bcd
      ...34JKLKL ...b.....c DDDDLLLLLK ....bqrsss .334444444 .23QQdQdQQ ....JLKLKL .......abc
      ...34JKJLL ...ab...bc CDDDLJJJLK ....b.qrvv ...2333333 .123333333 ....JLKLKL ........bc
      ...344JKKJ ....abbbcb CDDDgggggg .....b.qqr ......1222 .122333322 ....JLKLKL ........ab
      ...344JKLJ .........c BCCCCCCCCh ......abbb .......122 ..1222222c ....JLKLKL .........a
      ...344JKLJ .........b ABBBBBBBBh .........B .......233 ..11222ccd ....JLKLKL ..........
      ...3444JK4 ........bc .BCAAAAAAA ........BC .....23344 ...1122222 ....IKJKJK .....KLLLL
      ...2333333 .........b .BC....... .........B ...BCCCCCC ....211111 ...bcddddd ....JKKKKK
      ...122222b .........b .BC....... .......BBC ...ABBCBBC ...22..... ..JKLLLLLL .....IJJbc
      ...1221bbc .......bcc .AB....... .....BCC.B ...ABBBABB ..232..... ..IJKKKKKK ....JKKKKK
      ..22222222 .....abbbb .AB....... ....AB...A ..AABABABA ..121..... ..IIJJJJJJ ...IJJJJJJ
    GRID

    HANGINGS = TowerArt.halves([:torch, :niche, :banner, :window, :furnace, :lantern], <<~GRID)
      ...... ...... bcccdd ....11 ...... ......
      .....d ...333 .ghhhh ...1st ..2333 .....1
      ....cd ..3111 .ghhhh ..1sst .23111 .....2
      ....de .31111 .ghhhd .1h1td 231Q11 ....12
      ...cde .31KLL .ghdhd .1hh1e 21Qc1Q ...122
      ....ce .31LkL .ghhde .1ih1d 21QdQc ...2de
      ...233 .31KLk .ghdee .11111 21cdcd ...2de
      ....12 .311Kk .ghhde .1ts1x 21dede ...2cd
      .....B .23333 .ghdhd .1ss1w 233333 ...122
      ....2C ...... .ghhhh .1sr1w 122222 .....1
      .....B ...... .gghhg .1rr1v ...... ......
      .....A ...... .cdgg. .11111 ...... ......
      ...... ...... .c.... 344444 ...... ......
    GRID

    LITTER = [:bones, :rubble, :flowers, :papers, :embers, :candles].zip(Canvas.parse_row(<<~GRID)).to_h
      .KLK........ ............ ..i......... .KLLL....... ............ .d..........
      KkLkK....... ....33...... .idi....t... .LJJL....... ...Q........ .e......d...
      .KLK.....K.. ...3432..... ..i....tet.. .LLLL..KLL.. ..1d1....... .L...d..e...
      .J.J....KK.. ...2221...3. ..v..L..t... .LJJK.KLJLK. ..111....c.. .L...e..L...
      .......K.... .........321 ..v.LdL.v... .KKK..LJLLK. ........1Q1. .K...L..K...
      ..K..KK..... .32......... .....L..v... .......KLK.. .....Q..111. JKJ..K.JKJ..
      ...KKK...... .21...2..... .....v...... ............ ....111..... ....JKJ.....
    GRID

    GROWTHS = Canvas.parse_row(<<~GRID)
      .......... .......... ..p....... ....p..... .......... ..........
      .......... .......... ..on...... ...no..... ....e..... ....d.....
      ...nnnn... .......... ...n...p.. ...n....p. ...e5e.... ...ded....
      ..nLLLKn.. ...nnnn... ...nm..o.. ..nm...no. ....e...d. ....d...e.
      .mnLhkKnm. .mnoonnnm. ..onm.nm.. ..onm..n.. .d..w..ded .e..w..e5e
      .mnKhkJnm. .mnllllnm. ..nm..nm.. ...nm.nm.. ded.w...d. e5e.w...e.
      lmmnnnnmml lmmnnnnmml .mnml.nml. .mnml.nml. .d.xw...w. .e.xw...w.
      .llmllmll. .llmllmll. llmlllmlll llmlllmlll .w..vx..v. .w..vx..v.
    GRID

    # @return [Art::Canvas] a row for each prop, in the order that scenes/view/scenery.rb lists them
    def sheet
      standing = FURNITURE.merge(tree: foliage(11, 14), bush: foliage(8, 0)).values
      frames = standing.map { |part| shadowed(TowerArt.standing(part, SIZE, GROUND)) } +
               HANGINGS.values.map { |part| TowerArt.standing(part, SIZE, GROUND + 1) } +
               LITTER.values.map { |part| Canvas.new(*SIZE).stamp(part, 8, 24) }
      Canvas.sheet(frames.flat_map { |frame| moods(frame) } + growths, columns: 4)
    end

    private

    def moods(frame)
      chaos = frame.recolored("abcdeQuvwxqrsthi", "lmnopollmnlmnomo")
      [chaos, chaos.recolored("op", "po"), frame, frame.recolored("de", "ed")]
    end

    def growths
      eye, shut, tendril, swayed, *blooms = GROWTHS.map { |part| Canvas.new(*SIZE).stamp(part, 9, 24) }
      [eye, shut, *blooms, tendril, swayed, *blooms]
    end

    def shadowed(frame) = Canvas.new(*SIZE).ellipse([14, GROUND - 1], [11, 3], [OUTLINE, 90]).stamp(frame)

    def foliage(radius, trunk)
      plant = Canvas.new((radius * 2) + 3, (radius * 2) + [trunk - 4, 0].max)
      plant.rect([radius - 1, plant.height - trunk], [5, trunk]) { |x, _y| "CCBBA"[x - radius + 1] }
      CLUMPS.each do |across, down|
        center = [radius + 1 + (across * radius), radius + (down * radius)]
        plant.ellipse(center, [radius * 0.55] * 2) { |dx, dy| leaf(dx, dy, down) }
      end
      blossoming(plant)
    end

    def blossoming(plant)
      plant.map { |ink, x, y| "wx".include?(ink) && Noise.white(x, y, 3) < 0.1 ? "ie"[y % 2] : ink }
    end

    def leaf(across, down, depth)
      speckle = Noise.white((across * 9).round, (down * 9).round) * 0.8
      "uvwx"[(1.4 - (across * 0.7) - (down * 1.1) - depth + speckle).round.clamp(0, 3)]
    end
  end
end
