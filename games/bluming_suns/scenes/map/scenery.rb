# Works out the sprites of one hex's Feature, River, Road and Resource layers, from the hex and its neighbours.
# The same hex always gets the same ones.
class Scenery
  # Sprites are painted by `layer`, and within one from north to south. A coat of a line has many `corners`.
  Sprite = Struct.new(:layer, :picture, :corners, :foot)

  LAYERS = { relief: 0, channel: 1, road: 4, upright: 7, resource: 8 }.freeze # lines take three each
  FLAT = [:hills, :crater, :scorched_hills, :scorched_crater].freeze
  FOOTHILLS = { mountain: :hills, scorched_mountain: :scorched_hills }.freeze
  # The frame of each sheet, and the pixel of it that stands on the ground.
  SHEETS = {
    landforms: [[192, 176], [92, 108]], trees: [[56, 56], [20, 44]], brushes: [[32, 32], [16, 16]],
    resources: [[64, 64], [28, 40]]
  }.freeze
  # From a hex's middle to the middle of each side, clockwise from the north.
  SIDES = [[0, -55.5], [48, -27.75], [48, 27.75], [0, 55.5], [-48, 27.75], [-48, -27.75]].map { |side| Vec2[*side] }
  MIDDLE = Vec2[0, 0]
  LOOSE_ENDS = [Vec2[-26, 12], Vec2[26, -12]].freeze
  DABS = 40
  PULL = 0.35 # where a curve's handles lie, on the way from the middle to a side
  TREES_IN_CORE = 13
  CLEARING = 17 # pixels between a tree and a road
  TREE_KINDS = { tundra: :conifer, ice: :conifer, steppe: :conifer, venusian_jungle: :palm }.freeze
  # The chance of a lone tree on open ground.
  COPSES = { plain: 0.4, grassland: 0.4, tundra: 0.2, steppe: 0.12, venusian_jungle: 0.9 }.freeze

  @frames = {}

  # @param sheet [Symbol] a key of SHEETS
  # @return [Array<Image>] its frames
  def self.frames(sheet)
    @frames[sheet] ||= begin
      image = Image.load("#{sheet}.png")
      width, height = SHEETS[sheet].first
      corners = (0...image.height).step(height).to_a.product((0...image.width).step(width).to_a)
      corners.map { |y, x| image.crop([x, y, width, height]) }
    end
  end

  # @param tile [Tile]
  # @param width [Integer] of one side of a battlefield
  # @return [Array<Array(Image, Array(Integer, Integer))>] pictures, and where they go along its far edge
  def self.horizon(tile, width)
    random = Random.new(tile.code)
    return tree_line(tile, width, random) unless Look::LANDFORMS.include?(tile.feature)

    choices = variants(:landforms, Look::LANDFORMS.index(tile.feature))
    (-40..width - 140).step(105).map { |x| [choices.sample(random: random), [x, random.rand(-95..-60)]] }
  end

  # @param tile [Tile]
  # @param width [Integer]
  # @param random [Random]
  # @return [Array<Array(Image, Array(Integer, Integer))>]
  def self.tree_line(tile, width, random)
    choices = variants(:trees, Look::TREES.index(TREE_KINDS.fetch(tile.ground, :broadleaf)))
    count = tile.feature == :forest ? 100 : (COPSES.fetch(tile.ground, 0) * 30).round
    spots = Array.new(count) { [random.rand(0..width - 60), ((random.rand**2) * 70).round - 34] }
    spots.sort_by(&:last).map { |spot| [choices.sample(random: random), spot] }
  end

  # @param sheet [Symbol]
  # @param row [Integer]
  # @return [Array<Image>]
  def self.variants(sheet, row) = frames(sheet)[row * Look::VARIANTS, Look::VARIANTS]

  # @param planet [Planet]
  # @param cell [Array(Integer, Integer)]
  def initialize(planet, cell)
    @tile = planet[cell]
    @random = Random.new(planet.seed + (planet.key(cell) * 7919))
    @around = (0..5).map { |side| planet.neighbor(cell, side)&.then { |other| planet[other] } }
    @lines = []
  end

  # @return [Array<Sprite>] placed from the hex's middle
  def sprites
    @sprites = []
    paint_line(@tile.channel, LAYERS[:channel], channel_sides, 15) if @tile.channel
    paint_line(:road, LAYERS[:road], linked(&:way), 8) if @tile.way
    @tile.feature == :forest ? plant_forest : raise_landform
    mark_resource if @tile.resource
    @sprites
  end

  # @return [Array<Integer>] the sides of a sea hex that have a coast
  def coast_sides = @tile.water? ? sides { |other| !other.water? } : []

  # @return [Array<Integer>] the sides where its forest merges with the next
  def forest_sides = sides { |other| other.feature == :forest }

  # @return [Array<Integer>] the sides that its river or ravine crosses; an end also runs into the sea
  def channel_sides
    joined = linked(&:channel)
    joined.size < 2 ? joined + sides(&:water?).first(1) : joined
  end

  # Where three linked hexes all touch, the link that runs north to south is left out, or they would make a knot.
  # @yieldparam tile [Tile]
  # @return [Array<Integer>] the sides whose neighbour the block is true of
  def linked(&same)
    joined = sides(&same)
    joined.reject { |side| (side % 3).zero? && (joined.include?((side + 1) % 6) || joined.include?((side - 1) % 6)) }
  end

  private

  def sides = (0..5).select { |side| @around[side] && yield(@around[side]) }
  def jitter(reach) = Vec2[@random.rand(-reach..reach), @random.rand(-reach..reach)]
  def variant(row) = (row * Look::VARIANTS) + @random.rand(Look::VARIANTS)

  def add(layer, sheet, index, at)
    @sprites << Sprite.new(layer, Scenery.frames(sheet)[index], [at - SHEETS[sheet].last], at.y)
  end

  # A line comes in square to each side, so that it meets its neighbour's smoothly.
  def paint_line(brush, layer, joined, wander)
    points = course(joined.map { |side| SIDES[side] }, wander)
    points += points.map { |point| point + jitter(2) } unless brush == :road
    @lines.concat(points)
    first = Look::BRUSHES.keys.index(brush) * 3
    corners = points.map { |point| point - SHEETS[:brushes].last }
    3.times { |coat| @sprites << Sprite.new(layer + coat, Scenery.frames(:brushes)[first + coat], corners, 0) }
  end

  # Two ends make one curve, and more meet in the middle. One stops there, and a line that joins nothing lies across it.
  def course(ends, wander)
    ends = LOOSE_ENDS if ends.empty?
    return curve(*ends, jitter(wander), jitter(wander)) if ends.size == 2

    ends.flat_map { |tip| curve(tip, MIDDLE, MIDDLE, jitter(wander)) }
  end

  # A cubic curve by way of the hex's middle, which bows by `bend` and snakes by `twist` but keeps its ends.
  def curve(from, to, bend, twist)
    count = (DABS * (from.length + to.length) / Look::HEX.y).ceil + 4
    (0..count).map do |step|
      share = step / count.to_f
      aside = (bend + (twist * Math.sin(share * Math::PI * 2))) * (Math.sin(share * Math::PI)**2)
      (from * pull(1 - share)) + (to * pull(share)) + aside
    end
  end

  # How much an end of a Bézier curve counts, with its handle, at a share of the way toward it.
  def pull(share) = (share**3) + (3 * share * share * (1 - share) * PULL)

  def plant_forest
    # Sunflower seeds lie evenly: each is a golden angle on from the last.
    TREES_IN_CORE.times { |seed| plant(Vec2.from_angle(seed * 137.5, Math.sqrt(seed + 0.4) * 11.5) + jitter(4)) }
    forest_sides.each { |side| [-20, 0, 20].each { |turn| plant((SIDES[side] * 0.93).rotate(turn) + jitter(5)) } }
  end

  def plant(at)
    crown = at - [0, 6]
    return if @lines.any? { |point| point.distance_to(crown) < CLEARING + 6 }

    kind = TREE_KINDS.fetch(@tile.ground) { @random.rand(7).zero? ? :conifer : :broadleaf }
    add(LAYERS[:upright], :trees, variant(Look::TREES.index(kind)), at + [0, 8])
  end

  def raise_landform
    if @tile.feature
      FLAT.include?(@tile.feature) ? landform(:relief, @tile.feature, jitter(6)) : raise_mountain
    elsif @tile.way != :harbour && @random.rand < COPSES.fetch(@tile.ground, 0)
      grove = jitter(26)
      @random.rand(1..2).times { plant(grove + jitter(11)) }
    end
  end

  def landform(layer, feature, at) = add(LAYERS[layer], :landforms, variant(Look::LANDFORMS.index(feature)), at)

  # Foothills fill the gaps to the next mountains, so that a row of them is one range.
  def raise_mountain
    landform(:upright, @tile.feature, jitter(9) + [0, 12])
    hills = FOOTHILLS[@tile.feature]
    joined = hills ? sides { |other| other.feature == @tile.feature } : []
    joined.each { |side| landform(:relief, hills, SIDES[side]) if side < 3 }
  end

  def mark_resource
    at = @tile.way == :harbour ? Vec2[-36, 32] : Vec2[0, 8]
    add(LAYERS[:resource], :resources, Tuning::RESOURCES.keys.index(@tile.resource), at)
  end
end
