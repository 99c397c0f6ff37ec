# Draws a planetside, from the bottom: the painted land (Terrain, Fringe, Feature, River, Road and Resource), then
# Buildings, Shields, the fog, the marks of orders, and Units.
class MapView
  # A stack on its way between two places.
  Walker = Struct.new(:stack, :from, :to, :progress, :flying)

  FOG = { 0 => "#0e0a1e78", 1 => "#0e0a1e00" }.freeze
  FOG_SCALE = 0.04
  BUILDING_SIZE = 160
  # Side n of a hex runs from corner n to the next.
  CORNERS = (0..6).map { |corner| Vec2.from_angle((corner * 60) - 120, Look::HEX.x / 2) }.freeze
  CHEVRONS = Look::MARKS.size

  attr_reader :lens, :board, :painting, :mosaic, :minimap, :sparks, :me

  # `plan` is a list of [step, turn], and `chosen` the selected units. `target` is an icon for the hovered hex, and
  # whether it can be aimed at.
  attr_accessor :walker, :hovered, :plan, :chosen, :prompting, :target

  # @param planet [Planet]
  # @param size [Vec2]
  # @param board [Board]
  def initialize(planet, size, board)
    @lens = Lens.new(planet, size)
    @board = board
    @painting = TerrainPainting.new(planet)
    @mosaic = Mosaic.new(@painting)
    @minimap = Minimap.new(@painting)
    @sparks = Sparks.new
    @plan = []
    self.range = []
    @chosen = []
    @tokens = Tokens.new(self)
    @buildings = Stamps.new(@lens, BUILDING_SIZE) { |canvas, building| draw_building(canvas, building) }
  end

  # Takes the land and the fog as they are now.
  # @param view [View]
  # @return [void]
  def survey(view)
    @me = view.me
    @mosaic.spoil(@painting.revise(view.planet(@painting.planet.id)))
    scanned = view.scanned(@painting.planet.id)
    return if scanned == @scanned

    @scanned = scanned
    @fog&.release
    @fog = nil
  end

  # @param cells [Array<Array(Integer, Integer)>] those that the selection can reach this turn
  # @return [void]
  def range=(cells)
    planet = @painting.planet
    @range_zoom = nil
    inside = cells.to_h { |cell| [planet.key(cell), true] }
    @range_lines = (cells.size > 1 ? cells : []).product((0..5).to_a).filter_map do |cell, side|
      shared = planet.neighbor(cell, side)&.then { |beyond| inside[planet.key(beyond)] }
      [Lens.place_of(cell) + CORNERS[side], CORNERS[side + 1] - CORNERS[side], shared] unless shared && side > 2
    end
  end

  # @return [Image] dark where nothing scans
  def fog = @fog ||= @scanned.to_image(FOG, scale: FOG_SCALE, blend: 0.6)

  # @return [void]
  def release = [@mosaic, @minimap, @fog].compact.each(&:release)

  # @param canvas [Canvas]
  # @param time [Numeric]
  # @return [void]
  def draw(canvas, time)
    @time = time
    @zoom = @lens.zoom
    @mosaic.draw(canvas, @lens, time) { cover(canvas, @minimap.picture) }
    draw_hexes(canvas)
    @buildings.draw(canvas, @board.buildings)
    cover(canvas, fog)
    @tokens.draw(canvas, time)
    @board.buildings.each { |building| draw_work(canvas, building) if building.owner == @me }
    draw_plan(canvas)
    draw_target(canvas, *@target) if @target && @hovered
    @sparks.draw(canvas, @lens)
  end

  private

  def wave(speed) = Math.sin(@time * speed * Math::PI * 2)

  def hex(canvas, cell, tint)
    canvas.image "cursor.png", at: @lens.point_of(cell) - (Look::HEX * (@zoom / 2)), size: 128 * @zoom, tint: tint
  end

  def draw_hexes(canvas)
    draw_range(canvas)
    hex(canvas, @hovered, "#ffffffb0") if @hovered
    blink = 190 + (wave(Tokens::BLINKS_PER_SECOND) * 65).round
    hex(canvas, @chosen.first.cell, [255, 224, 112, blink]) if @chosen.any?
  end

  # A range may lie across the seam, or go all the way round.
  def draw_range(canvas)
    @range = Drawing.record { |sheet| record_range(sheet) } unless @range_zoom == @zoom
    @range_zoom = @zoom
    each_copy { |corner| canvas.drawing @range, at: corner }
  end

  def record_range(canvas)
    @range_lines.each do |start, along, inner|
      color, width = inner ? ["#fff0b848", 1] : ["#fff0b8e0", 2.5]
      canvas.line start * @zoom, (start + along) * @zoom, color: color, width: width
    end
  end

  # Yields the top left of each copy of the planet that is in view.
  def each_copy
    width = @lens.extent.x
    first, last = [-Look::HEX.x, @lens.size.x].map { |x| (@lens.place_at(Vec2[x, 0]).x / width).floor }
    (first..last).each { |lap| yield @lens.origin + [lap * width * @zoom, 0] }
  end

  # Stretches a small picture of the whole planet over the map.
  def cover(canvas, picture) = each_copy { |corner| canvas.image picture, at: corner, size: @lens.extent * @zoom }

  def draw_building(canvas, building)
    Pieces.building(canvas, building.type, building.owner, Vec2[-3, 4] * @zoom, BUILDING_SIZE * @zoom,
                    shield: building.shield ? 0.75 + (wave(0.4) * 0.25) : nil)
    Pieces.crest(canvas, building.owner, Vec2[-42, -22] * @zoom, 12 + (14 * @zoom))
  end

  # Over each of the player's factories: what it is making, or a hammer that asks for work.
  def draw_work(canvas, building)
    return unless building.making || (building.idle? && @prompting)

    at = @lens.point_of(building.cell) + (Vec2[40, -52] * @zoom)
    at += [0, wave(1.2) * 3] unless building.making
    canvas.circle at, 17, color: "#1b1019e0", outline: building.making ? Look::DIM_GOLD : "#fff0b8", outline_width: 2
    return Pieces.icon(canvas, :build, at, 23) unless building.making

    Pieces.unit(canvas, building.making, @me, at + [0, 8], 36)
    canvas.text building.due, at: at + [13, 1], size: 14, font: :bold, align: :center, outline: Pieces::INK
  end

  def draw_target(canvas, icon, sound)
    at = @lens.point_of(@hovered)
    color = sound ? Look::GOOD : Look::BAD
    hex(canvas, @hovered, color)
    canvas.circle at, 24 + (wave(1.2) * 3), color: "#140c16a0", outline: color, outline_width: 3
    Pieces.icon(canvas, sound ? icon : :disband, at, 30)
  end

  def draw_plan(canvas)
    last = @chosen.first&.cell
    @plan.each do |step, turn|
      draw_step(canvas, step, turn, last)
      last = step[:cell]
    end
  end

  def draw_chevron(canvas, from, to, size, color)
    side = (0..5).find { |one| @painting.planet.neighbor(from, one) == to }
    hex(canvas, to, Look::BAD)
    at = @lens.point_of(to).lerp(@lens.point_of(from), 0.56 + (wave(1.5) * 0.06))
    Pieces.mark(canvas, CHEVRONS + side, at, size * 0.8, color)
  end

  def draw_step(canvas, step, turn, from)
    at = @lens.point_of(step[:cell])
    color = Look::TURN_COLORS[[turn, Look::TURN_COLORS.size - 1].min]
    size = 24 + (48 * @zoom)
    if step[:kind] == :attack
      draw_chevron(canvas, from, step[:cell], size, turn.zero? ? Look::BAD : color)
    else
      Pieces.mark(canvas, Look::MARKS.index(step[:kind] == :move ? :dot : :cross), at, size, color)
    end
    return if turn.zero?

    canvas.text turn + 1, at: at + [size * 0.3, 2], size: 15, font: :bold, color: color, outline: Pieces::INK
  end
end
