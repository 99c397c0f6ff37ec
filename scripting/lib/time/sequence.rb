module Wisp
  # The timer of `sequence`: a fiber that the clock resumes.
  #
  # A fiber cannot be saved. So one that a setup made keeps a diary, and after a load it runs again without pausing
  # until it is at the same `wait`.
  # @api private
  class Sequence < Timer
    # Beyond so many, catching up would take too long, and it starts again instead.
    MOST_WAITS = 5000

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

      current.pause(delay, condition)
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
      @steps = steps
      start
    end

    # (see .pause)
    def pause(delay, condition)
      @waits += 1
      @awaited = delay.is_a?(Timer) ? delay : nil
      condition ||= -> { !delay.alive? } if @awaited
      condition ? pause_until(condition) : pause_for(Mistakes.seconds("the time of wait", delay || 0))
      behind? ? skip : note_seed
    end

    # @param id [Integer] of an object that its steps have spawned
    # @return [void]
    def spawned(id)
      @spawned << id if keeps_diary?
    end

    # @return [Integer, nil] while it catches up, the id that its next object had before
    def next_id = @diary && @diary[:spawned][@spawned.size]

    # @return [String] what a saved game files it under
    def label = "sequence"

    # @return [Hash, Boolean] false if it is over, and true if it must start again
    def phase
      return @alive unless @alive && @waits <= MOST_WAITS

      # Its steps may be what is saving the game. Then it goes on from the wait that they will come to.
      { waits: @frame ? @waits : @waits + 1, due: (@time - @clock.frame if @frame), awaited: @awaited&.phase,
        spawned: @spawned.dup, seeds: @seeds.dup }
    end

    # Runs its steps as far as they had got.
    # @param phase [Hash, Boolean]
    # @return [void]
    def catch_up(phase)
      return unless @alive && !@restarted && phase.is_a?(Hash) && @waits < phase[:waits]

      @diary, @goal = phase, phase[:waits]
      @clock.unschedule(self, @frame)
      advance
    rescue StandardError
      start_again
    ensure
      @diary = @goal = nil
    end

    # @param phase [Hash, Boolean]
    # @return [void]
    def resume_at(phase)
      catch_up(phase)
      return unless phase.is_a?(Hash) && @alive && @waits == phase[:waits]

      @spawned, @seeds = phase[:spawned].dup, phase[:seeds].dup
      wake_at(@clock.frame + phase[:due]) if phase[:due] && revive
      resume_awaited(phase[:awaited]) if @awaited && phase[:due]
    end

    # @return [Timer, nil] what it is waiting for
    attr_reader :awaited

    private

    def pause_for(seconds) = (Fiber.yield(seconds) unless behind?)

    def pause_until(condition)
      # When it has just caught up, the world is not whole yet, so the condition must wait a frame.
      Fiber.yield(0) if @waits == @goal
      Fiber.yield(0) until behind? || condition.call
    end

    def start
      @waits = 0
      @spawned = []
      @seeds = {}
      @fiber = Fiber.new do
        @steps.call
        nil
      end
      advance
    end

    # Its steps needed something that is no longer there.
    def start_again
      @diary = @goal = nil
      @restarted = true
      start if revive
    end

    def behind? = @goal ? @waits < @goal : false
    def keeps_diary? = @founded && @waits <= MOST_WAITS

    def skip
      Native.feed_watchdog
      @awaited.is_a?(Tween) ? @awaited.finish : @awaited&.cancel
      seed = @diary[:seeds][@waits]
      Native.set_random_state(seed) if seed
    end

    def note_seed
      @seeds[@waits] = Native.random_state if keeps_diary?
    end

    def resume_awaited(phase)
      return @awaited.cancel unless phase

      @awaited.resume_at(phase) if @awaited.is_a?(Sequence) || phase.is_a?(Numeric)
    end

    def advance
      outer = Sequence.current
      Sequence.current = self
      waits = @waits
      seed = Native.random_state if @founded
      seconds = @fiber.resume
      @seeds.delete(waits) if seed && seed == Native.random_state
      wake_at(@clock.frame + (seconds * FRAME_RATE)) if seconds && @alive
    ensure
      Sequence.current = outer
      cancel unless seconds
    end
  end
end
