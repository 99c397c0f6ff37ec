# Finds the rounded shores of a map's water.
module Ponds
  extend self

  # For each side of a cell: the way to the neighbour there, and the corners at which that side starts and ends.
  SIDES = [[[0, -1], [0, 0], [1, 0]], [[1, 0], [1, 0], [1, 1]], [[0, 1], [1, 1], [0, 1]],
           [[-1, 0], [0, 1], [0, 0]]].freeze
  WOBBLE = 4.0
  SMOOTHING = 2

  # @param cells [Array<Array(Integer, Integer)>] the water
  # @param random [Random]
  # @return [Array<Array<Vec2>>] the largest first. A pond's shore runs clockwise, and an island's the other way
  def shores(cells, random)
    edges = edges_of(cells)
    loops = []
    loops << follow(edges) until edges.empty?
    loops.map { |corners| round(corners, random) }.sort_by { |shore| -area(shore).abs }
  end

  # @param shore [Array<Vec2>]
  # @return [Float] below 0 for an island
  def area(shore) = shore.zip(shore.rotate).sum { |from, to| from.cross(to) } / 2

  # @param shore [Array<Vec2>]
  # @param pixels [Numeric]
  # @return [Array<Vec2>] moved so far towards the land
  def widen(shore, pixels)
    shore.rotate(-1).zip(shore, shore.rotate).map do |before, point, after|
      point + (before.direction_to(after).rotate(-90) * pixels)
    end
  end

  private

  def edges_of(cells)
    water = cells.to_set
    cells.product(SIDES).filter_map do |(column, row), (way, from, to)|
      [Vec2[column, row] + from, Vec2[column, row] + to] unless water.include?([column + way[0], row + way[1]])
    end
  end

  # Takes one closed loop out of the edges. Where two ponds touch at a corner, it turns right to stay with its own.
  def follow(edges)
    way = [edges.shift]
    until way.last[1] == way.first[0]
      from, corner = way.last
      onward = edges.select { |edge| edge[0] == corner }
      way << edges.delete(onward.max_by { |edge| (corner - from).cross(edge[1] - corner) })
    end
    way.map { |edge| edge[0].lerp(edge[1], 0.5) * Tuning::CELL }
  end

  def round(points, random)
    points = points.map { |point| point + Vec2.from_angle(random.rand(360), random.rand(WOBBLE)) }
    SMOOTHING.times.reduce(points) do |corners, _|
      corners.zip(corners.rotate).flat_map { |from, to| [from.lerp(to, 0.25), from.lerp(to, 0.75)] }
    end
  end
end
