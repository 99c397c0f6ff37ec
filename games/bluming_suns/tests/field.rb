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
    war = War.new(State.new(seed))
    (1..players).each do |id|
      war.record AddPlayer.new(player: { id: id, house: Tuning::HOUSES[id - 1], controller: :human, credits: 40,
                                         bonus: 0 })
    end
    war.record SetPlayerOrder.new(from: [], to: (1..players).to_a)
    tiles = rows.map { |row| row.chars.map { |letter| Tile.of(**LEGEND.fetch(letter)).code } }
    war.record AddPlanet.new(planet: { id: :terraformed, world: :terraformed, seed: 1, tiles: tiles })
    units.each { |owner, type, cell| war.create_unit(type, owner, :terraformed, cell) }
    buildings.each { |owner, type, cell| war.create_building(type, owner, :terraformed, cell) }
    war.seats
    Turns.new(war).pass
    war
  end

  def self.route(war, ids, *goals)
    view = war.view(war.state.unit(ids.first).owner)
    goals.reduce(Route.new(view, ids.map { |id| view.unit(id) })) { |route, goal| route&.on_to(goal) }
  end

  def self.march(war, ids, *goals)
    war.submit(war.state.current, { type: :march, units: ids, steps: route(war, ids, *goals).steps })
  end

  def self.end_turns(war, count = 1) = count.times { war.submit(war.state.current, { type: :end_turn }) }
end
