# Looping over a map of hexagons.
class HexGrid
  # Visits the cells row by row.
  # @yieldparam x [Integer]
  # @yieldparam y [Integer]
  # @yieldparam value [Integer]
  # @return [HexGrid]
  def each_cell
    height.times do |y|
      width.times { |x| yield x, y, self[x, y] }
    end
    self
  end

  # @param value [Integer]
  # @return [Array<Array(Integer, Integer)>] the cells that hold it, row by row
  def cells(value) = to_grid.cells(value)

  # @return [String]
  def inspect = "#<HexGrid #{width}×#{height}>"
end
