# Values that are written out in the source: numbers, plain strings, symbols, true, false, nil, and arrays and ranges
# of them. Everything else is computed, and the editor leaves it alone.
module Literal
  extend self

  COMPUTED = Object.new.freeze
  WORDS = { "true" => true, "false" => false, "nil" => nil }.freeze
  ESCAPES = { "n" => "\n", "t" => "\t", "r" => "\r", "e" => "\e", "a" => "\a", "b" => "\b", "f" => "\f", "v" => "\v",
              "s" => " ", "\\" => "\\", "\"" => "\"", "#" => "#", "'" => "'" }.freeze
  ESCAPE = /\\(?:[ntreabfvs\\"#']|u\h{4}|u\{\h{1,5}\}|x[0-7]\h)/
  DECIMALS = 3

  # @param tokens [Array<Token>] one expression
  # @return [Object] its value, or COMPUTED
  def read(tokens)
    return single(tokens.first) if tokens.size == 1
    return -number(tokens.last.text) if tokens.map(&:kind) == [:operator, :number] && tokens.first.text == "-"

    parts = elements(tokens)
    return range(tokens) unless parts

    values = parts.map { |part| read(part) }
    values.any? { |value| computed?(value) } ? COMPUTED : values
  end

  # @param code [String] as somebody typed it
  # @return [Object] its value, or COMPUTED
  def parse(code)
    tokens = Tokenizer.new(code.strip).tokens
    tokens.any? && Nesting.new(tokens).balanced? ? read(tokens) : COMPUTED
  end

  # @param value [Object]
  # @return [Boolean]
  def computed?(value) = COMPUTED.equal?(value)

  # @param tokens [Array<Token>]
  # @return [Array<Array<Token>>, nil] those of each element, if they are an array or a Vec2
  def elements(tokens)
    tokens = tokens.drop(1) if tokens.first&.text == "Vec2"
    split(tokens[1...-1]) if tokens.first&.text == "[" && tokens.first.partner.equal?(tokens.last)
  end

  # @param tokens [Array<Token>] a list, without its brackets
  # @return [Array<Array<Token>>] what lies between its own commas
  def split(tokens)
    level = tokens.first&.within
    parts = [[]]
    tokens.each do |token|
      if !token.within.equal?(level) || ![:comma, :newline].include?(token.kind) then parts.last << token
      elsif token.kind == :comma then parts << []
      end
    end
    parts.reject(&:empty?)
  end

  # @param value [Object]
  # @param like [Object] what it replaces. A Float stays one, since 1 / 2 is not 1.0 / 2
  # @return [String] Ruby for it
  def write(value, like = nil)
    case value
    when Array then "[#{value.map { |part| write(part) }.join(", ")}]"
    when Numeric then (like.is_a?(Float) ? value.to_f.round(DECIMALS) : tidy(value)).to_s
    else value.inspect
    end
  end

  # @param number [Numeric]
  # @return [Numeric] whole if it nearly is
  def tidy(number)
    rounded = number.round(DECIMALS)
    rounded == rounded.round ? rounded.round : rounded
  end

  private

  def single(token)
    return COMPUTED unless token.text.valid_encoding?

    case token.kind
    when :number then number(token.text)
    when :string then string(token.text)
    when :symbol then token.text.match?(/\A:\w+[?!]?\z/) ? token.text[1..].to_sym : COMPUTED
    when :keyword then WORDS.fetch(token.text, COMPUTED)
    else COMPUTED
    end
  end

  def number(text)
    text.match?(/\A[\d_]+[.e]/) ? Float(text) : Integer(text)
  rescue ArgumentError, RangeError
    text.to_f
  end

  def string(text)
    return COMPUTED unless text.size > 1 && text[0] == text[-1] && !text.include?("\n")

    inside = text[1...-1]
    return inside.gsub(/\\([\\'])/) { Regexp.last_match(1) } if text.start_with?("'")
    return COMPUTED if text.start_with?("`") || inside.gsub(ESCAPE, " ").match?(/\\|#[{@$]/)

    inside.gsub(ESCAPE) { |escape| ESCAPES[escape[1]] || [escape[/\h+/].to_i(16)].pack("U") }
  end

  def range(tokens)
    dots = tokens.index { |token| token.text == ".." }
    ends = dots ? [tokens.first(dots), tokens.drop(dots + 1)] : []
    return COMPUTED if ends.empty? || ends.any?(&:empty?)

    low, high = ends.map { |part| read(part) }
    low.is_a?(Numeric) && high.is_a?(Numeric) ? low..high : COMPUTED
  end
end
