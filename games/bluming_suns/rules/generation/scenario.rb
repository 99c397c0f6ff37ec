# Sets up the solar system of 5200 AD. The same choices always give the same war.
class Scenario
  include Founding

  # @param seed [Integer]
  # @param houses [Array<Symbol>] who plays each: :human, or a key of Tuning::HANDICAPS for the computer
  def initialize(seed:, houses: [:human, :baron, :baron, :baron])
    @seed = seed
    @houses = houses
  end

  # @return [War] at the start of the first player's first turn
  def start
    found_war do |players|
      @war.record AddPlayer.new(player: { id: EMPEROR, house: :imperial, controller: :computer, credits: 0, bonus: 0 })
      @war.record SwellSun.new(from: 0, to: 1)
      Sol::ORBITS.each { |body, orbit| @war.record RotatePlanet.new(planet: body, from: nil, to: orbit.start) }
      homes = Sol::HOMES.shuffle(random: @random).zip(players).to_h
      Sol::PLANETS.each_key { |id| found_planet(id, estates_on(id, players, homes)) }
    end
  end

  private

  def estates_on(id, players, homes)
    return { homes[id] => Estates::HOME } if homes[id]
    return { NEUTRAL => Estates::FREE.fetch(id, Estates::FREE[:ceres]) } unless Estates::INNER.key?(id)

    players.to_h { |player| [player, Estates::INNER[id]] }.merge(EMPEROR => Estates::IMPERIAL[id])
  end

  def found_planet(id, estates)
    world, size, gravity, atmosphere = Sol::PLANETS[id]
    populator(id: id, world: world, size: size, gravity: gravity, atmosphere: atmosphere).endow(estates)
    estates.each do |owner, estate|
      estate.fetch(:orbit, []).each { |type| @war.create_unit(type, owner, id, nil) }
    end
  end
end
