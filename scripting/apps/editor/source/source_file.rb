require_relative "tokenizer"
require_relative "nesting"
require_relative "literal"
require_relative "call"

# One version of a Ruby file, and what is where in it. It never changes: an edit gives a new text.
class SourceFile
  attr_reader :name, :text

  # @param name [String] from the game's folder
  # @param text [String] every byte of it
  def initialize(name, text)
    @name = name
    @text = text
    @calls = {}
  end

  # @return [Array<Token>]
  def tokens
    @tokens ||= Tokenizer.new(@text).tokens.tap { |found| @balanced = Nesting.new(found).balanced? }
  end

  # @return [Boolean] whether its structure could be made out
  def understood? = !tokens.first&.dot? && @balanced

  # @param token [Token]
  # @return [Token, nil]
  def before(token) = token.index.zero? ? nil : @tokens[token.index - 1]

  # @param token [Token]
  # @return [Token, nil]
  def after(token) = @tokens[token.index + 1]

  # @param token [Token]
  # @return [Call, nil]
  def call_of(token) = @calls.fetch(token.index) { @calls[token.index] = Call.at(self, token) }

  # @param names [#include?]
  # @return [Array<Call>] all that call one of these
  def calls(names)
    tokens.filter_map { |token| call_of(token) if token.kind == :name && names.include?(token.text) }
  end

  # @param opener [Token]
  # @return [Array<Token>] what lies between it and its partner, but not deeper
  def inside(opener) = tokens[(opener.index + 1)...opener.partner.index].select { |token| token.within.equal?(opener) }

  # @param start [Integer]
  # @param stop [Integer]
  # @return [String]
  def slice(start, stop) = @text.byteslice(start, stop - start)

  # @return [String] what its lines end with
  def line_end = @text.include?("\r\n") ? "\r\n" : "\n"

  # @param offset [Integer]
  # @return [Integer] from 1
  def line_of(offset) = line_starts.bsearch_index { |start| start > offset } || line_starts.size

  # @return [Integer]
  def line_count = @text.end_with?("\n") ? line_starts.size - 1 : line_starts.size

  # @param number [Integer] of a line
  # @return [Array(Integer, Integer)] where it starts and stops, without its end
  def bytes_of(number)
    start = line_starts[number - 1]
    [start, start + slice(start, line_starts[number] || @text.bytesize).chomp.bytesize]
  end

  # @param offset [Integer]
  # @return [Integer] where its line begins
  def line_start(offset) = line_starts[line_of(offset) - 1]

  # @param offset [Integer]
  # @return [String] the spaces that its line begins with
  def indent_at(offset) = slice(line_start(offset), offset).scrub[/\A[ \t]*/]

  # @param token [Token]
  # @return [Boolean] whether only spaces come before it on its line
  def begins_line?(token) = line_start(token.start) + indent_at(token.start).size == token.start

  # @param offset [Integer]
  # @return [Boolean] whether it is inside a string, or a heredoc whose indentation counts
  def quoted?(offset)
    tokens.any? do |token|
      next offset.between?(token.body.begin, token.body.end) && !token.text.start_with?("<<~") if token.body

      token.kind != :newline && token.start < offset && offset < token.stop
    end
  end

  private

  def line_starts
    @line_starts ||= begin
      offset = 0
      starts = @text.split("\n", -1).map { |line| (offset += line.bytesize + 1) - line.bytesize - 1 }
      starts[0] = @text.start_with?("\uFEFF") ? Tokenizer::BYTE_ORDER_MARK.size : 0
      starts
    end
  end
end
