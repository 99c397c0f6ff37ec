# What `readline` raises at the end of the text.
class EOFError < StandardError; end

# A string that is read and written like a file. Its position counts bytes.
class StringIO
  include Enumerable

  def self.open(text = "", mode = nil)
    stream = new(text, mode)
    return stream unless block_given?

    begin
      yield stream
    ensure
      stream.close
    end
  end

  attr_reader :string, :pos
  attr_accessor :lineno
  alias tell pos

  def initialize(text = "", mode = nil)
    Wisp::Mistakes.wrong_type("the text of a StringIO", "a string", text) unless text.is_a?(String)
    @mode = (mode || "r+").delete("bt")
    Wisp::Mistakes.unknown("mode", mode, %w[r w a r+ w+ a+]) unless %w[r w a r+ w+ a+].include?(@mode)
    text.clear if @mode.start_with?("w")
    self.string = text
  end

  def string=(text)
    @string = text
    rewind
  end

  def pos=(byte)
    raise ArgumentError, "a position cannot be negative" if byte < 0

    @pos = byte
  end

  def rewind = @pos = @lineno = 0
  def size = @string.bytesize
  alias length size
  def eof? = @pos >= size
  alias eof eof?
  def flush = self
  def closed? = @mode.nil?
  def close = @mode = nil

  # `from` is 0 for the start, 1 for the position and 2 for the end.
  def seek(bytes, from = 0)
    self.pos = [0, @pos, size].fetch({ SET: 0, CUR: 1, END: 2 }.fetch(from, from)) + bytes
    0
  end

  def truncate(bytes)
    @string.replace(@string.byteslice(0, bytes) + ("\0" * [bytes - size, 0].max))
    0
  end

  def write(*values)
    raise Wisp::FileError, "this is not open for writing" if closed? || @mode == "r"

    text = values.map(&:to_s).join
    @pos = size if @mode.start_with?("a")
    @pos == size ? @string << text : overwrite(text)
    @pos += text.bytesize
    text.bytesize
  end

  def <<(value)
    write(value)
    self
  end

  def print(*values)
    write(*values)
    nil
  end

  def puts(*values) = print(Wisp.lines(values))
  def printf(template, *values) = print(format(template, *values))

  def read(bytes = nil)
    raise Wisp::FileError, "this is not open for reading" if closed? || @mode == "w" || @mode == "a"
    raise ArgumentError, "negative length #{bytes} given" if bytes&.negative?
    return bytes&.positive? ? nil : "" if eof?

    text = @string.byteslice(@pos, bytes || size)
    @pos += text.bytesize
    text
  end

  def getc = read(@string.wisp_next_byte(@pos) - @pos)
  def getbyte = read(1)&.getbyte(0)

  def gets(separator = "\n", chomp: false)
    at = @string.byteindex(separator, @pos) if separator && !eof?
    line = read(at ? at + separator.bytesize - @pos : size + 1)
    return nil unless line

    @lineno += 1
    chomp && separator ? line.chomp(separator) : line
  end

  def readline(separator = "\n", chomp: false) = gets(separator, chomp: chomp) || raise(EOFError, "end of file reached")
  def readlines(separator = "\n", chomp: false) = each_line(separator, chomp: chomp).to_a

  def each_line(separator = "\n", chomp: false)
    return Enumerator.new(self, :each_line, separator, chomp: chomp) unless block_given?

    while (line = gets(separator, chomp: chomp))
      yield line
    end
    self
  end
  alias each each_line

  def each_char
    return to_enum(:each_char) unless block_given?

    yield getc until eof?
    self
  end

  def inspect = "#<#{self.class}>"

  private

  def overwrite(text)
    truncate(@pos) if @pos > size
    @string.replace(@string.byteslice(0, @pos) + text + @string.byteslice(@pos + text.bytesize, size).to_s)
  end
end

module Wisp
  # What `File.open` gives. What is written to it reaches the file in one step, when it is flushed or closed.
  class OpenFile < StringIO
    attr_reader :path

    def initialize(path, mode)
      fresh = mode.start_with?("w") || (mode.start_with?("a") && !File.exist?(path))
      reader = mode.include?("b") || !mode.start_with?("r") ? :binread : :read
      super(fresh ? "" : File.__send__(reader, path), mode)
      @path = path
    end

    def flush
      File.write(path, string) unless closed? || @mode == "r"
      self
    end

    def close
      flush
      super
    end
  end
end
