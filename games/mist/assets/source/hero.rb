module MistArt
  # The torch-bearer, put together from a head, a body, legs, a torch and a sword.
  module Hero
    extend self

    SIZE = 24
    COLUMNS = 12
    VIEWS = [:down, :up, :side].freeze

    HEADS = VIEWS.zip(Canvas.parse_row(<<~GRID)).to_h
      .....uu..... .....uu..... ...uuuu.....
      ...uuutts... ...uuutts... .uuuutttt...
      ..uuutttts.. ..uuutttts.. uuttttttttt.
      .uuttttttts. .uuttttttts. ts.ttttuuuut
      .uttuuuutts. .utttutttss. s.ttttusrrrs
      uttsrrrrstss uttttuttstss ..tttusrTTT.
      utsrTTTTrsss utttttttssss ..sttsrSSkS.
      utrSkSSkSrss tttsttttsssr ..sttsrSSkS.
      .trSkSSkSrs. .tsssttsssr. ..rsssrTSST.
      ..srTSSTrr.. ..rrsstsrr.. ...rrssrrr..
    GRID

    BODIES = VIEWS.zip(Canvas.parse_row(<<~GRID)).to_h
      ..utssssss.. ..tsrrsrrs.. ...tuutts...
      .uttsHHstss. .uttssrssss. ..uttttsH...
      .utsrxxrsss. .utttttttss. ..utttsrx...
      .tsrxyxwrss. .utsttsttss. .uttstsxy...
      utsvvHHvvssr uttsttsttssr .utsttsvH...
      tsrrwxxwrrsr tssrssrsssrr ttssrsrww...
    GRID

    SWORD = Canvas.parse(<<~GRID)
      ..H.......
      ..H777777.
      xSG5555557
      ..H.......
    GRID

    FALLEN = MistArt.part(<<~GRID)
      ..uuuu...........
      .uuttttk.........
      uutsrrskuuut.....
      utrTSSTkttttts..x
      tsrkSkSkstHtsskvx
      .srSSSTksSSrsrkvw
    GRID

    # Where each hand is at rest, and the sword's angle.
    TORCH_HANDS = { down: [20, 16], up: [3, 15], side: [20, 15] }.freeze
    GUARDS = { down: [4, 17, -90], up: [19, 16, -90], side: [10, 17, 180] }.freeze

    # Four frames of [hand x, hand y, sword angle, lunge x, lunge y].
    SWINGS = {
      down: [[4, 11, -90, 0, -1], [8, 16, 135, 0, 1], [12, 15, 90, 0, 1], [14, 17, 45, 0, 0]],
      up: [[19, 15, 90, 0, 0], [17, 9, -45, 0, -1], [13, 8, -90, 0, -1], [8, 8, -135, 0, 0]],
      side: [[8, 11, -135, -1, 0], [16, 12, -45, 1, 0], [15, 16, 0, 1, 0], [14, 17, 45, 0, 0]]
    }.freeze

    # Four frames of [x, lift] for each foot.
    STEPS = {
      front: [[[9, 0], [13, 2]], [[9, 0], [13, 0]], [[9, 2], [13, 0]], [[9, 0], [13, 0]]],
      side: [[[7, 1], [14, 0]], [[10, 1], [12, 0]], [[14, 0], [8, 1]], [[12, 1], [10, 0]]]
    }.freeze
    STANDING = [[9, 0], [13, 0]].freeze

    # @return [Art::Canvas]
    def sheet
      frames = VIEWS.flat_map { |view| idle(view) + walk(view) + attack(view) }
      Canvas.sheet(frames + hurt + death, columns: COLUMNS)
    end

    # @param view [Symbol]
    # @return [Array<Art::Canvas>]
    def idle(view) = Array.new(4) { |frame| figure(view, frame, nod: frame / 2) }

    # @param view [Symbol]
    # @return [Array<Art::Canvas>]
    def walk(view)
      STEPS[view == :side ? :side : :front].each_with_index.map do |feet, frame|
        x, y, angle = GUARDS[view]
        figure(view, frame, feet: feet, shift: [0, frame.even? ? 0 : -1], sword: [x, y + [-1, -1, 1, -1][frame], angle])
      end
    end

    # @param view [Symbol]
    # @return [Array<Art::Canvas>]
    def attack(view)
      SWINGS[view].each_with_index.map do |swing, frame|
        figure(view, frame, sword: swing.first(3), shift: swing.last(2), feet: [[8, 0], [14, 0]])
      end
    end

    # @return [Array<Art::Canvas>] a white flash, then a flinch
    def hurt
      flinch = figure(:down, 0, nod: 1, shift: [0, -1], feet: [[8, 1], [14, 0]], sword: [4, 14, -90])
      flinch.line([[9, 10], [14, 10]], "T").line([[9, 11], [10, 11]], "k").line([[13, 11], [14, 11]], "k")
      [flinch.map { |ink| ink == OUTLINE ? "t" : "W" }, flinch]
    end

    # @return [Array<Art::Canvas>] the hero sinks and the dropped torch gutters
    def death
      kneeling = [1, 3].map { |nod| figure(:side, nod, nod: nod, shift: [0, 1], sword: [9, 20, 180]) }
      lying = [7, 5, 3, 0].map do |height|
        frame = Canvas.new(SIZE, SIZE).stamp(FALLEN.flipped, 0, height == 7 ? 13 : 14)
        frame.stamp(MistArt.part("wxxx12"), 15, 20).stamp(Fire.flame(4, height, height / 8.0), 19, 21 - height)
      end
      kneeling + lying
    end

    # @param view [Symbol]
    # @param frame [Integer] sets the flame's phase
    # @param nod [Integer] how far the head sinks
    # @param shift [Array<Integer>] moves all but the feet
    # @param feet [Array<Array<Integer>>]
    # @param sword [Array<Integer>] the hand's x and y, and the angle
    # @return [Art::Canvas]
    def figure(view, frame, nod: 0, shift: [0, 0], feet: STANDING, sword: GUARDS[view])
      x, y = shift
      body = legs(feet).stamp(BODIES[view], 6 + x, 14 + y).stamp(HEADS[view], 6 + x, 4 + y + nod)
      blade = Canvas.new(SIZE, SIZE).stamp_turned(SWORD, pivot: [1, 2], at: sword.first(2), degrees: sword.last)
      hand_x, hand_y = TORCH_HANDS[view]
      torch = torch(hand_x, hand_y + y + nod, frame)
      sleeve = torch.only(view == :side ? "s" : "")
      layers = [body.outlined(OUTLINE).stamp(sleeve), blade.outlined(OUTLINE)]
      layers.reverse! if view == :up
      layers.reduce(torch) { |canvas, layer| canvas.stamp(layer) }
    end

    # @param feet [Array<Array<Integer>>]
    # @return [Art::Canvas]
    def legs(feet)
      canvas = Canvas.new(SIZE, SIZE)
      feet.each { |x, lift| canvas.rect([x, 18], [2, 3 - lift], "v").rect([x, 21 - lift], [2, 1], "x") }
      canvas
    end

    # @param x [Integer] of the hand
    # @param y [Integer]
    # @param frame [Integer]
    # @return [Art::Canvas]
    def torch(x, y, frame)
      stick = Canvas.new(SIZE, SIZE).line([[x, y - 3], [x, y + 2]], "x").rect([x - 1, y - 4], [3, 1], "w")
      stick.line([[x, y], [x < SIZE / 2 ? x + 4 : x - 6, y + 1]], "s", thickness: 2)
      stick.rect([x < SIZE / 2 ? x : x - 1, y - 1], [2, 2], "S")
      stick.outlined(OUTLINE).stamp(Fire.flame(5, 8, frame / 4.0), x - 2, y - 12)
    end
  end
end
