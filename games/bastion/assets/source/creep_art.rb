# The creeps. Each faces right with its feet at (0, 0). `swing` runs from -1 to 1 and back as it walks.
class CreepArt < Pen
  GOBLIN = "#c3d93e".freeze
  WOLF = "#7f86b8".freeze
  OGRE = "#e59a78".freeze
  SLIME = "#f062b4".freeze
  GHOST = "#7dffd4".freeze

  # @param kind [Symbol]
  # @param frame [Integer] the walk's frames, and then the idle ones
  # @return [void]
  def creep(kind, frame)
    walking = frame < Sheets::WALK_FRAMES
    angle = frame * 2 * Math::PI / Sheets::WALK_FRAMES
    @swing = walking ? Math.sin(angle) : 0
    @rise = walking ? Math.cos(angle) : 0
    @bob = walking ? -Math.cos(angle).abs * 1.8 : (frame % 2) * -0.8
    send kind
  end

  private

  attr_reader :swing

  def body(lean = 0, &drawing) = at(0, @bob, turn: lean + (swing * 2.5), &drawing)

  def legs(hip, stride, width, color, foot)
    [-1, 1].each do |side|
      x = (side * swing * stride) + (side * width * 0.4)
      y = -[side * @rise, 0].max * 2.5
      limb [[side * width * 0.4, -hip], [x, y - 1.5]], width, side < 0 ? shade(color, -0.25) : color
      ball x + 1, y - 1, [width * 0.9, width * 0.55], foot, gloss: 0
    end
  end

  def eyes(x, y, apart, size, color = "#ffffff")
    [x, x + apart].each do |across|
      dot across, y, [size, size * 1.15], color
      dot across + (size * 0.35), y + 0.1, size * 0.58, INK
    end
  end

  def goblin_head(skin)
    solid "4,-3 12,-7 7,2", shade(skin, -0.15)
    ball 0, 0, [7.2, 6.2], skin
    solid "-4,-3 -13,-7 -9,0 -5,2.5", skin
    eyes 0.6, -0.7, 4.2, 1.8, "#fffbe0"
    stroke "-1.6,-3.4 2.4,-2", 1, INK
    stroke "3.8,-2 6.2,-3.2", 1, INK
    flat smooth("-1,2.4 6.4,2.2 4,5.4 0.5,5"), INK
    flat "0.8,2.6 2.4,2.6 1.6,4.2", BONE
  end

  def basic
    shadow 9
    legs 7, 4, 2.8, GOBLIN, "#6b4030"
    body(4) do
      blob "-6,-17 6,-17 7,-4 -7,-4", "#c8452f"
      stroke "-5.4,-8 5.4,-8", 1.5, "#4a2c28"
      at(1.5, -20) { goblin_head GOBLIN }
      at(3, -11, turn: 50 + (swing * 22)) do
        solid "1,-4 1,-13 3,-16 4.6,-12 4,-4", "#dfe6f0", gloss: 0.5
        limb "-2,1 2.4,-2.4", 2.6, GOBLIN
      end
    end
  end

  def quick
    shadow 12
    [[-6, 1, -0.3], [6, -1, -0.3], [-7, -1, 0], [5, 1, 0]].each do |x, way, light|
      limb [[x, -9], [x + (way * swing * 3), -5], [x + (way * swing * 7), -1 - swing.abs]], 2.4, shade(WOLF, light)
    end
    body(swing * 3) do
      at(-9, -12, turn: swing * 14) { blob "2,2 -6,2 -15,-7 -5,-5 2,-2", shade(WOLF, 0.15) }
      blob "-12,-15 0,-17 10,-18 10,-5 0,-7 -12,-5", WOLF
      solid "1,-15 -1,-20 4,-18 4,-22 9,-18 11,-8 6,-6 4,-9", shade(WOLF, -0.2)
      at(11, -15) { wolf_head }
    end
  end

  def wolf_head
    solid "-4,-3 -3.6,-10 1,-4.6", WOLF
    blob "-6,-6 3,-6 5,-2 12,-1 11,4 -5,5", shade(WOLF, 0.12)
    flat smooth("0,1.4 10,1.4 9,4 -2,4.6"), BONE
    dot 9.8, -0.2, 1.4, INK
    flat "0,-3 3.8,-1.4 0.8,-0.4", "#ffe14a", edge: true
  end

  def ogre(skin)
    legs 10, 4, 5.4, skin, shade(skin, -0.2)
    body(3) do
      at(-6, -25, turn: -38 + (swing * 7)) do
        blob "-2,4 2,4 6,-20 0,-24 -6,-20", WOOD
        [[-4.4, -16], [3, -18], [-0.6, -12]].each { |x, y| ball x, y, 1.2, STONE }
      end
      blob "-13,-32 9,-34 16,-14 11,-6 -12,-6 -15,-18", skin
      dot 5, -16, [6.5, 6], shade(skin, 0.3)
      solid "-12,-11 12,-10 9,-4 4,-6 0,-3 -5,-6 -10,-4", "#6b4a6e", gloss: 0
      limb [[-8, -25], [-10 - (swing * 2), -18], [-6 - (swing * 4), -13]], 5.6, skin
      at(6, -31) { ogre_head skin }
      yield if block_given?
    end
  end

  def ogre_head(skin)
    blob "-6,-8 6,-8 9,6 -7,7", skin
    eyes 0.4, -1.8, 4.2, 1.4
    stroke "-1.8,-4 2.6,-2.9 6,-4", 1.2, INK
    stroke "-1.4,3 6,2.8", 1.2, INK
    [-0.6, 5.2].each { |x| at(x, 3) { flat "-0.8,0 0,-3 0.8,0", BONE } }
  end

  def bulky
    shadow 16
    ogre OGRE
  end

  def skull(glow_color)
    solid "-2.6,3 5,3 4.6,7.4 -2,7.4", BONE, gloss: 0
    ball 0, -0.4, [6.6, 5.8], BONE, gloss: 0.6
    [0, 4.2].each do |x|
      dot x, 0.2, [1.9, 2.2], INK
      dot x + 0.2, 0.3, 1, glow_color
    end
    [-0.4, 1.4, 3.2].each { |x| stroke [[x, 5.4], [x, 7.2]], 0.6, INK }
  end

  def undead
    shadow 9
    legs 10, 4.5, 1.8, BONE, BONE
    body(5) do
      solid [[-1, -21], [-7, -20], [-12 - swing, -7], [-8, -9], [-6, -5], [-2, -10]], "#6a48b8"
      limb "0,-20 0,-9", 1.8, BONE
      [[-17.5, 4.2], [-14.4, 3.8], [-10, 2.6]].each { |y, half| limb [[-half, y], [half, y]], 1.5, BONE }
      at(1, -26) { skull GHOST }
      limb [[2, -17], [7, -14 + swing], [11, -16 + swing]], 1.6, BONE
      at(11, -16 + swing, turn: 14) { solid "-1.2,2 -1.4,-11 1,-14 1.6,-8 0.6,-7 1.4,2", "#8fb8b0" }
    end
  end

  def wight
    shadow 7
    at(0, swing * 1.5) do
      glow 0, -14, 15, GHOST, 0.3
      blob [[-6, -20], [6, -20], [5, -9], [-3, -4], [-13, -4 + (swing * 2)], [-6, -10]], "#5fd8c0", gloss: 0.4
      at(1, -19, scale: 0.8) { skull GHOST }
    end
  end

  def beetle
    shadow 14
    [-8, -1, 6].each_with_index do |x, index|
      step = swing * (index.even? ? 3 : -3)
      limb [[x, -7], [x + step - 1, -4], [x + step + 1, 0]], 1.7, "#5a4468"
    end
    at(0, @bob / 2) do
      blob "11,-11 16,-12 19,-25 22,-16 19,-7 12,-5", GOLD, gloss: 0.5
      ball 11, -8, [6, 4.8], "#5a4468"
      eyes 11, -8.6, 3.4, 1.3, "#ffb0a0"
      blob "-16,-3 -15,-20 0,-24 11,-18 10,-3", "#4f86d8", gloss: 0.45
      ["-6,-21 -8,-13 -7,-5", "2,-21.4 1,-13 2,-4.6"].each { |seam| stroke seam, 0.9, shade("#4f86d8", -0.7) }
      limb "-13,-5.6 -3,-4 8,-5.4", 1.8, "#d5dcea"
    end
  end

  def shaman
    shadow 10
    legs 6, 3, 2.6, GOBLIN, GOBLIN
    body(2) do
      solid "-5,-18 5,-18 8,-4 3,-5.4 0,-3 -4,-5.4 -8,-4", "#2fa8a0"
      [[-42, RED], [-14, GOLD], [14, RED]].each do |turn, color|
        at(0, -24, turn: turn + (swing * 4)) { blob "0,0 -3.4,-9 0,-16 3.4,-9", color }
      end
      at(1, -20) { goblin_head GOBLIN }
      limb "-5,-24.4 6.6,-24.6", 1.6, CREAM
      at(11, -12, turn: 6 + (swing * 7)) { healing_staff }
    end
  end

  def healing_staff
    limb "0,11 0,-12", 1.6, WOOD
    glow 0, -15, 9, LEAF
    ball 0, -15, 4, "#58e07a", gloss: 0.6
    ["-2,-15 2,-15", "0,-17 0,-13"].each { |bar| stroke bar, 1.3, "#ffffff" }
    ball 0, 0, 1.9, GOBLIN
  end

  def jelly(size, color)
    shadow 12 * size
    squash = 1 - (swing * 0.13) + (@bob * 0.02)
    at(0, -[swing, 0].max * 4, scale: [size * squash, size / squash]) do
      blob "-15,2 -13,-12 -3,-21 9,-17 14,-6 14,2", color, gloss: 0.3
      dot(-5, -13, [2.6, 1.7], sheer("#ffffff", 0.85))
      [[-7, -4, 1.6], [-3, -7, 1]].each { |x, y, radius| dot x, y, radius, shade(color, 0.4) }
      eyes 2.4, -10, 5.4, 2.3
      flat smooth("2,-5.6 9,-5.8 7.4,-2 4,-2"), shade(color, -0.75)
      yield if block_given?
    end
  end

  def slime = jelly(1, SLIME)
  def droplet = jelly(0.56, shade(SLIME, 0.2))
end
