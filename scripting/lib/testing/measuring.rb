module Wisp
  # Benchmarks are tests that time parts of themselves.
  class Test
    # Times one run of the block, in this thread's processor time, which other programs hardly disturb.
    # When the test ends it prints the median, 99th percentile and maximum of each label.
    # @param label [String]
    # @yield
    # @return [Object] what the block returns
    def measure(label)
      raise ArgumentError, "measure needs a block to time" unless block_given?

      began = Native.cpu_seconds
      result = yield
      wisp_timings.add(label.to_s, Native.cpu_seconds - began)
      result
    end

    # Runs one frame and draws it, as in a window of 1280×720. It is timed by the clock, since a driver may draw in
    # other threads, and is printed as `measure` prints, with the most memory that the process has held.
    # @param label [String]
    # @return [void]
    def measure_frame(label)
      began = Native.clock_seconds
      step
      Wisp.draw
      Native.draw_unseen
      wisp_timings.add(label.to_s, Native.clock_seconds - began)
      wisp_timings.megabytes = Native.peak_megabytes
    end

    # @api private
    # @return [Timings]
    def wisp_timings = @wisp_timings ||= Timings.new
  end

  # What `measure` has gathered.
  # @api private
  class Timings
    MILLISECONDS = 1000
    MEDIAN = 0.5
    NEARLY_ALL = 0.99

    # @return [Float, nil]
    attr_accessor :megabytes

    def initialize
      @samples = {}
    end

    # @param label [String]
    # @param seconds [Float]
    # @return [void]
    def add(label, seconds) = (@samples[label] ||= []) << (seconds * MILLISECONDS)

    # @return [Array<String>] a line for each label
    def report
      lines = @samples.map do |label, samples|
        sorted = samples.sort
        format("%<label>s: median %<median>.2f ms, p99 %<p99>.2f ms, max %<max>.2f ms, of %<count>d",
               label: label, median: rank(sorted, MEDIAN), p99: rank(sorted, NEARLY_ALL), max: sorted.last,
               count: sorted.size)
      end
      megabytes ? lines + ["peak memory: #{megabytes.round} MB"] : lines
    end

    private

    def rank(sorted, share) = sorted[(sorted.size * share).ceil - 1]
  end
end
