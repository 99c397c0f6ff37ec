module MistArt
  # Walls: a dark top inside a rim of pale coping stones, and a brick face wherever the floor lies to the south.
  module Walls
    extend self

    FACE_TOP = 4
    RIM = 4
    SOUTH_BIT = 4

    # Bricks that cross a tile's edge are the same in every variant, so any two variants join.
    FACES = Canvas.parse_row(<<~GRID)
      3333332133333321 3333332122222221 3333332133333321 3333332122333321
      4444443244444432 4444443233333332 44444432444n4432 4444443233444432
      3443333234443332 3444333233323322 3443333234no3332 3433133234444332
      1222122112221221 1222122112221221 12221221122n1221 1222112112221221
      5542455555425555 5542444444325555 554245555pon5555 5542155555425555
      4432444444324444 4432333333324444 44324444o4n24444 4432414444324444
      4332344433323444 4332333233223444 4332344433no3444 4332341133323444
      2211122222111222 2211122222111222 22111222221n1222 2211122122111222
      4444443145554431 4555543144444431 4444443144on4431 4444443110000001
      3333332134444321 3444432133333321 33o3332133n33321 3333332110111101
      2332222123333221 233332212323222n 2non2n2123332n21 2332222111123211
      1111111011111110 1111111011111mnm mnnmmmm01111mmm0 1111111011232210
    GRID

    TOPS = Canvas.parse_row(<<~GRID)
      2221333222212222 2221333222212222 2221333222212222 2221333222212222
      2221322222212222 2221322222212222 222132222n212222 2221322122212222
      2211222222112222 2211222222112222 2211222nonn12222 2211222212112222
      1131122221111111 1131122221111111 11311nnopon11111 1131122211111111
      1333211113333221 1222211113333221 1333mnoonnm33221 1333211112222221
      1322222133222221 1222222133222221 13222mnnm3222221 1322222122222221
      1222222132222221 1222222132212221 122222m132222221 1222222122222221
      1222221122222211 1222221122122211 1222221122222211 1222221122222211
      2112211112222132 2112211112222132 2112211112222132 2112211n12222132
      2211113331111322 2211112221111322 2211113331111322 221111nonm111322
      2221333222212222 2221222222212222 2221333222212222 222133mn22212222
      2221322222212222 2221222222212222 2221322222n12222 2221322222212222
      2221222222211222 2221222222211222 222122222non1222 2221222222211222
      2211222222131121 2211222222131121 2211222222m31121 2211222222131121
      1111112211332111 1111112211332111 1111112211332111 1111112211332111
      3321111111111333 3321111111111333 3321111111111333 3321111111111333
    GRID

    # @return [Art::Canvas]
    def sheet = Blob47.sheet(variants: FACES.size) { |mask, variant| tile(mask, variant) }

    # @param mask [Integer]
    # @param variant [Integer]
    # @return [Art::Canvas]
    def tile(mask, variant)
      gaps = Blob47.gaps(mask)
      tile = Canvas.new(TILE, TILE) { |x, y| top_ink(gaps, variant, x, y) }
      return tile if Blob47.set?(mask, SOUTH_BIT)

      tile.stamp(FACES[variant], 0, FACE_TOP)
      tile.rect([0, FACE_TOP], [1, TILE], "0").rect([1, FACE_TOP], [1, 11], "4") if gaps.include?([-1, 0])
      tile.rect([15, FACE_TOP], [1, TILE], "0").rect([14, FACE_TOP], [1, 11], "2") if gaps.include?([1, 0])
      tile
    end

    # @param gaps [Array<Array<Integer>>]
    # @param variant [Integer]
    # @param x [Integer]
    # @param y [Integer]
    # @return [String]
    def top_ink(gaps, variant, x, y)
      edges = gaps.map { |gap| edge_offset(gap, x, y) }
      depth = edges.map(&:max).min || TILE
      return "1" if depth == RIM + 1
      return TOPS[variant][x, y] if depth > RIM
      return "0" if depth == 1

      runs_across = edges.any? { |_, down| down == depth }
      coping_ink(depth, runs_across ? x : y, Noise.white(x, y, variant))
    end

    # The top is lifted by the height of the face, so its southern edges lie high in the tile.
    # @param gap [Array<Integer>]
    # @param x [Integer]
    # @param y [Integer]
    # @return [Array<Integer>]
    def edge_offset(gap, x, y)
      across, down = Blob47.offset(gap, x, y, TILE)
      [across, gap[1] == 1 ? [FACE_TOP - y, 0].max : down]
    end

    # @param depth [Integer] pixels from the edge
    # @param along [Integer] pixels along it
    # @param wear [Float]
    # @return [String]
    def coping_ink(depth, along, wear)
      return depth == 2 ? "4" : "3" if along % 8 == 5
      return wear < 0.15 ? "5" : "6" if depth == 2

      chipping = depth == RIM ? 0.45 : 0.08
      wear < chipping ? "4" : "5"
    end
  end
end
