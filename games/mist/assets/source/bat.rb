module MistArt
  # A great bat. It throws its wings up before it dives.
  module Bat
    extend self

    SIZE = 32
    SHINING = "HI".freeze
    CHEST = [16, 16].freeze

    BODY = MistArt.part(<<~GRID)
      x.....x
      xw...xw
      xxxxxxw
      xHIxHIw
      wxxwxxw
      .wgvgw.
      .xxxww.
      .wxwwv.
      ..wwv..
      ..v.v..
    GRID

    # A pose is how high the wing tips are, how far they reach, and the body's shift.
    FLAP = [[8, 11, 1], [4, 14, 1], [-1, 14, 0], [-6, 11, -1], [-2, 13, -1], [4, 13, 0]].freeze
    WIND_UP = [[4, 14, 0], [7, 13, -1], [9, 12, -2], [10, 11, -3], [11, 10, -3], [11, 9, -3]].freeze
    ATTACK = [[8, 8, 0], [6, 7, 2], [5, 7, 4], [3, 9, 4], [-3, 13, 2], [2, 14, 1]].freeze
    FALL = [[9, 12, 0], [8, 10, 2], [6, 9, 4], [2, 11, 6], [0, 13, 7], [-1, 13, 7]].freeze

    # @return [Art::Canvas]
    def sheet
      frames = (FLAP + FLAP + WIND_UP + ATTACK).map { |pose| figure(*pose) }
      death = FALL.each_with_index.map { |pose, frame| figure(*pose).dissolved(frame * 0.16) }
      Canvas.sheet(frames + death, columns: 6)
    end

    # @param lift [Integer]
    # @param span [Integer]
    # @param drop [Integer]
    # @return [Art::Canvas]
    def figure(lift, span, drop)
      x, y = CHEST[0], CHEST[1] + drop
      canvas = Canvas.new(SIZE, SIZE)
      [-1, 1].each { |side| wing(canvas, [x, y], side * span, lift) }
      canvas.outlined(OUTLINE).stamp(BODY, x - 4, y - 7)
    end

    # @param canvas [Art::Canvas]
    # @param chest [Array<Integer>]
    # @param span [Integer] below 0 for the left wing
    # @param lift [Integer]
    # @return [Art::Canvas]
    def wing(canvas, chest, span, lift)
      place = ->(out, down) { [(chest[0] + (span * out)).round, (chest[1] - (lift * out) + down).round] }
      wrist = place.call(0.55, -4)
      fingers = [place.call(1, 0), place.call(0.72, 5), place.call(0.4, 5)]
      skin = [chest, wrist, fingers[0], place.call(0.8, 2), fingers[1], place.call(0.55, 3), fingers[2],
              place.call(0, 3)]
      canvas.polygon(skin, "s")
      fingers.drop(1).each { |finger| canvas.line([wrist, finger], "r") }
      canvas.line([chest, wrist, fingers[0]], "x")
    end
  end
end
