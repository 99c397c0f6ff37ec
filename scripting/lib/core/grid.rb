# Looping over a grid.
class Grid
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
