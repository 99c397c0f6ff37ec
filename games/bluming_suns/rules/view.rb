# The war as one player may know it, by id and read-only. The land, and who holds each building, are known to all.
# Another house's units show only where they are spotted, and never its orders, cargo, credits or production.
class View
  # @return [Integer] whose view it is
  attr_reader :me

  # @param state [State]
  # @param me [Integer]
  def initialize(state, me)
    @state = state
    @me = me
  end

  [:turn, :current, :order, :winner, :power, :planets, :orbits, :sun, :sky].each do |name|
    define_method(name) { @state.send(name) }
  end

  # @param id [Symbol]
  # @return [Planet]
  def planet(id) = @state.planet(id)

  # @param id [Integer]
  # @return [Player, nil]
  def player(id)
    player = @state.player(id)
    id == me ? player : player&.with(credits: nil)
  end

  # @return [Array<Player>]
  def players = @state.players.map { |other| player(other.id) }

  # @return [Integer]
  def credits = @state.player(me).credits

  # @return [Array<UnitType>] what factories can build in this war
  def wares = UnitType::ALL.values.select { |kind| kind.sold == :always || (sky && kind.sold == :space) }

  # @return [Boolean]
  def my_turn? = current == me && winner.nil?

  # @param unit [Unit]
  # @param cell [Array(Integer, Integer)]
  # @return [Boolean] whether this player would see that unit on that hex
  def sees?(unit, cell = unit.cell) = unit.owner == me || @state.spots?(me, unit.planet, cell, unit.kind.stealth)

  # @return [Boolean] whether a battle is being fought, and this player is in it
  def fighting? = !@state.battle.nil? && @state.battle.include?(me)

  # @param planet [Symbol]
  # @return [HexGrid] with 0 where there is fog
  def scanned(planet) = @state.scanned(me, planet)

  # @param planet [Symbol]
  # @param cell [Array(Integer, Integer)]
  # @return [Boolean]
  def scans?(planet, cell) = @state.spots?(me, planet, cell, 1)

  # @param id [Integer]
  # @return [Unit, nil]
  def unit(id)
    unit = @state.unit(id)
    unit && shown_unit(unit)
  end

  # @param planet [Symbol, nil] one planet, or all
  # @return [Array<Unit>]
  def units(planet = nil) = @state.units.filter_map { |unit| shown_unit(unit) if planet.nil? || unit.planet == planet }

  # @return [Array<Unit>]
  def my_units = @state.units.select { |unit| unit.owner == me }

  # @param planet [Symbol]
  # @param cell [Array(Integer, Integer)]
  # @param radius [Integer]
  # @return [Array<Unit>] nearest first
  def units_near(planet, cell, radius)
    surface = planet(planet)
    near = landed(planet).select { |unit| surface.distance(cell, unit.cell) <= radius }
    near.sort_by { |unit| [surface.distance(cell, unit.cell), unit.id] }
  end

  # @param planet [Symbol]
  # @param cell [Array(Integer, Integer)]
  # @return [Stack, nil]
  def stack_at(planet, cell)
    shown = @state.units_at(planet, cell).filter_map { |unit| shown_unit(unit) }
    Stack.new(shown) unless shown.empty?
  end

  # @param planet [Symbol]
  # @return [Array<Stack>]
  def stacks(planet)
    surface = planet(planet)
    landed(planet).group_by { |unit| surface.key(unit.cell) }.values.map { |units| Stack.new(units) }
  end

  # @param planet [Symbol]
  # @return [Array<Stack>] one for each house that is seen in its orbit
  def fleets(planet)
    shown = @state.units_at(planet, nil).filter_map { |unit| shown_unit(unit) }
    shown.group_by(&:owner).values.map { |units| Stack.new(units) }
  end

  # @param planet [Symbol]
  # @param owner [Integer]
  # @return [Stack, nil]
  def fleet(planet, owner) = fleets(planet).find { |fleet| fleet.owner == owner }

  # @param id [Integer]
  # @return [Building, nil]
  def building(id) = shown_building(@state.building(id))

  # @param planet [Symbol]
  # @param cell [Array(Integer, Integer)]
  # @return [Building, nil]
  def building_at(planet, cell) = shown_building(@state.building_at(planet, cell))

  # @param planet [Symbol, nil] one planet, or all
  # @return [Array<Building>]
  def buildings(planet = nil)
    @state.buildings.filter_map { |building| shown_building(building) if planet.nil? || building.planet == planet }
  end

  # @return [Array<Building>]
  def my_buildings = @state.buildings.select { |building| building.owner == me }

  # @return [Hash{Symbol => Object}] the pieces on the board now and the sky, as plain data
  def board = { units: units.map(&:outline), buildings: buildings.map(&:to_h), orbits: orbits, sun: sun }

  private

  def landed(planet) = units(planet).select(&:cell)

  def shown_unit(unit)
    return unit if unit.owner == me

    unit.with(moves: 0, orders: Surface::NOBODY, sentry: false, cargo: Surface::NOBODY, scanning: nil) if sees?(unit)
  end

  def shown_building(building)
    building&.making && building.owner != me ? building.with(making: nil, due: 0) : building
  end
end
