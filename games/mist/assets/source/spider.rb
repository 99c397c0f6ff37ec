module MistArt
  # A pale, blind hunter on long legs. It rears up before it pounces.
  module Spider
    extend self

    SIZE = 32
    SHINING = "qI".freeze
    GROUND = 25
    HIP = [17, 19].freeze
    # How far from the hip each foot stands, from back to front.
    FEET = [-13, -6, 5, 11].freeze

    ABDOMEN = Canvas.parse(<<~GRID)
      ...gggff....
      .ggffffffe..
      .gfqfqffeed.
      gffqIqfeeddc
      gfffqfeeedcc
      feffeeeeddcb
      .eeeeeddccb.
      ..dddcccbb..
      ....bbbb....
    GRID

    HEAD = Canvas.parse(<<~GRID)
      .fggff..
      fffeqeq.
      eeeeeqId
      ddddccc.
      .bcc.g.g
      .....g.g
    GRID

    # A pose has the body's shift, how high the front legs are raised, and how far the legs swing.
    REST = { shift: [0, 0], rear: 0, stride: 0 }.freeze
    IDLE = [0, 0, -1, -1, 0, 0].map { |y| { shift: [0, y] } }.freeze
    MOVE = [0, -1, 0, 0, -1, 0].map { |y| { shift: [0, y], stride: 2.5 } }.freeze
    WIND_UP = [2, 5, 8, 11, 12, 13].map { |rear| { shift: [-rear / 5, -rear / 6], rear: rear } }.freeze
    ATTACK = [[1, -4, 12], [3, -5, 9], [3, -3, 5], [3, 1, 0], [2, 1, 0], [1, 0, 0]].map do |x, y, rear|
      { shift: [x, y], rear: rear }
    end.freeze

    # @return [Art::Canvas]
    def sheet
      poses = IDLE + MOVE + WIND_UP + ATTACK
      frames = poses.each_with_index.map { |pose, index| figure(REST.merge(pose), index * TURN / 6) }
      death = [0, 0.1, 0.25, 0.45, 0.65, 0.85].each_with_index.map do |amount, frame|
        figure(REST.merge(shift: [0, [frame, 3].min]), 0).dissolved(amount)
      end
      Canvas.sheet(frames + death, columns: 6)
    end

    # @param pose [Hash]
    # @param angle [Numeric] the phase of its gait
    # @return [Art::Canvas]
    def figure(pose, angle)
      x, y = HIP.zip(pose[:shift]).map(&:sum)
      canvas = legs(Canvas.new(SIZE, SIZE), [x + 1, y - 2], pose, angle + Math::PI, "b").outlined(OUTLINE)
      canvas.stamp(legs(Canvas.new(SIZE, SIZE), [x, y], pose, angle, "f").outlined(OUTLINE))
      canvas.stamp(MistArt.inked(ABDOMEN), x - 12, y - 9).stamp(MistArt.inked(HEAD), x - 1, y - 4 - (pose[:rear] / 4))
    end

    # @param canvas [Art::Canvas]
    # @param hip [Array<Integer>]
    # @param pose [Hash]
    # @param angle [Numeric]
    # @param ink [String]
    # @return [Art::Canvas]
    def legs(canvas, hip, pose, angle, ink)
      FEET.each_with_index do |spread, leg|
        phase = angle + (leg * Math::PI)
        lift = ([Math.sin(phase), 0].max * pose[:stride]) + (spread > 0 ? pose[:rear] : 0)
        foot = [HIP[0] + spread + (Math.cos(phase) * pose[:stride]), GROUND + (ink == "f" ? 1 : -2) - lift]
        canvas.line([hip, knee(hip, spread, lift), foot].map { |point| point.map(&:round) }, ink)
      end
      canvas
    end

    # @param hip [Array<Integer>]
    # @param spread [Integer]
    # @param lift [Numeric]
    # @return [Array<Numeric>]
    def knee(hip, spread, lift) = [hip[0] + (spread * 0.8), hip[1] - (spread.abs / 3) + 1 - (lift / 2)]
  end
end
