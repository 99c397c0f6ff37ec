module Wisp
  # The timer of `sequence`: a fiber that the clock resumes.
  # @api private
  class Sequence < Timer
    class << self
      # The one whose steps are running.
      attr_accessor :current
    end

    # Runs what a sequence calls but must not be paused half way: a handler, a setup, a component's block.
    # @yield
    # @return [Object] the block's value
    def self.aside
      outer = @current
      @current = nil
      yield
    ensure
      @current = outer
    end

    # @param delay [Numeric, Timer, nil]
    # @param condition [Proc, nil]
    # @return [void]
    def self.pause(delay, condition)
      raise StateError, "wait works only inside a sequence: sequence { wait 1; ... }" unless current
      raise ArgumentError, "wait takes a time, a timer or a block, but only one of them" if delay && condition

      condition ||= -> { !delay.alive? } if delay.is_a?(Timer)
      if condition
        Fiber.yield(0) until condition.call
      else
        Fiber.yield(Mistakes.seconds("the time of wait", delay || 0))
      end
      nil
    rescue FiberError
      raise StateError, "wait cannot pause inside this kind of block. Use it in a plain loop, such as `each` or `times`"
    end

    # @param life [Life]
    # @param steps [Proc]
    def initialize(life, steps)
      life.check_open(:sequence)
      raise ArgumentError, "sequence needs a block" unless steps

      super(life)
      @fiber = Fiber.new do
        steps.call
        nil
      end
      advance
    end

    # @return [String] what a saved game files it under
    def label = "sequence"

    # A fiber cannot be saved, so one that setup made starts again, unless it was over.
    # @return [Boolean]
    def phase = @alive

    # @param _phase [Boolean]
    # @return [void]
    def resume_at(_phase) = nil

    private

    def advance
      outer = Sequence.current
      Sequence.current = self
      seconds = @fiber.resume
      wake_at(@clock.frame + (seconds * FRAME_RATE)) if seconds && @alive
    ensure
      Sequence.current = outer
      cancel unless seconds
    end
  end
end
