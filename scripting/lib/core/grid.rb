# Looping over a grid, and drawing one in letters.
class Grid
  # A grid from a picture in letters, a line for each row.
  # @param text [String]
  # @param legend [Hash{String => Integer}] the value of each letter
  # @return [Grid]
  def self.parse(text, legend = { "." => 0, "#" => 1 })
    Wisp::Mistakes.wrong_type("Grid.parse: the text", "a string", text) unless text.is_a?(String)
    Wisp::Mistakes.wrong_type("Grid.parse: the legend", "a hash", legend) unless legend.is_a?(Hash)
    rows = text.lines.map do |line|
      line.chomp.chars.map do |letter|
        legend.fetch(letter) { raise ArgumentError, "Grid.parse: #{letter.inspect} is not among #{legend.keys}" }
      end
    end
    new(rows)
  end

  # Visits the cells row by row.
  # @yieldparam x [Integer]
  # @yieldparam y [Integer]
  # @yieldparam value [Integer]
  # @return [Grid]
  def each_cell
    height.times do |y|
      width.times { |x| yield x, y, self[x, y] }
    end
    self
  end

  # @return [String]
  def inspect = "#<Grid #{width}×#{height}>"
end
