# Films the seconds after a game's first screenshot. screenshots.rb puts this among the tests of a copy of the game.
FILM_FRAMES = 20
STEPS_A_FRAME = 6

# The game's pictures are staged already, so this only adds some play: the keys to press, one for each frame.
FILM_KEYS = ARGV.map { |key| key.to_sym unless key == "-" }.freeze

# Takes the place of the first screenshot.
module Filming
  # @return [void] it ends the test
  def screenshot
    FILM_FRAMES.times do |frame|
      super().save format("frame_%02d.png", frame)
      key = FILM_KEYS[frame]
      key ? hold(key, seconds: STEPS_A_FRAME / 60.0) : step(STEPS_A_FRAME)
    end
    throw :filmed
  end
end

Wisp::Test.prepend Filming

# Keeps only the first test of the file below.
# @param name [String]
# @yield
# @return [void]
def test(name, **, &staging)
  super(name) { catch(:filmed) { instance_exec(&staging) } } unless @has_test
  @has_test = true
end

require_relative "screenshots_test"
