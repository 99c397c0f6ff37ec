# Reads the [map] of a mission's file, and follows its road from the entrance to the exit.
class MapReader
  SIGNS = { "." => :grass, "*" => :rune, "T" => :tree, "R" => :rock, "~" => :water,
            "=" => :road, "S" => :road, "E" => :road }.freeze
  WAYS = [[1, 0], [0, 1], [-1, 0], [0, -1]].freeze

  # @return [Array<Array<Symbol>>] row by row
  attr_reader :grounds

  # @param lines [Array<Array(Integer, String)>] each row, after the number of its line
  # @param file [MissionFile] to which faults are reported
  def initialize(lines, file)
    @file = file
    @numbers = lines.map(&:first)
    @rows = lines.map { |_number, line| line.upcase.chars }
    @grounds = @rows.each_index.map { |row| read_row(row) }
    return if @rows.size == Tuning::ROWS

    file.fault("the map has #{@rows.size} rows, and needs #{Tuning::ROWS}", @numbers.last)
  end

  # @return [Road]
  def road
    cells = [only("S", "entrance")]
    goal = only("E", "exit")
    way = nil
    until cells.last == goal
      way = next_way(cells.last, way)
      cells << step(cells.last, way)
      fault "the road runs in a circle", cells.last if cells.count(cells.last) > 2
    end
    stray = (find("=") - cells).first
    stray ? fault("this piece of road is not on the way from S to E", stray) : Road.new(cells)
  end

  private

  def read_row(row)
    grounds = @rows[row].each_with_index.map do |sign, column|
      SIGNS[sign] || fault("\"#{sign}\" is not one of the map's signs, #{SIGNS.keys.join(" ")}", [column, row])
    end
    return grounds if grounds.size == Tuning::COLUMNS

    @file.fault("this row of the map has #{grounds.size} cells, and needs #{Tuning::COLUMNS}", @numbers[row])
  end

  def find(sign)
    @rows.each_with_index.flat_map do |signs, row|
      signs.each_index.filter_map { |column| [column, row] if signs[column] == sign }
    end
  end

  def only(sign, what)
    first, second = find(sign)
    @file.fault("the map needs an #{sign} for the #{what}", @numbers.first) unless first
    second ? fault("there is a second #{what}", second) : first
  end

  # At a crossing, where all four ways are road, the creeps go straight on.
  def next_way(cell, came)
    ways = WAYS.select { |way| road?(step(cell, way)) }
    return came if came && ways.size == WAYS.size

    ways.delete([-came[0], -came[1]]) if came
    fault "the road ends here, short of the exit", cell if ways.empty?
    fault "the road forks here; it may cross itself, but not branch or touch itself", cell if ways.size > 1
    ways.first
  end

  def step(cell, way) = [cell[0] + way[0], cell[1] + way[1]]
  def road?(cell) = cell.min >= 0 && @grounds.dig(cell[1], cell[0]) == :road
  def fault(message, cell) = @file.fault("column #{cell[0] + 1}: #{message}", @numbers[cell[1]])
end
