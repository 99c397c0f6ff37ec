# A cell is one step of the endless land, as [x, y]. A place is one screen of it, as [column, row].
module Cells
  extend self

  ACROSS = Tuning::STEPS_ACROSS
  DIRECTIONS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] }.freeze

  # @param cell [Array<Integer>]
  # @return [Array<Integer>] the place of the screen that holds it
  def place_of(cell) = [cell[0] / ACROSS, cell[1] / ACROSS]

  # @param place [Array<Integer>]
  # @return [Array<Integer>] its top left cell
  def corner_of(place) = [place[0] * ACROSS, place[1] * ACROSS]

  # @param one [Array<Integer>]
  # @param other [Array<Integer>]
  # @return [Array<Integer>]
  def sum(one, other) = [one[0] + other[0], one[1] + other[1]]

  # @param one [Array<Integer>]
  # @param other [Array<Integer>]
  # @return [Array<Integer>]
  def difference(one, other) = [one[0] - other[0], one[1] - other[1]]

  # @param one [Array<Integer>]
  # @param other [Array<Integer>]
  # @return [Integer] the steps between them, a diagonal counting as one
  def gap(one, other) = [(one[0] - other[0]).abs, (one[1] - other[1]).abs].max

  # @param one [Array<Integer>]
  # @param other [Array<Integer>]
  # @return [Float] as the crow flies
  def distance(one, other) = Math.hypot(one[0] - other[0], one[1] - other[1])

  # @param middle [Array<Integer>] a cell or a place
  # @param reach [Integer]
  # @return [Array<Array<Integer>>] the square around it, with itself, row by row
  def around(middle, reach = 1) = block(middle, reach, reach)

  # @param middle [Array<Integer>] a cell or a place
  # @param wide [Integer] how far it reaches to each side
  # @param tall [Integer] and up and down
  # @return [Array<Array<Integer>>] the rectangle around it, with itself, row by row
  def block(middle, wide, tall)
    x, y = middle
    (-tall..tall).flat_map { |down| (-wide..wide).map { |across| [x + across, y + down] } }
  end

  # @param cell [Array<Integer>]
  # @return [Array<Array<Integer>>] the four that are one step away
  def neighbours(cell) = DIRECTIONS.values.map { |offset| sum(cell, offset) }
end
