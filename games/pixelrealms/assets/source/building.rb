module RealmArt
  # A landmark in one frame of its animation, and the parts that several are made of.
  class Building < Clay
    FRAME = [80, 88].freeze
    FLOOR = 12
    FRAMES = 4

    # @param kind [Symbol] a method of this class
    # @param frame [Integer]
    # @param scale [Numeric]
    # @return [Canvas]
    def self.picture(kind, frame = 0, scale: 1)
      building = new(FRAME.map { |side| (side * scale).round }, floor: (FLOOR * scale).round, scale: scale)
      building.frame = frame
      building.send(kind)
      building.finish
    end

    attr_accessor :frame

    private

    def flutter = [0, 1, 0, -1][frame]

    def flag(foot, tall, ramp)
      x, y = foot
      stroke "m", foot, [x, y - tall]
      slab ramp, [[x + 1, y - tall], [x + 6, y - tall + flutter], [x + 12, y - tall + 3 - flutter],
                  [x + 6, y - tall + 5 + flutter], [x + 1, y - tall + 6]]
    end

    def door(x, y, half, tall, ink = "m")
      part(ink) do
        box ink, [x - half, y - tall + half], [(half * 2) + 1, tall - half]
        ball ink, [x, y - tall + half], half
      end
    end

    def window(x, y)
      door(x, y + 1, 2, 7, "l")
      door(x, y, 1, 5, frame.even? ? "y" : "x")
    end

    def masonry(ramp, at, size)
      box ramp, at, size
      (3...size[1]).step(4) do |down|
        ((down % 8 == 3 ? 2 : 5)...(size[0] - 3)).step(7) do |across|
          stroke ramp[1], [at[0] + across, at[1] + down], [at[0] + across + 2, at[1] + down]
        end
      end
    end

    def spire(ramp, x, y, half, tall)
      slab ramp, [[x - half, y], [x - (half * 0.4), y - (tall * 0.45)], [x + 0.5, y - tall],
                  [x + (half * 0.4) + 1, y - (tall * 0.45)], [x + half + 1, y], [x, y + 2]]
    end

    def flame(x, y, tall)
      [[RED[2], 1.0], [GOLD[2], 0.7], [GOLD[4], 0.35]].each do |ink, share|
        limb ink, [[x, y], [x - flutter, y - (tall * share * 0.5)], [x + (flutter * 2 * share), y - (tall * share)]],
             [tall * share * 0.33, tall * share * 0.3, 0.4]
      end
      ball "x", [x + 3 - (frame * 2), y - tall - 2 - frame], 0.5
    end
  end
end
