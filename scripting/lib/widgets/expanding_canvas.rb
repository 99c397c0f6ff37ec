module Wisp
  # Makes the canvas wider or taller than the game asked for, so that it has the window's shape and needs no bars.
  # @api private
  module ExpandingCanvas
    extend self

    # The most that a side grows by, however thin the window is.
    MOST_GROWTH = 4
    LONGEST_SIDE = 8192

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
