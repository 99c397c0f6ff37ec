require_relative "../../content/tuning"

module RealmArt
  # The palette from which the game colours its terrain. A column is a height. The rows go by climate, then by
  # surface, then by light; scenes/land/ground_painter.rb picks among them.
  module Ground
    extend self

    SURFACES = [:open, :shaded, :cliff, :lip].freeze
    SEA = Tuning::GROUNDS[:sand]
    # Water's opacity falls by one for every so much depth, which tells water.frag where the waves break.
    DEPTH_PER_ALPHA = 2
    LEAST_ALPHA = 190

    # From the shore down: each depth, and the colour from there on.
    WATERS = { 0 => "#9becdc", 12 => "#62d4d8", 34 => "#44b4dc", 68 => "#3898d6", 115 => "#327cc8",
               175 => "#3068b8" }.freeze
    # Each has five colours, from deep shadow to sunlight.
    SAND = %w[#b9946f #dcb983 #edd094 #f7e0a6 #fdf0c4].freeze
    WET_SAND = %w[#a98b6c #c9ab7c #d6ba88 #dcc28e #e6cf9c].freeze
    ROCK = %w[#77698f #a08f9f #bba6a4 #d0bba8 #e4d2b4].freeze
    HIGH_ROCK = %w[#8379a3 #ab9fb8 #c6b8c0 #dccdc6 #eee2d2].freeze
    SNOWFIELD = %w[#8fa3cf #b5c8e8 #d3e2f4 #eaf3fb #fffdf4].freeze
    # For each climate: the lowland, the upland and the heath under the mountains.
    TURF = {
      frost: [%w[#6d9ba8 #93c0c0 #b0d8d0 #c9e8dc #e2f6ea], SNOWFIELD, SNOWFIELD],
      meadow: [%w[#2f7d4f #469a4e #5db24f #74c353 #92d35c], %w[#3d8a50 #62ad50 #7ec454 #98d35c #b5e16a],
               %w[#55905a #7fb15a #9cc460 #b2d26a #c8e07c]],
      autumn: [%w[#77753c #98983f #b1ad45 #c4bd4e #d8ce5e], %w[#96763e #bf9c44 #d6b24c #e6c458 #f2d66c],
               %w[#9a6a44 #c58e4e #daa558 #e8b866 #f3cc7c]],
      blossom: [%w[#2d7c6c #44a07c #5bb98a #74ca96 #92daa4], %w[#459280 #6cb994 #88cfa2 #a2deb0 #bfebc0],
                %w[#8c86a8 #b9a4c4 #d3b6d2 #e4c6dc #f4d8e6]]
    }.freeze
    UPLAND = 525
    HEATH = 590
    CRAGS = 690
    SNOWLINE = 750
    EARTH_CLIFF = %w[#8f5a38 #a8673a #bf8048 #d49a58].freeze
    ROCK_CLIFF = %w[#5d5580 #6d6490 #7f759e #9389ac].freeze

    # @return [Image]
    def palette
      rows = Tuning::CLIMATES.keys.product(SURFACES, [0, 1, 2, 3])
      image = Image.new(SNOWLINE + 1, rows.size)
      rows.each_with_index do |(climate, surface, light), y|
        image.width.times { |height| image[height, y] = color(height, climate, surface, light) }
      end
      image
    end

    private

    def color(height, climate, surface, light)
      return water(SEA - height) if height < SEA

      ramp = ramp_at(height, climate)
      case surface
      when :open then ramp[light + 1]
      when :shaded then ramp[light / 2]
      when :lip then ramp[0]
      else (height < UPLAND && climate != :frost ? EARTH_CLIFF : ROCK_CLIFF)[light]
      end
    end

    def water(depth)
      alpha = [254 - (depth / DEPTH_PER_ALPHA), LEAST_ALPHA].max
      WATERS.select { |from, _| from <= depth }.values.last + alpha.to_s(16)
    end

    def ramp_at(height, climate)
      lowland, upland, heath = TURF.fetch(climate)
      ramps = { SEA => WET_SAND, SEA + 5 => SAND, Tuning::GROUNDS[:land] => [lowland[1]] * 5,
                Tuning::GROUNDS[:land] + 3 => lowland, UPLAND => upland, HEATH => heath,
                Tuning::GROUNDS[:mountain] => ROCK, CRAGS => HIGH_ROCK, SNOWLINE => SNOWFIELD }
      ramps.select { |from, _| from <= height }.values.last
    end
  end
end
