module RealmArt
  # The hero, seen large. Like the others it is modelled facing left, and the game mirrors it.
  class Wanderer < Model
    # @return [void]
    def build
      slab RED, [[-4, -41], [9, -42], [24 + (sway * 2), -20], [27 + (sway * 2), -8], [16, -11], [6, -8]]
      [-6, 6].each do |x|
        limb CREAM, [[x * 0.7, -17], [x, -8]], [3.4]
        limb WOOD, [[x, -8], [x + 1, -1], [x - 5, -3]], [4, 3.5, 3]
      end
      slab BLUE, [[-8, -40], [8, -40], [12, -15], [-12, -15]]
      box WOOD, [-10, -24], [21, 3]
      box GOLD, [-4, -25], [5, 5]
      sword_arm
      head
      shield(mood == :asleep ? [-15, -31] : [8, -27], mood == :asleep ? 13 : 8.5)
    end

    private

    def sword_arm
      hand = by_arm([-17, -27], [-17, -47], [-24, -34])
      sword hand, by_arm([-31, -57], [-21, -82], [-59, -35]), 2.5
      limb BLUE, [[-7, -36], hand], [3.2, 2.6]
      ball SKIN, hand, 3
    end

    def shield(at, radius)
      ball GOLD, at, [radius * 0.9, radius]
      ball BLUE, at, [(radius * 0.9) - 2.5, radius - 2.5]
      ball GOLD, at, radius * 0.25
    end

    def head
      limb RED, [[-9, -40], [0, -36], [9, -41]], [3]
      ball RUST, [3, -53], [13, 12]
      ball SKIN, [-3, -51], [12.5, 11]
      slab RUST, [[-17, -55], [-12, -65], [10, -65], [13, -47], [8, -46], [5, -56], [-1, -55], [-4, -59], [-10, -56]]
      face
      limb CREAM, [[6, -66], [13, -82], [25 + sway, -77]], [1, 6, 1]
      part(RED) do
        ball RED, [0, -64], [13, 7]
        slab RED, [[-23, -60], [-10, -66], [14, -65], [17, -58], [0, -60]]
      end
    end

    def face
      blush [2, -46]
      [[-10, 1], [-1, -1]].each do |x, inward|
        next wince([x, -51], 2 * inward) if mood == :hurt

        ball INK, [x, -51], [1.6, 2.8]
        stroke WHITE, [x - 1, -52], [x - 1, -52]
        stroke INK, [x - (2 * inward), -56], [x + (2 * inward), -54] unless mood == :calm
      end
      mouth [-6, -45], 2.2
    end
  end

  # Black armour, and two sparks where the eyes should be.
  class Knight < Model
    # @return [void]
    def build
      slab RED, [[-10, -62], [16, -62], [35 + (sway * 2), -24], [38 + sway, -4], [26, -9], [18, -3], [-12, -10]]
      [-9, 9].each { |x| leg(x) }
      slab IRON, [[-13, -38], [13, -38], [17, -23], [-17, -23]]
      ball IRON, [0, -48], [17, 16]
      slab PURPLE, [[-7, -36], [5, -36], [5, -17], [-1, -12], [-7, -17]]
      box GOLD, [-14, -37], [28, 3]
      sword_arm
      [-17, 17].each { |x| shoulder(x) }
      helmet
      shield(mood == :asleep ? -12 : 16)
    end

    private

    def leg(x)
      limb IRON, [[x * 0.8, -28], [x * 1.2, -6]], [5.5, 5]
      ball IRON, [x, -17], 4.5
      slab IRON, [[(x * 1.2) - 12, 0], [(x * 1.2) - 4, -7], [(x * 1.2) + 6, -7], [(x * 1.2) + 6, 0]]
    end

    def shoulder(x)
      slab SNOW, [[x - 3, -63], [x * 1.6, -74], [x + 4, -61]]
      ball IRON, [x, -58], [9.5, 7]
    end

    def sword_arm
      hand = by_arm([-28, -38], [-28, -68], [-31, -46])
      sword hand, by_arm([-42, -88], [-20, -111], [-64, -36]), 3.6
      limb IRON, [[-17, -54], hand], [4.5, 4.8]
    end

    def helmet
      limb RED, [[0, -86], [10, -106], [26 + sway, -84]], [2, 8, 1], rough: 0.4
      part(IRON) do
        ball IRON, [-2, -77], [13, 12]
        slab IRON, [[-15, -77], [11, -77], [10, -63], [-6, -59], [-16, -65]]
      end
      slab INK, [[-15, -78], [-6, -75], [6, -78], [6, -73], [-4, -71], [-4, -63], [-8, -63], [-8, -71], [-15, -73]]
      stroke "x", [-6, -88], [-6, -77]
      [-11, 0].each { |x| ball(mood == :hurt ? WHITE : "t", [x, -74], [2.2, shouting? ? 2 : 1.2]) }
    end

    def shield(x)
      slab STONE, [[x - 13, -53], [x, -56], [x + 13, -53], [x + 12, -32], [x, -17], [x - 12, -32]]
      slab PURPLE, [[x - 10, -51], [x, -53], [x + 10, -51], [x + 9, -33], [x, -22], [x - 9, -33]]
      ball "y", [x, -40], 6
      ball "N", [x + 3, -42], 5
    end
  end

  # A shopkeeper, mostly hat and beard.
  class Wizard < Model
    # @return [void]
    def build
      limb WOOD, [[-28, -1], [-25, -40], [-30, -70]], [1.8, 2, 2.6]
      ball TEAL, [-30, -77 - sway], 6.5
      ball WHITE, [-32, -79 - sway], 1.6
      slab PURPLE, [[-11, -50], [11, -50], [23, -1], [-21, -1]]
      box GOLD, [-20, -5], [42, 3]
      limb PURPLE, [[-9, -44], [-21, -36]], [4, 6.5]
      ball SKIN, [-26, -38], 3.6
      hand = by_arm([22, -27], [28, -54], [22, -27])
      ball SKIN, hand, 3.6
      limb PURPLE, [[10, -44], Vec2.from(hand).toward([10, -44], 6).to_a], [4, 6]
      face
      hat
    end

    private

    def face
      ball SKIN, [-1, -56], [13, 11]
      limb SNOW, [[-1, -44], [-4, -26], [2 + sway, -14]], [12, 9, 1], rough: 0.5
      [-1, 1].each { |side| limb SNOW, [[-3, -51], [(side * 10) - 3, -46], [(side * 16) - 3, -52]], [2, 4, 1] }
      eyes [-8, -58], [4, -58], 2.3
      ball SKIN, [-3, -53], [3.8, 3.2]
    end

    def hat
      ball PURPLE, [0, -67], [25, 5]
      part(PURPLE) do
        slab PURPLE, [[-14, -68], [-4, -92], [7, -92], [14, -68]]
        limb PURPLE, [[1, -89], [5, -106], [20 + sway, -96]], [6, 3, 1]
      end
      limb GOLD, [[-13, -71], [0, -69], [13, -71]], [1.8]
      [[-3, -81], [5, -88], [7, -78]].each { |at| ball "y", at, 1.2 }
      ball GOLD, [21 + sway, -94], 2.6
    end
  end
end
