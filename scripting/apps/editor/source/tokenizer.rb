require_relative "token"
require_relative "quoting"

# Splits Ruby into tokens that know their bytes. Comments and spaces are the gaps between them, and so is a line end
# after which the statement goes on.
#
#   Tokenizer.new("spawn :hero # ours").tokens.map(&:text) # => ["spawn", ":hero"]
class Tokenizer
  include Quoting

  BYTE_ORDER_MARK = [0xEF, 0xBB, 0xBF].freeze
  LINE_FEED = 10
  LAST_ASCII = 127
  LETTERS = (0..LAST_ASCII).map(&:chr).freeze
  IN_WORD = (LETTERS.map { |letter| letter.match?(/\w/) } + Array.new(LAST_ASCII + 1, true)).freeze
  IS_SPACE = LETTERS.map { |letter| [" ", "\t", "\r", "\f"].include?(letter) }.freeze
  KEYWORDS = Set.new(%w[alias and begin break case class def do else elsif end ensure false for if in module next nil
                        not or redo rescue retry return self super then true undef unless until when while yield])
  OPERATORS = Set.new("**= <=> === ... <<= >>= &&= ||= &. ** == != >= <= && || << >> += -= *= /= %= |= &= ^= =~ !~ \
                       .. :: -> =>".split)
  OPERATOR_SYMBOL = %r{\A:(?:\[\]=?|<=>|===?|=~|![=~]?|\*\*|<<|>>|[<>]=?|[+\-~]@?|[*/%&|^`])}
  SCANNERS = { "\n" => :scan_newline, "#" => :skip_comment, "\\" => :skip_continuation, "\"" => :scan_string,
               "'" => :scan_string, "`" => :scan_string, ":" => :scan_colon, "@" => :scan_variable,
               "$" => :scan_variable }.freeze
  PUNCTUATION = { "(" => :open, "[" => :open, "{" => :open, ")" => :close, "]" => :close, "}" => :close,
                  "," => :comma, ";" => :newline }.freeze

  # @return [Array<Token>]
  attr_reader :tokens

  # @param text [String]
  def initialize(text)
    @text = text
    @bytes = text.bytes
    @at = @bytes.first(BYTE_ORDER_MARK.size) == BYTE_ORDER_MARK ? BYTE_ORDER_MARK.size : 0
    @tokens = []
    @heredocs = []
    skip_documents
    scan while @at < @bytes.size
  end

  private

  def letter(offset = 0) = LETTERS[@bytes[@at + offset] || 0] || "a"
  def ahead(count) = Array.new(count) { |offset| letter(offset) }.join
  def rest_of_line = @text.byteslice(@at, next_line - @at).to_s.scrub
  def skip_word = (@at += 1 while IN_WORD[@bytes[@at] || 0])

  def next_line(from = @at)
    from += 1 while from < @bytes.size && @bytes[from] != LINE_FEED
    [from + 1, @bytes.size].min
  end

  def add(kind, text = @text.byteslice(@start, @at - @start) || "")
    @tokens << (@last = Token.new(kind, text, @start, @spaced))
    @last
  end

  def scan
    before = @at
    @at += 1 while IS_SPACE[@bytes[@at] || 0]
    return if @at >= @bytes.size

    @spaced = @at > before
    @start = @at
    return scan_word if IN_WORD[@bytes[@at]]

    kind = PUNCTUATION[letter]
    return send(SCANNERS.fetch(letter, :scan_sign)) unless kind

    @at += 1
    add(kind)
  end

  def method_name_expected? = !@last.nil? && (@last.dot? || @last.keyword?("def"))

  # As Ruby decides it: `a /b/` passes a pattern, and `a / b` divides.
  def operand_expected?
    return false if method_name_expected?
    return true unless @last&.value?

    @last.kind == :name && @spaced && ![" ", "="].include?(letter(1))
  end

  def scan_word
    return scan_number if letter.between?("0", "9")

    capital = letter.between?("A", "Z")
    skip_word
    @at += 1 if mark_ends_word?
    return scan_label if letter == ":" && letter(1) != ":" && !@last&.dot?

    word = @text.byteslice(@start, @at - @start)
    kind = capital ? :constant : :name
    add(KEYWORDS.include?(word) && !method_name_expected? ? :keyword : kind, word)
  end

  # The ! of `a!=b` belongs to the operator.
  def mark_ends_word? = ["?", "!"].include?(letter) && (letter(1) != "=" || ["=", "~", ">"].include?(letter(2)))

  def scan_label
    @at += 1
    add(:label)
  end

  def scan_number
    skip_word
    while letter(1).between?("0", "9") && (letter == "." || (["+", "-"].include?(letter) && letter(-1) == "e"))
      @at += 1
      skip_word
    end
    add(:number)
  end

  def scan_variable
    @at += letter == "$" || letter(1) == "@" ? 2 : 1
    skip_word
    add(:variable)
  end

  def scan_colon
    if ["\"", "'"].include?(letter(1))
      @at += 1
      skip_quoted(interpolates: letter == "\"")
    elsif IN_WORD[letter(1).ord] || ["@", "$"].include?(letter(1))
      skip_symbol_name
    else
      operator = ahead(4)[OPERATOR_SYMBOL]
      return scan_operator unless operator

      @at += operator.size
    end
    add(:symbol)
  end

  def skip_symbol_name
    @at += 2
    skip_word
    @at += 1 if ["?", "!", "="].include?(letter) && ![">", "=", "~"].include?(letter(1))
  end

  def scan_sign
    case letter
    when "/" then return scan_pattern if operand_expected?
    when "%" then return scan_percent_literal if percent_literal?
    when "<" then return scan_heredoc if heredoc?
    when "?" then return scan_character if operand_expected? && ahead(3).match?(/\A\?(?:\\.|\S\W)/m)
    end
    scan_operator
  end

  def scan_character
    @at += letter(1) == "\\" ? 3 : 2
    add(:other_literal)
  end

  def scan_operator
    @at += [3, 2].find { |length| OPERATORS.include?(ahead(length)) } || 1
    add(:operator)
  end

  def skip_comment = (@at += 1 while @at < @bytes.size && @bytes[@at] != LINE_FEED)

  def skip_continuation
    @at = next_line
  end

  # The token takes in the heredocs that the line opened, so that a statement's last line is their last.
  def scan_newline
    @at += 1
    skip_heredoc_bodies unless @heredocs.empty?
    add(:newline) unless statement_goes_on?
    skip_documents if ["=", "_"].include?(letter)
  end

  def statement_goes_on?
    return true if @last.nil? || [:comma, :label, :newline].include?(@last.kind)
    return !["|", ".."].include?(@last.text) if @last.kind == :operator
    return true if @last.kind == :keyword && %w[and or not].include?(@last.text)

    leading_dot?
  end

  def leading_dot?
    place = @at
    while place < @bytes.size
      place += 1 while IS_SPACE[@bytes[place] || 0]
      break unless @bytes[place] == HASH_SIGN

      place = next_line(place)
    end
    first, second = letter(place - @at), letter(place - @at + 1)
    (first == "." && second != ".") || (first == "&" && second == ".")
  end

  def skip_documents
    while ahead(6) == "=begin"
      @at = next_line until @at >= @bytes.size || ahead(4) == "=end"
      @at = next_line
    end
    @at = @bytes.size if rest_of_line.chomp == "__END__"
  end
end
