require_relative "../../content/landmarks"

module RealmArt
  # One method for each of Landmarks::KINDS.
  class Landmark < Building
    # @return [Canvas] a row of frames for each kind
    def self.sheet
      frames = Landmarks::KINDS.keys.product((0...FRAMES).to_a).map do |kind, frame|
        reach = { campfire: 11, castle: 36 }.fetch(kind, 22)
        Scenery.shadowed(picture(kind, frame), [(FRAME[0] / 2) + 2, FRAME[1] - FLOOR - 1], [reach, (reach / 5) + 3])
      end
      Canvas.sheet(frames, columns: FRAMES * 2)
    end

    private

    def campfire(x = 0, y = 0)
      [[-6, -5], [0, -7], [6, -5]].each { |across, down| ball STONE, [x + across, y + down], 2 }
      [-1, 1].each { |side| limb WOOD, [[x - (side * 6), y - 1], [x + (side * 4), y - 5]], [1.5] }
      flame x, y - 6, 12 + (frame % 2)
      [[-8, -1], [-3, 1], [3, 1], [8, -1]].each { |across, down| ball STONE, [x + across, y + down], 2 }
    end

    def home
      flag [-15, -30], 12, BLUE
      slab CREAM, [[-15, -32], [1, -10], [-31, -10]]
      [-24, -8].each { |x| slab RED, [[-15, -32], [x + 2, -10], [x - 3, -10]], within: CREAM }
      slab "l", [[-15, -23], [-11, -10], [-19, -10]]
      limb WOOD, [[13, -12], [22, -7]], [2.5]
      campfire
    end

    def wizard
      masonry CREAM, [-9, -36], [19, 34]
      ball GREEN, [-9, -5], [5, 6], rough: 0.8
      part(PURPLE) do
        spire PURPLE, 0, -35, 15, 22
        limb PURPLE, [[0, -50], [1, -62], [8, -60]], [3, 1]
      end
      ball(frame.even? ? "y" : "z", [10, -59], 2)
      [[-5, -40], [3, -45], [7, -38]].each { |at| ball "y", at, 0.5 }
      window 0, -23
      door 0, -2, 3, 11
    end

    def knight
      flag [-3, -38], 11, RED
      box IRON, [-18, -22], [31, 17]
      spire IRON, -3, -21, 19, 19
      [-13, -3, 7].each do |x|
        slab PURPLE, [[-3, -41], [x + 3, -19], [x + 3, -5], [x - 2, -5], [x - 2, -19]], within: IRON
      end
      slab INK, [[-3, -19], [3, -5], [-9, -5]]
    end

    def ruins
      masonry STONE, [-20, -30], [8, 26]
      masonry STONE, [11, -19], [8, 15]
      slab STONE, [[-23, -36], [-3, -36], [-6, -33], [-4, -29], [-23, -29]]
      [[-19, -36], [-20, -8], [16, -19]].each { |at| ball GREEN, at, [4, 2], rough: 0.8 }
      ball STONE, [20, -1], [4, 3]
      box WOOD, [-7, -18], [15, 9]
      ball GOLD, [0, -9], [6, 3]
      box WOOD, [-7, -8], [15, 8]
      [-5, 4].each { |x| box "x", [x, -8], [2, 8] }
      ball WHITE, [[-3, -11], [3, -10], [0, -12], [4, -12]][frame], 1
    end

    def cottage
      masonry STONE, [7, -38], [6, 14]
      ball "J", [11 + frame, -42 - (frame * 3)], 2 + (frame / 2)
      box CREAM, [-15, -17], [31, 16]
      slab GOLD, [[-13, -33], [12, -33], [20, -15], [0, -17], [-20, -15]], rough: 0.5
      door(-6, -1, 3, 11)
      box BLUE, [4, -12], [6, 5]
      ball PINK, [8, -3], [6, 2], rough: 0.9
    end

    def stones
      [[-12, -11, 15], [12, -11, 16], [-20, -2, 13], [20, -2, 12]].each do |x, y, tall|
        limb STONE, [[x, y - 2], [x + 1, y - tall]], [4, 3], rough: 0.4
      end
      [-6, 6].each { |x| box STONE, [x - 3, -24], [7, 21], rough: 0.4 }
      box STONE, [-12, -30], [25, 7], rough: 0.4
      glow = "8989"[frame]
      [-6, 6].each { |x| stroke glow, [x - 1, -18], [x + 1, -16], [x - 1, -13], [x + 1, -10] }
      stroke glow, [-4, -27], [4, -27]
    end

    def spring
      ball STONE, [0, -6], [18, 8], rough: 0.4
      ball TEAL, [0, -8], [14, 4]
      box SNOW, [-2, -20], [5, 12]
      ball SNOW, [0, -21], [8, 2]
      [-1, 1].each do |side|
        limb "D", [[0, -24], [side * 8, -36], [side * 11, -10]], [0.7]
        ball WHITE, [side * (5 + (frame * 2)), -28 + (frame * frame * 2)], 1
      end
      part(PINK) do
        [-2, 2].each { |x| ball PINK, [x, -40 + flutter], 2 }
        slab PINK, [[-4, -39 + flutter], [5, -39 + flutter], [0.5, -33 + flutter]]
      end
    end

    def windmill
      slab CREAM, [[-8, -34], [9, -34], [13, -1], [-12, -1]]
      spire RED, 0, -33, 11, 14
      door 0, -1, 3, 10
      4.times do |sail|
        way = Vec2.from_angle((sail * 90) + (frame * 22.5) + 10)
        side = way.rotate(90) * 6
        root, tip = [6, 24].map { |length| (way * length) + [0, -34] }
        slab SNOW, [root, tip, tip + side, root + side].map(&:to_a)
        stroke "m", [0, -34], tip.to_a
      end
      ball WOOD, [0, -34], 2
    end

    def leaf_shrine = shrine(GREEN)
    def tide_shrine = shrine(BLUE)
    def ember_shrine = shrine(RED)

    def shrine(ramp)
      box STONE, [-25, -9], [51, 6]
      box SNOW, [-21, -13], [43, 5]
      box "F", [-15, -38], [31, 25]
      [-18, 13].each { |x| box SNOW, [x, -38], [6, 25] }
      slab ramp, [[0.5, -58], [12, -47], [28, -42], [24, -37], [-23, -37], [-27, -42], [-11, -47]], rough: 0.3
      box GOLD, [-22, -39], [45, 3]
      ball GOLD, [0, -58], 2
      [-27, 27].each do |x|
        box STONE, [x - 2, -10], [5, 9]
        flame x, -13, 8
      end
    end

    def castle
      tower 0, -50, 9, 24
      flag [-26, -55], 8, RED
      masonry IRON, [-24, -27], [49, 25]
      (-18..16).step(8) { |x| box IRON, [x, -31], [5, 5] }
      [-26, 26].each { |x| tower x, -38, 7, 18 }
      door 0, -2, 8, 21, "x"
      door 0, -2, 6, 19, "L"
    end

    def tower(x, top, half, roof)
      masonry IRON, [x - half, top], [(half * 2) + 1, -top]
      spire PURPLE, x, top, half + 3, roof
      window x, top + 12
    end
  end
end
