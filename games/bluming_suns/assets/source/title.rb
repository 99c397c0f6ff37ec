module SunsArt
  # The title picture: the swollen sun, with Mercury crossing it, behind the spires of a capitol. And the logo.
  module Title
    extend self

    SIZE = [1280, 720].freeze
    SUN = Vec2[860, 400]
    RADIUS = 340.0
    FACE = %w[#7a1210 #c42c10 #f06018 #ffa030 #ffe08c].map { |color| Palette.rgb(color) }.freeze
    SKY = %w[#0c0816 #200c22 #521428 #a42822 #f2601e].map { |color| Palette.rgb(color) }.freeze
    # From the farthest: the colour, the height of the ground, the size of the towers, and how many there are.
    SKYLINES = [["#8a2420", 590, 0.5, 46], ["#4a1420", 628, 0.85, 22], ["#1a0a16", 690, 1.35, 9]].freeze

    # @return [Image]
    def picture
      sky = heavens
      random = Random.new(5200)
      Image.new(*SIZE).paint do |canvas|
        canvas.image sky, size: SIZE
        stars(canvas, random)
        [[[700, 262], 27], [[1052, 176], 9]].each do |at, size|
          canvas.circle at, size, color: "#240a14", outline: "#ffb05070", outline_width: 2
        end
        [[930, 230, 1], [1000, 275, 0.7], [880, 300, 0.5]].each { |x, y, size| ark(canvas, Vec2[x, y], size) }
        SKYLINES.each { |layer| skyline(canvas, random, layer) }
        tower(canvas, Vec2[880, 700], 2.5, SKYLINES.last.first, 96)
      end
    end

    # @return [Image] at twice the size that it is shown
    def logo
      letters = Image.new(1040, 440).paint { |canvas| words(canvas, color: :white) }
      gilt = Image.new(1040, 440)
      440.times do |y|
        shine = Palette.ramp(%w[#fff8d8 #f4d27c #b8782c #e6b458], y < 210 ? (y - 60) / 120.0 : (y - 225) / 150.0)
        1040.times { |x| (alpha = letters[x, y][3]) > 0 && gilt[x, y] = Palette.fade(shine, alpha / 255.0) }
      end
      Image.new(1040, 440).paint do |canvas|
        12.times { |step| words(canvas, color: "#1a0a12", shift: Vec2.from_angle(step * 30, 5) + [0, 3]) }
        canvas.image gilt
        [1, -1].each { |side| flourish(canvas, side) }
      end
    end

    # @param picture [Image]
    # @param logo [Image]
    # @return [Image] for the launcher
    def cover(picture, logo)
      large = Image.new(960, 540).paint do |canvas|
        canvas.image picture, size: [960, 540]
        canvas.image logo, at: [10, 70], size: [676, 286]
      end
      SunsArt.halved(large)
    end

    # @return [Image] for the window
    def icon
      Image.new(64, 64).paint { |canvas| Frames.jewel(canvas, Vec2[32, 32], 16) }
    end

    private

    def words(canvas, color:, shift: Vec2[0, 0])
      canvas.text "BLOOMING", at: shift + [520, 30], size: 150, font: :serif_bold, align: :center, color: color
      canvas.text "SUNS", at: shift + [520, 190], size: 190, font: :serif_bold, align: :center, color: color
    end

    def flourish(canvas, side)
      place = ->(point) { Vec2[520 + (point[0] * side), 305 + point[1]] }
      [1, -1].each do |up|
        Frames.gild(canvas, Frames.scroll([372, 30 * up], 30, -90 * up, -up).unshift([490, 0],
                                                                                     [420, 2 * up]).map(&place), 6)
      end
      Frames.jewel(canvas, place.call([322, 0]), 12)
    end

    def heavens
      cells, storms, rays = [[13, 3], [120, 4], [0.16, 4]].map do |scale, octaves|
        Noise.new(seed: 3, scale: scale, octaves: octaves)
      end
      image = Image.new(SIZE[0] * 3 / 4, SIZE[1] * 3 / 4)
      image.height.times do |row|
        image.width.times do |column|
          x, y = column / 0.75, row / 0.75
          away = Math.hypot(x - SUN.x, y - SUN.y) / RADIUS
          color = away < 1 ? face(x, y, away, cells, storms) : corona(x, y, away, rays, storms)
          image[column, row] = Palette.fade(color)
        end
      end
      image
    end

    def face(x, y, away, cells, storms)
      depth = Math.sqrt(1 - (away * away))
      bulge = 1.6 - (depth * 0.6)
      u, v = (x - SUN.x) * bulge, (y - SUN.y) * bulge
      weather = ((cells[u, v] - 0.5) * 0.22) + ((storms[u, v] - 0.5) * 0.42)
      Palette.ramp(FACE, 0.2 + (depth * 0.55) + weather + ((away**40) * 0.5))
    end

    def corona(x, y, away, rays, storms)
      ray = rays[Math.atan2(x - SUN.x, SUN.y - y), away * 0.07]
      glow = Math.exp((1 - away) * (3.6 - (ray * 3))) * 0.72
      Palette.ramp(SKY, glow + (Math.exp((1 - away) * 22) * 0.3) + (storms[x, y * 2] * 0.12) + (((y / 720)**4) * 0.4))
    end

    def stars(canvas, random)
      260.times do
        at = Vec2[random.rand(1280), random.rand(560)]
        faint = ((at.distance_to(SUN) / RADIUS) - 1.35).clamp(0, 1)
        canvas.circle at, 0.5 + (random.rand**4), color: Palette.fade("#ffe8d8", faint * random.rand)
      end
    end

    def ark(canvas, at, size)
      place = ->(point) { at + (Vec2[*point].rotate(-152) * size) }
      canvas.polygon [[-30, -2], [-190, 0], [-30, 2]].map(&place), color: "#fff0c0b0"
      hull = [[44, 0], [20, 5], [-10, 6], [-16, 15], [-24, 15], [-24, 7], [-32, 5], [-32, -6], [-14, -7], [-8, -12],
              [6, -6], [22, -5]]
      canvas.polygon hull.map(&place), color: "#2a0c16"
    end

    def skyline(canvas, random, (color, ground, size, count))
      hills = (0..32).map { |step| [step * 40, ground + (Math.sin((step * 0.35) + ground) * 12) + random.rand(5)] }
      canvas.polygon hills + [[1280, 720], [0, 720]], color: color
      count.times do |index|
        x = 1290 - (((index + random.rand) / count)**1.3 * (size > 1 ? 700 : 1250))
        tower(canvas, Vec2[x, ground + 20], size * random.rand(0.6..1.1), color, random.rand(40..110))
      end
    end

    def tower(canvas, foot, size, color, tall)
      half = [[34, 0], [34, tall * 0.3], [29, tall * 0.3], [27, (tall * 0.3) + 26], [24, tall * 0.3], [15, tall * 0.4],
              [13, tall - 6],
              [17, tall - 3], [12, tall], [16, tall + 7], [15, tall + 14], [9, tall + 21], [2.5, tall + 28],
              [0.4, tall + 50]]
      outline = half + half.reverse.map { |x, y| [-x, y] }
      canvas.polygon outline.map { |x, y| foot + [x * size, -y * size] }, color: color
      windows(canvas, foot, size, tall) if size >= 0.8
    end

    def windows(canvas, foot, size, tall)
      [-6, 0, 6].product([0.5, 0.78]).each do |x, share|
        canvas.rect foot + [(x - 1) * size, -tall * share * size], [2 * size, 7 * size], color: "#ffb850c0",
                                                                                         corner_radius: size
      end
    end
  end
end
