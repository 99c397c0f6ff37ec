# What a Regexp found. Group 0 is the whole match.
class MatchData
  # Makes it the last match, which sets $~, $1 and the like.
  # @api private
  def self.note(match)
    Wisp::Native.note_match(match, match&.string, match&.wisp_places)
    match
  end

  attr_reader :regexp, :string
  # The first byte and the end of each group in turn; -1 for one that took no part.
  # @api private
  attr_reader :wisp_places

  # @api private
  def initialize(regexp, string, places)
    @regexp = regexp
    @string = string
    @wisp_places = places
  end

  def [](group, length = nil)
    return to_a[group, length] if length
    return to_a[group] if group.is_a?(Range) || (group.is_a?(Integer) && group < 0)

    from, to = wisp_bytes(group)
    from && @string.byteslice(from, to - from)
  end

  def size = @wisp_places.size / 2
  alias length size
  def to_a = Array.new(size) { |group| self[group] }
  def captures = to_a.drop(1)
  def names = @regexp.names
  def values_at(*groups) = groups.map { |group| self[group] }
  def to_s = self[0]
  def pre_match = @string.byteslice(0, @wisp_places[0])
  def post_match = @string.byteslice(@wisp_places[1], @string.bytesize)
  def begin(group) = offset(group).first
  def end(group) = offset(group).last
  def ==(other) = other.is_a?(MatchData) && wisp_identity == other.wisp_identity

  def named_captures(symbolize_names: false)
    names.to_h { |name| [symbolize_names ? name.to_sym : name, self[name]] }
  end

  def offset(group)
    raise IndexError, "index #{group} out of matches" if group.is_a?(Integer) && !group.between?(0, size - 1)

    (wisp_bytes(group) || [nil, nil]).map { |byte| byte && @string.byteslice(0, byte).size }
  end

  def inspect
    labels = {}
    @regexp.named_captures.each { |name, groups| groups.each { |group| labels[group] = name } }
    groups = (1...size).map { |group| " #{labels[group] || group}:#{self[group].inspect}" }
    "#<MatchData #{to_s.inspect}#{groups.join}>"
  end

  # @api private
  def wisp_identity = [regexp, string, wisp_places]

  # @api private
  def wisp_bytes(group)
    group = number_of(group) unless group.is_a?(Integer)
    from = @wisp_places[group * 2]
    [from, @wisp_places[(group * 2) + 1]] if from && from >= 0
  end

  # Where to look for the next match. After an empty one, that is a character further on.
  # @api private
  def wisp_next_start
    from, to = @wisp_places
    to > from ? to : @string.wisp_next_byte(to)
  end

  # Fills in \0 to \9, \k<name> and the like.
  # @api private
  def wisp_expand(template)
    result = ""
    from = 0
    while (slash = template.byteindex("\\", from))
      result << template.byteslice(from, slash - from)
      code = reference_at(template, slash + 1)
      result << meaning_of(code).to_s
      from = slash + 1 + code.bytesize
    end
    result << template.byteslice(from, template.bytesize)
  end

  private

  # Of several groups with one name, the last that took part counts.
  def number_of(name)
    Wisp::Mistakes.wrong_type("a group", "a number or a name", name) unless name.is_a?(String) || name.is_a?(Symbol)
    groups = @regexp.named_captures[name.to_s] || raise(IndexError, "undefined group name reference: #{name}")
    groups.reverse.find { |group| @wisp_places[group * 2] >= 0 } || groups.last
  end

  def reference_at(template, byte)
    close = template.byteindex(">", byte) if template.byteslice(byte, 2) == "k<"
    template.byteslice(byte, close ? close + 1 - byte : 1)
  end

  def meaning_of(code)
    case code
    when "&" then self[0]
    when "`" then pre_match
    when "'" then post_match
    when "\\" then code
    else
      return self[code[2...-1]] if code.start_with?("k<")

      code.between?("0", "9") ? self[code.to_i] : "\\#{code}"
    end
  end
end
