# Everything that is true in a war. Only a mutator, run by the history, may change it; players read it through a View.
class State
  # What a write from anywhere else raises.
  class ReadOnly < StandardError; end

  # `order` lists the players who take turns, and `power` has a row for each house and turn. `orbits` has the angle of
  # each body in the sky, and `sun` is how far the sun has swollen.
  FACTS = { seed: 0, turn: 0, current: nil, order: [], winner: nil, battle: nil, battles: 0, last_id: 0,
            power: [], orbits: {}, sun: 0 }.freeze

  FACTS.each_key { |name| define_method(name) { @facts[name] } }

  # @param data [Hash{Symbol => Object}] as `to_h` gives
  # @return [State]
  def self.from(data)
    state = new
    state.changing do
      data[:facts].each { |name, value| state.set(name, value) }
      data[:players].each { |player| state.put_player(player[:id], Record.of(Player, player)) }
      data[:planets].each { |planet| state.put_planet(planet[:id], Planet.from(planet)) }
      data[:buildings].each { |building| state.put_building(building[:id], Record.of(Building, building)) }
      data[:units].each { |unit| state.put_unit(unit[:id], Record.of(Unit, unit)) }
    end
    state
  end

  # @param seed [Integer] of the battles
  def initialize(seed = 0)
    @facts = Plain.copy(FACTS).merge(seed: seed)
    @players = {}
    @planets = {}
    @units = {}
    @buildings = {}
    @surfaces = {}
    @lists = {}
  end

  # @return [Sky, nil] nil in a skirmish
  def sky = sun.zero? ? nil : Sky[sun]

  # @param id [Integer]
  # @return [Player, nil]
  def player(id) = @players[id]

  # @param id [Symbol]
  # @return [Planet, nil]
  def planet(id) = @planets[id]

  # @param id [Integer]
  # @return [Unit, nil]
  def unit(id) = @units[id]

  # @param id [Integer]
  # @return [Building, nil]
  def building(id) = @buildings[id]

  # @return [Array<Player>] these four lists are in order of id
  def players = listed(@players)

  # @return [Array<Planet>]
  def planets = listed(@planets)

  # @return [Array<Unit>]
  def units = @lists[:units] ||= listed(@units).freeze

  # @return [Array<Building>]
  def buildings = @lists[:buildings] ||= listed(@buildings).freeze

  # @param planet [Symbol]
  # @return [Array<Unit>] on it and in its orbit
  def units_on(planet) = units.select { |unit| unit.planet == planet }

  # @param planet [Symbol]
  # @param cell [Array(Integer, Integer), nil] nil for its orbit, which all houses share
  # @return [Array<Unit>]
  def units_at(planet, cell) = @surfaces[planet].unit_ids(cell).map { |id| @units[id] }

  # @param planet [Symbol]
  # @param cell [Array(Integer, Integer)]
  # @return [Building, nil]
  def building_at(planet, cell) = @buildings[@surfaces[planet].building_id(cell)]

  # Space has no fog: only a ship with more than the least Stealth needs a spotter in its orbit.
  # @param player [Integer]
  # @param planet [Symbol]
  # @param cell [Array(Integer, Integer), nil]
  # @param stealth [Integer]
  # @return [Boolean] whether that player would see a unit with so much Stealth there
  def spots?(player, planet, cell, stealth)
    return @surfaces[planet].sight(player).spots?(cell, stealth) if cell

    stealth <= 1 || units_at(planet, nil).any? { |unit| unit.owner == player && unit.kind.spot >= stealth }
  end

  # @param player [Integer]
  # @param planet [Symbol]
  # @return [HexGrid] with 0 where that player has fog
  def scanned(player, planet) = @surfaces[planet].sight(player).to_hexes

  # @return [Hash{Symbol => Object}] all of it, as plain data
  def to_h
    { facts: @facts.dup, players: players.map(&:to_h), planets: planets.map(&:to_h),
      buildings: buildings.map(&:to_h), units: units.map(&:to_h) }
  end

  # @return [Integer] the same for any two states that are the same
  def digest = Plain.dump(to_h).hash

  # Allows the writes below, for the length of the block. This is the history's to call.
  # @return [void]
  def changing
    @changing = true
    yield
  ensure
    @changing = false
  end

  # @param name [Symbol] a key of FACTS
  # @param value [Object]
  # @return [void]
  def set(name, value) = write(@facts, name, Plain.frozen(value))

  # Each `put_` adds or replaces a record, or with nil removes it.
  # @param id [Integer]
  # @param player [Player, nil]
  # @return [void]
  def put_player(id, player) = write(@players, id, player)

  # @param id [Symbol]
  # @param planet [Planet, nil]
  # @return [void]
  def put_planet(id, planet)
    write(@planets, id, planet)
    write(@surfaces, id, planet && (@surfaces[id] || Surface.new(planet)))
  end

  # @param id [Integer]
  # @param unit [Unit, nil]
  # @return [void]
  def put_unit(id, unit)
    old = write(@units, id, unit)
    @lists[:units] = nil
    return if old && unit && same_post?(old, unit)

    @surfaces[old.planet].lift_unit(old) if old
    @surfaces[unit.planet].place_unit(unit) if unit
  end

  # @param id [Integer]
  # @param building [Building, nil]
  # @return [void]
  def put_building(id, building)
    old = write(@buildings, id, building)
    @lists[:buildings] = nil
    @surfaces[old.planet].lift_building(old) if old
    @surfaces[building.planet].place_building(building) if building
  end

  private

  def same_post?(old, unit)
    old.cell.equal?(unit.cell) && old.planet == unit.planet && old.owner == unit.owner && old.scanning == unit.scanning
  end

  def listed(records) = records.keys.sort.filter_map { |id| records[id] }

  # It gives back what was there before. A record that is removed leaves a nil.
  def write(table, key, value)
    raise ReadOnly, "the state changes only through a mutator: give one to History#record" unless @changing

    old = table[key]
    table[key] = value
    old
  end
end
