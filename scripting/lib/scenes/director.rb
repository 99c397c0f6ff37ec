module Wisp
  # The stack of scenes, and the order of a frame.
  # @api private
  class Director
    DEEPEST = 64
    MOST_CHANGES = 256

    attr_reader :stages

    def initialize
      @stages = []
      @overlays = {}
      @changes = []
      @busy = false
    end

    # @return [Stage]
    def top
      @stages.last || raise(StateError, "no scene is running yet")
    end

    # @return [void]
    def tick
      Speakers.tick
      Native.tick_audio
      Native.tick_effects
      DebugOverlay.tick
      Review::Banner.tick
      occupied do
        @stages.last&.tick(Native.input_events)
        @stages.each(&:settle)
        @overlays.each_value(&:settle)
      end
    end

    # @return [void]
    def draw
      Native.while_drawing { (@stages + @overlays.values).each(&:draw) }
    end

    # @param wanted [Symbol, Class]
    # @param arguments [Hash{Symbol => Object}]
    # @return [void]
    def go(wanted, arguments)
      scene_class = checked(wanted, arguments)
      later(:go) do
        clear
        enter(Stage.new(scene_class, arguments))
      end
    end

    # @param wanted [Symbol, Class]
    # @param arguments [Hash{Symbol => Object}]
    # @return [void]
    def push(wanted, arguments)
      scene_class = checked(wanted, arguments)
      raise LimitError, "there are already #{DEEPEST} scenes on the stack. Is `pop` missing?" if @stages.size >= DEEPEST

      later(:push) do
        @stages.last&.pointer&.let_go
        enter(Stage.new(scene_class, arguments))
      end
    end

    # @param value [Object] for the :resume handlers of the scene below
    # @return [void]
    def pop(value)
      if @stages.size < 2 && @changes.empty?
        raise StateError, "pop has no scene to go back to. Use `go` to change scenes, or `quit` to leave"
      end

      later(:pop) do
        next if @stages.size < 2

        @stages.pop.finish
        top.lives.each { |life| life.fire(:resume, value) }
        top.settle
      end
    end

    # Runs the block at the end of the frame, or at once outside of one.
    # @param verb [Symbol]
    # @yield
    # @return [nil]
    def later(verb, &change)
      Mistakes.refuse_while_drawing(verb)
      return if Native.muted?

      if @changes.size >= MOST_CHANGES
        raise LimitError, "the scene has changed #{MOST_CHANGES} times in one frame. Do two setups `go` to each other?"
      end

      @changes << change
      occupied { nil } unless @busy
      nil
    end

    # @param stage [Stage]
    # @return [void]
    def enter(stage)
      @stages << stage
      stage.set_up
      stage.settle unless stage.restore
      stage.worlds.each { |world| Native.settle(world) }
    end

    # @return [void]
    def clear
      @stages.pop.finish while @stages.any?
    end

    # Puts another stack in place of this one, or keeps this one if the block raises.
    # @yield to enter the new scenes
    # @return [void]
    def replace
      before = @stages
      @stages = []
      yield
      before.reverse_each(&:finish)
    rescue StandardError
      clear
      @stages = before
      raise
    end

    # Shows a scene over all others. It gets no input, and is not on the stack.
    # @param scene_class [Class, nil]
    # @param slot [Symbol] it takes the place of any that has this name
    # @return [void]
    def overlay(scene_class, slot = :debug)
      @overlays.delete(slot)&.finish
      @overlays[slot] = Stage.new(scene_class, {}).tap(&:set_up).tap(&:settle) if scene_class
      show
    end

    # Tells the engine what to draw, after `clear` or `enter`.
    # @return [void]
    def refresh = show

    private

    def checked(wanted, arguments)
      scene_class = SCENES.find(wanted)
      SCENES.check(scene_class, arguments)
      scene_class
    end

    def occupied
      raise StateError, "a frame cannot be run from inside another" if @busy

      begin
        @busy = true
        yield
        @changes.each(&:call)
      ensure
        show if @changes.any?
        @changes.clear
        @busy = false
      end
    end

    def show
      Native.show_scenes((@stages + @overlays.values).map(&:root), [@stages.size - 1, 0].max)
    end
  end
end
