module MistArt
  # A gaunt black dog with a bare skull. It crouches and bristles before it leaps.
  module Hound
    extend self

    SIZE = [40, 32].freeze
    GROUND = 26
    SHINING = "YI".freeze

    BODY = Canvas.parse(<<~GRID)
      ..........34443...
      ..3443..334333332.
      .34333333322222222
      343222222212122222
      332222121212122221
      222221101010122211
      122210...001122110
      .1110......00110..
    GRID

    MANES = Canvas.parse_row(<<~GRID)
      ........... ....Y...Y..
      ........... Y...uY..uY.
      .....t..t.. uY..tu..tu.
      ..t..st.st. .tu.stu.stu
      ..stsssssst .sttssttsst
      ....r.rsrss ..sssrrsrss
    GRID

    SKULL = Canvas.parse(<<~GRID)
      3..4.......
      23.34......
      1233gggg...
      122ggggggf.
      12fgkYYkggggf
      11ffkkYIfgggk
      .1effeeffffe.
      ..1ee.g.g.g..
    GRID

    JAW = Canvas.parse(<<~GRID)
      ss..g.g.
      effffffe
    GRID

    # A pose has the body's and head's shifts, the jaw's angle, the tail's lift, and [x, lift] for hind and fore feet.
    REST = { body: [0, 0], head: [0, 0], jaw: 0, tail: 0, hind: [-1, 0], fore: [1, 0], mane: 0 }.freeze
    IDLE = [{}, { tail: 1 }, { tail: 2, head: [0, 1], jaw: 15 }, { body: [0, 1], tail: 2, jaw: 15 },
            { body: [0, 1], tail: 1 }, { head: [0, 1] }].freeze
    MOVE = [{ hind: [-6, 1], fore: [5, 3], body: [0, -1], tail: 1 },
            { hind: [-7, 4], fore: [7, 3], body: [0, -2], jaw: 15 },
            { hind: [-4, 4], fore: [3, 0], body: [0, -1], head: [0, 1], tail: 2, jaw: 15 },
            { hind: [1, 2], fore: [-2, 0], head: [0, 1], tail: 4 },
            { hind: [4, 0], fore: [-4, 2], body: [0, 1], tail: 4 },
            { hind: [-1, 0], fore: [1, 3], tail: 2 }].freeze
    WIND_UP = [[-1, 1, 10], [-2, 2, 20], [-3, 3, 30], [-4, 3, 35], [-3, 3, 35], [-4, 3, 40]].map do |x, y, jaw|
      { body: [x, y], head: [0, y > 1 ? 1 : 0], jaw: jaw, tail: 4 + y, fore: [2 - x, 0], mane: y > 1 ? 1 : 0 }
    end.freeze
    ATTACK = [{ body: [0, -2], head: [0, -1], jaw: 45, hind: [-7, 0], fore: [5, 6], mane: 1 },
              { body: [2, -5], head: [1, -1], jaw: 55, hind: [-8, 6], fore: [7, 8], mane: 1 },
              { body: [3, -4], head: [1, 0], jaw: 55, hind: [-8, 8], fore: [7, 5], mane: 1 },
              { body: [3, -1], head: [1, 1], hind: [-5, 4], fore: [4, 0], tail: 4 },
              { body: [2, 1], head: [0, 1], hind: [1, 0], tail: 4 }, { body: [1, 0], tail: 2 }].freeze
    DEATH = [{ body: [-1, -1], head: [-1, -3], jaw: 45, fore: [3, 4] },
             { body: [-1, 2], head: [0, 0], jaw: 30, hind: [-4, 0], fore: [4, 0], tail: -2 },
             { body: [0, 4], head: [0, 3], hind: [-6, 0], fore: [6, 0], tail: -4 }].freeze

    # @return [Art::Canvas]
    def sheet
      frames = (IDLE + MOVE + WIND_UP + ATTACK + DEATH).map { |pose| figure(REST.merge(pose)) }
      Canvas.sheet(frames + remains(frames.last), columns: 6)
    end

    # @param fallen [Art::Canvas]
    # @return [Array<Art::Canvas>] the flesh turns to smoke and leaves the skull
    def remains(fallen)
      dead = fallen.recolored(SHINING, "kk")
      skull = MistArt.inked(SKULL.recolored(SHINING, "kk").only("efgk"))
      [0.35, 0.6, 1].map { |amount| dead.dissolved(amount).stamp(skull, 21, 17) }
    end

    # @param pose [Hash]
    # @return [Art::Canvas]
    def figure(pose)
      x, y = 8 + pose[:body][0], 14 + pose[:body][1]
      canvas = Canvas.new(*SIZE)
      legs(canvas, [x + 3, y], pose, "011")
      tail(canvas, x, y + 3, pose[:tail]).stamp(BODY, x, y).stamp(MANES[pose[:mane]], x + 5, y - 4)
      legs(canvas, [x, y], pose, "23e")
      reach, droop = pose[:head]
      head(canvas, x + 14 + reach, y - 3 + droop, pose[:jaw]).outlined(OUTLINE)
    end

    # @param canvas [Art::Canvas]
    # @param x [Integer] of its root
    # @param y [Integer]
    # @param lift [Integer]
    # @return [Art::Canvas]
    def tail(canvas, x, y, lift)
      bend = [x - 3, y - (lift / 3)]
      canvas.line([[x, y], bend], "2", thickness: 2).line([bend, [x - 4, y - 1 - lift]], "s")
    end

    # @param canvas [Art::Canvas]
    # @param x [Integer]
    # @param y [Integer]
    # @param jaw [Integer] degrees open
    # @return [Art::Canvas]
    def head(canvas, x, y, jaw)
      canvas.stamp_turned(JAW, pivot: [0, 1], at: [x + 3, y + 8], degrees: jaw).stamp(SKULL, x, y)
    end

    # @param canvas [Art::Canvas]
    # @param at [Array<Integer>] the body's corner
    # @param pose [Hash]
    # @param inks [String] of the thigh, shin and paw
    # @return [void]
    def legs(canvas, at, pose, inks)
      { hind: 2, fore: 12 }.each do |leg, offset|
        hip = [at[0] + offset, at[1] + 6]
        foot = [hip[0] + pose[leg][0], GROUND - pose[leg][1]]
        knee = [((hip[0] + foot[0]) / 2) - 1, (hip[1] + foot[1]) / 2]
        canvas.line([hip, knee], inks[0], thickness: 2).line([knee, foot], inks[1]).rect(foot, [2, 1], inks[2])
      end
    end
  end
end
