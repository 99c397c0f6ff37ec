# Paints a mission's ground from its map, so that a map that someone has edited looks as good as any other.
class Terrain
  include Palette

  SIZE = Vec2[Tuning::COLUMNS, Tuning::ROWS] * Tuning::CELL
  PATCHES = 150
  TUFTS = 520
  # The layers of a road, from the lowest: a radius, a drop and a shade.
  ROAD_LAYERS = [[21.5, 0, -0.42], [20.3, 1.8, -0.13], [17.5, 2.2, 0], [9, 1.5, 0.16]].freeze
  LAVA = %w[#b8281e #f0501e #ff8420 #ffa82c].freeze

  # Which tree or rock stands in a cell, and just where. It is the same whenever it is asked.
  # @param land [Symbol]
  # @param cell [Array(Integer, Integer)]
  # @param ground [Symbol] :tree or :rock
  # @return [Array(Integer, Vec2)] its frame in the sheet of props, and its feet
  def self.prop(land, cell, ground)
    random = Random.new((cell[0] * 1009) + cell[1])
    variant = ground == :tree ? random.rand(Sheets::TREES) : Sheets::TREES + random.rand(Sheets::ROCKS)
    feet = Vec2.from(Mission.center(cell)) + [random.rand(-5..5), random.rand(7..13)]
    [(Mission::LANDS.index(land) * (Sheets::TREES + Sheets::ROCKS)) + variant, feet]
  end

  # @param mission [Mission]
  # @param density [Numeric] the picture's pixels for each of the map's
  # @param margin [Vec2] how much wilderness to add on each side
  def initialize(mission, density:, margin: Vec2[0, 0])
    @mission = mission
    @colors = LANDS[mission.land]
    @density = density
    @margin = margin
  end

  # @return [Array<Integer>] of the picture
  def size = ((SIZE + (@margin * 2)) * @density).round.to_a.map(&:to_i)

  # @param canvas [Canvas]
  # @param furnished [Boolean] whether to add the trees, rocks and gates, which in play are objects
  # @return [void]
  def paint(canvas, furnished:)
    @canvas = canvas
    @random = Random.new(@mission.road.length)
    meadow
    ponds
    road
    tufts if fine?
    @mission.cells(:rune).each { |cell| stamp :rune, 0, Vec2.from(Mission.center(cell)) + [0, 4] }
    (wilderness + (furnished ? furniture : [])).sort_by { |_, _, feet| feet.y }.each { |piece| stamp(*piece) }
  end

  private

  # A small picture goes without the details, which would be lost in it.
  def fine? = @density >= 1
  def place(point) = (@margin + point) * @density
  def anywhere = Vec2[@random.rand(SIZE.x + (@margin.x * 2)), @random.rand(SIZE.y + (@margin.y * 2))] - @margin
  def cell_at(point) = [(point.x / Tuning::CELL).floor, (point.y / Tuning::CELL).floor]

  def disc(point, radius, color) = Disc.draw(@canvas, place(point), radius * @density, color)

  def stamp(sheet, index, feet)
    cut = Sheets::CUTS[sheet]
    @canvas.image "assets/#{sheet}.png", at: place(feet - cut.feet), size: Vec2.from(cut.extent) * @density,
                                         frame: cut.frame, index: index
  end

  # The cells of the map, and those of the margin around it.
  def all_cells(beyond: 0)
    across, down = (@margin / Tuning::CELL).to_a.map { |cells| cells.ceil + beyond }
    (-across...(Tuning::COLUMNS + across)).to_a.product((-down...(Tuning::ROWS + down)).to_a)
  end

  # Water at the map's edge runs on beyond it.
  def water?(cell)
    @mission.ground([cell[0].clamp(0, Tuning::COLUMNS - 1), cell[1].clamp(0, Tuning::ROWS - 1)]) == :water
  end

  def meadow
    @canvas.rect [-1, -1], Vec2.from(size) + [2, 2], color: @colors[:grass]
    PATCHES.times do |patch|
      color = sheer(shade(@colors[:grass], patch.even? ? -0.2 : 0.26), 0.2)
      @canvas.polygon splotch(anywhere, @random.rand(22..85)), color: color
    end
    @mission.cells(:tree).each { |cell| disc Mission.center(cell), 36, sheer(shade(@colors[:grass], -0.4), 0.16) }
  end

  def splotch(center, radius)
    phase = @random.rand(360)
    middle = place(center)
    stretch = Vec2[1.25, 0.72] * radius * @density
    Array.new(24) do |step|
      swell = 1 + (Math.sin((step * Math::PI / 4) + phase) * 0.18)
      middle + (Vec2.from_angle(step * 15, swell) * stretch)
    end
  end

  def ponds
    cells = all_cells(beyond: 2).select { |cell| water?(cell) }
    Ponds.shores(cells, @random).each { |shore| pond(shore) }
    @mission.land == :volcano ? crust(cells) : cells.each { |cell| ripples(cell) }
  end

  # From the land inwards: how far out each band reaches, how far it is dropped, and its colour.
  def pond_bands
    water = @colors[:water]
    banks = [[12, 1, shade(@colors[:grass], -0.16)], [9, 1, @colors[:shore]], [3.5, 0, shade(@colors[:shore], -0.5)]]
    tones = @mission.land == :volcano ? LAVA : [0.7, 0.2, 0.08, 0].map { |light| shade(water, light) }
    banks + [2, 0, -6, -11].zip([2.5] * tones.size, tones)
  end

  # An island has the same bands, painted the other way round.
  def pond(shore)
    bands = pond_bands
    if Ponds.area(shore) < 0
      colors = [@colors[:grass], *bands.map(&:last)]
      bands = bands.zip(colors).map { |(reach, drop, _), color| [reach, drop, color] }.reverse
    end
    bands.each do |reach, drop, color|
      @canvas.polygon Ponds.widen(shore, reach).map { |point| place(point + [0, drop]) }, color: color
    end
  end

  def ripples(cell)
    return unless [[1, 0], [-1, 0], [0, 1], [0, -1]].all? { |across, down| water?([cell[0] + across, cell[1] + down]) }

    point = Vec2.from(Mission.center(cell)) + [@random.rand(-14..14), @random.rand(-14..14)]
    @canvas.polygon splotch(point, 26), color: sheer(shade(@colors[:water], -0.5), 0.1)
    stamp :tufts, first_tuft + Sheets::TUFTS + @random.rand(Sheets::FLOATERS), point + [0, 6] if @random.rand < 0.6
  end

  def crust(cells)
    Crust.new(cells, @random).plates.each do |outline, color|
      @canvas.polygon outline.map { |point| place(point) }, color: color
    end
  end

  def first_tuft = Mission::LANDS.index(@mission.land) * (Sheets::TUFTS + Sheets::FLOATERS)

  # Points along the road, each with how much wider it is there.
  def road_steps
    way = @mission.road
    0.step(way.length, fine? ? 7 : 13).map do |distance|
      [Vec2.from(way.point(distance)), (Math.sin(distance / 23.0) * 1.1) + (Math.sin(distance / 9.0) * 0.6)]
    end
  end

  def road
    steps = road_steps
    steps.each { |point, swell| disc point + [0, 1], 25 - swell, shade(@colors[:grass], -0.14) }
    ROAD_LAYERS.each do |radius, drop, light|
      color = shade(@colors[:road], light)
      steps.each { |point, swell| disc point + [0, drop], radius + swell, color }
    end
    gravel(steps.map(&:first)) if fine?
  end

  def gravel(points)
    points.each { |point| cobble(point) }
    points.each_cons(2) { |point, onward| verge(point, point.direction_to(onward)) }
  end

  # The grass bites into the road here and there.
  def verge(point, heading)
    spot = point + (heading.rotate([90, -90].sample(random: @random)) * @random.rand(22.0..25.0))
    return if @random.rand < 0.55 || @mission.ground(cell_at(spot)) == :road

    disc spot + [0, 1.6], Vec2[5, 3.4], shade(@colors[:grass], -0.36)
    disc spot, Vec2[5.4, 3.6], shade(@colors[:grass], -0.1)
    stamp :tufts, first_tuft + @random.rand(3), spot + [0, 1]
  end

  def cobble(near)
    point = near + Vec2.from_angle(@random.rand(360), @random.rand(16))
    radius = Vec2[1.4, 1] * (@random.rand < 0.12 ? @random.rand(2.2..3.6) : @random.rand(0.5..1.2))
    disc point + [0.3, 0.9], radius, shade(@colors[:road], -0.22)
    disc point, radius, shade(@colors[:road], 0.3) if radius.y > 2
  end

  def tufts
    count = TUFTS * (SIZE.x + (@margin.x * 2)) * (SIZE.y + (@margin.y * 2)) / (SIZE.x * SIZE.y)
    count.to_i.times do
      point = anywhere
      variant = @random.rand(@random.rand < 0.3 ? Sheets::TUFTS : 3)
      stamp :tufts, first_tuft + variant, point if dry?(point)
    end
  end

  def dry?(point)
    [[-12, -12], [12, 12]].none? do |corner|
      cell = cell_at(point + corner)
      water?(cell) || @mission.ground(cell) == :road
    end
  end

  # The row just below the map is left bare, since its trees would hide the last row.
  def wilderness
    cells = all_cells.reject { |cell| @mission.ground(cell) || water?(cell) || cell[1] == Tuning::ROWS }
    cells.filter_map do |cell|
      [:props, *Terrain.prop(@mission.land, cell, @random.rand < 0.1 ? :rock : :tree)] if @random.rand < 0.85
    end
  end

  def furniture
    props = @mission.cells(:tree, :rock).map do |cell|
      [:props, *Terrain.prop(@mission.land, cell, @mission.ground(cell))]
    end
    doors = [@mission.road.cells.first, @mission.road.cells.last]
    props + doors.each_with_index.map do |cell, row|
      [:gates, row * Sheets::TOWER_FRAMES, Vec2.from(Mission.center(cell))]
    end
  end
end
