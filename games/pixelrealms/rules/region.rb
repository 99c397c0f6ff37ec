# Several screens as one grid of land (0) and water (1), for finding ways across them.
class Region
  # @param terrain [Terrain]
  # @param cells [Array<Array<Integer>>] that it must hold
  # @param margin [Integer] how many more screens to take in on every side
  def initialize(terrain, cells, margin:)
    places = cells.map { |cell| Cells.place_of(cell) }
    columns = span(places.map(&:first), margin)
    rows = span(places.map(&:last), margin)
    @corner = Cells.corner_of([columns.first, rows.first])
    heights = Grid.new(columns.size * Cells::ACROSS, rows.size * Cells::ACROSS)
    columns.product(rows).each { |place| heights.paste(terrain.survey(place), at: inner(Cells.corner_of(place))) }
    # Heights turned upside down put the water in the upper band.
    @grid = (heights * -1).bands([1 - Tuning::GROUNDS[:sand]])
  end

  # @param from [Array<Integer>]
  # @param to [Array<Integer>]
  # @return [Array<Array<Integer>>, nil] the cells to step on, or nil if water is in the way
  def route(from, to)
    @grid.path(inner(from), inner(to))&.cells&.drop(1)&.map { |cell| Cells.sum(cell, @corner) }
  end

  # @param start [Array<Integer>]
  # @return [Proc] gives the steps from there to a cell, or nil if there is no way
  def steps_from(start)
    flow = @grid.flow([inner(start)])
    ->(cell) { flow.distance(inner(cell)) if @grid.include?(inner(cell)) }
  end

  private

  def span(numbers, margin) = ((numbers.min - margin)..(numbers.max + margin)).to_a
  def inner(cell) = Cells.difference(cell, @corner)
end
