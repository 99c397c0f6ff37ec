# The creeps' path, with rounded bends. A creep is only a distance along it: `xs` and `ys` say where each pixel lies.
class Road
  # The road is cut into stretches of this length, so that a search for creeps can leave most of it out.
  STRETCH = 40
  # How far a creep can be from the middle of its stretch, plus how far a point can be from the middle of its cell.
  SLACK = 50
  BEND_STEPS = 32

  # @return [Array<Array(Integer, Integer)>] from the entrance to the exit
  attr_reader :cells
  # @return [Array<Float>]
  attr_reader :xs, :ys

  # @param cells [Array<Array(Integer, Integer)>]
  def initialize(cells)
    @cells = cells
    centers = cells.map { |cell| Mission.center(cell) }
    @xs, @ys = (0..1).map { |axis| lay(centers, axis) }
    @nearby = {}
  end

  # @return [Integer] in pixels
  def length = @xs.size - 1

  # @return [Integer]
  def stretch_count = (length / STRETCH) + 1

  # @param distance [Numeric]
  # @return [Array(Float, Float)]
  def point(distance)
    index = distance.to_i.clamp(0, length)
    [@xs[index], @ys[index]]
  end

  # @param x [Numeric]
  # @param y [Numeric]
  # @param radius [Numeric]
  # @return [Array<Integer>] every stretch on which a creep could be that near to the point
  def stretches_near(x, y, radius)
    column = x.to_i / Tuning::CELL
    row = y.to_i / Tuning::CELL
    key = (((radius.to_i * Tuning::ROWS) + row) * Tuning::COLUMNS) + column
    @nearby[key] ||= find_stretches(Mission.center([column, row]), radius.to_i + SLACK)
  end

  private

  def find_stretches(center, reach)
    (0...stretch_count).select do |stretch|
      x, y = point((stretch + 0.5) * STRETCH)
      Math.hypot(x - center[0], y - center[1]) <= reach
    end
  end

  # One coordinate of every pixel of the way. Each cell is crossed from edge to edge, by a line or a quarter circle.
  def lay(centers, axis)
    first, second, last_but_one, last = (centers.first(2) + centers.last(2)).map { |center| center[axis] }
    middle = centers.each_cons(3).flat_map { |before, here, after| cross(before, here, after, axis) }
    half_cell(first, (first + second) / 2) + middle + half_cell((last_but_one + last) / 2, last) + [last]
  end

  def cross(before, here, after, axis)
    from, to = [before, after].map { |neighbour| (neighbour[axis] + here[axis]) / 2 }
    straight = before[0] == after[0] || before[1] == after[1]
    straight ? half_cell(from, here[axis]) + half_cell(here[axis], to) : bend(from, here[axis], to)
  end

  def half_cell(from, to)
    steps = Tuning::CELL / 2
    Array.new(steps) { |step| from + ((to - from) * step / steps) }
  end

  def bend(from, corner, to)
    pivot = from + to - corner
    Array.new(BEND_STEPS) do |step|
      angle = Math::PI / 2 * step / BEND_STEPS
      pivot + ((from - pivot) * Math.cos(angle)) + ((to - pivot) * Math.sin(angle))
    end
  end
end
