# Where the bodies and the lanes are shown. They ease toward the angles on the board, and the sun toward its size.
class Ephemeris
  # By stage.
  SUN_RADII = [54, 54, 132, 192, 204, 214].freeze
  SWELLING_SPEED = 30
  EASE = 0.05
  LANE_POINTS = 18
  SUN = Vec2[0, 0]

  # @return [Float]
  attr_reader :sun_radius

  # @return [Integer] goes up whenever a body moves or is covered
  attr_reader :revision

  # @param board [Board]
  def initialize(board)
    @board = board
    @angles = board.orbits.transform_values(&:to_f)
    @sun_radius = SUN_RADII[board.sun].to_f
    @places = {}
    @lanes = {}
    @revision = 0
  end

  # @param seconds [Float]
  # @return [void]
  def update(seconds)
    @revision += 1 if swelling?
    wanted = SUN_RADII[@board.sun]
    @sun_radius = [@sun_radius + (SWELLING_SPEED * seconds), wanted].min.to_f
    return if @board.orbits.all? { |body, angle| (angle - @angles[body]).abs < 0.5 }

    @board.orbits.each { |body, angle| @angles[body] += (angle - @angles[body]) * EASE }
    @revision += 1
    @places.clear
    @lanes.clear
  end

  # @return [Boolean] whether the sun is still growing
  def swelling? = @sun_radius < SUN_RADII[@board.sun]

  # @return [Array<Symbol>] those that the sun has not covered yet
  def bodies
    Sol::ORBITS.keys.reject { |body| Sol::ENGULFED.key?(body) && Sol::ORBITS[body].radius + 14 < @sun_radius }
  end

  # @param body [Symbol]
  # @return [Vec2]
  def place(body)
    return SUN if body == :sun

    orbit = Sol::ORBITS[body]
    @places[body] ||= place(orbit.around) + Vec2.from_angle(@angles[body] / Sol::PER_DEGREE, orbit.radius)
  end

  # A lane spirals round whatever both of its ends circle, so that it never runs through the sun.
  # @param from [Symbol]
  # @param to [Symbol]
  # @return [Array<Vec2>]
  def lane(from, to)
    @lanes["#{from} #{to}"] ||= begin
      hub = Sol::ORBITS[from].around
      spiral(place(from), place(to), hub == Sol::ORBITS[to].around ? place(hub) : SUN)
    end
  end

  private

  def spiral(from, to, hub)
    start, finish = from - hub, to - hub
    turn = ((finish.angle - start.angle + 180) % 360) - 180
    (0..LANE_POINTS).map do |step|
      share = step / LANE_POINTS.to_f
      hub + Vec2.from_angle(start.angle + (turn * share), start.length + ((finish.length - start.length) * share))
    end
  end
end
