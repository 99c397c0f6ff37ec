# What grows and lies about in each land. Each thing stands on (0, 0).
class NatureArt < Pen
  TREES = { meadow: [:oak, :oak, :pine], autumn: [:oak, :oak, :pine], marsh: [:willow, :toadstool, :willow],
            snow: [:pine, :pine, :pine], desert: [:palm, :cactus, :palm], volcano: [:snag, :crystals, :snag] }.freeze
  RELICS = { marsh: :graves, snow: :icicles, volcano: :graves }.freeze
  # Each clump of an oak's leaves is [x, y, radius].
  CROWN = [[11, -24, 9], [-11, -24, 9.5], [0, -21, 10], [8, -35, 10], [-8, -35, 10], [0, -42, 9], [-2, -31, 9]].freeze

  # @param land [Symbol]
  # @param index [Integer] the trees come first, then the rocks, and last a relic
  # @return [void]
  def prop(land, index)
    visit land
    at(2, 0) { shadow 19 }
    return send(RELICS.fetch(land, :pillar)) if index == Sheets::TREES + Sheets::ROCKS - 1
    return rock(index - Sheets::TREES) if index >= Sheets::TREES

    at(0, 0, scale: [index == 2 ? -1 : 1, 1]) { send TREES[land][index], @colors[:leaves][index] }
  end

  # @param land [Symbol]
  # @param index [Integer] grass first, then flowers, a pebble and a rarity, and last what floats on its water
  # @return [void]
  def tuft(land, index)
    visit land
    case index
    when 0..2 then blades(index)
    when 3..5 then flowers(@colors[:flowers][index - 3])
    when 6 then pebbles
    when 7 then [:desert, :volcano].include?(land) ? bones : mushroom
    when 8, 9 then wave(index - 7)
    else [:snow, :volcano].include?(land) ? floe : lily
    end
  end

  private

  def visit(land)
    @land = land
    @colors = LANDS[land]
  end

  def trunk(color = WOOD) = solid("-6,1 -3,-4 -3,-20 3,-20 3,-4 6,1 0,2.6", color, gloss: 0)

  def clump(x, y, radius)
    Array.new(36) do |step|
      Vec2.from_angle(step * 10, radius * (0.92 + (Math.sin(step * Math::PI / 4).abs * 0.12))) + [x, y]
    end
  end

  def oak(color)
    trunk
    CROWN.map { |leaves| clump(*leaves) }.each { |edge| flat edge, shade(color, -0.4), edge: true }
    CROWN.each do |x, y, radius|
      solid clump(x, y, radius), shade(color, (-y - 32 - (x * 0.6)) / 70.0), edge: false, gloss: 0.18
    end
  end

  def pine(color)
    trunk
    [[7, 18], [19, 14.5], [31, 10.5]].each do |height, half|
      at(0, -height, scale: [half / 18.0, 1]) do
        solid "0,-22 18,-1 11,-2 7,2 0,-1 -7,2 -11,-2 -18,-1", shade(color, (height - 19) / 110.0), gloss: 0.14
        flat "0,-22 11,-9 5,-11 1,-6 -4,-10 -12,-7", "#f4faff" if @land == :snow
      end
    end
  end

  def willow(color)
    trunk "#6b5560"
    blob "-22,-14 -19,-42 0,-50 19,-42 22,-14 0,-24", shade(color, -0.2)
    [-15, 15, -8, 8, 0].each do |x|
      at(x, -36 + (x.abs * 0.4)) do
        blob "-6,-9 6,-9 5,10 1,#{24 - (x.abs % 5)} -5,10", shade(color, -x / 110.0), edge: false
      end
    end
    blob "-16,-35 -10,-49 10,-49 16,-35 0,-38", shade(color, 0.12), edge: false
  end

  def toadstool(color)
    blob "-7,3 -3,-24 4,-24 7,3", BONE
    blob "-23,-16 -16,-40 16,-40 23,-16 0,-19", color, gloss: 0.25
    [[-9, -30, 3.4], [4, -33, 2.6], [11, -25, 3], [-2, -24, 2]].each do |x, y, size|
      dot x, y, [size, size * 0.75], "#c8ffe8"
    end
  end

  def palm(color)
    limb "0,0 3,-12 3,-24 0,-35", 4.4, "#b98550"
    [-7, -14, -21, -28].each { |y| stroke [[0.6, y], [4, y + 0.6]], 0.8, shade(WOOD, -0.4) }
    [[-8, -0.2], [-48, 0.05], [26, -0.1]].each do |turn, light|
      at(0, -36) { both_sides { at(0, 0, turn: turn) { blob "-1,1 8,-9 20,-5 26,6 12,0", shade(color, light) } } }
    end
    [-2.4, 2.4].each { |x| ball x, -33, 2.4, "#7a4a30" }
  end

  def cactus(color)
    limb "0,-13 -10,-15 -11,-27", 6, color
    limb "0,-19 10,-21 11,-31", 6, color
    limb "0,-3 0,-36", 9, color
    stroke "1.4,-3 1.4,-36", 0.8, shade(color, -0.4)
    at(0, -41) { solid star(5, 4, 2.4), "#ff6f91" }
  end

  def snag(color)
    bark = "#4a3648"
    ["0,-16 -9,-25 -14,-36", "0,-22 9,-28 13,-39", "0,-18 -1,-43"].each { |branch| limb branch, 3, bark }
    trunk bark
    [[-14, -35, 7], [13, -37, 8], [-1, -45, 8], [-5, -31, 5]].each { |x, y, size| solid clump(x, y, size), color }
  end

  def crystals(color)
    glow 0, -14, 26, color, 0.4
    [[-9, -28, 0.7], [9, 26, 0.8], [0, -4, 1.15]].each do |x, turn, size|
      at(x, 1, turn: turn, scale: size) do
        flat "-4,0 -6,-23 0,-32 6,-23 4,0", shade(color, -0.2), edge: true
        flat "-4,0 -6,-23 0,-32 0,0", shade(color, 0.35)
      end
    end
  end

  def rock(variant)
    color = @colors[:rock]
    cap = @land == :snow ? "#ffffff" : shade(color, 0.4)
    at(variant.zero? ? 0 : 4, 0, scale: variant.zero? ? 1 : [0.78, 1.2]) do
      solid "-17,1 -16,-12 -7,-22 7,-23 16,-13 18,1 3,5", color, gloss: 0
      flat "-16,-12 -7,-22 7,-23 11,-15 -2,-11", cap
      stroke "-2,-11 1,-3 -2,3", 0.9, shade(color, -0.45)
    end
    at(variant.zero? ? 13 : -11, 4) do
      solid "-7,1 -6,-7 1,-10 7,-5 7,1 0,3", color, gloss: 0
      flat "-6,-7 1,-10 7,-5 0,-4", cap
    end
  end

  def pillar
    color = shade(@colors[:rock], 0.35)
    solid "-13,3 13,3 13,-5 -13,-5", shade(color, -0.1), gloss: 0
    solid "-9,-5 9,-5 8,-22 3,-27 0,-24 -4,-33 -8,-30", color
    [-4, 0, 4].each { |x| stroke [[x, -7], [x, -21]], 0.9, shade(color, -0.35) }
    at(13, 5, turn: 70) { solid "-4,-6 4,-6 4,5 -4,6", color, gloss: 0 }
    [[-10, 0, 5], [-8, -7, 3.4]].each { |x, y, size| solid clump(x, y, size), @colors[:leaves][1] }
  end

  def graves
    color = shade(@colors[:rock], 0.2)
    at(8, -3, turn: 9) { ["0,0 0,-25", "-6,-18 6,-18"].each { |beam| limb beam, 4, shade(color, -0.1) } }
    at(-6, 3, turn: -6) do
      solid "-9,0 -9,-17 -5,-23 5,-23 9,-17 9,0", color
      [-15, -11, -7].each { |y| stroke [[-4.4, y], [4.4, y]], 1.1, shade(color, -0.5) }
    end
  end

  def icicles = crystals("#6cc0f4")

  def blades(variant)
    color = shade(@colors[:grass], variant == 2 ? 0.3 : -0.22)
    [[-3, -30], [0, -4], [3, 26]].first(variant.zero? ? 2 : 3).each do |x, turn|
      at(x, 0, turn: turn) { flat [[-1.3, 0], [0, -7 + (x.abs * 0.6)], [1.3, 0]], color }
    end
  end

  def flowers(color)
    [[-4, -3], [4, -5], [1, 1]].each do |x, y|
      stroke [[x, y], [x, y + 3.4]], 0.8, shade(@colors[:grass], -0.35)
      at(x, y) { flat smooth(star(5, 3.6, 1.3)), color }
      dot x, y, 0.8, "#f29a2c"
    end
  end

  def pebbles
    [[-3, -1, 3.4], [3.4, 1, 2.2]].each do |x, y, size|
      dot x + 0.6, y + 1, [size * 1.15, size * 0.7], sheer(SHADOW, 0.25)
      ball x, y, [size, size * 0.72], @colors[:rock], edge: false, gloss: 0.35
    end
  end

  def mushroom
    limb "0,1 0,-3", 1.8, BONE
    blob "-6,-2 -4,-9 4,-9 6,-2", @land == :snow ? SKY : RED
    [[-1.8, -6], [2, -4.6]].each { |x, y| dot x, y, 0.9, CREAM }
  end

  def wave(crests)
    points = (0..(crests * 6)).map do |step|
      [(step * 1.5) - (crests * 4.5), (Math.sin(step * Math::PI / 6).abs * 2.4) - 7]
    end
    stroke points, 1.3, shade(@colors[:water], 0.6)
  end

  def lily
    dot 0.6, -4.6, [8, 5], sheer(SHADOW, 0.2)
    ball 0, -6, [7.6, 4.8], "#5cbf58", edge: false
    flat "0,-6 8,-5 6,-2", @colors[:water]
    at(-2, -8) { solid star(6, 3.6, 1.8), "#ffc0dc", edge: false, gloss: 0.6 }
  end

  def floe
    color = @land == :snow ? "#f4faff" : "#5c3440"
    flat "-9,-5 -4,-10 6,-10 9,-4 3,0 -5,-1", shade(color, -0.35)
    flat "-9,-7 -4,-12 6,-12 9,-6 3,-2 -5,-3", color
  end

  def bones
    limb "-6,0 6,-1", 1, BONE
    [-4, 0, 4].each { |x| limb [[x, -1], [x - 1.4, -4], [x, -7]], 0.9, BONE }
  end
end
