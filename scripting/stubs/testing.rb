# Written by ./dev docs, for editors: a game does not load this file.
# Change the bindings or the comments of scripting/lib instead.

module Wisp
  # What a test can claim. Each takes a last argument that explains a failure.
  module Assertions
    # @param claim [Object]
    # @param message [String, nil]
    # @return [true]
    def assert(claim, message = nil); end

    # @param claim [Object]
    # @param message [String, nil]
    # @return [true]
    def refute(claim, message = nil); end

    # @param expected [Object]
    # @param actual [Object]
    # @param message [String, nil]
    # @return [true]
    def assert_equal(expected, actual, message = nil); end

    # @param expected [Object]
    # @param actual [Object]
    # @param message [String, nil]
    # @return [true]
    def refute_equal(expected, actual, message = nil); end

    # @param actual [Object]
    # @param message [String, nil]
    # @return [true]
    def assert_nil(actual, message = nil); end

    # @param expected [Numeric, Vec2, Array(Numeric, Numeric)]
    # @param actual [Numeric, Vec2, Array(Numeric, Numeric)]
    # @param delta [Numeric] how far apart they may be
    # @param message [String, nil]
    # @return [true]
    def assert_in_delta(expected, actual, delta = 0.001, message = nil); end

    # @param collection [#include?]
    # @param item [Object]
    # @param message [String, nil]
    # @return [true]
    def assert_includes(collection, item, message = nil); end

    # @param collection [#empty?]
    # @param message [String, nil]
    # @return [true]
    def assert_empty(collection, message = nil); end

    # Result: what the block raised.
    # @param kind [Class]
    # @param words [String] which its message must include
    # @yield
    # @return [Exception]
    def assert_raises(kind = StandardError, words = ""); end

    # @param words [String] a part of some text that is on screen
    # @return [true]
    def assert_text(words); end

    # @param words [String] a part of some text that is on screen
    # @return [true]
    def refute_text(words); end

    # @param name [Symbol] of the scene that should be on top
    # @return [true]
    def assert_scene(name); end

    # Fails.
    # @param message [String]
    # @return [void]
    def flunk(message); end
  end
end

module Wisp
  # What a test raises when it fails.
  class Failure
  end
end

module Wisp
  # How a test hears the game.
  module Hearing
    # Mixes what the speakers would play during the frames that the block runs. Result: in stereo.
    # @yield
    # @return [Sound]
    def listen; end

    # Result: what `play` has been given since the test began.
    # @return [Array<String, Symbol, Sound>]
    def sounds_played; end

    # @param sound [String, Symbol, Sound] as `play` was given it
    # @return [true]
    def assert_played(sound); end
  end
end

module Wisp
  # A test can play what `wisp run --record` wrote.
  class Test
    include Wisp::Hearing
    include Wisp::Assertions

    # Starts the game again with a recording's seed and saves, and plays it. The test goes on from its end. Result:
    # the number of frames that it played.
    # @param file [String] from the game's folder, such as "tests/boss.replay"
    # @param frames [Integer, nil] stops after so many
    # @param check [Boolean] fails at the first frame whose state is not the recorded one
    # @return [Integer]
    def replay(file, frames: nil, check: true); end

    # Presses on one thing, and lets go on another. It takes three frames.
    # @param from [String, Symbol, Wisp::Component, Entity, Vec2, Array(Numeric, Numeric)]
    # @param to [String, Symbol, Wisp::Component, Entity, Vec2, Array(Numeric, Numeric)]
    # @return [void]
    def drag(from, to:); end

    # Turns the mouse wheel where the pointer is. It takes one frame.
    # @param notches [Numeric] down the page, or up if negative
    # @return [void]
    def wheel(notches); end

    # Gives the window another size. It takes one frame.
    # @param width [Integer]
    # @param height [Integer]
    # @return [void]
    def resize_window(width, height); end

    # Times one run of the block, in this thread's processor time, which other programs hardly disturb. When the test
    # ends it prints the median, 99th percentile and maximum of each label. Result: what the block returns.
    # @param label [String]
    # @yield
    # @return [Object]
    def measure(label); end

    # Runs one frame and draws it, as in a window of 1280×720. It is timed by the clock, since a driver may draw in
    # other threads, and is printed as `measure` prints, with the most memory that the process has held.
    # @param label [String]
    # @return [void]
    def measure_frame(label); end

    # Claims that the game looks like screenshots/NAME.png, beside the test's file. `wisp test --update-screenshots`
    # writes that file.
    # @param name [String]
    # @param picture [Image, nil] to compare in place of the whole `screenshot`, such as a `crop` of it
    # @param tolerance [Integer] how far red, green and blue may be off, from 0 to 255, before a pixel differs
    # @param pixels [Integer] how many pixels may differ
    # @return [true]
    def assert_screenshot(name, picture = nil, tolerance: 8, pixels: 0); end

    # Goes to a scene: the game's first, one by name, or one that the block sets up.
    # @param name [Symbol, Class, nil]
    # @param arguments [Hash{Symbol => Object}]
    # @yield
    # @yieldreceiver [Scene]
    # @yieldself [Scene]
    # @return [Scene]
    def start(name = nil, **arguments, &setup); end

    # Result: that of the scene on top.
    # @return [Wisp::World]
    def world; end

    # Runs so many frames.
    # @param frames [Integer]
    # @return [void]
    def step(frames = 1); end

    # Runs frames for so many seconds.
    # @param seconds [Numeric]
    # @return [void]
    def wait(seconds); end

    # Runs frames until the block is true, and fails if that takes too long.
    # @param seconds [Numeric]
    # @yieldreturn [Boolean]
    # @return [void]
    def wait_until(seconds: 10); end

    # Taps actions or keys together. It takes one frame.
    # @param actions [Array<Symbol>]
    # @return [void]
    def press(*actions); end

    # Holds them for so many seconds; without `seconds`, from the next frame until `release`.
    # @param actions [Array<Symbol>]
    # @param seconds [Numeric, nil]
    # @return [void]
    def hold(*actions, seconds: nil); end

    # Lets them go, as of the next frame.
    # @param actions [Array<Symbol>]
    # @return [void]
    def release(*actions); end

    # Types text. It takes one frame.
    # @param text [String]
    # @return [void]
    def type(text); end

    # Moves the pointer there. It takes one frame.
    # @param target [String, Symbol, Wisp::Component, Entity, Vec2, Array(Numeric, Numeric)] a text, a component's
    #   name, a thing or a point
    # @return [void]
    def hover(target); end

    # Moves the pointer there, and clicks. It takes one frame.
    # @param target [String, Symbol, Wisp::Component, Entity, Vec2, Array(Numeric, Numeric)]
    # @param button [Symbol] :left, :middle or :right
    # @return [void]
    def click(target, button: :left); end

    # Result: the texts on screen, in every scene.
    # @return [Array<String>]
    def texts; end

    # Draws the game with OpenGL. Result: at the canvas's size.
    # @return [Image]
    def screenshot; end

    # Result: whether the game has called `quit`.
    # @return [Boolean]
    def quit?; end

    # Result: a digest of all that `save_game` would keep.
    # @return [String]
    def state_hash; end

    # @return [String]
    def inspect; end
  end
end

module Wisp
  # What an exercise raises when it is not done yet. Its message is the hint.
  class Unfinished < Wisp::Failure
  end
end
