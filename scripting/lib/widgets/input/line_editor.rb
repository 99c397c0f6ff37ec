module Wisp
  # A line of text with a caret and a selection, and the keys that edit it.
  # @api private
  class LineEditor
    WORD_START = /\S+\s*\z/
    WORD_END = /\A\s*\S+/

    attr_reader :text, :caret

    def initialize
      self.text = ""
    end

    # @param words [String] the caret goes to their end
    # @return [void]
    def text=(words)
      @text = words
      move_to(words.size)
    end

    # @return [Range] of characters; empty where there is only the caret
    def selection = [@anchor, @caret].min...[@anchor, @caret].max

    # @param place [Integer]
    # @param selecting [Boolean] whether the selection stretches there
    # @return [void]
    def move_to(place, selecting: false)
      @caret = place.clamp(0, @text.size)
      @anchor = @caret unless selecting
    end

    # Puts words in place of the selection.
    # @param words [String]
    # @param max_length [Integer] what would go beyond it is dropped
    # @return [void]
    def insert(words, max_length)
      words = words[0, [max_length - @text.size + selection.size, 0].max]
      replace_selection(words) unless words.empty?
    end

    # @param key [Symbol]
    # @param shift [Boolean]
    # @param ctrl [Boolean]
    # @return [void]
    def press(key, shift:, ctrl:)
      case key
      when :left, :right then move_sideways(key, shift, ctrl)
      when :home then move_to(0, selecting: shift)
      when :end then move_to(@text.size, selecting: shift)
      when :backspace then erase(:left, ctrl)
      when :delete then erase(:right, ctrl)
      else shortcut(Wisp.input.label(key)) if ctrl
      end
    end

    private

    def selected? = @anchor != @caret

    def move_sideways(way, selecting, by_word)
      return move_to(way == :left ? selection.begin : selection.end) if selected? && !selecting

      move_to(next_stop(way, by_word), selecting: selecting)
    end

    def next_stop(way, by_word)
      return @caret + (way == :left ? -1 : 1) unless by_word
      return @text[0, @caret].index(WORD_START) || 0 if way == :left

      rest = @text[@caret..]
      @caret + (rest[WORD_END] || rest).size
    end

    def erase(way, by_word)
      move_to(next_stop(way, by_word), selecting: true) unless selected?
      replace_selection("")
    end

    # By the letter printed on the key, wherever the keyboard has it. What is pasted arrives as typed text.
    def shortcut(letter)
      return select_all if letter == "A"
      return unless selected? && ["C", "X"].include?(letter)

      Wisp.input.copy(@text[selection])
      replace_selection("") if letter == "X"
    end

    def select_all
      move_to(0)
      move_to(@text.size, selecting: true)
    end

    def replace_selection(words)
      start = selection.begin
      @text = @text[0, start] + words + @text[selection.end..]
      move_to(start + words.size)
    end
  end
end
