# Tables as comma-separated text, as spreadsheets save them. The options are `headers:`, `converters:`,
# `header_converters:`, `col_sep:`, `quote_char:`, `skip_blanks:` and `strip:` for reading, and `col_sep:`, `row_sep:`,
# `quote_char:`, `force_quotes:`, `headers:` and `write_headers:` for writing.
class CSV
  class MalformedCSVError < RuntimeError; end

  # A line of a table with headers. Its fields can be read by header or by number.
  class Row
    include Enumerable

    attr_reader :headers, :fields

    def initialize(headers, fields)
      size = [headers.size, fields.size].max
      @headers = Array.new(size) { |index| headers[index] }
      @fields = Array.new(size) { |index| fields[index] }
    end

    def [](key) = key.is_a?(Integer) ? fields[key] : (index = headers.index(key)) && fields[index]
    alias field []

    def []=(key, value)
      headers << key unless key.is_a?(Integer) || key?(key)
      fields[key.is_a?(Integer) ? key : headers.index(key)] = value
    end

    def fetch(key, *fallback, &block) = to_h.fetch(key, *fallback, &block)
    def key?(header) = headers.include?(header)
    alias header? key?
    alias has_key? key?
    def values_at(*keys) = keys.map { |key| self[key] }
    def size = fields.size
    def each(&block) = headers.zip(fields).each(&block)
    def to_csv(**options) = CSV.generate_line(fields, **options)
    alias to_s to_csv
    def ==(other) = other.is_a?(Row) && to_a == other.to_a
    def inspect = "#<CSV::Row#{map { |header, field| " #{header.inspect}:#{field.inspect}" }.join}>"
  end

  # The rows under a line of headers. A number picks a row, and a header picks a column.
  class Table
    include Enumerable

    attr_reader :headers

    def initialize(rows, headers: rows.first&.headers || [])
      @rows = rows
      @headers = headers
    end

    def [](key) = key.is_a?(Integer) || key.is_a?(Range) ? @rows[key] : map { |row| row[key] }
    def each(&block) = @rows.each(&block)
    def size = @rows.size
    alias length size
    def empty? = @rows.empty?
    def to_a = [headers] + map(&:fields)
    def to_csv(**options) = to_a.map { |fields| CSV.generate_line(fields, **options) }.join
    alias to_s to_csv
    def inspect = "#<CSV::Table with #{size} rows>"
  end

  # Cuts text into rows of fields.
  # @api private
  class Reader
    INTEGER = ->(field) { field.match?(/\A\s*[-+]?\d{1,18}\s*\z/) ? field.to_i : field }
    FLOAT = ->(field) { field.match?(/\A\s*[-+]?(\d+|\d*\.\d+)(e[-+]?\d+)?\s*\z/i) ? field.to_f : field }
    CONVERTERS = {
      integer: [INTEGER], float: [FLOAT], numeric: [INTEGER, FLOAT], all: [INTEGER, FLOAT],
      downcase: [:downcase.to_proc],
      symbol: [->(header) { header.downcase.gsub(/[^\s\w]+/, "").strip.gsub(/\s+/, "_").to_sym }]
    }.freeze

    def initialize(col_sep: ",", quote_char: '"', skip_blanks: false, strip: false)
      raise ArgumentError, "col_sep: and quote_char: cannot be empty" if col_sep.empty? || quote_char.empty?

      @separator = col_sep
      @quote = quote_char
      @skip_blanks = skip_blanks
      @strip = strip
      separator, quote = [col_sep, quote_char].map { |text| Regexp.escape(text) }
      quoted = "#{" *" if strip}#{quote}((?:[^#{quote}]++|#{quote}#{quote})*+)#{quote}#{" *" if strip}"
      @field = /\G(?:#{quoted}|((?:(?!#{separator})[^#{quote}\r\n])*+))(#{separator}|\r\n?|\n|\z)/
    end

    def self.convert(fields, converters)
      steps = [converters].flatten.compact.flat_map do |name|
        name.is_a?(Proc) ? name : CONVERTERS[name] || Wisp::Mistakes.unknown("converter", name, CONVERTERS.keys)
      end
      fields.map { |field| steps.reduce(field) { |value, step| value.is_a?(String) ? step.call(value) : value } }
    end

    def rows(text)
      @text = text.delete_prefix("\uFEFF").wisp_frozen
      @byte = 0
      rows = []
      rows << next_row(rows.size + 1) while @byte < @text.bytesize
      @skip_blanks ? rows.reject(&:empty?) : rows
    end

    private

    def next_row(number)
      fields = []
      loop do
        found = @field.wisp_search(@text, @byte)
        raise MalformedCSVError, "A quote is out of place, or never closed, in line #{number}." unless found

        @byte = found.wisp_places[1]
        fields << (found[1]&.gsub(@quote * 2, @quote) || bare(found[2]))
        break unless found[3] == @separator
      end
      fields == [nil] ? [] : fields
    end

    def bare(field)
      field = field.strip if @strip
      field.empty? ? nil : field
    end
  end

  # The text of a file, which may have another separator, spaces around its fields, and empty rows.
  # @api private
  class Sheet
    # The first wins a tie.
    SEPARATORS = [",", ";", "\t"].freeze
    DECIMAL_COMMA = ->(field) { field.match?(/\A[-+]?\d+,\d+\z/) ? field.tr(",", ".").to_f : field }

    attr_reader :rows

    def initialize(text, options)
      declared = text[/\Asep=(.)\n/, 1]
      text = text.partition("\n").last if declared
      @separator = options[:col_sep] || declared || separator_in(text)
      @rows = Reader.new(strip: true, **options, col_sep: @separator).rows(text)
      @rows.pop while @rows.last&.empty?
    end

    # Headers first, without the rows and the last columns that hold nothing.
    def table_rows
      headers = rows.find(&:any?) || []
      width = (headers.rindex { |header| header } || -1) + 1
      crowded = rows.index { |fields| fields.drop(width).any? }
      return rows.select(&:any?).map { |fields| fields.first(width) } unless crowded

      raise MalformedCSVError, "Line #{crowded + 1} has more values than there are headers. They must come first."
    end

    # Where a spreadsheet saves with semicolons, it is because its numbers have commas.
    def with_decimal_commas(converters)
      floats = [converters].flatten.intersect?([:float, :numeric, :all])
      floats && @separator == ";" ? [converters, DECIMAL_COMMA] : converters
    end

    private

    def separator_in(text)
      first_line = text[/\A\s*(?:"[^"]*+"|[^\n])*+/].gsub(/"[^"]*"/, "")
      SEPARATORS.max_by { |separator| first_line.count(separator) }
    end
  end

  class << self
    def parse(text, headers: false, converters: nil, header_converters: nil, **options, &block)
      rows = shaped(Reader.new(**options).rows(text), headers, converters, header_converters)
      block ? rows.each(&block) && nil : rows
    end

    def parse_line(text, **options) = parse(text, **options).first
    def foreach(name, **options, &block) = read(name, **options).each(&block)
    def generate_line(fields, **options) = generate(**options) { |csv| csv << fields }

    # Unlike `parse`, it takes a file as a spreadsheet or a person left it.
    def read(name, headers: false, converters: nil, header_converters: nil, **options)
      sheet = Sheet.new(File.read(name), options)
      converters = sheet.with_decimal_commas(converters)
      shaped(headers == true ? sheet.table_rows : sheet.rows, headers, converters, header_converters)
    rescue MalformedCSVError => e
      raise MalformedCSVError, "#{name}: #{e.message}"
    end
    alias readlines read

    def generate(text = "", **options)
      yield new(text, **options)
      text
    end

    # Only for writing, with "w" or "a". The file is replaced in one step when the block ends.
    def open(name, mode, **options)
      File.open(name, mode) { |file| yield new(file, **options) }
    end

    private

    def shaped(rows, headers, converters, header_converters)
      headers = headers.is_a?(Array) ? headers : rows.shift || [] if headers
      rows = rows.map { |fields| Reader.convert(fields, converters) } if converters
      headers ? table(Reader.convert(headers, header_converters), rows) : rows
    end

    def table(headers, rows) = Table.new(rows.map { |fields| Row.new(headers, fields) }, headers: headers)
  end

  # A writer, which adds lines to a string or a stream. To read, use `CSV.parse`.
  def initialize(output, col_sep: ",", row_sep: "\n", quote_char: '"', force_quotes: false, headers: nil,
                 write_headers: false)
    @output = output
    @col_sep = col_sep
    @row_sep = row_sep
    @quote = quote_char
    @force_quotes = force_quotes
    @headers = headers if headers.is_a?(Array)
    self << @headers if @headers && write_headers
  end

  def <<(row)
    row = @headers ? row.values_at(*@headers) : row.values if row.is_a?(Hash)
    row = row.fields if row.is_a?(Row)
    @output << (row.map { |field| written(field) }.join(@col_sep) + @row_sep)
    self
  end
  alias add_row <<

  private

  def written(field)
    return "" if field.nil? && !@force_quotes

    text = field.to_s
    risky = text.empty? || [@col_sep, @quote, "\n", "\r"].any? { |mark| text.include?(mark) }
    risky || @force_quotes ? @quote + text.gsub(@quote, @quote * 2) + @quote : text
  end
end

# An array is a line of a table.
class Array
  def to_csv(**options) = CSV.generate_line(self, **options)
end

# And so is a string.
class String
  def parse_csv(**options) = CSV.parse_line(self, **options)
end
