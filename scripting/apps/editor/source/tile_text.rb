# A map that is drawn in letters in a heredoc, a line for each row.
class TileText
  LONGEST_SIDE = 512
  # Where a heredoc's letters would be read as code.
  NOT_PLAIN = /\\|\#\{|\#[@$][@\w]/

  # @return [Array<String>]
  attr_reader :rows
  # @return [SourceFile]
  attr_reader :file
  # @return [String, nil] the letter that a space and the end of a short row stand for, if they do
  attr_accessor :ground

  # @param file [SourceFile]
  # @param heredoc [Token]
  def initialize(file, heredoc)
    @file = file
    @heredoc = heredoc
    @body = heredoc.body
    @lines = file.slice(@body.begin, @body.end).lines
    indents = @lines.filter_map { |line| line.scrub[/\A[ \t]*(?=\S)/] }
    @indent = heredoc.text.start_with?("<<~") ? indents.min_by(&:size).to_s : ""
    @rows = @lines.map { |line| line.chomp.delete_prefix(@indent) }
  end

  # @return [Call, nil] the Grid.parse that it is written in, if it is
  def parse
    name = @file.before(@heredoc)
    name = @file.before(name) if name&.text == "("
    @file.call_of(name) if name&.text == "parse"
  end

  # @return [Integer] of its first row
  def line = @file.line_of(@body.begin)

  # @param cell [Array(Integer, Integer)]
  # @return [Array<Array(Integer, Integer)>] all that are joined to it by the same letter
  def area_around(cell)
    letter = letter_at(cell)
    found = letter ? [cell] : []
    seen = { cell => true }
    found.each do |x, y|
      [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]].each do |other|
        found << other if !seen[other] && letter_at(other) == letter
        seen[other] = true
      end
    end
  end

  # @param letter [String]
  # @return [Array<Array(Integer, Integer)>]
  def cells_of(letter)
    @rows.each_with_index.flat_map do |row, y|
      row.chars.each_with_index.filter_map { |each, x| [x, y] if each == letter }
    end
  end

  # Painting beyond its right or its bottom makes it larger.
  # @param cells [Array<Array(Integer, Integer)>]
  # @param letter [String]
  # @param blank [String] the letter of new cells
  # @return [Array<Splice>] one for each row that changes
  def paint(cells, letter, blank)
    cells = cells.select { |cell| letter_at(cell) || (letter != blank && cell.min >= 0 && cell.max < LONGEST_SIDE) }
    return [] if cells.empty?

    unpainted = grown(cells.map(&:first).max + 1, cells.map(&:last).max + 1, blank)
    splices_for(checked(painted(unpainted, cells.reject { |cell| letter_at(cell) == letter }, letter)))
  end

  private

  def width = @width ||= @rows.map(&:size).max

  def letter_at(cell)
    x, y = cell
    return unless x.between?(0, width - 1) && y.between?(0, @rows.size - 1)

    letter = @rows[y][x] || " "
    letter == " " ? @ground || letter : letter
  end

  def grown(columns, rows, blank)
    Array.new([rows, @rows.size].max) { |y| (@rows[y] || "").ljust([columns, width].max, blank) }
  end

  # Where rows may be short, those that are not painted stay so.
  def painted(rows, cells, letter)
    grid = rows.map(&:chars)
    cells.each { |x, y| grid[y][x] = letter }
    grid.map(&:join).zip(rows, @rows).map { |row, before, written| (@ground && row == before && written) || row }
  end

  def checked(rows)
    code = rows.join("\n")[NOT_PLAIN] unless @heredoc.text.include?("'")
    raise Refusal, "Ruby would read #{code} as code. Put the heredoc's name in single quotes, as in <<~'MAP'." if code
    if @heredoc.text.start_with?("<<~") && rows.all? { |row| row.start_with?(" ") }
      raise Refusal, "Ruby would take the spaces of the first column for indentation."
    end

    rows
  end

  def splices_for(rows)
    offset = @body.begin
    rows.each_with_index.filter_map do |row, y|
      next Splice.new(@file.name, @body.end, @body.end, @indent + row + @file.line_end) unless @lines[y]

      start = offset
      offset += @lines[y].bytesize
      Splice.new(@file.name, start, start + @lines[y].chomp.bytesize, @indent + row) unless row == @rows[y]
    end
  end
end
