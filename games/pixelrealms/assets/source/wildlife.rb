module RealmArt
  # A wobbling drop with a sprout on its head.
  class Jelly < Model
    # @return [void]
    def build
      limb GREEN, [[2, -44], [1, -52], [5 + sway, -56]], [1.3]
      limb GREEN, [[5 + sway, -56], [11, -62 - sway], [17 + sway, -56]], [1, 6, 1]
      limb GREEN, [[3, -53], [-3, -59 - sway], [-8, -55]], [1, 4.5, 1]
      part(BLUE) do
        ball BLUE, [0, -21], [27, 21]
        ball BLUE, [1, -32], [16, 15]
        ball BLUE, [0, -8], [32 - sway, 8]
      end
      [[16, -15, 3], [21, -23, 1.6], [11, -8, 1.5]].each { |x, y, radius| ball "D", [x, y - sway], radius }
      limb WHITE, [[-17, -33], [-14, -40], [-8, -42]], [1, 2, 1]
      eyes [-15, -24], [2, -24], 4.5
      blush [-22, -16], [9, -16]
      mouth [-6, -15], 5
    end
  end

  # A mushroom in a bad temper.
  class Toadstool < Model
    # @return [void]
    def build
      [-10, 10].each { |x| ball WOOD, [x - 2, -4], [9, 4.5] }
      limb CREAM, [[-12, -24], by_arm([-24, -17], [-27, -31], [-31, -23])], [3, 4.5]
      limb CREAM, [[0, -40], [0, -20]], [14, 17]
      limb CREAM, [[15, -24], by_arm([24, -16], [28, -31], [25, -19])], [3, 4.5]
      eyes [-10, -27], [4, -27], 3.6, stern: true
      mouth [-3, -15], 4.5, fangs: 3
      cap
    end

    private

    def cap
      ball WOOD, [0, -43], [31, 6]
      part(RED) do
        ball RED, [0, -50], [36, 9]
        ball RED, [1, -57], [28, 17]
      end
      [[-19, -58, 6], [3, -66, 7], [22, -54, 5.5], [-3, -49, 4], [-32, -49, 3], [21, -67, 3]].each do |x, y, radius|
        ball CREAM, [x, y], [radius, radius * 0.72], within: RED
      end
    end
  end

  # All shell and pincers.
  class Crab < Model
    # @return [void]
    def build
      [-1, 1].product([0, 1, 2]).each do |side, leg|
        limb RED, [[side * 16, -17], [side * (29 + (leg * 7)), -22 - leg], [side * (22 + (leg * 8)), -1]], [3, 3, 1]
      end
      [-11, 7].each { |x| limb RED, [[x + 2, -30], [x, -43]], [2.2] }
      ball RED, [0, -22], [27, 15]
      ball CREAM, [-2, -9], [21, 7], within: RED
      [[12, -29], [18, -25], [17, -31]].each { |at| ball "u", at, 1.2 }
      eyes [-11, -45], [7, -45], 4.2
      mouth [-3, -22], 6
      claw(-1, mood == :asleep ? [-17, -27] : by_arm([-37, -38 - sway], [-33, -56], [-50, -27]), 12)
      claw(1, mood == :asleep ? [14, -25] : by_arm([36, -36 + sway], [32, -54], [32, -38]), 9.5)
    end

    private

    def claw(side, at, size)
      curl = ->(*points) { points.map { |out, up| [at[0] + (side * out * size), at[1] - (up * size)] } }
      limb RED, [[side * 22, -22], [side * 36, -22], at], [3.5]
      limb RED, curl.call([-0.35, 0.2], [-1.2, 1], [-0.55, 1.5]), [size * 0.45, 1]
      part(RED) do
        ball RED, at, [size * 0.9, size * 0.75]
        limb RED, curl.call([0.25, 0], [1, 1.4], [-0.1, 1.8]), [size * 0.7, size * 0.55, 1]
      end
    end
  end

  # A pickpocket with a sack.
  class Goblin < Model
    # @return [void]
    def build
      ball CREAM, [21, -31], [15, 17]
      ball GOLD, [24, -30], 4.5
      limb WOOD, [[17, -46], [22, -53]], [2, 5]
      [-7, 7].each do |x|
        limb GREEN, [[x, -16], [x, -4]], [3]
        limb WOOD, [[x + 1, -4], [x - 8, -2], [x - 10, -6]], [4, 3, 1]
      end
      slab PURPLE, [[-10, -38], [10, -38], [15, -13], [8, -16], [3, -11], [-3, -16], [-8, -12], [-14, -15]]
      box WOOD, [-12, -24], [25, 3]
      hand = by_arm([-22, -26], [-26, -40], [-32, -30])
      sword hand, by_arm([-33, -46], [-32, -64], [-55, -31]), 2.4
      limb GREEN, [[-9, -33], hand], [2.6, 3.4]
      head
    end

    private

    def head
      [-1, 1].each do |side|
        slab GREEN, [[(side * 12) - 3, -57], [(side * 37) - 3, -63 + sway], [(side * 26) - 3, -48], [side * 10, -43]]
        slab "Q", [[(side * 18) - 3, -54], [(side * 30) - 3, -58 + sway], [(side * 22) - 3, -50]]
      end
      ball GREEN, [-3, -50], [19, 15]
      limb RED, [[-3, -63], [5, -80], [20 + sway, -70]], [9, 5, 1.5]
      limb RED, [[-18, -60], [-3, -66], [12, -60]], [2.6]
      eyes [-13, -52], [3, -52], 3.8, white: "y", stern: true
      mouth [-4, -41], 8, fangs: 3
      limb GREEN, [[-6, -48], [-14, -45]], [2.6, 1.4]
    end
  end

  # Quick, and bites twice.
  class Wolf < Model
    # @return [void]
    def build
      limb STONE, [[28, -32], [50, -30], [47 + sway, -58]], [3, 13, 1], rough: 0.5
      ball SNOW, [48 + sway, -56], 8, within: STONE
      [-15, 20].each { |x| leg(IRON, x) }
      part(STONE, rough: 0.5) do
        limb STONE, [[-6, -33], [22, -29]], [17, 12]
        [0, 9, 18].each { |x| slab STONE, [[x - 7, -46 + (x / 3)], [x + 6, -55 + (x / 2)], [x + 6, -40 + (x / 3)]] }
      end
      [-4, 29].each { |x| leg(STONE, x) }
      slab SNOW, [[-27, -40], [-4, -42], [-3, -30], [-8, -31], [-10, -19], [-15, -24], [-19, -16], [-22, -27],
                  [-27, -26]], rough: 0.4
      head
    end

    private

    def leg(ramp, x)
      part(ramp) do
        limb ramp, [[x - 2, -26], [x + 4, -14], [x, -4]], [8, 3, 3.5]
        ball ramp, [x - 3, -3], [6, 3]
      end
    end

    def head
      [-31, -12].each do |x|
        slab STONE, [[x - 6, -57], [x + sway, -76], [x + 9, -58]]
        slab "Q", [[x - 2, -61], [x + sway, -70], [x + 4, -61]]
      end
      part(STONE, rough: 0.3) do
        ball STONE, [-21, -50], [17, 14]
        slab STONE, [[-8, -56], [3, -47], [-4, -45], [0, -39], [-14, -37]]
      end
      muzzle
      eyes [-30, -53], [-16, -52], 3.1, white: "y", stern: true
    end

    def muzzle
      drop = shouting? ? 9 : 1
      slab "q", [[-22, -44], [-43, -43], [-41, -38 + drop], [-22, -37]]
      limb SNOW, [[-23, -38], [-40, -38 + drop]], [3.4, 2]
      limb SNOW, [[-27, -44], [-42, -44]], [5, 3.8]
      [-40, -32].each { |x| tooth [x, -40], 5 }
      ball INK, [-45, -46], [3, 2.4]
    end
  end

  # A mountain of fur, with a slow and heavy fist.
  class Yeti < Model
    # @return [void]
    def build
      arm [-20, -52], by_arm([-37, -18], [-38, -84], [-50, -30])
      [-14, 14].each do |x|
        limb SNOW, [[x, -22], [x, -9]], [10, 8], rough: 0.6
        ball BLUE, [x - 4, -3], [11, 4]
      end
      body
      face
      arm [24, -52], by_arm([36, -17], [36, -84], [22, -20])
    end

    private

    def arm(shoulder, fist)
      elbow = [(fist[0] * 1.2) + 1, (shoulder[1] + fist[1]) / 2]
      ball BLUE, fist, 8.5
      limb SNOW, [shoulder, elbow, Vec2.from(fist).toward(elbow, 9).to_a], [9, 10, 8], rough: 0.6
    end

    def body
      [-1, 1].each { |side| limb GOLD, [[side * 12, -72], [side * 28, -76], [side * 22, -90]], [4.5, 4, 1] }
      part(SNOW, rough: 0.6) do
        ball SNOW, [0, -39], [29, 26]
        ball SNOW, [-2, -61], [22, 18]
        [-9, -1, 7].each { |x| slab SNOW, [[x - 6, -75], [x + 2 + sway, -87], [x + 6, -74]] }
        [-18, -6, 6, 18].each { |x| slab SNOW, [[x - 7, -24], [x, -9], [x + 7, -24]] }
      end
    end

    def face
      ball BLUE, [-6, -57], [16, 13]
      eyes [-13, -62], [0, -62], 3, stern: true
      mouth [-6, -51], 8, fangs: 4
    end
  end
end
