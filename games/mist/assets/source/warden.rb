module MistArt
  # The guardian of the exit: a horned suit of armour with a furnace inside. It lifts its hammer high before it strikes.
  module Warden
    extend self

    SIZE = 64
    GROUND = 55
    SHINING = "YGHI".freeze

    HELM = MistArt.part(<<~GRID)
      .g..............g.
      gf..............fg
      gf..............fg
      gfe....5666....efg
      .gfe.45667765.eff.
      .effe456667654ffe.
      ..eee345567544ee..
      ....23yyyyyyyx....
      ....23kYHIkHIk....
      ....234kkYkYk3....
      ....23445k6543....
      ....12344k5432....
      .....1233k432.....
    GRID

    CHEST = MistArt.part(<<~GRID)
      ..2344555566554432..
      .234556666776655432.
      23455666666766655432
      2345556655xyyx555432
      234455555xkYYkx54432
      123445554yYHIYy44321
      123344444xYGHYx43321
      .12333444wkYYkw3321.
      .112233333wxxw33221.
      ..1122233333332221..
      ...11222222222211...
      ...vwwwwwxyyxwwwv...
      ...vvvvvvxwwxvvvv...
      ..234432sttttts432..
      .2344321sttytts3432.
      .1233210styyyts2321.
      ..1110..sttytts.11..
      ........rstttsr.....
      ........rs.ssr......
      ........r...s.......
    GRID

    SHOULDER = MistArt.part(<<~GRID)
      ..g.......
      ..fg566...
      .4ef67765.
      3455666654
      3445555443
      xyyyyyyxxw
      .23333221.
    GRID

    LEG = MistArt.part(<<~GRID)
      233321.
      345432.
      456542.
      234321.
      234321.
      123321.
      3455432
      3444443
    GRID

    FIST = MistArt.part(<<~GRID)
      .565.
      45654
      34443
      .232.
    GRID

    HAMMER = MistArt.part(<<~GRID)
      ................56666665
      ................45555554
      ................34444443
      ................xyyyyyyx
      ................34444432
      ................344YY432
      yxxxxxxxxxxxxxxx34YHGY32
      xwwwwwwwwwwwwwww34YGGY32
      ................344YY432
      ................33333322
      ................wxxxxxxw
      ................23333321
      ................34444432
      ................12222221
    GRID

    # A pose has the body's shift, the hammer hand's place, the hammer's angle, and [x, lift] for each foot.
    REST = { shift: [0, 0], hand: [18, 11], angle: -90, feet: [[0, 0], [0, 0]], hot: false, shock: 0 }.freeze
    BRACED = [[-2, 0], [2, 0]].freeze
    IDLE = [0, 0, 0, 1, 1, 1].map { |y| { shift: [0, y] } }.freeze
    MOVE = [[1, [-2, 0], [2, 0]], [0, [-1, 2], [1, 0]], [-1, [1, 3], [-1, 0]],
            [1, [2, 0], [-2, 0]], [0, [1, 0], [-1, 2]], [-1, [-1, 0], [1, 3]]].map do |y, left, right|
      { shift: [1, y], feet: [left, right] }
    end.freeze
    WIND_UP = [[0, 16, 5, -90], [-1, 12, -1, -105], [-2, 9, -7, -120],
               [-3, 7, -9, -135], [-2, 7, -10, -135], [-3, 6, -10, -150]].map do |lean, x, y, angle|
      { shift: [lean, 0], hand: [x, y], angle: angle, feet: BRACED, hot: lean < -1 }
    end.freeze
    ATTACK = [{ shift: [1, 0], hand: [10, -2], angle: -55, hot: true, feet: BRACED },
              { shift: [2, 4], hand: [4, 13], angle: 0, hot: true, feet: BRACED, shock: 6 },
              { shift: [2, 4], hand: [4, 13], angle: 0, hot: true, feet: BRACED, shock: 9 },
              { shift: [2, 3], hand: [4, 14], angle: 0, feet: BRACED },
              { shift: [1, 1], hand: [8, 11], angle: -35 }, { hand: [14, 10], angle: -70 }].freeze
    DEATH = [{ shift: [-2, -1], hand: [14, 6], angle: -70, hot: true },
             { shift: [0, 3], hand: [8, 12], angle: -30, hot: true, feet: BRACED },
             { shift: [1, 6], hand: [5, 11], angle: 0, feet: BRACED }].freeze

    # @return [Art::Canvas]
    def sheet
      frames = (IDLE + MOVE + WIND_UP + ATTACK + DEATH).map { |pose| figure(REST.merge(pose)) }
      Canvas.sheet(frames + [heap(6, "YGHI"), heap(2, "rYYG"), heap(0, "0k11")], columns: 6)
    end

    # @param pose [Hash]
    # @return [Art::Canvas]
    def figure(pose)
      x, y = 31 + pose[:shift][0], 31 + pose[:shift][1]
      canvas = legs(pose[:feet])
      arm(canvas, [x - 11, y + 3], [x - 12, y + 12])
      canvas.stamp(CHEST, x - 11, y - 2).stamp(SHOULDER, x - 16, y - 4).stamp(SHOULDER.flipped, x + 5, y - 4)
      wield(canvas, [x, y], pose)
      canvas.stamp(HELM, x - 9, y - 13)
      shockwave(canvas, pose[:shock])
    end

    # @param feet [Array<Array<Integer>>]
    # @return [Art::Canvas]
    def legs(feet)
      canvas = Canvas.new(SIZE, SIZE)
      feet.zip([22, 32]).each { |(step, lift), left| canvas.stamp(LEG, left + step, GROUND - 8 - lift) }
      canvas
    end

    # @param canvas [Art::Canvas]
    # @param neck [Array<Integer>]
    # @param pose [Hash]
    # @return [void]
    def wield(canvas, neck, pose)
      hand = [neck[0] + pose[:hand][0], neck[1] + pose[:hand][1]]
      hammer = pose[:hot] ? HAMMER.recolored("123456YG", "YYYGHIHI") : HAMMER
      canvas.stamp_turned(hammer, pivot: [4, 7], at: hand, degrees: pose[:angle])
      arm(canvas, [neck[0] + 10, neck[1] + 4], hand)
    end

    # @param canvas [Art::Canvas]
    # @param shoulder [Array<Integer>]
    # @param hand [Array<Integer>]
    # @return [void]
    def arm(canvas, shoulder, hand)
      canvas.line([shoulder, hand], OUTLINE, thickness: 5).line([shoulder, hand], "3", thickness: 3)
      canvas.stamp(FIST, hand[0] - 3, hand[1] - 3)
    end

    # @param canvas [Art::Canvas]
    # @param radius [Integer]
    # @return [Art::Canvas]
    def shockwave(canvas, radius)
      return canvas if radius.zero?

      [-175, -150, -120, -60, -30, -5].each do |degrees|
        across, down = Math.cos(degrees * TURN / 360), Math.sin(degrees * TURN / 360)
        ray = [radius - 1, radius + 1].map { |reach| [52 + (across * reach), GROUND + (down * reach * 1.6)] }
        canvas.line(ray, "I")
      end
      canvas
    end

    # @param lift [Integer] how far the helm has yet to fall
    # @param embers [String] what the shining inks have cooled to
    # @return [Art::Canvas] the armour, fallen apart
    def heap(lift, embers)
      canvas = Canvas.new(SIZE, SIZE).stamp(HAMMER, 34, 41)
      canvas.stamp(CHEST.map { |ink, _, y| y == 12 ? OUTLINE : (ink if y < 12) }, 20, 43 - (lift / 2))
      canvas.stamp(SHOULDER, 13, 48 - (lift / 2)).stamp(SHOULDER.flipped, 37, 49 - (lift / 2)).stamp(FIST, 8, 52)
      canvas.stamp(HELM, 23 - lift.clamp(0, 1), 38 - (lift * 2)).recolored(SHINING, embers)
    end
  end
end
