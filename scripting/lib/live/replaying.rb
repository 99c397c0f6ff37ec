module Wisp
  # A test can play what `wisp run --record` wrote.
  class Test
    # Starts the game again with a recording's seed and saves, and plays it. The test goes on from its end.
    # @param file [String] from the game's folder, such as "tests/boss.replay"
    # @param frames [Integer, nil] stops after so many
    # @param check [Boolean] fails at the first frame whose state is not the recorded one
    # @return [Integer] the number of frames that it played
    def replay(file, frames: nil, check: true)
      played = Native.replay(file, frames, check)
      @wisp_strokes = []
      @wisp_mouse = Wisp.input.mouse
      played
    end
  end
end
