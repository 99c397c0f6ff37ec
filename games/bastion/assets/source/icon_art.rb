# The interface's icons and frames, and the pictures of effects. Each is drawn around (0, 0).
class IconArt < Pen
  PUFF_CLOUDS = 7

  # @param name [Symbol] one of Sheets::ICONS
  # @return [void]
  def icon(name) = send(:"#{name}_icon")

  # A nine-slice of 48 by 48, with brass at its corners.
  # @return [void]
  def panel
    [[0, INK], [1.5, shade(GOLD, -0.35)], [3.5, INK], [4.5, shade(SLATE, 0.08)], [6, SLATE]].each do |inset, color|
      @canvas.rect [inset, inset], 48 - (inset * 2), color: color, corner_radius: 9 - inset
    end
    [5.5, 42.5].product([5.5, 42.5]).each { |x, y| at(x, y) { solid star(2, 4, 4), GOLD, gloss: 0.6 } }
  end

  # A nine-slice of 32 by 32.
  # @param color [Color]
  # @param rim [Color]
  # @param depth [Numeric] how far it stands out
  # @return [void]
  def button(color, rim, depth)
    @canvas.rect [0, 0], 32, color: rim, corner_radius: 8
    @canvas.rect [1.5, 1.5], 29, color: shade(color, -0.45), corner_radius: 6.5
    @canvas.rect [1.5, 4.5 - depth], [29, 26], color: shade(color, 0.3), corner_radius: 6.5
    @canvas.rect [1.5, 6 - depth], [29, 24.5], color: color, corner_radius: 6.5
  end

  # @param frame [Integer]
  # @return [void]
  def puff(frame)
    age = (frame + 0.6) / Sheets::PUFF_FRAMES
    flat star(8, 20, 8), "#ffffff" if frame.zero?
    PUFF_CLOUDS.times do |cloud|
      place = Vec2.from_angle((cloud * 360.0 / PUFF_CLOUDS) + 20, 3 + (Math.sqrt(age) * (14 + (cloud % 3))))
      radius = Math.sin(((age * 0.8) + 0.2) * Math::PI) * (6.5 + (cloud % 2 * 2))
      ball place.x, (place.y * 0.8) - (age * 5), radius, "#ffffff", edge: false, gloss: 0
    end
  end

  # @return [void]
  def rune
    dot 0, 2, [20, 17], sheer(SHADOW, 0.3)
    ball 0, 0, [18.5, 16], STONE, gloss: 0
    dot 0, 0, [14.5, 12.4], shade(ROYAL, -0.35)
    glow 0, 0, 19, SKY, 0.4
    at(0, 0, scale: [1, 0.86]) do
      points = star(4, 13, 4.4)
      stroke points + [points.first], 1.3, "#d8f6ff"
      dot 0, 0, 2, "#ffffff"
    end
  end

  private

  def heart_icon
    blob "0,-4 4,-13 14,-9 12,2 0,12 0,12 -12,2 -14,-9 -4,-13 0,-4", RED, gloss: 0.15
    dot(-6, -6, [2.4, 1.6], "#ffffff")
  end

  def coin_icon
    ball 0, 0, 11, GOLD, gloss: 0.4
    dot 0, 0, 7.4, shade(GOLD, -0.22)
    flat star(4, 6, 2.8), shade(GOLD, 0.6)
  end

  def star_icon = at(0, 1) { solid star(5, 12.4, 6), GOLD, gloss: 0.5 }
  def no_star_icon = at(0, 1) { flat star(5, 12.4, 6), shade(SLATE, 0.12), edge: true }

  def skull_icon
    solid "-5,4 5,4 5,11 -5,11", BONE, gloss: 0
    ball 0, -2, [10.5, 9.4], BONE, gloss: 0.6
    both_sides do
      dot 4.2, -0.6, [2.8, 3.2], INK
      stroke "1.7,8 1.7,11", 0.9, INK
    end
  end

  def gear_icon
    teeth = (0...32).map { |step| Vec2.from_angle((step + 0.5) * 360.0 / 32, step % 4 < 2 ? 12 : 8.6) }
    solid teeth, "#dfe6f4", gloss: 0
    dot 0, 0, 3.2, SLATE, edge: true
  end

  def flag_icon
    solid "-7,-10 2,-11 11,-8 7,-4 11,1 2,-1 -7,1", RED
    limb "-7,11 -7,-11", 2, WOOD
  end

  def book_icon
    flat "-12,-7 12,-7 12,10 -12,10", "#8a48b8", edge: true
    both_sides do
      flat "0.4,-7 5,-9.6 10.4,-9 10.4,6.6 5,6 0.4,8", CREAM
      [-4, 0].each { |y| stroke [[3, y], [8, y - 0.8]], 1, WOOD }
    end
  end

  def dice_icon
    at(0, 0, turn: 14) do
      solid "-8,-9 8,-9 9,-8 9,8 8,9 -8,9 -9,8 -9,-8", CREAM, gloss: 0
      [[-4.4, -4.4], [4.4, 4.4], [0, 0], [4.4, -4.4], [-4.4, 4.4]].each { |x, y| dot x, y, 1.7, INK }
    end
  end

  def axe_icon
    limb "-8,10 5,-9", 2.4, WOOD
    solid "0,-9 5,-11 12,-4 11,2 6,4 5,-2", "#dfe6f4", gloss: 0.5
  end

  def sword_icon
    at(0, 0, turn: 45) do
      solid "-2.6,5 -2.6,-11 0,-15 2.6,-11 2.6,5", "#dfe6f4", gloss: 0.6
      limb "0,6 0,12", 2.2, WOOD
      limb "-5,5.4 5,5.4", 2.2, GOLD
    end
  end

  def clock_icon
    ball 0, 0, 11, GOLD
    dot 0, 0, 8, CREAM
    stroke "0,-5.4 0,0 4,2.4", 1.8, INK
  end

  def gem_icon
    flat "-6,-9 6,-9 12,-2 0,12 -12,-2", shade(SKY, -0.25), edge: true
    flat "-6,-9 6,-9 12,-2 -12,-2", SKY
    flat "0,-9 5,-2 0,12 -5,-2", shade(SKY, 0.6)
  end

  def up_icon = solid("0,-12 11,1 5,1 5,11 -5,11 -5,1 -11,1", LEAF, gloss: 0.4)

  def target_icon
    dot 0, 0, 11, ROYAL, edge: true
    [[8, CREAM], [5.2, ROYAL], [2.4, CREAM]].each { |radius, color| dot 0, 0, radius, color }
  end
end
