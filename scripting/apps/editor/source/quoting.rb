# The part of the Tokenizer that finds where strings, patterns, %-literals and heredocs end.
module Quoting
  CLOSERS = { "(".ord => ")".ord, "[".ord => "]".ord, "{".ord => "}".ord, "<".ord => ">".ord }.freeze
  BACKSLASH = "\\".ord
  HASH_SIGN = "#".ord
  OPEN_BRACE = "{".ord
  HEREDOC = /\A<<(?:[~-]?(["'`])(.+?)\1|[~-]?([A-Za-z_]\w*))/

  private

  # @at is on the opening delimiter, and ends after the closing one.
  def skip_quoted(interpolates:)
    opener = @bytes[@at]
    closer = CLOSERS.fetch(opener, opener)
    depth = 1
    @at += 1
    while depth > 0 && (byte = @bytes[@at])
      @at += byte == BACKSLASH ? 2 : 1
      if byte == closer then depth -= 1
      elsif byte == opener then depth += 1
      elsif byte == HASH_SIGN && interpolates && @bytes[@at] == OPEN_BRACE then skip_interpolation
      end
    end
  end

  # What is between the braces is code, with strings of its own.
  def skip_interpolation
    outer = [@tokens, @last, @start, @spaced]
    @tokens, @last = [], nil
    depth = 0
    while @at < @bytes.size
      count = @tokens.size
      scan
      next if @tokens.size == count

      depth += { "{" => 1, "}" => -1 }.fetch(@last.text, 0)
      break if depth.zero?
    end
    @tokens, @last, @start, @spaced = outer
  end

  def scan_string
    skip_quoted(interpolates: letter != "'")
    is_key = letter == ":" && letter(1) != ":" && (@last.nil? || [:open, :comma].include?(@last.kind))
    @at += 1 if is_key
    add(is_key ? :label : :string)
  end

  def scan_pattern
    skip_quoted(interpolates: true)
    skip_word
    add(:other_literal)
  end

  def percent_literal? = operand_expected? && ahead(3).match?(/\A%(?:[qQwWiIrsx][^\w\s]|[^\w\s=])/)

  def scan_percent_literal
    type = letter(1)
    @at += type.match?(/\w/) ? 2 : 1
    skip_quoted(interpolates: !%w[q w i s].include?(type))
    skip_word if type == "r"
    add(:other_literal)
  end

  def heredoc? = letter(1) == "<" && operand_expected? && !@last&.keyword?("class") && rest_of_line.match?(HEREDOC)

  def scan_heredoc
    found = rest_of_line.match(HEREDOC)
    @at += found[0].bytesize
    @heredocs << [add(:heredoc), found[2] || found[3]]
  end

  # Their lines begin after the line that opens them.
  def skip_heredoc_bodies
    @heredocs.each do |token, terminator|
      first = @at
      @at = next_line until @at >= @bytes.size || terminates?(token, terminator)
      token.body = first...@at
      @at = next_line
    end
    @heredocs = []
  end

  def terminates?(token, terminator)
    line = rest_of_line
    (token.text.start_with?("<<~", "<<-") ? line.strip : line.chomp) == terminator
  end
end
