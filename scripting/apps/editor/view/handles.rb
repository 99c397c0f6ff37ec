# The points of the selection that can be pulled, and what pulling each does.
class Handles
  # `point` is on the canvas. `start` is given the point of the press, and gives a Reshape.
  Handle = Struct.new(:kind, :point, :start)
  # The shape of a collider or of a light, on the canvas. A circle has one radius, and a box has two.
  Reach = Struct.new(:kind, :part, :key, :center, :radii)

  CORNERS = [[0, 0], [1, 0], [1, 1], [0, 1]].freeze
  EDGES = [[0.5, 0], [1, 0.5], [0.5, 1], [0, 0.5]].freeze
  # In the view's pixels.
  STALK = 24
  ROOMY = 28
  ANGLE_STEP = 15

  # @param bench [Bench]
  # @param zoom [Numeric]
  # @param grid [Numeric] what places and sizes are multiples of
  def initialize(bench, zoom, grid)
    @bench = bench
    @zoom = zoom
    @grid = grid
    @thing = bench.selection.first if bench.selection.size == 1
  end

  # @return [Array<Handle>]
  def all
    return [] if @thing.nil? || @thing.kind == :tilemap

    own = @thing.lock || @thing.world? ? [] : size_handles + turn_handles
    reaches.reject { |reach| @bench.placement(reach.part).lock(reach.key) }.flat_map { reach_handles(_1) } + own
  end

  # @param changes [Hash{Thing => Hash}] of a drag that is going on
  # @return [Array<Reach>]
  def reaches(changes = {})
    (@thing ? @thing.parts : []).filter_map do |part|
      key = part.is?(Wisp::Light) ? :radius : part.is?(Wisp::Body) && [:box, :circle].find { part.call.literal(_1) }
      next unless key

      place = @bench.placement(part)
      radii = radii_for(changes.dig(part, key) || place.pair(key).to_a, key)
      center = @thing.center + (place.pair(key == :radius ? :offset : :center) * @thing[:zoom])
      Reach.new(key == :radius ? :light : :collider, part, key, center, radii)
    end
  end

  # @param start [Vec2] where the press was
  # @return [Reshape] that moves the selection
  def move(start)
    things = @bench.outermost.reject { |thing| thing.kind == :tilemap }
    raise Refusal, "A tilemap is moved by its `at`, in the inspector." if things.empty?

    firsts = things.to_h { |thing| [thing, unlocked(thing, :at).pair(:at)] }
    Reshape.new(@bench, "Move") do |point|
      shift = straightened(point - start)
      lead = firsts[things.first]
      extra = snapped(lead + things.first.step_for(shift)) - lead - things.first.step_for(shift)
      firsts.to_h { |thing, at| [thing, { at: (at + thing.step_for(shift) + extra).to_a.map(&:round) }] }
    end
  end

  private

  def place = @bench.placement(@thing)
  def snapped(pair) = Vec2.from(pair.to_a.map { |part| (part / @grid).round * @grid })

  def radii_for(value, key)
    key == :box ? (Vec2.from(value) * @thing[:zoom] / 2).to_a : [[*value].first * @thing[:zoom]]
  end

  def straightened(shift)
    return shift unless Wisp::Native.held?(:shift)

    shift.x.abs > shift.y.abs ? Vec2[shift.x, 0] : Vec2[0, shift.y]
  end

  def unlocked(thing, name)
    lock = @bench.placement(thing).lock(name)
    lock ? raise(Refusal, "#{thing.title} is locked. #{lock}") : @bench.placement(thing)
  end

  def spot(share)
    first, second, _third, fourth = @thing.corners
    first + ((second - first) * share[0]) + ((fourth - first) * share[1])
  end

  def size_handles
    return box_handles if @thing.is?(Wisp::Box)

    key = { Wisp::Circle => :radius, Wisp::Text => :size }.find { |type, _key| @thing.is?(type) }&.last || :scale
    return [] if place.lock(key)

    CORNERS.map { |share| Handle.new(:size, spot(share), ->(start) { enlarge(key, start) }) }
  end

  def box_handles
    return [] if place.lock(:size)

    shares = CORNERS + (@thing.extent.to_a.min * @zoom < ROOMY ? [] : EDGES)
    shares.map { |share| Handle.new(:size, spot(share), ->(start) { stretch(share, start) }) }
  end

  def turn_handles
    return [] if place.lock(:rotation)

    upward = (spot([0.5, 0]) - spot([0.5, 1]))
    upward = upward.length.zero? ? Vec2[0, -1] : upward / upward.length
    [Handle.new(:turn, spot([0.5, 0]) + (upward * STALK / @zoom), ->(start) { turn(start) })]
  end

  def reach_handles(reach)
    ways = reach.key == :box ? [[1, 0], [0, 1]] : [[1, 0]]
    ways.each_with_index.map do |way, axis|
      Handle.new(reach.kind, reach.center + (Vec2.from(way) * reach.radii[axis]), ->(_start) { pull(reach, axis) })
    end
  end

  def pull(reach, axis)
    box = @bench.placement(reach.part).pair(reach.key).to_a
    Reshape.new(@bench, "Resize") do |point|
      offset = (point - reach.center) / @thing[:zoom]
      box[axis] = [(offset.to_a[axis].abs * 2).round, 1].max
      { reach.part => { reach.key => reach.key == :box ? box.dup : [offset.length.round, 1].max } }
    end
  end

  def enlarge(key, start)
    center = key == :size ? @thing.corners.first : @thing.center
    center = @thing.center if center.distance_to(start) < @thing.extent.length / 2
    first = place.pair(key)
    Reshape.new(@bench, "Resize") do |point|
      value = first * (center.distance_to(point) / [center.distance_to(start), 0.5].max)
      parts = value.to_a.map { |part| key == :scale ? part.round(2) : [part.round, 1].max }
      { @thing => { key => parts.uniq.size == 1 ? parts.first : parts } }
    end
  end

  def turn(start)
    center = @thing.center
    first = place.pair(:rotation).x
    step = @grid > 1 ? ANGLE_STEP : 1
    Reshape.new(@bench, "Rotate") do |point|
      angle = first + (point - center).angle - (start - center).angle
      { @thing => { rotation: ((((angle / step).round * step) + 180) % 360) - 180 } }
    end
  end

  # The opposite side stays put. How far `at` must go for that depends on anchors and layout, so it is measured.
  def stretch(share, start)
    opposite = share.map { |part| 1 - part }
    fixed, at, size = spot(opposite), place.pair(:at), place.pair(:size)
    growth = growth_for(share, size)
    Reshape.new(@bench, "Resize") do |point|
      values = size_values(share, size, snapped(size + growth.call(point - start)).to_a.map { [_1.round, 1].max })
      { @thing => anchored? ? keeping(opposite, fixed, at, values) : values }
    end
  end

  # Adds the `at` that keeps a share of the box on a point of the canvas.
  def keeping(share, point, at, values)
    @bench.preview.try(@thing, values.merge(at: at.to_a))
    moved = (at + @thing.step_for(point - spot(share))).to_a.map(&:round)
    moved == at.to_a.map(&:round) ? values : values.merge(at: moved)
  end

  def anchored? = !place.lock(:at) && (!@thing.laid_out? || place.written?(:anchor))

  def growth_for(share, size)
    angle = (@thing.corners[1] - @thing.corners[0]).angle
    scale = Vec2.from(size.to_a.zip(@thing.extent.to_a).map { |own, seen| seen.zero? ? 1 : own / seen })
    ->(shift) { shift.rotate(-angle) * scale * share.map { |part| (part * 2) - 1 } }
  end

  def size_values(share, first, size)
    return { size: [size[0], (size[0] * first.y / first.x).round] } if Wisp::Native.held?(:shift) && first.x > 0
    return { size: size } if CORNERS.include?(share)

    axis = share[0].is_a?(Float) ? 1 : 0
    return { Placement::HALVES[:size][axis] => size[axis] } unless @thing.call[:size]

    { size: first.to_a.each_with_index.map { |old, each| each == axis ? size[axis] : old } }
  end
end
