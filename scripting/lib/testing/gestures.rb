module Wisp
  # What a test can do with the mouse and the window, beyond clicking.
  class Test
    # Presses on one thing, and lets go on another. It takes three frames.
    # @param from [String, Symbol, Component, Entity, Vec2]
    # @param to [String, Symbol, Component, Entity, Vec2]
    # @return [void]
    def drag(from, to:)
      hold :mouse_left
      hover from
      hover to
      release :mouse_left
      step
    end

    # Turns the mouse wheel where the pointer is. It takes one frame.
    # @param notches [Numeric] down the page, or up if negative
    # @return [void]
    def wheel(notches)
      Native.simulate_window([0, notches], Native.window_size.to_a.map(&:to_i))
      Wisp.tick
    end

    # Gives the window another size. It takes one frame.
    # @param width [Integer]
    # @param height [Integer]
    # @return [void]
    def resize_window(width, height)
      Native.simulate_window([0, 0], [width, height])
      Wisp.tick
    end
  end
end
