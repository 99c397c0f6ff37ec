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
      (@due[frame] ||= []) << timer
      frame
    end

    # @param timer [Timer]
    # @param frame [Integer]
    # @return [void]
    def unschedule(timer, frame)
      timers = @due[frame]
      @due.delete(frame) if timers&.size == 1 && timers.first.equal?(timer)
    end

    # @return [void]
    def tick
      @frame += 1
      @due.delete(@frame)&.each { |timer| timer.ring(@frame) }
    end
  end
end
