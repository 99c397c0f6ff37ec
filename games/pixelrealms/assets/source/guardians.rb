module RealmArt
  # The old tree that keeps the Leaf Gem.
  class Treant < Model
    CROWN = [[-28, -86, 17], [28, -86, 17], [-14, -98, 16], [14, -99, 15], [-38, -74, 10], [39, -74, 10],
             [0, -86, 17], [-20, -77, 11], [21, -77, 11]].freeze

    # @return [void]
    def build
      branch [-14, -50], by_arm([-47, -40 - sway], [-50, -74], [-52, -28])
      part(WOOD, rough: 0.3) do
        limb WOOD, [[0, -72], [-2, -40], [0, -20]], [20, 17, 20]
        [-32, -13, 14, 33].each { |x| limb WOOD, [[x * 0.3, -20], [x * 0.7, -8], [x, -2]], [9, 6, 2.5] }
      end
      [[-13, -26], [-4, -18], [7, -22], [14, -36], [15, -62]].each do |x, y|
        stroke "m", [x, y], [x + 1, y + 5], [x, y + 11]
      end
      branch [16, -50], by_arm([45, -36 + sway], [48, -72], [38, -32])
      face
      crown
    end

    private

    def branch(shoulder, hand)
      part(WOOD) do
        limb WOOD, [shoulder, [hand[0] * 0.8, shoulder[1] + 10], hand], [6, 4, 4]
        way = Vec2.from(shoulder).direction_to(hand)
        [-55, 0, 55].each { |turn| limb WOOD, [hand, ((way.rotate(turn) * 12) + hand).to_a], [3, 1] }
      end
      ball GREEN, [hand[0] * 0.7, hand[1] - 5], [5, 3]
    end

    def face
      eyes [-12, -54], [4, -54], 4.2, white: "y", stern: true
      mouth [-4, -36], 9
      limb WOOD, [[-4, -51], [-10, -44]], [2.5, 3.4]
    end

    def crown
      CROWN.each { |x, y, radius| ball GREEN, [x + (sway * y / -120.0), y], [radius, radius * 0.8], rough: 0.8 }
      [[-30, -88], [-10, -102], [20, -96], [32, -80], [-18, -76]].each { |at| ball RED, at, 2.6 }
      slab GOLD, [[0, -95], [7, -86], [0, -77], [-7, -86]]
      slab TEAL, [[0, -91], [4, -86], [0, -81], [-4, -86]]
    end
  end

  # The sea serpent that keeps the Tide Gem.
  class Serpent < Model
    FINS = [[8, -88, -40], [17, -77, -15], [18, -62, 10], [12, -48, 20]].freeze

    # @return [void]
    def build
      limb TEAL, [[30, -12], [62, -12], [50 + sway, -46]], [10, 6, 2]
      slab PINK, [[50 + sway, -43], [39, -60], [50 + sway, -55], [61, -62]]
      ball TEAL, [10, -12], [36, 12], rough: 0.25
      FINS.each { |x, y, turn| fin([x - 4, y], turn + (sway * 3), 20) }
      neck = [[-8, -84], [34, -66], [-42, -30], [6, -20]]
      limb TEAL, neck, [10, 11, 13, 13], rough: 0.25
      limb CREAM, neck.map { |x, y| [x - 8, y + 4] }, [4, 6, 7, 6], within: TEAL
      [[-4, -62], [-12, -50], [-16, -38], [-15, -26]].each { |x, y| stroke "X", [x - 3, y - 1], [x + 4, y + 2] }
      head
    end

    private

    def fin(root, degrees, length)
      root = Vec2.from(root)
      way = Vec2.from_angle(degrees)
      side = way.rotate(90) * 7
      slab PINK, [root + side, root + (way * length), root - side].map(&:to_a)
    end

    def head
      [-110, -75, -40].each { |turn| fin([-12, -92], turn + (sway * 3), 22) }
      drop = shouting? ? 12 : 1
      slab "q", [[-16, -82], [-46, -82], [-42, -76 + drop], [-16, -73]]
      limb TEAL, [[-14, -76], [-41, -76 + drop]], [6, 3]
      limb "s", [[-36, -78], [-48, -76 + (drop / 2)], [-54, -79 + (drop / 2) + sway]], [0.9]
      part(TEAL) do
        ball TEAL, [-15, -87], [17, 12]
        limb TEAL, [[-22, -86], [-42, -84]], [8, 5.5]
      end
      [-42, -33].each { |x| tooth [x, -79], 7 }
      ball "5", [-43, -86], 1
      eye [-21, -89], 4.6, -1, white: "y", stern: true
      fin([-4, -83], 15, 16)
    end
  end

  # The heap of hot rock that keeps the Ember Gem.
  class Golem < Model
    CRACKS = [[[-8, -58], [-15, -63], [-20, -60]], [[5, -56], [12, -61], [14, -68]], [[-4, -42], [-9, -36], [-6, -30]],
              [[5, -45], [13, -41], [16, -34]]].freeze

    # @return [void]
    def build
      arm [-30, -66], mood == :asleep ? [-22, -52] : by_arm([-43, -22], [-42, -94], [-48, -38])
      [-15, 15].each do |x|
        rock [x, -21], 11, 11
        rock [x - 1, -7], 15, 8
      end
      rock [0, -32], 21, 12
      rock [0, -54], 33, 25
      heart
      head
      arm [31, -66], mood == :asleep ? [10, -46] : by_arm([44, -22], [42, -94], [34, -26])
    end

    private

    def rock(at, across, down)
      corners = Array.new(7) do |corner|
        way = Vec2.from_angle((corner * 360 / 7) + (Noise.white(corner, across) * 30), 1.08)
        [at[0] + (way.x * across), at[1] + (way.y * down)]
      end
      slab STONE, corners, rough: 0.35
    end

    def arm(shoulder, fist)
      limb "t", [shoulder, fist], [4]
      rock Vec2.from(shoulder).lerp(fist, 0.5).to_a, 9, 9
      rock shoulder, 15, 13
      ball GREEN, [shoulder[0], shoulder[1] - 12], [11, 5], within: STONE, rough: 0.6
      rock fist, 14, 14
      [-5, 0, 5].each { |x| stroke "F", [fist[0] + x, fist[1] + 4], [fist[0] + x, fist[1] + 11] }
    end

    def heart
      CRACKS.each { |crack| stroke(sway > 1 ? "y" : "t", *crack) }
      ball RED, [-2, -50], 9
      ball GOLD, [-2, -50], 4.5 + (sway * 0.5)
    end

    def head
      [[-12, 11], [-4, 20], [5, 13]].each do |x, tall|
        limb RED, [[x, -90], [x - 3 + sway, -92 - (tall / 2)], [x + sway, -92 - tall]], [5, 4, 0.5]
        limb "y", [[x, -90], [x + (sway / 2), -92 - (tall / 2)]], [2.4, 0.5]
      end
      rock [-4, -81], 18, 14
      eyes [-12, -83], [3, -83], 3.2, white: "y", stern: true
      limb(shouting? ? "t" : "F", [[-11, -74], [2, -74]], [shouting? ? 2.4 : 0.9])
    end
  end

  # The last foe.
  class Dragon < Model
    # @return [void]
    def build
      wing [-2, -60], [-14, -112 + sway], [[-50, -104], [-36, -84], [-24, -66]]
      limb PURPLE, [[26, -16], [72, -2], [58 + sway, -40]], [12, 5, 2]
      slab GOLD, [[58 + sway, -53], [65 + sway, -38], [58 + sway, -40], [51 + sway, -38]]
      wing [16, -54], [30, -110 + (sway * 2)], [[66, -98 + sway], [64, -72], [46, -52]]
      foot(-12)
      body
      ball PURPLE, [24, -20], [16, 17], rough: 0.2
      foot(22)
      arm
      head
    end

    private

    def arm
      hand = by_arm([-18, -36], [-28, -56], [-34, -40])
      limb PURPLE, [[6, -48], [-2, -34], hand], [7, 4, 4.5]
      [-3, 0, 3].each do |y|
        limb WHITE, [[hand[0] - 3, hand[1] + y], [hand[0] - 8, hand[1] + (y * 1.6) + 2]], [1.3, 0.5]
      end
    end

    def wing(root, wrist, tips)
      webs = tips.flat_map { |tip| [tip, Vec2.from(tip).lerp(root, 0.22).lerp(tips.last, 0.22).to_a] }
      slab RED, [root, wrist, *webs]
      tips.each { |tip| limb "M", [wrist, tip], [1.5, 0.7] }
      limb PURPLE, [root, wrist], [4.5, 2.2]
    end

    def foot(x)
      ball PURPLE, [x - 3, -4], [13, 5]
      [-14, -8, -2].each { |toe| slab WHITE, [[x + toe - 4, 0], [x + toe, -5], [x + toe + 2, 0]] }
    end

    def body
      [[-2, -80], [4, -68], [14, -58]].each { |x, y| slab GOLD, [[x - 6, y - 3], [x + 10, y - 7], [x, y + 9]] }
      part(PURPLE, rough: 0.2) do
        ball PURPLE, [8, -30], [27, 27]
        limb PURPLE, [[4, -40], [-2, -64], [-16, -78]], [19, 10, 10]
      end
      limb GOLD, [[-20, -70], [-8, -54], [-22, -26], [-2, -10]], [4, 7, 15, 9], within: PURPLE
      [-60, -52, -44, -35, -26, -17].each { |y| limb "v", [[-24, y], [-12, y + 3], [2, y]], [0.5], within: "wxyz" }
    end

    def head
      limb CREAM, [[-28, -92], [-26, -106], [-14, -112]], [4, 3, 0.6]
      jaws
      part(PURPLE) do
        ball PURPLE, [-24, -83], [17, 13]
        limb PURPLE, [[-30, -81], [-49, -79]], [9, 7]
        ball PURPLE, [-49, -85], 3.5
      end
      limb CREAM, [[-16, -91], [-4, -96], [4, -109]], [4.5, 4, 0.6]
      [-51, -43, -35].each { |x| tooth [x, -73], 5 }
      ball "L", [-51, -83], [1.6, 1.1]
      eye [-29, -85], 4.8, -1, white: "y", stern: true
    end

    def jaws
      drop = shouting? ? 12 : 0
      slab(mood == :fierce ? "x" : "q", [[-24, -76], [-53, -76], [-48, -70 + drop], [-24, -68]])
      limb PURPLE, [[-22, -71], [-47, -69 + drop]], [7, 3.5]
    end
  end
end
