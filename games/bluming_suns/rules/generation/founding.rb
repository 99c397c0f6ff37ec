# What a skirmish and the scenario share in setting up a war, from their @seed and their @houses.
module Founding
  # A planet is made again until its largest land mass is this share of it, and has land on every side of the globe.
  LEAST_MAINLAND = 0.42
  LEAST_LONGITUDES = 0.85
  ATTEMPTS = 30

  private

  # The block is given the players, and adds the planets.
  def found_war
    @random = Random.new(@seed)
    @war = War.new(State.new(@seed))
    players = @houses.each_with_index.map { |role, index| add_player(role, index) }
    @war.record SetPlayerOrder.new(from: [], to: players)
    yield players
    @war.seats
    Turns.new(@war).pass
    @war
  end

  def add_player(role, index)
    @war.record AddPlayer.new(player: { id: index + 1, house: Tuning::HOUSES[index], credits: Tuning::STARTING_CREDITS,
                                        controller: role == :human ? :human : :computer,
                                        bonus: Tuning::HANDICAPS.fetch(role, 0) })
    index + 1
  end

  # Adds a planet, and gives what will settle it.
  def populator(size:, **facts)
    planet, land = survey(size, facts)
    @war.record AddPlanet.new(planet: planet.to_h)
    Populator.new(@war, planet.id, land, @random)
  end

  def survey(size, facts)
    tried = []
    ATTEMPTS.times do
      tiles = Geography.new(facts[:world], size, @random).tiles
      planet = Planet.from({ **facts, seed: @random.rand(1 << 30), tiles: tiles })
      tried << [planet, Populator.mainland(planet)]
      return tried.last if roomy?(tried.last.last, *size)
    end
    tried.max_by { |_planet, land| land.size }
  end

  def roomy?(land, width, height)
    land.size >= width * height * LEAST_MAINLAND && land.map(&:first).uniq.size >= width * LEAST_LONGITUDES
  end
end
