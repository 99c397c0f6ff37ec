module MistArt
  # An empty shroud that floats. It gathers a ball of light between its hands before it casts.
  module Wraith
    extend self

    SIZE = 32
    SHINING = "CDE".freeze
    NECK = [15, 14].freeze
    ROBE_HEIGHT = 15
    # How far each strip of the hem hangs, from back to front.
    HEM = [15, 12, 9, 14, 15, 11, 9, 13, 11, 8].freeze

    HOOD = Canvas.parse(<<~GRID)
      MM..........
      .LMMNNM.....
      ..LMMMNNM...
      ..LMMMMMNN..
      .KLMMLJJJJN.
      .KLMLJkkkkkM
      .KLMJEDkkkEk
      .KLLJkDEkEDk
      .KKLJkkkkkkL
      KLKLLJkkkkL.
      LMMLKLJkkLL.
      KLLMMLLLLMK.
    GRID

    CLAW = Canvas.parse(<<~GRID)
      .gg
      gf.
      .fg
    GRID

    # A pose has the body's shift, how far the hem trails, the front hand's place, and the ball's radius.
    REST = { shift: [0, 0], trail: 2, hand: [7, 4], ball: 0 }.freeze
    BOB = [0, -1, -1, 0, 1, 1].freeze
    IDLE = BOB.map { |y| { shift: [0, y] } }.freeze
    MOVE = BOB.map { |y| { shift: [2, y], trail: 7, hand: [7, 2] } }.freeze
    WIND_UP = [1, 1.6, 2.5, 3.3, 3.7, 4.3].each_with_index.map do |ball, frame|
      { shift: [-[frame, 3].min, -[frame, 1].min], trail: 1, hand: [8, 1 - [frame, 3].min], ball: ball }
    end.freeze
    ATTACK = [{ shift: [0, 0], trail: 5, hand: [8, 2], ball: 3.3 }, { shift: [3, 0], trail: 8, hand: [10, 0] },
              { shift: [3, 1], trail: 7, hand: [10, 0] }, { shift: [2, 1], trail: 5, hand: [9, 1] },
              { shift: [1, 0], trail: 3, hand: [8, 3] }, {}].freeze

    # @return [Art::Canvas]
    def sheet
      poses = IDLE + MOVE + WIND_UP + ATTACK
      frames = poses.each_with_index.map { |pose, index| figure(REST.merge(pose), index * TURN / 6) }
      Canvas.sheet(frames + death, columns: 6)
    end

    # @return [Array<Art::Canvas>] the light bursts out of the shroud
    def death
      [0, 0.2, 0.38, 0.55, 0.7, 0.85].each_with_index.map do |amount, frame|
        whole = figure(REST.merge(shift: [-1, -1], hand: [8, -5], trail: 0), frame)
        burning = whole.dissolved(amount).map { |ink| ink == OUTLINE ? "B" : "D" }
        burning.stamp(whole.dissolved(amount + 0.12))
      end
    end

    # @param pose [Hash]
    # @param angle [Numeric] the phase of the ripple in the robe
    # @return [Art::Canvas]
    def figure(pose, angle)
      x, y = NECK.zip(pose[:shift]).map(&:sum)
      hand = [x + pose[:hand][0], y + pose[:hand][1]]
      canvas = Canvas.new(SIZE, SIZE).line([[x + 2, y + 1], hand], "K", thickness: 3)
      robe(canvas, [x, y], pose[:trail], angle)
      shoulders(canvas, x, y).stamp(CLAW, hand[0] + 1, hand[1] - 1)
      ball(canvas.outlined(OUTLINE), [hand[0] + 3, hand[1] - 3], pose[:ball])
    end

    # @param canvas [Art::Canvas]
    # @param x [Integer] of the neck
    # @param y [Integer]
    # @return [Art::Canvas] with the hood and the near arm
    def shoulders(canvas, x, y)
      canvas.stamp(HOOD, x - 6, y - 11).line([[x - 4, y + 2], [x - 1, y + 4]], "M", thickness: 2).stamp(CLAW, x, y + 3)
    end

    # @param canvas [Art::Canvas]
    # @param neck [Array<Integer>]
    # @param trail [Integer]
    # @param angle [Numeric]
    # @return [void]
    def robe(canvas, neck, trail, angle)
      ROBE_HEIGHT.times do |row|
        drop = row.to_f / ROBE_HEIGHT
        left = neck[0] - 5 + ((Math.sin(angle - (drop * 5)) * 1.8 * drop) - (trail * drop * drop)).round
        HEM.each_with_index do |length, strip|
          level = [1, 2, 1, 2, 3, 2, 1, 2, 3, 2][strip] + 0.4 - (drop * 1.3)
          canvas[left + strip, neck[1] + row] = "JKLM"[level.round] if row < length
        end
      end
    end

    # @param canvas [Art::Canvas]
    # @param center [Array<Integer>]
    # @param radius [Numeric]
    # @return [Art::Canvas]
    def ball(canvas, center, radius)
      return canvas if radius.zero?

      canvas.ellipse(center, [radius, radius]) { |across, down| "WEDCC"[(Math.hypot(across, down) * 3.6).floor] }
    end
  end
end
