module TowerArt
  # The title's tower, the crags under it, and the logo. Its sky is assets/sky.frag.
  module Title
    extend self

    TOWER = [170, 330].freeze
    MIDDLE = 85
    # From the top: each storey's first row, its height and its half width. The light has come half way down.
    STOREYS = [[52, 36, 17], [88, 40, 23], [128, 44, 29], [172, 48, 35], [220, 52, 42], [272, 58, 50]].freeze
    TURRETS = [[-44, 150, 9], [47, 178, 9], [-60, 222, 11], [64, 246, 11]].freeze
    GILDED = "AabcKLe".freeze
    SHADOWED = "kl1m2n3".freeze

    # Strokes of the brush, in a box 20 wide and 28 high: curves with their radii.
    STEM = [2.6, 2.2, 2.6].freeze
    BOWL = [0.8, 4.6, 0.8].freeze
    SERIF = [1, 1].freeze
    LETTERS = {
      "T" => [22, [[[11, 1], [11, 27]], STEM], [[[1, 1], [21, 1]], [1.5, 1.5]], [[[6, 28], [16, 28]], SERIF],
              [[[1, 1], [0, 7]], [1.6, 0.6]], [[[21, 1], [22, 7]], [1.6, 0.6]]],
      "O" => [26, [[[13, 0], [-1, 0], [-1, 28], [13, 28]], BOWL], [[[13, 0], [27, 0], [27, 28], [13, 28]], BOWL]],
      "W" => [34, [[[3, 1], [11, 27]], STEM], [[[11, 28], [17, 6]], [1.2, 1.2]], [[[17, 4], [24, 27]], STEM],
              [[[24, 28], [32, 1]], [1.2, 1.2]], [[[-1, 0], [8, 0]], SERIF], [[[28, 0], [35, 0]], SERIF]],
      "E" => [19, [[[4, 1], [4, 27]], STEM], [[[0, 0], [17, 0]], SERIF], [[[0, 28], [18, 28]], SERIF],
              [[[4, 13], [14, 13]], [1, 1.4]], [[[17, 1], [18, 6]], [1.6, 0.6]], [[[18, 27], [19, 21]], [1.6, 0.6]]],
      "R" => [23, [[[4, 1], [4, 27]], STEM], [[[0, 0], [8, 0]], SERIF], [[[0, 28], [9, 28]], SERIF],
              [[[7, 0], [22, 0], [22, 15], [6, 15]], BOWL], [[[11, 16], [17, 27], [24, 29]], [2, 3.2, 0.8]]],
      "L" => [19, [[[4, 1], [4, 27]], STEM], [[[0, 0], [9, 0]], SERIF], [[[0, 28], [18, 28]], SERIF],
              [[[18, 27], [19, 21]], [1.6, 0.6]]],
      "I" => [10, [[[5, 1], [5, 27]], STEM], [[[0, 0], [10, 0]], SERIF], [[[0, 28], [10, 28]], SERIF]],
      "G" => [25, [[[21, 3], [-3, -8], [-4, 36], [20, 26]], [0.8, 4.4, 0.8]], [[[21, 17], [21, 25]], STEM],
              [[[15, 16], [25, 16]], SERIF], [[[22, 2], [22, 7]], [1.4, 0.6]]],
      "H" => [26, [[[4, 1], [4, 27]], STEM], [[[22, 1], [22, 27]], STEM], [[[4, 14], [22, 14]], SERIF],
              [[[0, 0], [8, 0]], SERIF], [[[0, 28], [8, 28]], SERIF], [[[18, 0], [26, 0]], SERIF],
              [[[18, 28], [26, 28]], SERIF]],
      "F" => [18, [[[4, 1], [4, 27]], [3, 3]], [[[0, 0], [18, 0]], [2, 2]], [[[4, 14], [14, 14]], [2, 2]]]
    }.freeze

    # @param dusk [Integer] the row where the light ends and chaos begins
    # @return [Art::Canvas]
    def tower(dusk = 176)
      @dusk = dusk
      tower = Canvas.new(*TOWER)
      TURRETS.each { |across, top, half| turret(tower, MIDDLE + across, top, half) }
      STOREYS.each { |top, height, half| storey(tower, top, height, half) }
      [-13, -5, 4, 12].each { |across| drum(tower, MIDDLE + across, 26, 24, 2) }
      tower.polygon([[MIDDLE - 19, 27], [MIDDLE - 6, 16], [MIDDLE, 0], [MIDDLE + 6, 16], [MIDDLE + 19, 27]]) do |x, y|
        Noise.dither("abcde", 2.4 - ((x - MIDDLE) / 7.0) + (y % 4 == 3 ? -1 : 0), x, y)
      end
      opening(tower, MIDDLE, 296, 34, 11)
      tower.outlined(OUTLINE)
    end

    # @return [Art::Canvas] wide enough for any window, with a level place for the hero
    def crags
      crags = Canvas.new(1200, 90)
      [[46, 60, "lm", 3], [22, 34, "kl", 8]].each do |rise, breadth, inks, seed|
        crags.width.times do |x|
          top = 84 - (Noise.cloudy(x / breadth.to_f, 0, seed) * rise * 1.5).round
          crags.rect([x, top], [1, 90 - top]) { |_x, y| inks[y < top + 1 + (Noise.white(x / 2, seed) * 3) ? 1 : 0] }
        end
      end
      crags
    end

    # @return [Art::Canvas]
    def logo
      words = Canvas.new(200, 92)
      write(words, "TOWER", 14, 5, 1.15)
      write(words, "OF", 87, 42, 0.4)
      write(words, "LIGHT", 30, 57, 1.1)
      [[30, 80], [120, 170]].each { |from, to| words.line([[from, 48], [to, 48]], "e") }
      gilt = words.map { |_ink, x, y| gilding(words, x, y) }.outlined("A").outlined(OUTLINE)
      Canvas.new(200, 94).stamp(gilt.map { OUTLINE }, 0, 2).stamp(gilt)
    end

    private

    def write(canvas, word, left, top, size)
      word.each_char do |letter|
        width, *strokes = LETTERS.fetch(letter)
        strokes.each do |points, radii|
          placed = points.map { |x, y| [left + (x * size), top + (y * size)] }
          canvas.curve(placed, "d", radii: radii.map { |radius| [radius * size, 0.75].max })
        end
        left += ((width + 5) * size).round + (size < 1 ? 2 : 0)
      end
    end

    def gilding(words, x, y)
      return "e" unless words[x, y - 1]
      return "b" unless words[x + 1, y] && words[x, y + 1]

      Noise.dither("cde5", 3.2 - ((y % 52) / 11.0), x, y)
    end

    def stone(level, x, y)
      frontier = @dusk + (Noise.cloudy(x / 14.0, y / 14.0) * 70) - ((x - MIDDLE) * 0.5)
      return "o" if (y - frontier).abs < 1
      return "n" if y > frontier && (Noise.smooth(x / 11.0, y / 17.0, 4) - 0.5).abs < 0.025

      Noise.dither(y < frontier ? GILDED : SHADOWED, y < frontier ? level : level - 0.8, x, y)
    end

    # A round wall of bricks, lit from the left.
    def drum(tower, middle, top, height, half, lift: 0)
      tower.rect([middle - half, top], [half * 2, height]) do |x, y|
        round = Math.asin((x + 0.5 - middle) / half)
        column = (round * half).round + ((y / 5).odd? ? 4 : 0)
        mortar = (y % 5).zero? || (column % 9).zero? ? 0.9 : Noise.white(column / 9, y / 5) * 0.6
        stone(2.2 + (Math.cos(round + 0.7) * 3) - mortar - (y < top + 4 ? 1.5 : 0) + lift, x, y)
      end
    end

    def storey(tower, top, height, half)
      drum(tower, MIDDLE, top, height, half)
      drum(tower, MIDDLE, top - 5, 6, half + 4, lift: 2)
      (-half - 2).step(half + 2, ((half * 2) + 4) / (half / 4).to_f) do |across|
        drum(tower, MIDDLE + across.round, top - 9, 4, 2, lift: 1.5)
      end
      [-0.62, 0, 0.62].each { |side| opening(tower, MIDDLE + (side * half).round, top + 10, 17, side.zero? ? 4 : 3) }
    end

    def turret(tower, middle, top, half)
      drum(tower, middle, top, TOWER[1] - top, half, lift: -0.6)
      tower.polygon([[middle - half - 3, top + 1], [middle, top - 30], [middle + half + 3, top + 1]]) do |x, y|
        Noise.dither(top < @dusk + 4 ? "qrst" : "klmn", 1.4 - ((x - middle) / 5.0) - (y % 4 / 3), x, y)
      end
      [12, 48].each { |down| opening(tower, middle, top + down, 11, 2) }
    end

    def opening(tower, middle, top, height, half)
      ramp = top < @dusk + 24 ? "Ade5" : "knop"
      tower.rect([middle - half - 1, top], [(half * 2) + 2, height]) do |x, y|
        inside = [(y - top + 1) * 0.8, half + 1].min - (x + 0.5 - middle).abs
        ramp[(inside * 4 / (half + 1)).floor.clamp(0, 3)] if inside > 0
      end
    end
  end
end
