module SunsArt
  # What stands on the ground. Mountains and trees are models; hills and craters are only light and shade, so that
  # they suit whatever ground they lie on.
  module Landforms
    extend self

    SIZE = [192, 176].freeze
    FOOT = [92, 112].freeze
    GRAIN = 2.6
    # From the foot to the top, and then the height of the tallest peak.
    ROCKS = {
      mountain: [%w[#68744a #7c7460 #8c8480 #a09a9c #ffffff #ffffff], 82],
      bare_mountain: [%w[#77747c #86828a #a09ca0 #c4c0bc], 80],
      scorched_mountain: [%w[#50342c #46302e #6a4434 #a85830 #ff9430], 84],
      cryovolcano: [%w[#8fa9c4 #9cc0dc #c4e4f4 #ffffff], 84]
    }.freeze
    # Where the peaks of each variant stand, and how tall they are.
    RANGES = [
      [[-10, 10, 1], [26, -4, 0.7], [-30, -20, 0.52], [8, -28, 0.5]],
      [[-22, 6, 0.8], [20, 12, 0.88], [0, -22, 0.62], [36, -20, 0.42]],
      [[14, 4, 0.95], [-14, 16, 0.78], [-34, -8, 0.58], [-8, -26, 0.48], [34, -22, 0.45]]
    ].freeze
    # The colour that high ground takes.
    TINTS = { hills: "#a8925c", scorched_hills: "#8a4a2c", crater: "#b5b0ad", scorched_crater: "#8a5a40" }.freeze
    LEAVES = {
      broadleaf: %w[#2c5a2c #3f7432 #628c36], conifer: %w[#1f4a3c #2a5c42 #3c7048], palm: %w[#1c6448 #2f8450 #62a444]
    }.freeze

    # @return [Image] a row of variants for each of Look::LANDFORMS
    def sheet
      frames = Look::LANDFORMS.each_with_index.flat_map do |feature, row|
        Array.new(Look::VARIANTS) do |variant|
          seed = (row * 10) + variant
          ROCKS.key?(feature) ? mountain(feature, seed) : shading(feature, seed)
        end
      end
      SunsArt.sheet(frames, Look::VARIANTS)
    end

    # @return [Image] a row of variants for each of Look::TREES
    def trees
      frames = Look::TREES.flat_map do |kind|
        Array.new(Look::VARIANTS) do |variant|
          Studio.new(tree(kind, variant), size: [56, 56], foot: [20, 44], outline: 0.4, turn: variant * 50).picture
        end
      end
      SunsArt.sheet(frames, Look::VARIANTS)
    end

    private

    def tree(kind, variant)
      leaf = Palette.rgb(LEAVES[kind][variant])
      tall = 1 + (variant * 0.08)
      Model.new do
        rod :wood, [0, 0, 0], [0, 0, kind == :palm ? 24 : 14], 1.7
        case kind
        when :conifer
          [[11, 5], [8.6, 14], [5.8, 23]].each do |wide, z|
            lathe leaf, [0, 0, z * tall], [[wide, 0], [0, 16]], sides: 7
          end
        when :palm then around(7, 15).each { |x, y| rod leaf, [0, 0, 27 * tall], [x, y, 20 * tall], 1, 4, 3.4, 0.4 }
        else
          around(5, 6.5).each_with_index { |(x, y), index| ball leaf, [x, y, 15 + (index % 2 * 3)], 6.8 }
          ball Palette.mix(leaf, "#b4c050", 0.2), [0, 0, 23 * tall], 7.6
        end
      end
    end

    def mountain(feature, seed)
      ramp, tallest = ROCKS[feature]
      height = feature == :cryovolcano ? volcano(seed) : massif(seed)
      quads = quads_of { |x, y| height.call(x, y) * tallest }
      random = Random.new(seed)
      model = Model.new do
        quads.each do |quad|
          z = quad.sum(&:last) / 4
          face quad, Palette.ramp(ramp, (z / tallest) + (random.rand * 0.1)) + [[z * 36, 255].min] if z > 0.3
        end
      end
      Studio.new(model, size: SIZE, foot: FOOT, turn: 0, outline: 0, scale: 1.14).picture
    end

    def quads_of
      steps = (-27..27).map { |step| step * GRAIN }
      mesh = steps.map { |y| steps.map { |x| [x, y * 1.15, yield(x, y)] } }
      mesh.each_cons(2).flat_map { |near, far| (1...near.size).map { |n| [near[n - 1], near[n], far[n], far[n - 1]] } }
    end

    def massif(seed)
      random = Random.new(seed)
      crags = Noise.new(seed: seed, scale: 30, octaves: 3)
      peaks = RANGES[seed % RANGES.size].map { |x, y, tall| [x + random.rand(-3..3), y + random.rand(-3..3), tall] }
      lambda do |x, y|
        cone = peaks.map { |px, py, tall| tall - (Math.hypot(x - px, y - py) / 56) }.max
        cone > 0 ? (cone**1.15) * (1.14 - ((crags[x, y] - 0.5).abs * 1.3)) : 0
      end
    end

    def volcano(seed)
      gullies = Noise.new(seed: seed, scale: 16, octaves: 2)
      lambda do |x, y|
        away = Math.hypot(x, y)
        slope = away < 13 ? 0.5 + (away / 70) : ([1 - (away / 66), 0].max**1.7)
        slope * (0.88 + (gullies[x, y] * 0.3))
      end
    end

    def shading(feature, seed)
      height = feature.to_s.end_with?("hills") ? mounds(seed) : bowl(seed)
      rough = Noise.new(seed: seed, scale: 26, octaves: 3)
      rows = (0..SIZE[1]).map do |y|
        (0..SIZE[0]).map { |x| height.call(x - FOOT[0], (y - FOOT[1]) * 1.3) * (0.85 + (rough[x, y] * 0.3)) }
      end
      shaded(rows, TINTS[feature])
    end

    def shaded(rows, tint)
      image = Image.new(*SIZE)
      SIZE[1].times { |y| SIZE[0].times { |x| image[x, y] = shade(rows, x, y, tint) if rows[y][x] != 0 } }
      image
    end

    def shade(rows, x, y, tint)
      here = rows[y][x]
      facing = (((rows[y][x + 1] - here) * 0.9) + ((rows[y + 1][x] - here) * 0.55)).clamp(-1, 1)
      base = here > 0 ? tint : Palette::INK
      color = facing > 0 ? Palette.mix(base, "#fff0c0", facing * 0.9) : Palette.mix(base, "#241a30", facing * -1.7)
      Palette.fade(color, [(here.abs / 55) + (facing.abs * 0.55), 0.8].min)
    end

    def mounds(seed)
      random = Random.new(seed)
      tops = [[-2, -28], [-30, 18], [30, 16]].map do |x, y|
        [x + random.rand(-10..10), y + random.rand(-10..10), random.rand(40..52)]
      end
      lambda do |x, y|
        rises = tops.map { |tx, ty, wide| (Math.cos([Math.hypot(x - tx, y - ty) / wide, 1].min * Math::PI) + 1) * wide }
        Math.sqrt(rises.sum { |rise| rise * rise }) * 0.24
      end
    end

    def bowl(seed)
      rim = 36 + (seed % 3 * 5)
      lambda do |x, y|
        away = Math.hypot(x, y) / rim
        away < 1 ? ((away**3) * 24) - 14 + [5 - (away * 30), 0].max : ([1.6 - away, 0].max**2) * 28
      end
    end
  end
end
