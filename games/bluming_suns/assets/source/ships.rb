module SunsArt
  # Ships, and the other units of a war between worlds. Each model is given the stride of its frame.
  module Ships
    TRANSPORTS = {
      lander: proc do |stride|
        around(4, 1).each do |x, y|
          rod :iron, [x * 22, y * 22, 26], [x * 42, y * 42, 3], 3.2, 2.4
          lathe :brass, [x * 42, y * 42, 0], [[7, 0], [3, 4]], sides: 8
          ball :steel, [x * 27, y * 27, 30], 9
        end
        rod :fire, [0, 0, 14], [0, 0, 10 - (stride.abs * 10)], 12, 2
        lathe :iron, [0, 0, 12], [[18, 0], [29, 8]]
        lathe :livery, [0, 0, 20], [[29, 0], [30, 10], [26, 24]]
        lathe :brass, [0, 0, 44], [[27, 0], [26, 3]]
        lathe :ivory, [0, 0, 47], [[25, 0], [19, 14], [11, 22]]
        around(8, 21.5).each { |x, y| ball :glass, [x, y, 54], 2.8 }
        onion_dome [0, 0, 68], 10
        box :black, [17, -22, 20], [14, 7, 17]
      end,
      freighter: proc do |stride|
        rod :iron, [-44, 0, 24], [40, 0, 24], 5
        [-22, 0, 22].zip([:livery, :rust, :livery]).each do |x, paint|
          both { |side| box paint, [x, side * 13, 12], [18, 20, 22] }
          box :brass, [x, 0, 34], [4, 47, 1.5]
        end
        box :steel, [44, 0, 14], [20, 22, 20], taper: 0.7, lean: -2
        box :glass, [50, 0, 26], [8, 14, 4]
        both do |side|
          rod :steel, [-46, side * 12, 24], [-33, side * 12, 24], 9, 7
          exhaust [-46, side * 12, 24], 4, stride
        end
      end,
      ark: proc do |stride|
        rod :ivory, [-48, 0, 28], [56, 0, 28], 12, 18, 21, 21, 19, 13, 2
        [-26, 26].each { |x| rod :brass, [x - 1.5, 0, 28], [x + 1.5, 0, 28], x < 0 ? 20.5 : 19 }
        (-2..2).each { |index| both { |side| ball :fire, [index * 9, side * 19, 35], 2.4 } }
        both do |side|
          slab :livery, [[10, 0], [-24, side * 44], [-40, side * 44], [-38, 0]], [20, 24]
          exhaust [-38, side * 24, 22], 4, stride
        end
        box :livery, [-2, 0, 44], [46, 14, 9], taper: 0.85
        onion_dome [6, 0, 53], 8
        onion_dome [-13, 0, 53], 5.5
        box :livery, [-38, 0, 38], [20, 3, 26], taper: 0.45, lean: -9
      end,
      carrier: proc do |stride|
        box :iron, [-4, 0, 20], [84, 24, 18], taper: 0.9
        slab :livery, [[58, 0], [34, 19], [-44, 19], [-44, -19], [34, -19]], [38, 43]
        [-24, 14].product([1, -1]).each do |x, side|
          lathe :brass, [x, side * 26, 14], [[4, 0], [10, 7], [10, 14], [4, 28]], sides: 8
        end
        box :ivory, [-24, 0, 43], [22, 14, 14], taper: 0.8
        box :glass, [-17, 0, 51], [8, 12, 3]
        onion_dome [-26, 0, 57], 6
        cannon [18, 0, 47], [40, 0, 49], 2.4
        both { |side| exhaust [-45, side * 7, 29], 4.5, stride }
      end,
      corsair: proc do |stride|
        slab :black, [[58, 0], [-10, 24], [-36, 12], [-36, -12], [-10, -24]], [24, 34], taper: 0.6
        both do |side|
          slab :livery, [[34, side * 40], [-8, side * 32], [-26, side * 14], [-4, side * 14]], [25, 28]
          lathe :iron, [-20, side * 24, 14], [[3, 0], [7, 5], [7, 10], [3, 20]], sides: 6
          rod :acid, [-30, side * 7, 28], [-46 - (stride * 4), side * 7, 28], 3, 0.3
        end
        rod :acid, [8, 0, 34], [26, 0, 33], 3, 1
        box :livery, [-14, 0, 34], [26, 2.5, 22], taper: 0.25, lean: -16
      end
    }.freeze

    WARSHIPS = {
      surveyor: proc do |stride|
        rod :ivory, [-26, 0, 30], [22, 0, 30], 7, 10, 10, 8
        both do |side|
          rod :brass, [-6, 0, 32], [-6, side * 52, 32], 1.4
          [24, 43].each { |y| box :livery, [-6, side * y, 33], [28, 16, 1.5] }
        end
        rod :brass, [22, 0, 32], [33, 0, 40], 4, 15, 21
        rod :glass, [30, 0, 38], [46, 0, 50], 2, 1, 3
        exhaust [-26, 0, 30], 4, stride
      end,
      star_fighter: proc do |stride|
        ball :steel, [0, 0, 30], 14
        ball :glass, [9, 0, 34], 8
        both do |side|
          rod :brass, [0, 0, 30], [0, side * 24, 30], 3.5
          rod :livery, [-26, side * 26, 30], [38, side * 26, 30], 5, 8, 6, 1
          box :livery, [-12, side * 26, 34], [22, 2, 18], taper: 0.4, lean: -10
          exhaust [-26, side * 26, 30], 3.6, stride
        end
      end,
      corvette: proc do |stride|
        rod :steel, [-40, 0, 28], [34, 0, 28], 10, 13, 12, 9
        rod :brass, [34, 0, 28], [58, 0, 28], 9, 0.5
        rod :livery, [-6, 0, 28], [18, 0, 28], 13.2, 12
        both do |side|
          slab :livery, [[-4, 0], [-30, side * 32], [-42, side * 32], [-34, 0]], [26, 29]
          cannon [-34, side * 31, 29], [4, side * 31, 29], 2.6
        end
        box :ivory, [-18, 0, 38], [22, 11, 11], taper: 0.75
        box :glass, [-11, 0, 43], [7, 9, 3]
        banner [-22, 0, 48], 22, 14
        exhaust [-40, 0, 28], 5.5, stride
      end,
      cruiser: proc do |stride|
        slab :iron, [[62, 0], [28, 17], [-46, 20], [-46, -20], [28, -17]], [16, 28], taper: 1.05
        slab :livery, [[62, 0], [28, 19], [-48, 22], [-48, -22], [28, -19]], [28, 34], taper: 0.9
        rod :brass, [44, 0, 24], [66, 0, 24], 8, 0.5
        box :ivory, [-20, 0, 34], [40, 22, 16], taper: 0.85
        (-2..1).each { |index| box :fire, [(index * 8) - 16, -10.5, 39], [3, 1.5, 7] }
        [[-10, 8], [-30, 6]].each { |x, size| onion_dome [x, 0, 50], size }
        [12, 32].each do |x|
          lathe :steel, [x, 0, 34], [[9, 0], [8, 6], [0, 9]], sides: 10
          both { |side| cannon [x, side * 3, 39], [x + 20, side * 3, 45], 1.7 }
        end
        [-12, 0, 12].each { |y| exhaust [-47, y, 23], 3.6, stride }
      end,
      station: proc do
        rim = around(14, 44)
        rim.zip(rim.rotate).each_with_index do |(from, to), index|
          rod index.even? ? :livery : :ivory, [*from, 28], [*to, 28], 6.5
        end
        around(4, 42).each do |x, y|
          rod :brass, [0, 0, 28], [x, y, 28], 2.4
          ball :fire, [x, y, 35], 3
        end
        lathe :ivory, [0, 0, 4], [[1, 0], [13, 18], [13, 40], [15, 42]]
        onion_dome [0, 0, 46], 14
      end
    }.freeze

    GROUND = {
      drop_pod: proc do
        lathe :black, [0, 0, 0], [[14, 0], [24, 8]], sides: 8
        lathe :livery, [0, 0, 8], [[24, 0], [21, 22], [16, 34]], sides: 8
        lathe :brass, [0, 0, 42], [[17, 0], [10, 12], [0, 17]], sides: 8
        around(4, 1).each { |x, y| rod :steel, [x * 17, y * 17, 34], [x * 36, y * 36, 0], 2, 4 }
        box :fire, [12, -18, 12], [10, 4, 17]
      end,
      stealth_pod: proc do
        lathe :black, [0, 0, 0], [[8, 0], [26, 16], [15, 40], [0, 62]], sides: 5
        lathe :livery, [0, 0, 14], [[26.5, 0], [27, 3], [23, 11]], sides: 5
        around(5, 1).each { |x, y| rod :iron, [x * 22, y * 22, 18], [x * 34, y * 34, 0], 3, 1 }
        ball :acid, [9, -15, 33], 3.5
      end,
      marine: proc do |stride|
        squad([[-16, -16], [12, 16]], 1.45) do
          soldier stride, :ivory, 1.15
          ball :ivory, [0, 0, 37], 6
          ball :fire, [3, 0, 37], 4.2
          both do |side|
            rod :brass, [-9, side * 4.5, 18], [-9, side * 4.5, 38], 3.6, 3.6, 2
            rod :glass, [-9, side * 4.5, 18], [-10, side * 4.5, 11 - (stride.abs * 5)], 2.4, 0.3
          end
          rod :black, [2, -3, 25], [20, -1, 27], 2.6, 2
        end
      end,
      laser: proc do
        lathe :stone, [0, 0, 0], [[32, 0], [28, 10], [0, 10]], sides: 8
        lathe :livery, [0, 0, 10], [[21, 0], [20, 12], [12, 22], [0, 24]]
        rod :steel, [0, 0, 24], [26, 0, 76], 7, 5, 4
        [0.35, 0.55, 0.75].each do |share|
          rod :brass, [26 * share, 0, 24 + (52 * share)], [(26 * share) + 1, 0, 26 + (52 * share)], 13 - (share * 7)
        end
        ball :glass, [28, 0, 80], 5.5
      end,
      refugees: proc do |stride|
        place([-22, 14, 0]) do
          wheels [0], 13, 10, stride
          box :wood, [0, 0, 11], [34, 22, 9]
          rod :ivory, [-15, 0, 22], [15, 0, 22], 12
        end
        [[[-14, -22], 1.2, :brick], [[22, 12], 1.25, :moss], [[16, -18], 0.8, :cloth]].each do |spot, scale, cloak|
          squad([spot], scale) do
            both { |side| box :black, [stride * side * 4, side * 3.5, 0], [7, 4, 5] }
            lathe cloak, [0, 0, 4], [[9, 0], [6.5, 16], [6, 26], [3, 29]], sides: 9
            lathe :livery, [0, 0, 27], [[7.5, 0], [4, 6]]
            ball :skin, [1, 0, 36], 4.4
            ball :ivory, [-8, 0, 28], 6
          end
        end
      end
    }.freeze

    ALL = TRANSPORTS.merge(WARSHIPS, GROUND).freeze
  end
end
