# Builds a small war from a picture in letters. A unit is [owner, type, cell], and so is a building.
module Field
  LEGEND = {
    "." => { ground: :plain }, "f" => { ground: :plain, feature: :forest },
    "M" => { ground: :plain, feature: :mountain },
    "~" => { ground: :deep_sea }, "-" => { ground: :shallow_sea }, "=" => { ground: :plain, way: :road },
    "r" => { ground: :plain, channel: :river }, "c" => { ground: :plain, resource: :crystal }
  }.freeze
  OPEN = (["." * 24] * 12).freeze

  def self.war(rows = OPEN, units: [], buildings: [], seed: 1, players: 2)
    war = houses(seed, players)
    war.record AddPlanet.new(planet: { id: :terraformed, world: :terraformed, seed: 1, tiles: tiles(rows) })
    units.each { |owner, type, cell| war.create_unit(type, owner, :terraformed, cell) }
    buildings.each { |owner, type, cell| war.create_building(type, owner, :terraformed, cell) }
    war.seats
    Turns.new(war).pass
    war
  end

  # The solar system under the Regency, with the same plain on every planet. A unit is [owner, type, planet, cell], with
  # no cell in orbit; and so is a building.
  def self.sky(units: [], buildings: [], seed: 1, players: 2, rows: OPEN)
    war = houses(seed, players)
    war.record SwellSun.new(from: 0, to: Regency::BEGINS)
    Sol::ORBITS.each { |body, orbit| war.record RotatePlanet.new(planet: body, from: nil, to: orbit.start) }
    plain = { world: :terraformed, seed: 1, tiles: tiles(rows) }
    Sol::PLANETS.each do |id, (_world, _size, gravity, atmosphere)|
      war.record AddPlanet.new(planet: { id: id, gravity: gravity, atmosphere: atmosphere, **plain })
    end
    units.each { |owner, type, planet, cell| war.create_unit(type, owner, planet, cell) }
    buildings.each { |owner, type, planet, cell| war.create_building(type, owner, planet, cell) }
    war.seats
    war.record RecordPower.new(rows: Power.rows(war.state, Regency::BEGINS))
    war.record NextTurn.new(from: [0, nil], to: [Regency::BEGINS, 1])
    war
  end

  def self.houses(seed, players)
    war = War.new(State.new(seed))
    (1..players).each do |id|
      war.record AddPlayer.new(player: { id: id, house: Tuning::HOUSES[id - 1], controller: :human, credits: 40,
                                         bonus: 0 })
    end
    war.record SetPlayerOrder.new(from: [], to: (1..players).to_a)
    war
  end

  def self.tiles(rows) = rows.map { |row| row.chars.map { |letter| Tile.of(**LEGEND.fetch(letter)).code } }

  def self.route(war, ids, *goals)
    view = war.view(war.state.unit(ids.first).owner)
    goals.reduce(Route.new(view, ids.map { |id| view.unit(id) })) { |route, goal| route&.on_to(goal) }
  end

  def self.march(war, ids, *goals)
    war.submit(war.state.current, { type: :march, units: ids, steps: route(war, ids, *goals).steps })
  end

  def self.end_turns(war, count = 1) = count.times { war.submit(war.state.current, { type: :end_turn }) }
end
