module TowerArt
  # The twelve heroes: the head of a race, with the body and the headgear of a class.
  module Heroes
    extend self

    HEADS = TowerArt.halves([:orc, :tauren, :human, :elf], <<~GRID)
      .......... .L........ .......... ..........
      .......... LK........ .......... ..........
      ......1111 LK....ABBB ......BCCC ......K555
      .....1wxx1 KLKJ.BCCBB .....BCDDC .....K5555
      ....vwxxxw .KKJBCDDCB ....BCCCCB G...K55L55
      .w..vwwwww ....BCDCCC ....BCGGBG HG..K5HHH5
      .vwvwuuuww .BCCBAAACD ....BGBBHH .HGGKHJJHH
      ..vvwdhwww ..BFBCLkCD ...FBG5qGH ..GFKG5OHH
      ...vwwwwvu ....BCCCDD ...FFGGGGG ...FKGGHHH
      ...vwLwwww .....BDGGG ....FGGGGF ....KFGHHG
      ...vwLuuuu .....BGEGG .....FGGEE ....KKFGHF
      ....vwwwww .....BFGGc ......FGGG ....JK.FGG
      .....vvvvv ......BFcb .......FFF ....J...FF
    GRID
    SKINS = { orc: "vw", tauren: "BC", human: "FG", elf: "GH" }.freeze

    BODIES = TowerArt.halves([:knight, :mage, :paladin], <<~GRID)
      ..45542222 ...rssrqqq ..cdedcbbb
      .455443444 ..rsstsdcr .cdeedL555
      .344324555 .rssrssscd .bccbKL55O
      N.33234554 .rssqrsssd h.44KLLOOP
      N.44223443 .rsrqrsssc h.55JKLL5O
      N.FG.BBBBd .cdcqBCCCd h.FGbccccd
      NOFFNNOOOP ..FGqrssrq hgFFgKLLLO
      NONN34NOOO ..FFrsssrq hgggcdKLLO
      MNM.343.NO ...rssrsrq ggf.cdc.KL
      ....232... ..cdcdcdcb ....bcb...
      ...3443... .....AB... ...cddc...
    GRID

    HATS = TowerArt.halves([:knight, :mage, :paladin], <<~GRID)
      .......... .........s ..........
      .......... ........st ..........
      .........P ........ss ..........
      ........OP .......rst ..........
      ........NO .......rsd ..........
      ......3445 ......rsss ....5....e
      .....34555 .....rssss ....55..cd
      ....344554 .....cddcd ....45cddO
      ....233334 ..rrsssttt ....bcdccd
      .........3 .qqrrrqqqq ..........
    GRID

    # Rows above the head that a hat may use, and the row at which the body begins.
    HEADROOM = 4
    SHOULDERS = 16

    # @return [Art::Canvas] a row of frames for each race and class, race by race
    def sheet
      frames = HEADS.keys.product(BODIES.keys).flat_map { |race, calling| Figures.frames(figure(race, calling)) }
      Canvas.sheet(frames, columns: Figures::POSES.size)
    end

    # @param race [Symbol]
    # @param calling [Symbol]
    # @return [Art::Canvas]
    def figure(race, calling)
      body = BODIES[calling].recolored("FG", SKINS[race])
      figure = Canvas.new(body.width, SHOULDERS + body.height).stamp(body, 0, SHOULDERS)
      figure.stamp(HEADS[race], 0, HEADROOM).stamp(HATS[calling], 0, 0)
    end
  end
end
