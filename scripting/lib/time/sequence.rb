module Wisp
  # The timer of `sequence`: a fiber that the clock resumes.
  # @api private
  class Sequence < Timer
    class << self
      # The one whose steps are running.
      attr_accessor :current
    end

    # @param delay [Numeric, Timer, nil]
    # @param condition [Proc, nil]
    # @return [void]
    def self.pause(delay, condition)
      raise StateError, "wait works only inside a sequence: sequence { wait 1; ... }" unless current

      condition ||= -> { !delay.alive? } if delay.is_a?(Timer)
      if condition
        Fiber.yield(0) until condition.call
      else
        Fiber.yield(Mistakes.seconds("the time of wait", delay || 0))
      end
      nil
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

    # A fiber cannot be saved, so one that setup made starts again.
    # @return [Boolean]
    def phase = true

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
