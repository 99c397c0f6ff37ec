# Sets up a war on one planet. The same choices always give the same war.
class Skirmish
  # A planet is made again until its largest land mass is this share of it, and has land on every side of the globe.
  LEAST_MAINLAND = 0.42
  LEAST_LONGITUDES = 0.85
  ATTEMPTS = 30

  # @param seed [Integer]
  # @param world [Symbol] a key of Worlds::ALL
  # @param size [Symbol] a key of Tuning::MAP_SIZES
  # @param houses [Array<Symbol>] who plays each: :human, or a key of Tuning::HANDICAPS for the computer
  def initialize(seed:, world: :terraformed, size: :small, houses: [:human, :baron])
    @seed = seed
    @world = world
    @size = Tuning::MAP_SIZES.fetch(size)
    @houses = houses
  end

  # @return [War] at the start of the first player's first turn
  def start
    random = Random.new(@seed)
    war = War.new(State.new(@seed))
    players = @houses.each_with_index.map { |role, index| add_player(war, role, index) }
    war.record SetPlayerOrder.new(from: [], to: players)
    planet, land = survey(random)
    war.record AddPlanet.new(planet: planet.to_h)
    Populator.new(war, planet.id, land, random).settle(players)
    war.seats
    Turns.new(war).pass
    war
  end

  private

  def add_player(war, role, index)
    war.record AddPlayer.new(player: { id: index + 1, house: Tuning::HOUSES[index], credits: Tuning::STARTING_CREDITS,
                                       controller: role == :human ? :human : :computer,
                                       bonus: Tuning::HANDICAPS.fetch(role, 0) })
    index + 1
  end

  def survey(random)
    tried = []
    ATTEMPTS.times do
      tiles = Geography.new(@world, @size, random).tiles
      planet = Planet.from({ id: @world, world: @world, seed: random.rand(1 << 30), tiles: tiles })
      tried << [planet, Populator.mainland(planet)]
      return tried.last if roomy?(tried.last.last)
    end
    tried.max_by { |_planet, land| land.size }
  end

  def roomy?(land)
    width, height = @size
    land.size >= width * height * LEAST_MAINLAND && land.map(&:first).uniq.size >= width * LEAST_LONGITUDES
  end
end
