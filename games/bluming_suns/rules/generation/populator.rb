# Settles a planet, through mutators: capitols, what lies around each, roads and the first armies.
# Every house gets the same things at the same distances, all on one land mass.
class Populator
  # What surrounds each capitol in a skirmish: how far off, whether the house starts with it, and who guards it.
  HOLDINGS = [
    { type: :factory, away: 3, owned: true, guards: [:scout] },
    { type: :mine, away: 3, owned: true },
    { type: :mine, away: 4 },
    { type: :ruin, away: 5 },
    { type: :mine, away: 6, resource: :ore, guards: [:militia] },
    { type: :factory, away: 7, guards: [:militia, :militia], coast: true },
    { type: :fort, away: 8, guards: [:militia] },
    { type: :mine, away: 9, resource: :crystal, guards: [:legion, :militia] },
    { type: :mine, away: 11, resource: :fuel, guards: [:militia] },
    { type: :factory, away: 12, guards: [:legion, :militia] },
    { type: :ruin, away: 13 },
    { type: :mine, away: 14, guards: [:militia] }
  ].freeze
  HEXES_PER_HOLDING = 20
  FEWEST_HOLDINGS = 4
  ELBOW_ROOM = 3
  CANDIDATES = 120
  # A site that a tank takes more than this for each hex to reach, as across a bay, counts as so much farther off.
  POINTS_PER_HEX = 3
  DETOUR = 4

  # @param planet [Planet]
  # @return [Array<Array(Integer, Integer)>] the largest area that a tank can cross
  def self.mainland(planet)
    starts = (0...planet.width).step(4).map { |x| [x, planet.height / 2] }.select { |cell| planet[cell].cost(:tread) }
    largest = []
    until starts.empty?
      area = planet.reach(starts.first, planet.width * planet.height * 10, [:tread]).keys
      largest = area if area.size > largest.size
      starts.reject! { |start| area.include?(start) }
    end
    largest
  end

  # @param war [War]
  # @param planet [Symbol]
  # @param land [Array<Array(Integer, Integer)>] where things may be put
  # @param random [Random]
  def initialize(war, planet, land, random)
    @war = war
    @id = planet
    @random = random
    @land = land.select { |_x, y| y.between?(1, war.state.planet(planet).height - 2) }
    @sites = []
  end

  # @param players [Array<Integer>]
  # @return [void]
  def settle(players)
    count = [@land.size / HEXES_PER_HOLDING / players.size, FEWEST_HOLDINGS].max
    estate = { seat: :capitol, army: Tuning::STARTING_ARMY, holdings: HOLDINGS.first(count) }
    endow(players.to_h { |player| [player, estate] })
  end

  # @param estates [Hash{Integer => Hash}] for each owner, its `seat`, the `army` there, and its `holdings`
  # @return [void]
  def endow(estates)
    homes = estates.keys.zip(capitol_sites(estates.size)).to_h
    homes.each { |owner, cell| found_seat(estates[owner], owner, cell) }
    estates.values.map { |estate| estate[:holdings].size }.max.times do |index|
      homes.each { |owner, home| estates[owner][:holdings][index]&.then { |holding| place(holding, owner, home) } }
    end
    homes.values.each_cons(2) { |from, to| pave(from, to) }
    homes.each { |owner, home| leave_resource(home) if estates[owner][:seat] == :capitol }
  end

  private

  def planet = @war.state.planet(@id)

  # Of several tries at spacing them evenly around the equator, the one that keeps them farthest apart.
  def capitol_sites(count)
    tries = Array.new(4) do
      first = @random.rand(planet.width)
      Array.new(count) { |index| [first + (index * planet.width / count), planet.height / 2] }
           .each_with_object([]) { |point, sites| sites << nearest_land(point, sites) }
    end
    tries.max_by { |sites| sites.combination(2).map { |from, to| planet.distance(from, to) }.min || 0 }
  end

  def nearest_land(point, taken)
    surface = planet
    near = @land.min_by(25) { |cell| surface.distance(cell, point) } - taken
    near.max_by { |cell| surface.neighbors(cell).count { |other| surface[other].cost(:tread) } }
  end

  def found_seat(estate, player, cell)
    @sites << cell
    @war.create_building(estate[:seat], player, @id, cell)
    estate[:army].each { |type| @war.create_unit(type, player, @id, cell) }
  end

  def place(holding, player, home)
    cell = site_near(home, holding[:away], coast: holding[:coast])
    return unless cell

    @war.reshape(@id, cell, resource: holding[:resource]) if holding[:resource]
    owner = holding[:owned] ? player : NEUTRAL
    @war.create_building(holding[:type], owner, @id, cell)
    holding.fetch(:guards, []).each { |type| @war.create_unit(type, owner, @id, cell) }
    pave(home, cell) if holding[:owned] || holding[:type] == :factory
  end

  def site_near(home, away, coast: false)
    surface = planet
    near = surface.reach(home, (away + 1) * POINTS_PER_HEX, [:tread])
    candidates = @land.sample(CANDIDATES, random: @random).sort_by do |cell|
      (surface.distance(cell, home) - away).abs + (coast && !surface.coast?(cell) ? 2 : 0) + (near[cell] ? 0 : DETOUR)
    end
    site = candidates.find { |cell| @sites.all? { |other| surface.distance(cell, other) >= ELBOW_ROOM } }
    @sites << site if site
    site
  end

  def leave_resource(home)
    Tuning::RESOURCES.each_key.with_index do |resource, index|
      cell = site_near(home, 4 + (index * 2))
      @war.reshape(@id, cell, resource: resource, feature: nil) if cell
    end
  end

  def pave(from, to)
    planet.path(from, to, [:tread]).cells.each { |cell| @war.reshape(@id, cell, way: :road) unless planet[cell].way }
  end
end
