module MistArt
  # Spike traps, and the barred doors of vaults.
  module Hazards
    extend self

    PLATE = 32
    HOLES = [4, 11, 18, 25].freeze
    # How tall the spikes are: hidden, peeping, rising and out.
    SPIKE_HEIGHTS = [0, 2, 5, 8].freeze
    BAR_HEIGHT = 22

    LOCK = MistArt.part(<<~GRID)
      .6554.
      .5..4.
      777665
      76kk54
      66kk54
      665k44
      554443
    GRID

    # @return [Art::Canvas] frames of 32×40, with the plate at the bottom
    def spikes
      frames = SPIKE_HEIGHTS.map do |height|
        canvas = plate
        HOLES.product(HOLES).each { |y, x| spike(canvas, x, y + 10, height) }
        canvas
      end
      Canvas.sheet(frames)
    end

    # @return [Art::Canvas]
    def plate
      canvas = Canvas.new(PLATE, PLATE + 8).rect([0, 8], [PLATE, PLATE], "1").rect([1, 9], [PLATE - 2, PLATE - 3], "4")
      canvas.rect([2, 10], [PLATE - 4, PLATE - 4]) do |x, y|
        Noise.smooth(x / 4.0, y / 4.0, 3) > 0.66 ? "r" : "223"[(Noise.white(x, y) * 2.2).floor]
      end
    end

    # @param canvas [Art::Canvas]
    # @param x [Integer]
    # @param y [Integer]
    # @param height [Integer]
    # @return [Art::Canvas]
    def spike(canvas, x, y, height)
      canvas.rect([x, y], [3, 2], OUTLINE)
      return canvas if height.zero?

      canvas.rect([x, y + 1 - (height / 2)], [3, height / 2]) { |column, _row| "653"[column - x] }
      canvas.rect([x + 1, y + 1 - height], [1, height], "7")
    end

    # @return [Art::Canvas] 48×28, for a doorway that leads north or south
    def door_across
      canvas = Canvas.new(48, 28)
      (2..44).step(6) { |x| bar(canvas, x, 26) }
      [9, 20].each { |y| canvas.rect([1, y], [46, 2]) { |_x, row| row == y ? "4" : "2" } }
      canvas.outlined(OUTLINE).stamp(LOCK, 20, 10)
    end

    # @return [Art::Canvas] 16×72, for a doorway that leads east or west
    def door_along
      canvas = Canvas.new(16, 72)
      (24..70).step(6) do |ground|
        canvas.stamp(bar(Canvas.new(16, 72), 5 + (ground / 6 % 2 * 4), ground).outlined(OUTLINE))
      end
      canvas.stamp(LOCK, 4, 36)
    end

    # @param canvas [Art::Canvas]
    # @param x [Integer]
    # @param ground [Integer]
    # @return [Art::Canvas]
    def bar(canvas, x, ground)
      top = ground - BAR_HEIGHT
      canvas.rect([x, top], [2, BAR_HEIGHT]) { |column, _y| column == x ? "5" : "3" }
      canvas.rect([x, top - 1], [1, 3], "7")
    end
  end
end
