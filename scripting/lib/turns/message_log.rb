module Wisp
  # The latest messages of a game, for `message_log` to show. It can be saved.
  class MessageLog
    MOST_LINES = 10_000

    # @param limit [Integer] how many lines it keeps before it forgets the oldest
    def initialize(limit: 100)
      Mistakes.wrong_type("limit:", "a whole number", limit) unless limit.is_a?(Integer)
      raise ArgumentError, "limit: must be from 1 to #{MOST_LINES}, not #{limit}" unless limit.between?(1, MOST_LINES)

      @limit = limit
      @entries = []
    end

    # Adds a line. One that repeats the last is counted instead: "You rest. ×3".
    # @param words [#to_s] they may have colour spans
    # @return [MessageLog] itself
    def add(words)
      words = String.new(words.to_s)
      repeats = @entries.last&.first == words ? @entries.pop.last : 0
      @entries << [words, repeats + 1]
      @entries.shift if @entries.size > @limit
      self
    end
    alias << add

    # @param count [Integer] by default, all that it keeps
    # @return [Array<String>] the latest lines, oldest first
    def lines(count = @limit)
      Mistakes.wrong_type("the count of lines", "a whole number", count) unless count.is_a?(Integer)
      @entries.last(count).map { |words, times| times > 1 ? "#{words} ×#{times}" : words.dup }
    end

    # @return [Integer] how many lines it holds
    def size = @entries.size

    # @return [MessageLog] itself, with no lines
    def clear
      @entries.clear
      self
    end

    # @return [String]
    def inspect = "#<MessageLog of #{size}>"
  end

  # The verb.
  module Builders
    # The last lines of a Wisp::MessageLog, with the newest at the bottom and the older ones fainter.
    # @param name_and_log [Array] a lambda that gives the log; a name may come first
    # @param lines [Integer] how many are shown
    # @param fade [Numeric] how much fainter the oldest is, from 0 to 1
    # @param lettering [Hash{Symbol => Object}] properties of each line's text, such as `wrap:` and `shadow:`
    # @param properties [Hash{Symbol => Object}]
    # @return [List]
    def message_log(*name_and_log, lines: 5, fade: 0.5, lettering: {}, **properties)
      name, source = wisp_name_and(:message_log, name_and_log) do
        raise ArgumentError, "message_log needs its log: -> { @log }"
      end
      Mistakes.wrong_type("message_log: fade", "a number", fade) unless fade.is_a?(Numeric)
      style = { markup: true, **Wisp.theme.lettering(:small_size), **lettering }
      row = lambda do |(words, age)|
        wisp_build(Text, :text, nil, { text: words, alpha: 1 - (fade.to_f * age / [lines - 1, 1].max), **style }, nil)
      end
      wisp_build(List, :message_log, name, properties, nil) do |made|
        made.wisp_begin(-> { wisp_aged_lines(source, lines) }, row)
      end
    end

    private

    def wisp_aged_lines(source, count)
      log = source.is_a?(Proc) ? source.call : source
      Mistakes.wrong_type("message_log: its log", "a Wisp::MessageLog", log) unless log.is_a?(MessageLog)
      shown = log.lines(count)
      shown.each_with_index.map { |words, index| [words, shown.size - 1 - index] }
    end
  end
end
