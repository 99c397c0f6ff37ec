# Cuts the lines of a file into runs of one kind, to be shown in colour.
module Colouring
  extend self

  # `kind` is a Token's, or :comment.
  Run = Struct.new(:text, :kind)

  # @param file [SourceFile]
  # @param number [Integer] of a line, from 1
  # @return [Array<Run>] all of that line but its end
  def line(file, number)
    start, stop = file.bytes_of(number)
    whole = file.slice(start, stop)
    return [Run.new(whole, :string)] if file.tokens.any? { |token| token.body&.cover?(start) }

    runs = words_between(file, start, stop).flat_map do |token|
      gap = Run.new(file.slice(start, [token.start, start].max), :comment)
      word = Run.new(file.slice([token.start, start].max, [token.stop, stop].min), token.kind)
      start = [token.stop, stop].min
      [gap, word]
    end
    (runs << Run.new(file.slice(start, stop), :comment)).reject { |run| run.text.empty? }
  end

  private

  def words_between(file, start, stop)
    first = file.tokens.bsearch_index { |token| token.stop > start } || file.tokens.size
    last = file.tokens.bsearch_index { |token| token.start >= stop } || file.tokens.size
    file.tokens[first...last].reject { |token| token.kind == :newline && token.text != ";" }
  end
end
