# What happens between a press in the view and its release. Each has `drag`, `splices`, `finish` and `draw`.

# Moving, resizing, turning, or pulling a collider or a light. The game shows it at once, and the source gets it at the
# end.
class Reshape
  # @return [Hash{Thing => Hash}]
  attr_reader :changes

  # @param bench [Bench]
  # @param label [String]
  # @yieldparam point [Vec2] on the canvas
  # @yieldreturn [Hash{Thing => Hash}] the properties for that point
  def initialize(bench, label, &changes_for)
    @bench = bench
    @label = label
    @changes_for = changes_for
    @changes = {}
  end

  # @param point [Vec2]
  # @return [void]
  def drag(point)
    @changes = @changes_for.call(point)
    @changes.each { |thing, values| @bench.preview.try(thing, values) }
  end

  # @return [Array<Splice>] what it would do to the source if it ended now
  def splices = @bench.splices_for(@changes)

  # @return [void]
  def finish
    changed = @bench.change(@label, @changes)
  ensure
    @bench.refresh unless changed
  end

  # @param overlay [Overlay]
  # @return [void]
  def draw(overlay)
    thing, values = @changes.first
    overlay.caption(values.map { |name, value| "#{name}: #{Literal.write(value)}" }.join("   ")) if thing
  end
end

# A rectangle that selects what lies wholly inside it.
class Marquee
  # @param bench [Bench]
  # @param start [Vec2]
  # @param kept [Array<Thing>] stays selected
  def initialize(bench, start, kept)
    @bench = bench
    @start = @stop = start
    @kept = kept
  end

  # (see Reshape#drag)
  def drag(point)
    @stop = point
  end

  # (see Reshape#splices)
  def splices = []

  # @return [void]
  def finish
    across, down = @start.to_a.zip(@stop.to_a).map(&:minmax)
    caught = @bench.things.select do |thing|
      thing[:shown] && !thing.world? && thing.corners.all? { _1.x.between?(*across) && _1.y.between?(*down) }
    end
    @bench.selection = @kept | caught.reject { |thing| (thing.ancestors & caught).any? }
  end

  # (see Reshape#draw)
  def draw(overlay) = overlay.band(@start, @stop)
end

# One stroke of the brush, the eraser, the rectangle or the fill.
class Stroke
  # @param map [Thing]
  # @param point [Vec2] on the canvas
  # @return [Array(Integer, Integer)]
  def self.cell_at(map, point) = ((point - map.corners.first) / map[:cell]).to_a.map(&:floor)

  # @param bench [Bench]
  # @param tool [Symbol] :brush, :erase, :rectangle or :fill
  # @param letter [String] of the brush
  # @param start [Vec2]
  def initialize(bench, tool, letter, start)
    @bench = bench
    @map = bench.selection.first
    @letters = bench.letter_map(@map)
    @tool = tool
    @brush = tool == :erase ? @letters.eraser : @letters.brushes.find { |brush| brush.letter == letter }
    @first = @last = Stroke.cell_at(@map, start)
    @cells = []
    tool == :fill ? @cells = @letters.text.area_around(@first) : drag(start)
  end

  # (see Reshape#drag)
  def drag(point)
    cell = Stroke.cell_at(@map, point)
    trace(cell) if [:brush, :erase].include?(@tool)
    @last = cell
  end

  # (see Reshape#splices)
  def splices = @letters.paint(@tool == :rectangle ? rectangle : @cells, @brush.letter)

  # @return [void]
  def finish
    changed = @bench.edit("Paint", splices)
  ensure
    @bench.refresh unless changed
  end

  # (see Reshape#draw)
  def draw(overlay)
    return unless @tool == :rectangle

    low, high = @first.zip(@last).map(&:minmax).transpose.map { |cell| Vec2.from(cell) }
    overlay.band(@map.corners.first + (low * @map[:cell]), @map.corners.first + ((high + [1, 1]) * @map[:cell]))
  end

  private

  # A quick hand leaves no gaps.
  def trace(cell)
    from, to = Vec2.from(@last), Vec2.from(cell)
    steps = [*(to - from).to_a.map(&:abs), 1].max.to_i
    line = (0..steps).map { |step| (from + ((to - from) * step / steps)).to_a.map(&:round) }
    fresh = line.uniq.select { |each| each.min >= 0 } - @cells
    @cells += fresh
    @bench.preview.guest.ask("Survey.try_tiles", @map.index, fresh, @brush.value) if fresh.any?
  end

  def rectangle
    ends = @first.zip(@last).map { |both| both.minmax.map { |place| place.clamp(-1, TileText::LONGEST_SIDE) } }
    across, down = ends.map { |low, high| (low..high).to_a }
    across.product(down)
  end
end
