module Wisp
  # How a test hears the game.
  module Hearing
    # Mixes what the speakers would play during the frames that the block runs.
    # @yield
    # @return [Sound] in stereo
    def listen
      Native.capture_sound(true)
      yield
      Native.captured_sound
    ensure
      Native.capture_sound(false)
    end

    # @return [Array<String, Symbol, Sound>] what `play` has been given since the test began
    def sounds_played = Speakers.played.dup

    # @param sound [String, Symbol, Sound] as `play` was given it
    # @return [true]
    def assert_played(sound) = assert_includes(sounds_played, sound, "it was not played")
  end
end
