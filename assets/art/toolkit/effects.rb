module Art
  # Changed copies of a Canvas. The original stays as it was.
  module Effects
    SIDES = [[0, -1], [1, 0], [0, 1], [-1, 0]].freeze

    # @yield [ink, x, y] for each pixel that has an ink; gives its new ink, or nil to erase it
    # @return [Canvas]
    def map
      Canvas.new(width, height) { |x, y| self[x, y] && yield(self[x, y], x, y) }
    end

    # @return [Canvas] to draw on without changing this one
    def copy = padded(0)

    # @return [Canvas] facing the other way
    def flipped = Canvas.new(width, height) { |x, y| self[width - 1 - x, y] }

    # @return [Canvas] twice as wide: this left half, and its reflection
    def mirrored = Canvas.new(width * 2, height).stamp(self).stamp(flipped, width, 0)

    # @param margin [Integer] empty pixels to add on every side
    # @return [Canvas]
    def padded(margin = 1) = Canvas.new(width + (margin * 2), height + (margin * 2)).stamp(self, margin, margin)

    # @param new_width [Integer]
    # @param new_height [Integer]
    # @return [Canvas] a frame of that size, with this canvas in its middle
    def centered(new_width, new_height = new_width)
      Canvas.new(new_width, new_height).stamp(self, (new_width - width) / 2, (new_height - height) / 2)
    end

    # @param ink [String, Array]
    # @return [Canvas] the same size, with a line around everything drawn
    def outlined(ink)
      Canvas.new(width, height) do |x, y|
        self[x, y] || (ink if SIDES.any? { |across, down| self[x + across, y + down] })
      end
    end

    # @param from [String] inks to replace
    # @param to [String] their replacements, in the same order
    # @return [Canvas]
    def recolored(from, to)
      swaps = from.chars.zip(to.chars).to_h
      map { |ink| swaps.fetch(ink, ink) }
    end

    # @param inks [String]
    # @return [Canvas] with every other ink erased
    def only(inks)
      kept = inks.chars
      map { |ink| ink if kept.include?(ink) }
    end

    # @param amount [Numeric] 0 keeps everything, 1 nothing
    # @return [Canvas] eaten away in patches
    def dissolved(amount)
      map { |ink, x, y| ink if Noise.smooth(x / 2.0, y / 2.0) >= amount }
    end

    # @param new_height [Integer]
    # @param ground [Integer] the row that stays where it is
    # @return [Canvas] with the rows above the ground pressed into new_height rows
    def squashed(new_height, ground:)
      Canvas.new(width, height) { |x, y| self[x, ground - ((ground - y) * ground / new_height)] }
    end
  end
end
