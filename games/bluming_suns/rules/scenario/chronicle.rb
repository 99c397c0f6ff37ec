# What happens by itself as each round of the scenario begins: the planets move, the sun swells, the Regency meets.
class Chronicle
  CHAPTERS = { 2 => :mercury_falls, 3 => :venus_falls, 4 => :earth_withers, 5 => :regency_begins }.freeze

  # @param war [War]
  def initialize(war)
    @war = war
    @state = war.state
  end

  # @return [void]
  def begin_round
    @state.orbits.each do |body, angle|
      @war.record RotatePlanet.new(planet: body, from: angle, to: angle + Sol::ORBITS[body].pace)
    end
    open_chapter(CHAPTERS[@state.turn]) if CHAPTERS.key?(@state.turn)
    Regency.sit(@war) if Regency::SESSIONS.include?(@state.turn)
  end

  # Refugees come to each house as its own turn begins, so that moving first is no advantage.
  # @param player [Integer]
  # @return [void]
  def begin_turn(player)
    Hearts.settle(@war, player)
    earth.gather_refugees(player) if @state.turn < Regency::BEGINS
  end

  private

  def earth = Exodus.new(@war)

  def open_chapter(chapter)
    @war.record SwellSun.new(from: @state.sun, to: @state.turn)
    send(chapter)
    @war.record Proclaim.new(event: chapter, details: {})
    earth.revolt if [:venus_falls, :earth_withers].include?(chapter)
  end

  def mercury_falls
    engulf(:mercury)
    fry(:venus)
    earth.enlist(:ark)
  end

  def venus_falls
    engulf(:venus)
    @state.units.each { |unit| @war.destroy(unit) if unit.owner == EMPEROR }
    conquest = Conquest.new(@war)
    @state.buildings.each { |building| conquest.hand_over(building, NEUTRAL) if building.owner == EMPEROR }
    reshape(:earth) { |planet| Scorching.withered(planet, :steppe) }
    earth.enlist(:freighter)
  end

  def earth_withers = reshape(:earth) { |planet| Scorching.withered(planet, :desert) }

  # Earth's mines are left for whoever dares to come back, and its cities are ruins.
  def regency_begins
    @state.units_on(:earth).each { |unit| @war.destroy(unit) if unit.cell }
    reshape(:earth) { |planet| Scorching.scorched(planet, :hostile) }
    reshape(:moon) { |planet| Scorching.scorched(planet, :airless) }
    buildings_on(:earth).each do |building|
      @war.record RazeBuilding.new(building: building.to_h)
      @war.create_building(building.type == :mine ? :mine : :ruin, NEUTRAL, :earth, building.cell)
    end
  end

  def buildings_on(planet) = @state.buildings.select { |building| building.planet == planet }

  def engulf(planet)
    @state.units_on(planet).each { |unit| @war.destroy(unit) }
    buildings_on(planet).each { |building| @war.record RazeBuilding.new(building: building.to_h) }
  end

  # All that is in orbit is lost, with the shields and the anti-space guns. Ships on the ground are spared.
  def fry(planet)
    @state.units_on(planet).each { |unit| @war.destroy(unit) if unit.cell.nil? || unit.kind.role == :anti_space }
    buildings_on(planet).select(&:shield).each do |building|
      @war.record SetShield.new(building: building.id, from: true, to: false)
    end
  end

  def reshape(id)
    planet = @state.planet(id)
    @war.record ReplacePlanet.new(from: planet.to_h, to: yield(planet))
  end
end
