# Code without its indentation, ready to be put anywhere. A line inside a string keeps its own.
class Lines
  # @param code [String, Lines]
  # @return [Lines]
  def self.from(code) = code.is_a?(Lines) ? code : new(code.lines.map { |line| [line.chomp, false] })

  # @param file [SourceFile]
  # @param bytes [Range] whole lines
  # @param indent [String] to take away
  # @return [Lines]
  def self.of(file, bytes, indent)
    offset = bytes.begin
    rows = file.slice(bytes.begin, bytes.end).lines.map do |line|
      fixed = offset > bytes.begin && file.quoted?(offset)
      offset += line.bytesize
      [fixed ? line.chomp : line.chomp.delete_prefix(indent), fixed]
    end
    new(rows)
  end

  # @return [Array<Array(String, Boolean)>]
  attr_reader :rows

  # @param rows [Array<Array(String, Boolean)>] each line, and whether it must not be indented
  def initialize(rows)
    @rows = rows
  end

  # @param other [Lines]
  # @return [Lines]
  def +(other) = Lines.new(@rows + other.rows)

  # @param indent [String]
  # @param line_end [String]
  # @return [String]
  def indented(indent, line_end)
    @rows.map { |line, fixed| "#{indent unless fixed || line.empty?}#{line}#{line_end}" }.join
  end

  # @param file [SourceFile]
  # @param token [Token] of where it is to go, for the message
  # @return [String]
  def as_one_line(file, token)
    code = @rows.first.first
    return code if @rows.size == 1 && Tokenizer.new(code).tokens.last.stop == code.rstrip.bytesize

    raise Refusal, "Only one plain line fits into the block at #{file.name}:#{file.line_of(token.start)}."
  end
end
