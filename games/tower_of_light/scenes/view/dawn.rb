# How far the light of each beacon has spread. Chaos is drawn beyond it, so it also shows where another may stand.
class Dawn < Entity
  REACH = (Tuning::BEACON_SPACING - 0.5) * Board::TILE
  SECONDS = 1.6
  FLOOD_SECONDS = 4.4
  NO_REACH = -100
  CORNERS = [0, Board::SIZE.x].product([0, Board::SIZE.y]).map { |x, y| Vec2[x, y] }.freeze
  UNIFORMS = [:first, :second, :third].freeze

  # @return [Float] how bright the front of the newest light is, from 0 to 1
  attr_reader :wave

  # @param beacons [Array<Array<Integer>>] those that already burn
  # @return [void]
  def setup(beacons:)
    self.z = Board::LAYERS[:blight]
    @sources = beacons.map { |cell| Board.center(cell) }
    @reaches = @sources.each_index.map { |index| full_reach(index) }
    @wave = 0
    @shaders = []
    # The picture only gives the shader somewhere to draw: the floor and its margin.
    guide sprite("halo.png", scale: Board::SIZE * 2 / 48).effect("blight.frag")
  end

  # Keeps a shader told where the beacons are, and how far they reach.
  # @param shader [Wisp::Effect]
  # @return [void]
  def guide(shader)
    @shaders << shader
    UNIFORMS.each_index { |index| show(index) }
  end

  # @param cell [Array<Integer>] of a new beacon
  # @return [void]
  def spread_from(cell)
    grow(1) if @age
    @sources << Board.center(cell)
    @reaches << 0
    @age = 0
  end

  # @param dt [Float]
  # @return [void]
  def update(dt)
    return unless @age

    @age += dt
    seconds = flooded? ? FLOOD_SECONDS : SECONDS
    grow([@age / seconds, 1].min)
  end

  # @param point [Vec2]
  # @return [Boolean]
  def covers?(point) = @sources.zip(@reaches).any? { |source, reach| (point - source).length < reach }

  # @return [Boolean]
  def flooded? = @sources.size == Tuning::BEACONS

  # @return [Vec2] the newest beacon
  def source = @sources.last || Vec2[0, 0]

  # @return [Numeric] of the newest beacon
  def reach = @reaches.last || NO_REACH

  private

  def full_reach(index)
    return REACH if index < Tuning::BEACONS - 1

    farthest_corner = CORNERS.map { |corner| (corner - @sources[index]).length }.max
    farthest_corner + (Board::TILE * Board::MARGIN.max)
  end

  def grow(share)
    eased = flooded? ? share : 1 - ((1 - share)**2)
    @reaches[-1] = full_reach(@sources.size - 1) * eased
    @wave = [(1 - share) * 3, 1].min
    @age = nil if share == 1
    show(@sources.size - 1)
  end

  def show(index)
    @shaders.each do |shader|
      shader[UNIFORMS[index]] = @sources.fetch(index, Vec2[0, 0])
      shader[:"#{UNIFORMS[index]}_reach"] = @reaches.fetch(index, NO_REACH)
    end
  end
end

# Hides what the hero has never seen, and dims what is only remembered.
class Veil < Entity
  UNSEEN = 0
  REMEMBERED = 128
  IN_SIGHT = 255
  FADE_SECONDS = 0.12

  transient :@picture

  # @param dawn [Dawn]
  # @param chart [Grid] what the hero remembers
  # @return [void]
  def setup(dawn:, chart:)
    self.z = Board::LAYERS[:veil]
    @picture = chart.to_image({ 0 => [REMEMBERED, REMEMBERED, 0], Terrain::UNKNOWN => [UNSEEN, UNSEEN, 0] })
    @in_sight = []
    @fading = []
    @turned = 1
    # It is drawn twice as large as the floor, to cover the margin.
    sprite @picture, scale: Board::TILE * 2, lit: false
    dawn.guide sprite.effect("veil.frag", cells: Architect::SIZE, turned: -> { @turned }, source: -> { dawn.source },
                                          reach: -> { dawn.reach }, wave: -> { dawn.wave })
  end

  # @param cells [Array<Array<Integer>>] all that is in sight now
  # @return [void]
  def lift(cells)
    # Red is how well a cell was seen a turn ago and green how well now. The shader fades from one to the other.
    before = cells.map { |x, y| @picture[x, y][1] }
    @fading.each { |x, y| @picture[x, y] = [REMEMBERED, REMEMBERED, 0] }
    @in_sight.each { |x, y| @picture[x, y] = [IN_SIGHT, REMEMBERED, 0] }
    cells.zip(before) { |(x, y), was| @picture[x, y] = [was, IN_SIGHT, 0] }
    @fading = @in_sight
    @in_sight = cells
    @turned = 0
  end

  # @param dt [Float]
  # @return [void]
  def update(dt)
    @turned = [@turned + (dt / FADE_SECONDS), 1].min
  end
end
