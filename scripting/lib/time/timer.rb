module Wisp
  # What `after`, `every`, `tween` and `sequence` return.
  class Timer
    # @api private
    attr_reader :number
    # Whether a setup made it.
    # @api private
    attr_accessor :founded

    # @api private
    # @param life [Life]
    def initialize(life)
      @life = life
      @clock = life.stage.clock
      @number = Wisp.next_number
      @alive = true
      life.keep(self)
    end

    # @return [Boolean] false once it has finished or been cancelled
    def alive? = @alive

    # Ends it early. It may be called twice.
    # @return [nil]
    def cancel
      return unless @alive

      @alive = false
      @life.release(self)
      @clock.unschedule(self, @frame)
      nil
    end

    # @api private
    # @param frame [Integer]
    # @return [void]
    def ring(frame)
      return unless @alive && frame == @frame

      @frame = nil
      advance
    end

    # @return [String]
    def inspect = "#<#{self.class}>"

    private

    def wake_at(time)
      @time = time
      @frame = @clock.schedule(self, time)
    end

    # @return [Boolean] false if its owner is gone
    def revive
      return false unless @life.alive?

      @clock.unschedule(self, @frame)
      @life.hold(self)
      @alive = true
    end
  end

  # The timer of `after` and `every`.
  # @api private
  class Alarm < Timer
    # @param life [Life]
    # @param seconds [Numeric]
    # @param action [Proc]
    # @param repeats [Boolean]
    def initialize(life, seconds, action, repeats:)
      verb = repeats ? :every : :after
      life.check_open(verb)
      raise ArgumentError, "#{verb} needs a block" unless action

      @period = Mistakes.seconds("the time of #{verb}", seconds) * FRAME_RATE
      @action = action
      @repeats = repeats
      super(life)
      wake_at(@clock.frame + @period)
    end

    # @return [String] what a saved game files it under
    def label = @repeats ? "every" : "after"

    # @return [Numeric, false] frames until it is due
    def phase = @alive && (@time - @clock.frame)

    # @param frames [Numeric]
    # @return [void]
    def resume_at(frames)
      wake_at(@clock.frame + frames) if revive
    end

    private

    def advance
      @repeats ? wake_at([@time + @period, @clock.frame].max) : cancel
      @action.call
    end
  end
end
