# The gems. Every kind has a cut of its own, so none is known by its colour alone, and a higher grade has a richer
# setting. They fit a circle of radius 18.
class GemArt < Pen
  CUTS = {
    fire: "1,-13 4,-6 9,0 8,7 3,11 -3,11 -8,7 -9,0 -5,-6",
    yeti: "0,-13 8,-7 8,7 0,13 -8,7 -8,-7",
    titalium: "-7,-10 7,-10 10,-7 10,7 7,10 -7,10 -10,7 -10,-7",
    soulforge: "-7,-9 7,-9 12,-3 0,12 -12,-3",
    rift: "0,-12 12,8 10,10 -10,10 -12,8",
    divinity: "0,-11 6.5,-9 10.5,-3.4 10.5,3.4 6.5,9 0,11 -6.5,9 -10.5,3.4 -10.5,-3.4 -6.5,-9",
    frostfire: "0,-13 4,-5 10,-9 10,4 4,11 -4,11 -10,4 -10,-9 -4,-5",
    magma: "-5,-10 5,-10 12,7 9,10 -9,10 -12,7",
    hellfire: "0,-5 10,-13 10,2 0,13 -10,2 -10,-13",
    comet: "12,-12 7,4 1,11 -6,11 -11,6 -11,-1 -4,-7",
    phoenix: "0,-6 5,-10 10,-9 12,-3 0,12 -12,-3 -10,-9 -5,-10",
    glacier: "-10,10 -11,-2 -5,-12 0,-6 6,-9 11,2 10,10",
    wraith: "0,-12 7,-9 10,-1 10,12 5,7 0,12 -5,7 -10,12 -10,-1 -7,-9",
    aurora: "-13,0 -7,-7 0,-9 7,-7 13,0 7,7 0,9 -7,7",
    reaper: "-10,-11 10,-11 4,0 10,11 -10,11 -4,0",
    judgement: "0,-12 10,-9 10,2 6,9 0,13 -6,9 -10,2 -10,-9"
  }.freeze
  STARS = { blizzard: [6, 13, 7.5], void: [4, 14, 6], astral: [5, 13.5, 6.5] }.freeze
  MEDALS = { quicksilver: "#7f8fb8", farsight: "#3a9ec8", merchant: "#b8508f", scavenger: "#9a6a3a" }.freeze
  TABLE = 0.5

  # @param gem [Gem]
  # @return [void]
  def jewel(gem)
    return medal(gem.kind) if gem.utility?

    colors = gem.elements.map { |element| Gems::PURE[element][:color] }
    setting(gem.grade, colors.first)
    corners = CUTS.key?(gem.kind) ? read(CUTS[gem.kind]) : star(*STARS[gem.kind])
    at(0, 0, scale: 0.86 + (gem.grade * 0.035)) { cut(corners, colors) }
  end

  private

  def setting(grade, color)
    glow 0, 0, 18, color, 0.1 * grade
    solid star(12, 16.8, 12), GOLD, gloss: 0.5 if grade == 5
    if grade == 4
      both_sides { solid "4,-3 16.6,-10 15,-3 16,0 13,4 13,8 4,11", GOLD, gloss: 0.5 }
    elsif grade > 1
      both_sides { blob "0,16 12,13 16,0 10,8 0,10", grade == 2 ? "#c9d2e4" : GOLD, gloss: 0.5 }
    end
  end

  def cut(corners, colors)
    table = corners.map { |corner| (corner * TABLE) + [0, -0.4] }
    flat corners, tone(colors, 0, -0.5), edge: true
    corners.each_index do |index|
      following = (index + 1) % corners.size
      facets(corners[index], corners[following], table[following], table[index], colors)
    end
    top(table, colors)
  end

  def top(table, colors)
    flat table, tone(colors, -9, 0.12)
    right = table.map { |corner| Vec2[[corner.x, 0].max, corner.y] }.uniq
    flat right, tone(colors, 9, colors.one? ? -0.02 : 0.12)
    stroke table + [table.first], 0.45, sheer("#ffffff", 0.6)
    at(table.first.x - 3, -4.4) { flat star(4, 3.8, 0.9), "#ffffff" }
  end

  # Each side has three facets, lit by the way that they face.
  def facets(from, to, inner_to, inner_from, colors)
    middle = from.lerp(to, 0.5)
    light = (to - from).normalize.rotate(-90).dot(LIGHT) * 0.45
    [[[from, middle, inner_from], 0.13], [[middle, inner_to, inner_from], -0.04], [[middle, to, inner_to], -0.15]]
      .each { |triangle, glint| flat triangle, tone(colors, triangle.sum(&:x), light + glint) }
  end

  # A combined gem has one parent's colour on each side.
  def tone(colors, x, light)
    color = x < 0 ? colors.first : colors.last
    return mix(color, "#48507c", 0.3 - (light * 0.55).clamp(-0.5, 0.3)) if color == "#FFFFFF" && light < 0

    # Pure blue is so dark that it needs more light than the others.
    return mix(color, "#70c8ff", (light * 1.2) + 0.3) if color == "#0000FF" && light > -0.25

    light < 0 ? mix(color, NIGHT, -light) : mix(color, "#ffffff", light + 0.08)
  end

  def medal(kind)
    ball 0, 0, 13, GOLD, gloss: 0.5
    dot 0, 0, 9.4, MEDALS[kind], edge: true
    send kind
  end

  def quicksilver = flat("2,-8 -5,1.4 -0.6,1.4 -2,8 5,-1.6 0.6,-1.6", "#ffffff")

  def farsight
    flat smooth("-10,0 0,-7.6 10,0 0,7.6"), "#ffffff"
    dot 0, 0, 3.2, INK
    dot(-1, -1, 1, "#ffffff")
  end

  def merchant
    ["0,-6 0,6", "-5.4,-4 5.4,-4", "-3,6 3,6"].each { |bar| stroke bar, 1.3, "#ffffff" }
    both_sides { flat "5,-4 8,2 5,3.4 2,2", GOLD }
  end

  def scavenger
    flat smooth("-6,7 -4,0 0,-2 4,0 6,7 0,5"), "#ffffff"
    [[-5.6, -1.6], [-2.2, -5], [2.2, -5], [5.6, -1.6]].each { |x, y| dot x, y, [1.6, 2], "#ffffff" }
  end
end
