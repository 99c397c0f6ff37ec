module MistArt
  # What stands in the corridors.
  module Props
    extend self

    BRAZIER_SIZE = [24, 32].freeze
    BURNING_FRAMES = 6

    BRAZIER = MistArt.part(<<~GRID)
      6....455554....6
      54.44100101144.4
      .54101ba10ba103.
      .510ba10ba10a13.
      .66100a1001a054.
      .45667766665543.
      ..344554444332..
      ..wxyyxyxxwxww..
      ....23443321....
      ......1221......
      .....345432.....
      ....43.43.32....
      ...43..43..32...
      ..543..43..332..
      ......5432......
    GRID

    CRATE = MistArt.part(<<~GRID)
      65yyyyyyyyyy54
      5xxxxxxxxyxxx3
      ywwwwwwwwwwwwx
      yxyyxxxxxxxxxx
      ywwwwwwwwwwwwx
      yxxxxxxyyxxxxx
      66yyyyyyyyyy54
      54xxxxxxxxxx43
      xwvvvvvvvvyxww
      xwvwwvwwyxxvww
      xwvwwvyxxvwvww
      xwvwyxxvwvwvww
      xwyxxvwvwvwvww
      54xxxxxxxxxx43
      43wwwwwwwwww32
    GRID

    SPLINTERS = MistArt.part(<<~GRID)
      ..........yx..
      65y.....yxxw..
      54xx..yxxw....
      xwvw.xxw....54
      xwvvwvv.yyxx43
      43wyxxxwvvww32
      ....wwxxyx....
    GRID

    # @return [Art::Canvas] cold, then burning
    def brazier
      cold = Canvas.new(*BRAZIER_SIZE).stamp(BRAZIER, 3, 15)
      hot = cold.recolored("0ab", "FGH")
      burning = Array.new(BURNING_FRAMES) do |frame|
        fire = hot.copy.stamp(Fire.flame(12, 17, frame.to_f / BURNING_FRAMES), 6, 3)
        fire.rect([7 + (frame % 2), 10 - (frame * 2)], [1, 1], "H")
        fire.rect([16 - (frame % 2), 10 - ((frame + 3) % BURNING_FRAMES * 2)], [1, 1], "G")
      end
      Canvas.sheet([cold] + burning)
    end

    # @return [Art::Canvas] whole, damaged and broken
    def crate
      whole = Canvas.new(TILE, 20).stamp(CRATE, 0, 3)
      damaged = whole.copy.line([[9, 4], [7, 7], [9, 10], [6, 13], [7, 16]], OUTLINE).line([[9, 10], [12, 13]], "k")
      Canvas.sheet([whole, damaged, Canvas.new(TILE, 20).stamp(SPLINTERS, 0, 11)])
    end
  end
end
