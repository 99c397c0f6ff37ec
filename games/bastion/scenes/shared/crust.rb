# The plates of cooling rock on a lake of lava: a warped grid, with a glowing crack along each of its lines.
class Crust
  SPACING = 27
  WARP = 9
  # A plate is shrunk to this share of its place in the grid.
  SHRUNK = 0.84
  # The corners of a plate keep so far from the shore.
  CLEARANCE = [[-9, -9], [9, -9], [9, 9], [-9, 9]].freeze
  # From the hottest, which lie by the shore, to the coolest.
  COLORS = %w[#f4701e #d8481e #a8301f #7c2628].freeze

  # @param cells [Array<Array(Integer, Integer)>] the lava
  # @param random [Random]
  def initialize(cells, random)
    @cells = cells.to_set
    @random = random
    @corners = {}
  end

  # @return [Array<Array(Array<Vec2>, String)>] the outline and the colour of each plate
  def plates
    places = @cells.flat_map { |cell| places_in(cell) }.uniq.select { |place| afloat?(place) }.to_set
    places.map do |column, row|
      neighbours = MapReader::WAYS.count { |across, down| places.include?([column + across, row + down]) }
      [outline([column, row]), COLORS[[neighbours - 1 - @random.rand(2), 0].max]]
    end
  end

  private

  def places_in(cell)
    columns, rows = cell.map { |index| (index * Tuning::CELL / SPACING)..((index + 1) * Tuning::CELL / SPACING) }
    columns.to_a.product(rows.to_a)
  end

  def corners_of(place)
    [[0, 0], [1, 0], [1, 1], [0, 1]].map do |across, down|
      knot = [place[0] + across, place[1] + down]
      @corners[knot] ||= (Vec2.from(knot) * SPACING) + Vec2.from_angle(@random.rand(360), WARP)
    end
  end

  def afloat?(place)
    corners_of(place).product(CLEARANCE).all? do |corner, margin|
      @cells.include?(((corner + margin) / Tuning::CELL).floor.to_a.map(&:to_i))
    end
  end

  # With its corners cut off.
  def outline(place)
    corners = corners_of(place)
    center = corners.reduce(:+) / corners.size
    bevelled = corners.zip(corners.rotate).flat_map { |from, to| [from.lerp(to, 0.15), from.lerp(to, 0.85)] }
    bevelled.map { |point| center.lerp(point, SHRUNK) }
  end
end
