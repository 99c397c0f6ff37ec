module Wisp
  # Frames in each second.
  FRAME_RATE = 60
  # The `dt` of every update.
  FRAME_SECONDS = 1.0 / FRAME_RATE

  # A scene's time, in frames. A timer that is not due costs nothing.
  # @api private
  class Clock
    # Keeps 0.1 seconds at 6 frames, although 0.1 * 60 is a little more than 6.
    SLACK = 1e-6

    attr_accessor :frame

    def initialize
      @frame = 0
      @due = {}
    end

    # Calls `timer.ring` in the first frame that is not before `time`, and never in this one.
    # @param timer [Timer]
    # @param time [Numeric] in frames
    # @return [Integer] that frame
    def schedule(timer, time)
      frame = [(time - SLACK).ceil, @frame + 1].max
      (@due[frame] ||= {})[timer.number] = timer
      frame
    end

    # @param timer [Timer]
    # @param frame [Integer]
    # @return [void]
    def unschedule(timer, frame)
      timers = @due[frame]
      return unless timers

      timers.delete(timer.number)
      @due.delete(frame) if timers.empty?
    end

    # Timers that are due together ring oldest first. Unlike the order of their scheduling, that survives a save.
    # @return [void]
    def tick
      @frame += 1
      timers = @due.delete(@frame)
      in_order(timers.keys).each { |number| timers[number].ring(@frame) } if timers
    end

    private

    # They nearly always are, and checking costs much less than sorting.
    def in_order(numbers)
      index = numbers.size - 1
      index -= 1 while index > 0 && numbers[index - 1] < numbers[index]
      index.zero? ? numbers : numbers.sort
    end
  end
end
