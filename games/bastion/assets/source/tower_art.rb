# The towers, the cave and the keep. Each stands on (0, 0). `beat` goes once round a circle in its animation.
class TowerArt < Pen
  TEAL = "#36b8a8".freeze
  OBSIDIAN = "#7566b8".freeze

  # @param kind [Symbol] a key of TOWERS, :cave or :keep
  # @param frame [Integer]
  # @return [void]
  def building(kind, frame)
    @turn = frame.to_f / Sheets::TOWER_FRAMES
    @beat = @turn * 2 * Math::PI
    send kind
  end

  private

  def footing(radius = 17)
    at(2, 2) { shadow radius + 4 }
    drum [0, radius], [4, radius - 1], shade(STONE, -0.15)
  end

  def masonry(bottom, top, color)
    drum bottom, top, color
    courses = ((top[0] - bottom[0]) / 5.5).floor
    courses.times do |course|
      height, radius = Vec2.from(bottom).lerp(top, course.to_f / courses).to_a
      mortar = sheer(SHADOW, 0.3)
      stroke arc(height, radius, 4, 176), 0.7, mortar if course > 0
      arc(height, radius, 0, 180).each_with_index do |joint, index|
        stroke [joint, joint - [0, 5]], 0.7, mortar if index.between?(2, 14) && (index + (course * 2)) % 4 == 2
      end
    end
  end

  def battlements(height, radius, color)
    drum [height - 5, radius - 1.5], [height, radius], color
    flat arc(height, radius - 3, 0, 345), shade(color, -0.4)
    merlon = ->(angle) { merlon_at(height, radius - 1.6, angle, color) }
    [245, 295, 195, 345].each(&merlon)
    yield if block_given?
    [150, 30, 90].each(&merlon)
  end

  def merlon_at(height, radius, angle, color)
    place = arc(height, radius, angle, angle).first
    at(place.x, place.y) { solid "-2.6,1.5 -2.6,-3.6 2.6,-3.6 2.6,1.5", shade(color, 0.2 - (place.x / radius * 0.2)) }
  end

  def claws(height)
    at(0, -height) do
      both_sides { blob "1,3 8,1 10,-9 6,-3 1,-1", GOLD, gloss: 0.5 }
      ball 0, 1.6, [4, 2.2], GOLD, gloss: 0.5
    end
  end

  def doorway(half, height, color)
    flat [[-half, 0], *arc(height - half, half, 180, 360), [half, 0]], color, edge: true
  end

  def archway(half, height)
    curve = (0..12).map { |step| Vec2.from_angle(180 + (step * 15), half) - [0, height - half] }
    [[-half, 5], *curve, [half, 5]]
  end

  def pennant(color, length = 12)
    limb "0,0 0,-15", 1, WOOD
    ripple = (0..4).map { |step| Vec2[length * step / 4.0, Math.sin(@beat - (step * 1.1)) * step * 0.45] }
    upper = ripple.each_with_index.map { |point, step| point + [0.5, -15 + (step * 0.7)] }
    lower = ripple.each_with_index.map { |point, step| point + [0.5, -8.6 - (step * 0.7)] }
    flat upper + lower.reverse, color, edge: true
  end

  def shooting
    footing
    masonry [4, 13.5], [28, 11], STONE
    sway = Math.sin(@beat) * 0.9
    solid [[-5, -22], [5, -22], [5 + sway, -7], [sway, -2.6], [-5 + sway, -7]], RED
    at(sway / 2, -13) { flat star(4, 3.6, 1.5), GOLD }
    battlements(31, 15, STONE) do
      drum [30, 4], [36, 3], WOOD
      claws 38
    end
  end

  def circular
    footing 19
    orbit(false)
    masonry [4, 15], [13, 14], "#efe2c4"
    [-8.5, 0, 8.5].each { |x| at(x, 0.6 - (x.abs * 0.14)) { doorway 2.1, 7, shade(TEAL, -0.55) } }
    drum [13, 16.5], [15, 16.5], GOLD
    blob "-16,-10 -15,-25 0,-29 15,-25 16,-10 0,-8", TEAL, gloss: 0.35
    ["-3,-26 -7,-19 -7.6,-10.6", "3,-26 7,-19 7.6,-10.6"].each { |rib| stroke rib, 0.9, shade(TEAL, -0.45) }
    claws 25
    orbit(true)
  end

  def orbit(front)
    3.times do |index|
      angle = (index + @turn) * 120
      place = arc(19, 22, angle, angle).first
      ball place.x, place.y, 2.4, GOLD, gloss: 0.7 if (angle < 180) == front
    end
  end

  def line
    footing
    solid "-13,-3 0,3 13,-3 11,-11 0,-8 -11,-11", shade(OBSIDIAN, -0.15)
    flat "-9,-9 0,-5 9,-9 5.4,-35 0,-37 -5.4,-35", shade(OBSIDIAN, -0.35), edge: true
    flat "-9,-9 0,-5 0,-33 -5.4,-35", shade(OBSIDIAN, 0.12)
    3.times do |mark|
      shine = (Math.sin(@beat - (mark * 1.6)) + 1) / 2
      at(0, -12 - (mark * 6.5)) { stroke "-3.4,-0.6 0,1.6 3.4,-0.6", 1.4, mix("#7a9cff", "#ffffff", shine) }
    end
    both_sides { blob "0,-31 12,-35 16,-47 9,-61 11,-47 8,-39 0,-37", "#dfe6f4", gloss: 0.6 }
    ball 0, -34.6, 2.8, GOLD, gloss: 0.5
  end

  def chain
    footing
    masonry [4, 13], [12, 11], STEEL
    drum [12, 4], [39, 3], "#5c5470"
    [[17, 13], [24, 10.5], [31, 8]].each { |height, radius| drum [height, radius], [height + 2.6, radius], COPPER }
    drum [33, 2.6], [40, 2.4], "#5c5470"
    claws 41
    side = @turn < 0.5 ? 1 : -1
    jitter = Math.sin(@beat * 2) * 2
    spark = [[13 * side, -19], [(17 + jitter) * side, -24], [12 * side, -26], [(14 - jitter) * side, -32],
             [8 * side, -33]]
    stroke spark, 2.4, sheer(SKY, 0.6)
    stroke spark, 1, "#ffffff"
  end

  def market
    at(2, 2) { shadow 22 }
    solid "-16,-8 16,-8 16,-28 -16,-28", shade(WOOD, -0.55), gloss: 0
    both_sides { limb "16,2 16,-27", 2.2, WOOD }
    ball 0, -17, 4, "#f2c29a"
    [-1.5, 1.5].each { |x| dot x, -17, 0.7, INK }
    solid "-18,4 18,4 18,-9 -18,-9", WOOD
    [-4.6, 0].each { |y| stroke [[-17, y], [17, y]], 0.7, sheer(SHADOW, 0.4) }
    [[-12, RED], [-6, SKY], [7, "#e060f0"], [13, LEAF]].each do |x, color|
      at(x, -11) do
        solid star(2, 3.4, 2.6), color
      end
    end
    awning
    at(0, -45, scale: [Math.cos(@beat / 2).abs.clamp(0.25, 1), 1]) { ball 0, 0, 4.6, GOLD, gloss: 0.6 }
  end

  def awning
    flat "-14,-38 14,-38 21,-25 -21,-25", RED, edge: true
    6.times do |stripe|
      color = stripe.even? ? "#f08a24" : CREAM
      left = -21 + (stripe * 7)
      dot left + 3.5, -25, [3.5, 3], shade(color, -0.2)
      flat [[left / 1.5, -38], [(left + 7) / 1.5, -38], [left + 7, -25], [left, -25]], color
    end
  end

  def belfry
    footing 16
    masonry [4, 12], [16, 11], "#efe2c4"
    at(0, 0.6) { doorway 3.4, 10, WOOD }
    flat "-9,-17 9,-17 9,-36 -9,-36", shade(WOOD, -0.65)
    at(0, -33, turn: Math.sin(@beat) * 20) do
      ball 0, 13, 1.7, STEEL
      blob "-3,0 3,0 5,8 9,13 -9,13 -5,8", GOLD, gloss: 0.6
    end
    both_sides { limb "10,-15 10,-35", 2.4, WOOD }
    drum [37, 16], [55, 0.5], ROYAL
    ball 0, -56, 2, GOLD
  end

  def cave
    rock = "#8a7f9c"
    dot 3, 3, [62, 11], sheer(SHADOW, 0.3)
    solid "-58,4 -52,-22 -36,-30 -22,-8 -26,8", shade(rock, -0.1)
    solid "24,8 22,-14 38,-34 52,-20 58,4", shade(rock, -0.15)
    solid "-42,4 -38,-34 -20,-58 6,-64 30,-50 42,-24 40,4", rock
    flat "-20,-58 6,-64 30,-50 8,-47 -16,-44 -38,-34", shade(rock, 0.35)
    ["8,-47 14,-38", "-16,-44 -24,-26 -32,-20", "30,-50 28,-30 35,-18"].each do |crack|
      stroke crack, 1, shade(rock, -0.5)
    end
    flat archway(22, 38), "#1c0f2a", edge: true
    glow 0, -10, 21, "#b03cff", 0.55 + (Math.sin(@beat) * 0.15)
    both_sides { cave_side }
  end

  def cave_side
    solid "4,-37 12,-33 8,-23", BONE
    solid "14,-30 20,-21 14,-17", BONE
    flat "9,-51 23,-49 14,-43", mix(RED, GOLD, (Math.sin(@beat) + 1) / 3), edge: true
    solid "24,10 26,0 34,-3 40,5 37,11", "#9a90aa"
  end

  def keep
    dot 3, 3, [63, 12], sheer(SHADOW, 0.3)
    at(0, -26) { turret 17, 26 }
    solid "-38,4 38,4 38,-32 -38,-32", STONE, gloss: 0.1
    (-2..2).each { |index| at(index * 12, -32) { solid "-4,1 -4,-6 4,-6 4,1", shade(STONE, 0.2) } }
    [-25, -18, -11, -4].each { |y| stroke [[-37, y], [37, y]], 0.7, sheer(SHADOW, 0.25) }
    [-42, 42].each { |x| at(x, 3) { turret 14, 36 } }
    flat archway(19, 30), "#efe2c4", edge: true
    flat archway(15, 26), "#5a3428", edge: true
    glow 0, -4, 15, GOLD, 0.9
    [-8, -3, 3, 8].each { |x| stroke [[x, -22 + (x.abs * 0.4)], [x, -13]], 1.2, INK }
  end

  def turret(radius, height)
    masonry [0, radius], [height, radius - 1.5], STONE
    at(0, 12 - height + 5) { doorway 2.2, 6, GOLD }
    drum [height, radius + 3], [height + 24, 0.5], ROYAL
    at(0, -height - 22) { pennant RED }
  end
end
