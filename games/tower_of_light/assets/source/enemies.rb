module TowerArt
  # The twelve enemies, in the order of content/enemies.rb. Each is drawn as its left half.
  module Enemies
    extend self

    LESSER = TowerArt.halves([:priest, :vampire, :knight, :chaos_knight, :bishop, :summoner], <<~GRID)
      ......... ......... ......... ......... ........L ........n
      ......... ......... ........t .K....... .......LL .......nn
      ......... ......... .......st .K....... ......LLd .......nm
      ......... ......... .......rs .LK...... .....LLdd ......onm
      ......... .....1111 .....3445 .KLJ.2233 .....LLLd .....onnm
      .....GHHH ....12321 ....34555 ..KK23322 ....KLLLd ....onnnn
      ....GHHHH ...123211 ...344554 ...J23221 ....KLLLd ...onnmmm
      ...BGHHHH ...11KL11 ...344444 ...122221 ....bcdcd ...onmlll
      ...BBGGGG ..K1KLLL1 ...cddddd ...1kk221 ...KFGGGG ..onmlKLL
      ..FBGBBBG f.KKkkLLL ...3kEFF4 ...1kpok2 ..FKGLLLG ..onlKkkL
      ..FGGLkGG gfKKLhkLL ...3kG5k4 ...12kkk2 ..FGGGkGG ..onlKkPL
      ...FGGGGF ggfJKLLLK ...34FGG4 ...122221 ...KFGGGF ..nnlJKLk
      ...FGGGGG hgfJKLfff ...3443FF ...12k2k2 ...KLLLLL ..nnmlJLK
      ....FGGEE hggfJKL5f ....34433 .3..1k1k1 ...KLLKEE ...nmlLkL
      ..KKKFGGG 1hggfJKKK .45542222 .233211ll .hhhKLLLL .onnnmlll
      .KLLLKKFF .1hggffJJ 45544rsss 233221mnm hihhdKLLL onnnnmOPO
      KLLLLcdKK 122222fLL 34432rssd 122211nop hihgdcKLL onnmnnmOm
      KLLKLcdLL 12221gfLh .332rssdd .121122no hhhgdcLKL onnmnnmPm
      KLLKLcdLd 12211g1Lc .442rsssd .232122mn hhgfdcLLK nnmlnnmOm
      KLKJLcddd 1221gg1LL .442rsssd .232l1221 ccbfdcLLL OPOlBCCCc
      JKKJLcdLd 12KLgg12L .33.BBBBc .11.gffgo .GGgdcLdd .KLlnnmml
      .GGJLcdLL 12JKgg112 ....rrsss ...l12122 .FFgdcLLd .JKnnnmOl
      .FFKLbcLL 11fggf111 ....34rrs ..lm232ll .hhgdcLLL ..onnnmPl
      ..KLLLLLL 11fggf12. ....343.r ..l.232.l hhhgdcKLK .onnmnmOl
      .JKKJKKJK 1f1ff.12. ....232.. ....121.. ccccbbJKJ .nm.nmlml
      ....AB... .....111. ...3443.. ...2332.. ....ab... .....ll..
    GRID

    GREATER = TowerArt.halves([:paladin, :fallen_hero, :archangel, :fiend, :herald_of_light, :herald_of_chaos], <<~GRID)
      ........... ........... ........... ........... ..........e ..o........
      ........... ........... .......deee ..L........ .....e....d ..n...p....
      ........... ........... ......d.... .LK........ ......d..de ..nm..o...p
      ..5........ ......b...c .......cddd .LK........ ..e...cd.cd ..mn..n...o
      ..55...cdde ......cb.bc ........... .KLJ....... ...dc..cdde ...nm.mn.mn
      ..455.cdeee ......bcbch .......cdde ..KKJ.ghhii ....cdcdeee ...mnmmnmnn
      ...45cddeed .....IJKLLL ......cdeed ...JJghiihh .....cde555 ....mnnnnmm
      ....4cddddh ....IJKLLLK .....cddedd ..g..ghhhhh edccde55555 ....lmmLLLL
      .....bccccc ....IKLKLLL .....cdGHHd ..hgghkkhhg .....d5bb55 ...llmL55hh
      .....cbQQGG ....IKkkkLL ....cddGbbH ...hghdekhh .....d5tt55 ...lmL55hik
      .....cbLrGG ....IKkPkLL ....cdGH5sH ....ghhhhgh ....cd45554 ...lmK5Lhik
      .....cbFGGF ....1JKkKLk ....cdGHHHG .....ghhhhf ..dc.c45555 ....lmKLLgh
      .....bQQiQQ ....11JKLLL ....cdFGHHH .....gkLkLk .e...bc45bb ....lmmJKKK
      ..cdddQiQEE ....11IKkLk ....bcdFGHF .....gLkkkk ......bc455 .p...lmmmmm
      .cdeeedQiQi .2332.1IJKJ ..455bcdFGG ..ghhfgLgLg ..deedcbccc .on..lkLkLk
      cdeeddcbQiQ 233B2211111 .45554bc3FF .ghiihgffff .deeeedL555 .nonmmlllll
      cdddccbddQQ 23BC21232I2 .34443t4555 ghiihhghhhg cdeddcLL5de mnonnmmnmmo
      .bccbacdeeh 1222112K1K1 ..dcd34455d ghihhfhiihg .cccbKLLdet .mnmmlmnmop
      .344.bcdehh .121f12J1J1 ..GH.3445dd ghhg.ghhhgg .L5LJKLL5de .lmmllmnmmo
      .455.bcddeh .JK.f122122 ..GH.23444d ghhg.fghihg .L5LJcdLL5d .mnm.lmmnmm
      .cdd.BBBBBd .KL.fABBBBb ..FG.cddcde fhih.fgghgg .dedKcdLL55 .onp.lonono
      .bcc.gKLLLh .JKfg1221gf .....KLLsLL LgLg.ABBBBK .cdcKcdLL55 .p.o.lmmmml
      ....hgKLLLh ..fgf2321gf ....KLLKsLL K.K.ghABCBB ...KLcdLL5L ...mnmlmnml
      ...hhgcdcLL ..fgf2B2.fg ....KLKLrLK ...ghhg.ABB ...KLLcdL5L ..mnm.mnmlm
      ...ggfcdc.. ..f.f121..f ...JKLKLLLK ....ghg..A. ..KLLKLcdLd .mn..mnm.mn
      ......bcb.. ....f.JK... ....JKJGHKJ ....fgf.... ..dcdcKLcdc .n.o.nm..n.
      .....cddc.. .....1221.. .......FG.. ...1121.... ...c.b.c.b. ..o...o..o.
    GRID

    WINGS = TowerArt.halves([:feathers, :leather], <<~GRID)
      ..55.............. ....L.............
      .5555............. ....gh............
      .55555............ ...ghhg...........
      4555555........... ..ghfghg..........
      45545555.......... .ghffgfhg.........
      454554555......... .gffggffhg........
      4454554555........ ghffgffffhg.......
      34454554555....... gfffgfffgfhg......
      345445545555...... gffgffffgffhg.....
      3454454454444..... gffgfffgffffg.....
      .4534534534333.... gffgfffgfffff.....
      .453453453433..... gf.gfffgffff......
      .34345345343...... g..gf.fgf.ff......
      ..434.343.3....... g..g...g...f......
      ..4.4..4.......... ...g...g..........
      ..3.3..3.......... ..................
      ..3............... ..................
      .................. ..................
      .................. ..................
    GRID

    # @return [Art::Canvas] a row of frames for each
    def sheet
      wings = { archangel: WINGS[:feathers], fiend: WINGS[:leather],
                herald_of_light: WINGS[:feathers].recolored("345", "bcd"),
                herald_of_chaos: WINGS[:leather].recolored("fghL", "lnop") }
      frames = LESSER.merge(GREATER).flat_map { |name, figure| Figures.frames(figure, wings[name]) }
      Canvas.sheet(frames, columns: Figures::POSES.size)
    end
  end
end
