# Draws the spaceside, from the bottom: stars, orbits, the sun, lanes, planets, the planned voyage, and fleets.
class Orrery
  # Ships on their way along a lane.
  Flight = Struct.new(:stack, :from, :to, :progress)

  MARGIN = Vec2[64, 76]
  SHIP = 46
  # Around a planet, where each of the fleets there is shown.
  BERTHS = [-38, -142, 14, 166, -90].freeze
  LANE = "#e6c06a58".freeze
  FRIED = "#ff7a6680".freeze

  attr_reader :telescope, :ephemeris, :sparks

  # `plan` is a list of [planet, turn]; `chosen` is the selected units, and `hovered` a planet or a fleet.
  attr_accessor :flight, :hovered, :plan, :chosen, :prompting, :me

  # @param board [Board]
  # @param size [Vec2]
  # @param labelled [Boolean] whether it names the planets and shows the fleets
  def initialize(board, size, labelled: true)
    @board = board
    @ephemeris = Ephemeris.new(board)
    @telescope = Telescope.new(size)
    @sparks = Sparks.new
    @labelled = labelled
    @plan = []
    @chosen = []
    overview(at_once: true)
  end

  # @param size [Vec2]
  # @param seconds [Float]
  # @return [void]
  def update(size, seconds)
    @ephemeris.update(seconds)
    @telescope.update(size)
    @sparks.update(seconds)
  end

  # Brings the whole system into the picture.
  # @param at_once [Boolean]
  # @return [void]
  def overview(at_once: false)
    places = @ephemeris.bodies.map { |body| @ephemeris.place(body) } + [Vec2[-@ephemeris.sun_radius, 0]]
    @telescope.frame(places, @labelled ? MARGIN : MARGIN / 3, at_once: at_once)
  end

  # @param body [Symbol]
  # @return [Vec2] where it is in the picture
  def point_of(body) = @telescope.project(@ephemeris.place(body))

  # @param planet [Symbol]
  # @param owner [Integer]
  # @return [Vec2] where that house's fleet is, or would be
  def berth(planet, owner)
    owners = @board.fleets.select { |fleet| fleet.planet == planet }.map(&:owner)
    point_of(planet) + Vec2.from_angle(BERTHS[(owners.index(owner) || owners.size) % BERTHS.size],
                                       radius_of(planet) + 23)
  end

  # @param point [Vec2]
  # @return [Stack, Symbol, nil] the fleet or the planet that is shown there
  def thing_at(point)
    planet = Sky[@board.sun].planets.min_by { |id| point_of(id).distance_to(point) }
    gap = point_of(planet).distance_to(point) - radius_of(planet)
    return planet if gap < 0

    fleet = @board.fleets.find { |one| berth(one.planet, one.owner).distance_to(point) < SHIP / 2 }
    fleet || (planet if gap < 14)
  end

  # @param canvas [Canvas]
  # @param time [Numeric]
  # @return [void]
  def draw(canvas, time)
    @time = time
    Globes.stars(canvas, @telescope.size)
    record_layers unless @recorded_for == circumstances
    shift = (point_of(:sun) - @recorded_at).round
    canvas.drawing @orbits, at: shift
    draw_sun(canvas)
    canvas.drawing @lanes, at: shift
    draw_plan(canvas)
    canvas.drawing @bodies, at: shift
    draw_traffic(canvas) if @labelled
  end

  private

  # All that the recorded layers depend on.
  def circumstances
    [@telescope.zoom, @ephemeris.revision, @board.revision, @board.sun, @chosen.empty?, locale.language]
  end

  def record_layers
    @recorded_for = circumstances
    @recorded_at = point_of(:sun)
    bodies = @ephemeris.bodies
    @orbits = Drawing.record { |canvas| bodies.each { |body| draw_orbit(canvas, Sol::ORBITS[body]) } }
    @lanes = Drawing.record { |canvas| Sky[@board.sun].lanes.each { |ends, cost| draw_lane(canvas, ends, cost) } }
    @bodies = Drawing.record do |canvas|
      bodies.each { |body| draw_body(canvas, body) }
      bodies.each { |body| draw_name(canvas, body, point_of(body) + [0, radius_of(body) + 3]) } if @labelled
    end
  end

  def wave(speed) = Math.sin(@time * speed * Math::PI * 2)
  def course(from, to) = @ephemeris.lane(from, to).map { |place| @telescope.project(place) }

  # Globes shrink more slowly than the distances between them, so that they can still be told apart.
  def radius_of(body) = Globes.radius_of(body) * (@telescope.zoom**(@labelled ? 0.6 : 0.8))

  def draw_orbit(canvas, orbit)
    canvas.circle point_of(orbit.around), orbit.radius * @telescope.zoom, outline: "#b8a8e01c"
  end

  def draw_sun(canvas)
    young, swollen = Ephemeris::SUN_RADII.values_at(1, 2)
    age = ((@ephemeris.sun_radius - young) / (swollen - young)).clamp(0, 1)
    Globes.sun(canvas, point_of(:sun), @ephemeris.sun_radius * @telescope.zoom, age, @time)
  end

  def draw_lane(canvas, ends, cost)
    points = course(*ends)
    canvas.lines points, color: cost > Sol::LANES[ends] ? FRIED : LANE, width: 1.5
    return if @chosen.empty?

    middle = points[points.size / 2]
    canvas.circle middle, 8, color: "#140c16e0"
    canvas.text cost, at: middle - [0, 7], size: 12, font: :bold, align: :center, color: Look::GOLD
  end

  def draw_plan(canvas)
    last = @chosen.first&.planet
    @plan.each do |planet, turn|
      color = Look::TURN_COLORS[[turn, Look::TURN_COLORS.size - 1].min]
      points = course(last, planet)
      canvas.lines points, color: color, width: 3.5
      Pieces.mark(canvas, Sparks::GLOW, along(points, @time * 0.7 % 1), 30, color)
      canvas.circle points.last, radius_of(planet) + 5, outline: color, outline_width: 2.5
      last = planet
    end
  end

  def along(points, share)
    place = share * (points.size - 1)
    points[place.floor].lerp(points[place.ceil], place % 1)
  end

  def draw_body(canvas, body)
    at = point_of(body)
    Globes.globe(canvas, body, at, radius_of(body), sun: @board.sun, light: (point_of(:sun) - at).angle)
  end

  def draw_traffic(canvas)
    if @hovered.is_a?(Symbol)
      canvas.circle point_of(@hovered), radius_of(@hovered) + 5, outline: "#fff0b8", outline_width: 2
    end
    @board.fleets.each { |fleet| draw_fleet(canvas, fleet, berth(fleet.planet, fleet.owner)) }
    draw_flight(canvas) if @flight
    @sparks.draw(canvas, @telescope)
  end

  def draw_name(canvas, body, at)
    name = t("planets.#{body}")
    lettering = { at: at.round, font: :serif_bold, size: 14, align: :center, outline: Pieces::INK }
    return canvas.text(name, **lettering, font: :serif, size: 12, color: "#85746e") unless Sol::PLANETS.key?(body)

    lord = @board.lords.fetch(body, NEUTRAL)
    canvas.text name, **lettering, color: lord == NEUTRAL ? Look::IVORY : Look::HOUSE_COLORS[lord]
    Pieces.crest(canvas, lord, at + [-radius_of(body) * 0.8, -radius_of(body) * 0.45], 20) unless lord == NEUTRAL
    draw_footing(canvas, body, at + [0, 26])
  end

  # Under a planet: the turn of its doom, or else the crests of any other houses that are on it.
  def draw_footing(canvas, planet, at)
    if @board.sun.between?(Sol::SWELLING, Sol::DOOMED.fetch(planet, 0) - 1)
      canvas.text t("space.doom", turn: Sol::DOOMED[planet]), at: (at - [0, 9]).round, size: 12, font: :bold,
                                                              align: :center, color: Look::BAD, outline: Pieces::INK
    else
      others = @board.houses_on(planet) - [@board.lords[planet]]
      others.each_with_index do |house, index|
        Pieces.crest(canvas, house, at + [(index * 14) - (others.size * 7) + 7, 0], 15)
      end
    end
  end

  def draw_fleet(canvas, fleet, at)
    chosen = fleet.owner == @me && @chosen.first&.planet == fleet.planet
    hovered = @hovered.is_a?(Stack) && @hovered.planet == fleet.planet && @hovered.owner == fleet.owner
    glow = chosen ? 200 + (wave(Tokens::BLINKS_PER_SECOND) * 55).round : 170
    Pieces.mark(canvas, Sparks::GLOW, at, SHIP * 2, [255, 240, 170, glow]) if chosen || hovered
    Pieces.unit(canvas, fleet.peek.type, fleet.owner, at + [0, 6 + (wave(0.3) * 1.5)], SHIP)
    draw_tag(canvas, fleet, (at + [0, 11]).round)
  end

  def draw_tag(canvas, fleet, at)
    canvas.rect at + [-12, -6], [26, 13], color: "#140c16e8"
    Pieces.crest(canvas, fleet.owner, at + [-9, 0], 15)
    canvas.text fleet.size, at: at + [5, -7], size: 12, font: :bold, align: :center, color: Look::IVORY
    return unless @prompting && fleet.owner == @me && fleet.any?(&:idle?)

    Pieces.mark(canvas, Look::MARKS.index(:dot), at + [18, 0], 36 + (wave(1) * 5), Look::GOOD)
  end

  def draw_flight(canvas)
    points = course(@flight.from, @flight.to)
    at, ahead = [0, 0.02].map { |lead| along(points, [@flight.progress + lead, 1].min) }
    6.times do |index|
      behind = along(points, [@flight.progress - (index * 0.035), 0].max)
      Pieces.mark(canvas, Sparks::GLOW, behind, 40 - (index * 5), [255, 200, 110, 230 - (index * 34)])
    end
    Pieces.unit(canvas, @flight.stack.peek.type, @flight.stack.owner, at + [0, 9], SHIP, pose: 1, left: ahead.x < at.x)
  end
end
