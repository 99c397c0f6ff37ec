module Wisp
  # What a test raises when it fails.
  class Failure < Exception; end # rubocop:disable Lint/InheritException -- a game's own rescue must not hide it

  # What an exercise raises when it is not done yet. Its message is the hint.
  class Unfinished < Failure; end

  # What a test can claim. Each takes a last argument that explains a failure.
  module Assertions
    # @param claim [Object]
    # @param message [String, nil]
    # @return [true]
    def assert(claim, message = nil)
      claim ? true : flunk(message || "expected something true, but got #{claim.inspect}")
    end

    # @param claim [Object]
    # @param message [String, nil]
    # @return [true]
    def refute(claim, message = nil)
      wisp_claim(!claim, message) { "expected false or nil, but got #{claim.inspect}" }
    end

    # @param expected [Object]
    # @param actual [Object]
    # @param message [String, nil]
    # @return [true]
    def assert_equal(expected, actual, message = nil)
      equal = expected == actual || (actual.is_a?(Vec2) && actual == expected)
      wisp_claim(equal, message) { "expected #{expected.inspect}, but got #{actual.inspect}" }
    end

    # (see #assert_equal)
    def refute_equal(expected, actual, message = nil)
      equal = expected == actual || (actual.is_a?(Vec2) && actual == expected)
      wisp_claim(!equal, message) { "expected anything but #{actual.inspect}" }
    end

    # @param actual [Object]
    # @param message [String, nil]
    # @return [true]
    def assert_nil(actual, message = nil) = assert_equal(nil, actual, message)

    # @param expected [Numeric, Vec2]
    # @param actual [Numeric, Vec2]
    # @param delta [Numeric] how far apart they may be
    # @param message [String, nil]
    # @return [true]
    def assert_in_delta(expected, actual, delta = 0.001, message = nil)
      gap = expected.is_a?(Numeric) ? (expected - actual).abs : Vec2.from(expected).distance_to(actual)
      wisp_claim(gap <= delta, message) { "expected #{actual.inspect} to be within #{delta} of #{expected.inspect}" }
    end

    # @param collection [#include?]
    # @param item [Object]
    # @param message [String, nil]
    # @return [true]
    def assert_includes(collection, item, message = nil)
      wisp_claim(collection.include?(item), message) { "expected #{collection.inspect} to include #{item.inspect}" }
    end

    # @param collection [#empty?]
    # @param message [String, nil]
    # @return [true]
    def assert_empty(collection, message = nil)
      wisp_claim(collection.empty?, message) { "expected nothing, but got #{collection.inspect}" }
    end

    # @param kind [Class]
    # @param words [String] which its message must include
    # @yield
    # @return [Exception] what the block raised
    def assert_raises(kind = StandardError, words = "")
      begin
        yield
      rescue kind => e
        assert_includes e.message, words
        return e
      end
      flunk "expected #{kind} to be raised, but nothing was"
    end

    # @param words [String] a part of some text that is on screen
    # @return [true]
    def assert_text(words)
      wisp_claim(texts.any? { |text| text.include?(words) }, nil) { "#{words.inspect} is not among #{texts.inspect}" }
    end

    # (see #assert_text)
    def refute_text(words)
      wisp_claim(texts.none? { |text| text.include?(words) }, nil) { "#{words.inspect} is on screen" }
    end

    # @param name [Symbol] of the scene that should be on top
    # @return [true]
    def assert_scene(name)
      wisp_claim(scene.wisp_name == name, nil) { "expected the scene #{name.inspect}, but this is #{scene.inspect}" }
    end

    # Fails.
    # @param message [String]
    # @return [void]
    def flunk(message)
      raise Failure, message
    end

    private

    def wisp_claim(holds, message)
      holds ? true : flunk([message, yield].compact.join(": "))
    end
  end
end
