# A pattern, such as /(\d+) coins?/. Oniguruma does the matching.
class Regexp
  IGNORECASE = 1
  EXTENDED = 2
  MULTILINE = 4
  # @api private
  FLAGS = { "m" => MULTILINE, "i" => IGNORECASE, "x" => EXTENDED }.freeze
  # @api private
  MOST_KEPT = 500
  # @api private
  SPELLED_OUT = { "\n" => "\\n", "\t" => "\\t", "\r" => "\\r", "\f" => "\\f", "\v" => "\\v" }.freeze

  @kept = {}

  class << self
    # mruby calls this each time that it reaches a literal, so the patterns are kept.
    def compile(source, flags = nil, _encoding = nil)
      kept = (@kept[flags] ||= {})
      kept.clear if kept.size > MOST_KEPT
      kept[source] ||= new(source, flags).freeze
    end

    def escape(text)
      text.to_s.gsub(/[\[\]{}()|\-*.\\?+^$#\s]/) { |letter| SPELLED_OUT[letter] || "\\#{letter}" }
    end
    alias quote escape

    def union(*choices)
      choices = choices.flatten
      return new("(?!)") if choices.empty?
      return choices.first if choices.size == 1 && choices.first.is_a?(Regexp)

      new(choices.map { |choice| choice.is_a?(Regexp) ? choice.to_s : escape(choice) }.join("|"))
    end

    def last_match(group = nil) = group && $~ ? $~[group] : $~
  end

  attr_reader :source, :options

  def initialize(source, flags = nil)
    source, flags = source.source, source.options if source.is_a?(Regexp)
    Wisp::Mistakes.wrong_type("a pattern", "a string", source) unless source.is_a?(String)
    @source = source.dup.freeze
    @options = options_from(flags)
    @wisp_pattern = compiled
  end

  def match(text, position = 0)
    found = text.nil? ? nil : wisp_match_from(wisp_text(text), position)
    MatchData.note(found)
    found && block_given? ? yield(found) : found
  end

  def match?(text, position = 0)
    return false if text.nil?

    text = wisp_text(text)
    from = position == 0 ? 0 : text.wisp_byte_of(position)
    !from.nil? && !Wisp::Native.search(@wisp_pattern, text, from).nil?
  end

  def =~(other) = match(other)&.begin(0)
  def ===(other) = (other.is_a?(String) || other.is_a?(Symbol)) && !match(other).nil?
  def ==(other) = other.is_a?(Regexp) && source == other.source && options == other.options
  alias eql? ==
  def hash = [source, options].hash
  def casefold? = options.anybits?(IGNORECASE)
  def named_captures = Wisp::Native.group_names(@wisp_pattern)
  def names = named_captures.keys
  def inspect = "/#{literal_source}/#{letters(options)}"

  def to_s
    off = letters(~options)
    "(?#{letters(options)}#{"-" unless off.empty?}#{off}:#{literal_source})"
  end

  # The match that starts at or after a byte of a frozen string, or with `backward` at or before it.
  # @api private
  def wisp_search(text, from, backward: false)
    places = Wisp::Native.search(@wisp_pattern, text, from, backward)
    places && MatchData.new(self, text, places)
  end

  # Yields each match that does not overlap the one before, with $~ set to it.
  # @api private
  def wisp_each_match(text)
    text = text.wisp_frozen
    from = 0
    last = nil
    while (found = wisp_search(text, from))
      last = MatchData.note(found)
      yield found
      from = found.wisp_next_start
    end
    MatchData.note(last)
  end

  private

  def wisp_match_from(text, position)
    from = position == 0 ? 0 : text.wisp_byte_of(position)
    from && wisp_search(text.wisp_frozen, from)
  end

  def wisp_text(text)
    return text if text.is_a?(String)

    text.is_a?(Symbol) ? text.to_s : Wisp::Mistakes.wrong_type("what a pattern searches", "a string", text)
  end

  def compiled
    Wisp::Native.compile_pattern(@source, @options)
  rescue ArgumentError => e
    raise RegexpError, "#{e.message}: /#{@source}/"
  end

  def options_from(flags)
    return flags & FLAGS.values.sum if flags.is_a?(Integer)
    return flags ? IGNORECASE : 0 unless flags.is_a?(String)

    flags.chars.uniq.sum { |letter| FLAGS[letter] || raise(ArgumentError, "unknown regexp option: #{letter}") }
  end

  def letters(bits) = FLAGS.select { |_, bit| bits.anybits?(bit) }.keys.join

  # Written without a pattern, so that showing one leaves $~ alone.
  def literal_source
    escaped = false
    source.chars.map do |letter|
      shown = letter == "/" && !escaped ? "\\/" : letter
      escaped = letter == "\\" && !escaped
      shown
    end.join
  end
end
