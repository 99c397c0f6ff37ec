module Wisp
  # Makes the canvas wider or taller than the game asked for, so that it has the window's shape and needs no bars.
  # @api private
  module ExpandingCanvas
    extend self

    # The most that a side grows by, however thin the window is.
    MOST_GROWTH = 4
    LONGEST_SIDE = 8192

    # @param expand [Object] what `canvas` was given
    # @param size [Array(Integer, Integer)]
    # @return [Array(Integer, Integer), nil] the smallest that the canvas gets; nil if it keeps its size
    def least(expand, size)
      return expand ? size : nil if [true, false, nil].include?(expand)

      pair = expand.is_a?(Array) && expand.size == 2 && expand.all?(Integer)
      return expand.dup if pair && expand.all? { |side| side.between?(1, LONGEST_SIDE) }

      Mistakes.wrong_type("canvas: expand", "true, false or the least size, such as [512, 360]", expand)
    end

    # @param least [Array(Integer, Integer)] the size that the game asked for
    # @return [void]
    def fit(least)
      window = Native.window_size.to_a
      return unless window.all?(&:positive?)

      scale = window.zip(least).map { |room, side| room / side }.min
      scale = scale.floor if Native.pixel_perfect? && scale >= 1
      sides = window.zip(least).map { |room, side| (room / scale).floor.clamp(side, side * MOST_GROWTH) }
      Native.resize_canvas(sides.map { |side| [side, LONGEST_SIDE].min })
    end
  end
end
