# One word of a Ruby file. `start` and `stop` count bytes. `spaced` says whether a space comes before it.
# `partner` joins a bracket or a keyword to what closes it, and `within` is the innermost one that is open around it.
class Token
  VALUES = [:name, :constant, :variable, :number, :string, :heredoc, :symbol, :other_literal, :close].freeze
  VALUE_KEYWORDS = %w[end self nil true false yield super __method__ __FILE__ __LINE__].freeze

  attr_reader :kind, :text, :start, :stop, :spaced
  attr_accessor :index, :partner, :within
  # The bytes of a heredoc's lines, without its terminator.
  attr_accessor :body

  # @param kind [Symbol] one of VALUES, or :keyword, :label, :operator, :open, :comma or :newline
  # @param text [String]
  # @param start [Integer]
  # @param spaced [Boolean]
  def initialize(kind, text, start, spaced)
    @kind = kind
    @text = text
    @start = start
    @stop = start + text.bytesize
    @spaced = spaced
  end

  # @return [Boolean] whether an expression could end with it
  def value? = @kind == :keyword ? VALUE_KEYWORDS.include?(@text) : VALUES.include?(@kind)

  # @param word [String]
  # @return [Boolean]
  def keyword?(word) = @kind == :keyword && @text == word

  # @return [Boolean] whether a method's name comes next
  def dot? = @kind == :operator && [".", "&."].include?(@text)

  # @return [Boolean] whether a later token closes it
  def opens? = !@partner.nil? && @partner.index > @index

  # @return [String]
  def inspect = "#<#{@kind} #{@text.inspect}>"
end
