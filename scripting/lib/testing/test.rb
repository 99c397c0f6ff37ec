module Wisp
  # What `self` is in a `test`: it plays the game through the same input as a player.
  class Test
    include Assertions
    include Hearing

    # Where the pointer starts: over nothing.
    NOWHERE = Vec2[-1, -1]

    # @api private
    def initialize
      @wisp_strokes = []
      @wisp_mouse = NOWHERE
      @wisp_text = ""
    end

    # Goes to a scene: the game's first, one by name, or one that the block sets up.
    # @param name [Symbol, Class, nil]
    # @param arguments [Hash{Symbol => Object}]
    # @yield
    # @yieldreceiver [Scene]
    # @return [Scene]
    def start(name = nil, **arguments, &setup)
      name = SCENES.define(name || :"test_#{SCENES.names.size}", setup) if setup
      go(name || Wisp.project.opening_scene, **arguments)
      scene
    end

    # @return [World] that of the scene on top
    def world = scene.wisp_stage.first_world

    # Runs so many frames.
    # @param frames [Integer]
    # @return [void]
    def step(frames = 1)
      frames.times do
        strokes = @wisp_strokes
        @wisp_strokes = []
        Native.simulate_input(strokes.map(&:first), strokes.map(&:last), @wisp_mouse, @wisp_text)
        @wisp_text = ""
        Native.feed_watchdog
        Wisp.tick
      end
    end

    # Runs frames for so many seconds.
    # @param seconds [Numeric]
    # @return [void]
    def wait(seconds)
      # The block of a sequence that a test starts has the test as its `self`.
      return Sequence.pause(seconds, nil) if Sequence.current

      step(((Mistakes.seconds("the time of wait", seconds) * FRAME_RATE) - Clock::SLACK).ceil)
    end

    # Runs frames until the block is true, and fails if that takes too long.
    # @param seconds [Numeric]
    # @yieldreturn [Boolean]
    # @return [void]
    def wait_until(seconds: 10)
      (seconds * FRAME_RATE).ceil.times { yield ? return : step }
      assert yield, "it was still not true after #{seconds} seconds"
    end

    # Taps actions or keys together. It takes one frame.
    # @param actions [Array<Symbol>]
    # @return [void]
    def press(*actions) = hold(*actions, seconds: FRAME_SECONDS)

    # Holds them for so many seconds; without `seconds`, from the next frame until `release`.
    # @param actions [Array<Symbol>]
    # @param seconds [Numeric, nil]
    # @return [void]
    def hold(*actions, seconds: nil)
      wisp_stroke(actions, :press)
      return unless seconds

      wait seconds
      release(*actions)
    end

    # Lets them go, as of the next frame.
    # @param actions [Array<Symbol>]
    # @return [void]
    def release(*actions) = wisp_stroke(actions, :release)

    # Types text. It takes one frame.
    # @param text [String]
    # @return [void]
    def type(text)
      @wisp_text = text
      step
    end

    # Moves the pointer there. It takes one frame.
    # @param target [String, Symbol, Component, Entity, Vec2] a text, a component's name, a thing or a point
    # @return [void]
    def hover(target)
      @wisp_mouse = wisp_point(target)
      step
    end

    # Moves the pointer there, and clicks. It takes one frame.
    # @param target [String, Symbol, Component, Entity, Vec2]
    # @param button [Symbol] :left, :middle or :right
    # @return [void]
    def click(target, button: :left)
      hold :"mouse_#{button}"
      release :"mouse_#{button}"
      hover target
    end

    # @return [Array<String>] the texts on screen, in every scene
    def texts
      Wisp.director.stages.flat_map do |stage|
        shapes = stage.worlds.flat_map(&:all).select(&:wisp_visible).flat_map { |object| Native.visuals(object) }
        (wisp_texts(stage) + shapes.grep(TextShape).select(&:visible)).map(&:text)
      end
    end

    # Draws the game with OpenGL.
    # @return [Image] at the canvas's size
    def screenshot
      Wisp.draw
      Native.capture
    end

    # @return [Boolean] whether the game has called `quit`
    def quit? = Wisp.quitting

    # @return [String] a digest of all that `save_game` would keep
    def state_hash = Native.digest(Snapshot.game_text(Wisp.director.stages))

    # @return [String]
    def inspect = "the test"

    private

    def wisp_stroke(actions, stroke)
      actions.each do |action|
        Wisp.input.buttons(action)
        @wisp_strokes << [action, stroke]
      end
      nil
    end

    def wisp_texts(stage) = stage.root.descendants.grep(Text).select(&:shown?)

    def wisp_point(target)
      case target
      when String then wisp_point(wisp_find_text(target))
      when Symbol then wisp_point(scene[target])
      when Entity then target.wisp_world.camera.to_screen(target.wisp_position)
      when Component
        x, y, width, height = target.bounds
        Vec2[x + (width / 2), y + (height / 2)]
      else Vec2.from(target)
      end
    end

    def wisp_find_text(words)
      shown = wisp_texts(Wisp.director.top)
      shown.find { |text| text.text == words } || shown.find { |text| text.text.include?(words) } ||
        flunk("there is no #{words.inspect} to point at, only #{shown.map(&:text).inspect}")
    end
  end

  # The tests of one file.
  # @api private
  class Suite
    Entry = Struct.new(:name, :body, :long, :exercise)

    # That of the running test's file, with its slash; nil for the game's own.
    attr_reader :folder

    def initialize
      @entries = []
    end

    # @param name [String]
    # @param body [Proc]
    # @param long [Boolean]
    # @param exercise [Boolean]
    # @return [void]
    def add(name, body, long, exercise: false)
      raise ArgumentError, "a test needs a name and a block" if name.to_s.strip.empty? || !body

      @entries << Entry.new(name.to_s.split.join(" "), body, long, exercise)
    end

    # @param long [Boolean]
    # @return [String] a line for each test of that kind: its number and its name
    def listing(long:)
      @entries.each_with_index.filter_map { |entry, index| "#{index} #{entry.name}\n" if entry.long == long }.join
    end

    # @param index [Integer]
    # @return [nil]
    def run(index)
      @folder = @entries.fetch(index).body.source_location.first[%r{\A.*/}]
      test = Test.new
      test.instance_exec(&@entries.fetch(index).body)
      test.wisp_timings.report.each { |line| puts "      #{line}" }
      nil
    rescue Failure => e
      raise @entries.fetch(index).exercise ? Unfinished.new(e.message) : e
    end
  end
end
