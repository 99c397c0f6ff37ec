module SunsArt
  # The armies. Each model is given the stride of its frame.
  module Units
    extend self

    TROOPS = {
      militia: proc do |stride|
        squad([[-13, -14], [10, 18]], 1.4) do
          soldier stride, :cloth, 0.9
          ball :skin, [0.5, 0, 36], 4
          lathe :cloth, [0, 0, 38], [[8.5, 0], [4.4, 1.6], [3, 4.5], [0, 5]]
          rod :wood, [7, -4, 14], [12, -4, 44], 1.3
          rod :steel, [12, -4, 44], [13.5, -4, 53], 1.2, 0.2
        end
      end,
      legion: proc do |stride|
        banner [-22, 8, 10], 72, 24
        squad([[-16, -20], [-8, 24], [20, 0]], 1.28) do
          soldier stride, :steel, 1.1
          ball :steel, [0.5, 0, 37], 4.8
          box :glass, [3.8, 0, 36], [3, 5.5, 1.8]
          box :livery, [-1, 0, 41], [8, 2.2, 5], taper: 1.4
          rod :black, [2, -3, 25], [22, -1, 27], 2.2, 1.3
        end
      end,
      ranger: proc do |stride|
        squad([[-20, -14], [2, 16]], 1.35) do
          soldier stride, :black, 0.85
          lathe :moss, [-4, 0, 5], [[11, 0], [8, 16], [6, 27]], sides: 7
          lathe :livery, [-0.5, 0, 32], [[6, 0], [5.2, 5], [0, 14]]
          ball :acid, [4.6, -1, 36], 1.7
          rod :black, [0, -4, 28], [34, -3, 31], 1.8, 0.9
          rod :brass, [8, -4, 32], [15, -4, 33], 1.4
        end
      end,
      colossus: proc do |stride|
        both do |side|
          step = (stride * side * 10) + (side * 3)
          rod :iron, [-2, side * 12, 46], [step + 9, side * 15, 27], 6, 5
          ball :brass, [step + 9, side * 15, 27], 6.2
          rod :steel, [step + 9, side * 15, 27], [step - 2, side * 16, 5], 5, 6.5
          box :iron, [step + 2, side * 16, 0], [24, 14, 7], taper: 0.65
          ball :livery, [0, side * 23, 69], 11, tall: 0.85
          box :iron, [4, side * 26, 50], [20, 10, 11]
          cannon [10, side * 26, 55], [42, side * 26, 55], 3.2
          rod :brass, [-13, side * 8, 66], [-16, side * 9, 90], 3
        end
        box :steel, [0, 0, 42], [20, 22, 30], taper: 1.5
        box :livery, [13, 0, 30], [3, 13, 32], lean: 2
        lathe :brass, [5, 0, 72], [[8, 0], [8, 7], [5, 12], [0, 19]]
        box :fire, [11, 0, 75], [4, 9, 2.6]
      end,
      turret: proc do
        lathe :stone, [0, 0, 0], [[33, 0], [28, 14], [31, 15], [31, 19], [24, 19]], sides: 8
        around(8, 27, 0).each { |x, y| box :stone, [x, y, 19], [7, 7, 5] }
        lathe :livery, [0, 0, 19], [[21, 0], [21, 10], [17, 19], [9, 25], [0, 26]]
        onion_dome [0, 0, 43], 5
        both { |side| cannon [10, side * 6.5, 31], [50, side * 6.5, 38], 3.2 }
      end
    }.freeze

    VEHICLES = {
      engineer: proc do |stride|
        wheels [-24, -6, 22], 17, 8.5, stride
        box :iron, [0, 0, 9], [72, 28, 7]
        box :livery, [22, 0, 16], [24, 28, 19], taper: 0.85
        box :glass, [27, 0, 25], [13.5, 26.4, 6], taper: 0.92
        box :brass, [-18, 0, 16], [22, 22, 13]
        both { |side| rod :brass, [-20, side * 6, 28], [14, 0, 68], 2.6 }
        rod :black, [14, 0, 68], [-32, 0, 30], 0.8
        rod :black, [14, 0, 68], [16 + (stride * 2), 0, 50], 0.9
        box :steel, [16 + (stride * 2), 0, 44], [7, 7, 7], taper: 0.5
      end,
      scout: proc do |stride|
        wheels [-20, 22], 18, 11, stride
        box :livery, [2, 0, 12], [64, 26, 12], taper: 0.8, lean: -4
        box :iron, [-6, 0, 24], [26, 18, 8], taper: 0.75
        box :glass, [5, 0, 24], [7, 16, 6], taper: 0.7, lean: -2
        cannon [-8, 0, 35], [16, 0, 37], 1.7
        both { |side| ball :fire, [32, side * 8, 17], 2.6 }
        banner [-24, 6, 22], 40, 15
      end,
      tank: proc do |stride|
        tracks 76, 19, stride
        box :steel, [0, 0, 7], [72, 32, 14], taper: 0.88
        both { |side| box :livery, [0, side * 19, 13], [72, 13, 4], taper: 0.94 }
        lathe :brass, [-5, 0, 21], [[18.5, 0], [18.5, 2]]
        lathe :livery, [-5, 0, 23], [[18, 0], [17, 8], [12, 14], [0, 15]]
        lathe :brass, [-9, 3, 36], [[6, 0], [5.5, 4], [0, 6]]
        cannon [8, 0, 30], [56, 0, 32], 3.3
        both { |side| rod :iron, [-31, side * 8, 18], [-34, side * 8, 32], 2.4 }
      end,
      artillery: proc do |stride|
        wheels [0], 20, 16, stride
        both { |side| rod :iron, [-2, side * 8, 16], [-42, side * 18, 2], 3.6, 2.8 }
        box :iron, [0, 0, 12], [18, 32, 12]
        box :livery, [10, 0, 14], [4, 36, 30], lean: -8, taper: 0.85
        rod :livery, [-18, 0, 18], [10, 0, 42], 7, 7, 5.5
        cannon [0, 0, 33], [46, 0, 72], 4
      end,
      flak: proc do |stride|
        tracks 60, 17, stride
        box :livery, [0, 0, 9], [58, 34, 12], taper: 0.85
        lathe :steel, [-2, 0, 21], [[14, 0], [13, 12], [8, 16], [0, 16]], sides: 8
        both do |side|
          box :livery, [0, side * 16, 26], [16, 8, 14], lean: 4
          [0, 8].each do |back|
            cannon [5 - back, side * 16, 34 + (back / 2)], [26 - back, side * 16, 68 + (back / 2)], 1.8
          end
        end
        rod :ivory, [-14, 0, 40], [-17, 0, 47], 2, 10
      end,
      skimmer: proc do |stride|
        place([0, 0, stride]) do
          both do |side|
            rod :steel, [-34, side * 22, 14], [26, side * 22, 13], 6, 8, 7, 6, 1
            rod :glass, [-28, side * 24, 6], [14, side * 24, 6], 2, 3, 2
            exhaust [-34, side * 22, 14], 4, stride
            box :livery, [-26, side * 22, 20], [16, 2.5, 17], taper: 0.5, lean: -9
          end
          slab :livery, [[46, 0], [6, 20], [-28, 17], [-28, -17], [6, -20]], [12, 23], taper: 0.72
          ball :brass, [-4, 0, 25], 11, tall: 0.7
          cannon [2, 0, 29], [38, 0, 30], 2.2
        end
      end
    }.freeze

    FLEETS = {
      fighter: proc do |stride|
        rod :steel, [-30, 0, 32], [46, 0, 32], 5, 7, 6.5, 4.5, 0.5
        both do |side|
          slab :livery, [[18, 0], [-20, side * 42], [-30, side * 42], [-20, 0]], [30, 32.5]
          rod :brass, [-30, side * 40, 32], [-2, side * 40, 32], 2.2, 2.2, 0.5
        end
        rod :glass, [4, 0, 37], [28, 0, 35], 1, 4, 3.5, 1
        box :livery, [-20, 0, 36], [20, 2.5, 19], taper: 0.45, lean: -11
        exhaust [-30, 0, 32], 4.2, stride
      end,
      bomber: proc do |stride|
        rod :iron, [-44, 0, 32], [42, 0, 32], 3, 6, 9, 10, 9.5, 6
        ball :glass, [41, 0, 32], 6
        both do |side|
          slab :livery, [[20, 0], [10, side * 56], [-4, side * 56], [-8, 0]], [36, 39]
          slab :livery, [[-30, 0], [-37, side * 20], [-46, side * 20], [-44, 0]], [33, 35]
          box :livery, [-41, side * 20, 30], [12, 2.5, 17], taper: 0.7, lean: -3
          [20, 38].each do |out|
            rod :brass, [-6, side * out, 36], [23, side * out, 36], 3.5, 5, 5, 3.5
            exhaust [-6, side * out, 36], 2.8, stride
          end
        end
      end,
      aerostat: proc do |stride|
        rod :ivory, [-48, 0, 52], [48, 0, 52], 1, 10, 16, 19.5, 20.5, 20, 17.5, 12, 2
        rod :livery, [-12, 0, 52], [12, 0, 52], 20.1, 21.1, 20.6
        [-25, 25].each { |x| rod :brass, [x - 1, 0, 52], [x + 1, 0, 52], 17.8 }
        box :livery, [-38, 0, 36], [16, 2, 34], lean: -3
        box :livery, [-39, 0, 51], [15, 36, 2]
        box :wood, [2, 0, 17], [24, 10, 9], taper: 1.3
        [-8, 12].each { |x| rod :black, [x, -5, 25], [x, -8, 36], 0.8 }
        ball :glass, [19, 0, 21], 4
        rod :steel, [-15, stride * -5, 15], [-15, stride * 5, 29], 1.2
      end,
      frigate: proc do |stride|
        hull 98, 24, stride
        box :ivory, [-4, 0, 11], [34, 14, 11], taper: 0.9
        box :glass, [6, 0, 22], [10, 10, 4]
        box :ivory, [5, 0, 26], [14, 12, 2]
        lathe :livery, [-11, 0, 22], [[4.6, 0], [4.4, 13]]
        ball :steel, [25, 0, 13], 6.5
        cannon [26, 0, 16], [44, 0, 20], 1.6
        banner [1, 0, 26], 32, 16
      end,
      dreadnought: proc do |stride|
        hull 116, 36, stride
        box :steel, [-2, 0, 11], [44, 24, 12], taper: 0.88
        lathe :ivory, [7, 0, 23], [[9, 0], [7, 16], [10, 18], [10, 22]], sides: 8
        onion_dome [7, 0, 45], 7
        [-8, -18].each { |x| lathe :livery, [x, 0, 23], [[5, 0], [4.6, 19], [5.4, 20]] }
        both do |way|
          lathe :livery, [(way * 33) - 2, 0, 11], [[11, 0], [10, 7], [6, 10], [0, 10]], sides: 10
          both { |side| cannon [way * 35, side * 3.6, 17], [way * 57, side * 3.6, 25], 1.9 }
        end
      end,
      submarine: proc do |stride|
        slab :smoke, around(14, 1).map { |x, y| [x * (50 + stride), y * (13 + stride.abs)] }, [0, 0.5]
        rod :iron, [-52, 0, 2], [50, 0, 2], 1, 7, 10, 11.5, 11.5, 11, 9, 3
        box :livery, [2, 0, 12], [60, 7, 2.5]
        box :livery, [6, 0, 12], [22, 9, 19], taper: 0.75, lean: 2
        rod :brass, [9, 0, 30], [9, 0, 44], 1.3
        rod :brass, [8, 0, 44], [15, 0, 44], 1.8
        [20, 28, 36].each { |x| ball :glass, [x, -9 + (x / 20), 7], 1.8 }
        box :livery, [-44, 0, 4], [12, 2, 15], taper: 0.5, lean: -4
      end
    }.freeze

    ALL = TROOPS.merge(VEHICLES, FLEETS, Ships::ALL).freeze
    STRIDES = [0, 1, -1].freeze

    # At rest and two strides facing right, then the same facing left. Their livery is in a second row.
    # @param type [Symbol]
    # @return [Image]
    def sheet(type)
      poses = STRIDES.map { |stride| Studio.new(Model.new(stride, &ALL[type]), size: [128, 128], foot: [62, 94]) }
      rows = poses.map(&:pictures).transpose
      frames = rows.flat_map { |row| row + row.map { |picture| SunsArt.mirrored(picture) } }
      SunsArt.sheet(frames, STRIDES.size * 2)
    end
  end
end
