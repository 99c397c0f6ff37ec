# The title's picture, 1280 by 720, and the logo. It is made of the game's own towers, trees and creeps.
class TitleArt < Pen
  SKY_COLORS = %w[#3558c8 #4f9cf0 #9fd8f8 #ffe9b8 #ffc98a].freeze
  # Each letter is its outline, and then its holes.
  LETTERS = {
    "B" => ["-4,0 50,0 68,14 68,36 58,46 72,58 72,84 54,100 -4,100 6,88 6,12", "30,20 44,22 44,36 30,38",
            "30,58 47,61 47,78 30,81"],
    "A" => ["22,0 56,0 74,88 84,100 50,100 50,78 28,78 28,100 -6,100 4,88", "39,28 46,58 32,58"],
    "S" => ["18,0 68,0 68,32 54,21 28,21 28,36 56,42 70,56 70,84 52,100 0,100 0,68 14,79 44,79 44,63 16,57 2,43 2,16"],
    "T" => ["-2,0 76,0 76,34 64,23 50,23 50,88 60,100 14,100 24,88 24,23 10,23 -2,34"],
    "I" => ["0,0 44,0 35,12 35,88 44,100 0,100 9,88 9,12"],
    "N" => ["-4,0 28,0 52,50 52,12 43,0 84,0 75,12 75,100 52,100 28,50 28,88 37,100 -4,100 5,88 5,12"]
  }.freeze
  LOGO = [["B", -290], ["A", -207], ["S", -120], ["T", -42], ["I", 38], ["N", 200]].freeze
  # Each creep, how far along the road it is, and its size.
  MARCH = [[:basic, 0.66, 1.7], [:quick, 0.54, 2], [:undead, 0.41, 2.3], [:bulky, 0.27, 2.7], [:basic, 0.16, 3]].freeze
  ROAD = [[330, 800], [700, 690], [640, 600], [1010, 560], [930, 452]].freeze

  # @return [void]
  def landscape
    @random = Random.new(3)
    sky
    [[140, 300, 1.2], [600, 250, 0.9], [1130, 130, 1.3], [790, 90, 0.7], [1230, 330, 0.8]].each do |place|
      cloud(*place)
    end
    mountains
    hill "-200,560 -100,430 200,420 520,500 700,470 1400,500 1400,900 -200,900", "#5fae78"
    26.times { |index| tree (index * 26) - 10, 452 + (index * 1.7) + @random.rand(22), 0.75 }
    hill "480,640 720,450 940,400 1160,440 1500,600 1400,900 400,900", "#6fba4c"
    citadel
    hill "-300,640 100,540 480,560 760,540 1000,520 1500,560 1500,1000 -300,1000", "#7cc445"
    road
    foreground
  end

  # Around (0, 0).
  # @return [void]
  def logo
    at(0, -54) do
      [[9, 15, INK], [0, 15, INK], [7, 5, shade(COPPER, -0.45)],
       [0, 5, shade(COPPER, -0.15)]].each do |drop, width, color|
        LOGO.each { |letter, x| at(x, drop) { rim LETTERS[letter].first, width, color } }
      end
      LOGO.each { |letter, x| at(x, 0) { face(*LETTERS[letter]) } }
    end
    at(141, -2, scale: 5) { as(GemArt).jewel(Gem.new(:fire)) }
  end

  private

  # Another pen, at the same place.
  def as(kind)
    kind.new(@canvas, 1).tap do |pen|
      [:@origin, :@across, :@down].each { |name| pen.instance_variable_set(name, instance_variable_get(name)) }
    end
  end

  def rim(outline, width, color)
    corners = read(outline)
    corners.zip(corners.rotate).each { |edge| stroke edge, width, color }
    flat corners, color
  end

  def face(outline, *holes)
    corners = read(outline)
    flat corners, GOLD
    corners.zip(corners.rotate).each do |from, to|
      facing = (to - from).normalize.rotate(-90)
      light = facing.dot(LIGHT)
      flat [from, to, to - (facing * 4), from - (facing * 4)],
           light > 0 ? shade(GOLD, light) : mix(GOLD, COPPER, -light)
    end
    holes.each { |hole| rim hole, 3, INK }
  end

  def sky
    130.times do |band|
      height = band / 130.0 * (SKY_COLORS.size - 1)
      color = mix(SKY_COLORS[height.floor], SKY_COLORS[height.floor + 1], height % 1)
      at(0, band * 4) { flat "-9,-2 1290,-2 1290,220 -9,220", color }
    end
    9.times { |ray| at(930, 150, turn: (ray * 40) + 8) { flat "0,0 1200,-110 1200,110", sheer(SUN, 0.07) } }
  end

  def cloud(x, y, size)
    at(x, y, scale: size) do
      puffs = [[-70, 6, 26], [-36, -10, 36], [10, -22, 44], [56, -4, 32], [88, 8, 20]]
      { [0, 7] => "#c9dcf8", [-3, 0] => "#ffffff" }.each do |shift, color|
        at(*shift) { puffs.each { |across, down, radius| dot across, down, [radius * 1.12, radius * 0.78], color } }
      end
    end
  end

  def mountains
    [[60, 1.0], [470, 1.1], [1210, 1.15], [270, 0.75], [680, 0.8]].each do |x, size|
      at(x, 520, scale: size) do
        flat "-230,0 -90,-140 -60,-150 0,-215 70,-140 110,-120 240,0", "#7b86cf"
        flat "-230,0 -90,-140 -60,-150 0,-215 -8,-140 20,-90 -20,0", "#a3aee6"
        flat "-60,-150 0,-215 62,-148 30,-160 12,-138 -12,-162 -36,-136", "#f4f4ff"
      end
    end
  end

  def hill(outline, color)
    flat smooth(outline), shade(color, 0.3)
    at(4, 7) { flat smooth(outline), color }
  end

  def tree(x, y, size) = at(x, y, scale: size) { as(NatureArt).prop(:meadow, @random.rand(Sheets::TREES)) }

  def citadel
    [[760, 470], [1120, 470], [1170, 490], [720, 492]].each { |x, y| tree x, y, 1.3 }
    glow 930, 150, 190, "#8fffff", 0.5
    at(930, 350, scale: 4.2) { as(TowerArt).building(:shooting, 0) }
    at(930, 138, scale: 3.6) { as(GemArt).jewel(Gem.new(:soulforge)) }
    [[800, :line], [1060, :chain]].each { |x, kind| at(x, 410, scale: 2.4) { as(TowerArt).building(kind, 0) } }
    [[800, 298, :rift], [1060, 288, :divinity]].each { |x, y, kind| gem_at x, y, kind, 1.7 }
    at(930, 450, scale: 2.3) { as(TowerArt).building(:keep, 1) }
  end

  def gem_at(x, y, kind, size)
    glow x, y, size * 30, Gems::PURE[kind][:color], 0.35
    at(x, y, scale: size) { as(GemArt).jewel(Gem.new(kind)) }
  end

  def along(share)
    points = ROAD.map { |point| Vec2.from(point) }
    points = points.each_cons(2).map { |from, to| from.lerp(to, share) } until points.one?
    points.first
  end

  def road
    [[7, "#5a9a3c"], [3, "#c99a5c"], [0, LANDS[:meadow][:road]]].each do |extra, color|
      191.times do |step|
        width = 130 - (step * 0.52) + extra
        dot(*along(step / 200.0).to_a, [width, (width * 0.3) + extra], color)
      end
    end
  end

  def flowers
    150.times do
      place = Vec2[@random.rand(1280), 575 + @random.rand(145)]
      next if (0..20).any? { |step| along(step / 20.0).distance_to(place) < 115 - (step * 3) }

      at(place.x, place.y, scale: place.y / 330) { as(NatureArt).tuft(:meadow, @random.rand(Sheets::TUFTS)) }
    end
  end

  def foreground
    flowers
    at(1075, 640, scale: 2.7) { as(TowerArt).building(:shooting, 2) }
    gem_at 1075, 510, :fire, 1.9
    fireball
    MARCH.each_with_index do |(kind, share, size), frame|
      at(*along(share).to_a, scale: size) { as(CreepArt).creep(kind, frame) }
    end
    [[1250, 660, 3], [1190, 745, 3.4], [20, 640, 2.6], [50, 760, 3.4]].each { |place| tree(*place) }
  end

  def fireball
    14.times do |step|
      place = Vec2[1030, 506].lerp([880, 512], step / 13.0) - [0, Math.sin(step * Math::PI / 13) * 16]
      glow place.x, place.y, 8 + (step * 1.5), mix(RED, GOLD, step / 13.0), 0.7
    end
    dot 880, 512, 7, "#ffffff"
  end
end
