# Two armies of 200 units, on a large planet.
ARMY = 200
TYPES = [:legion, :tank, :legion, :artillery, :skimmer, :ranger, :bomber, :scout].freeze

# Each house's units are scattered, one to a hex, over the half of the land that is nearer to its capitol.
# @param seed [Integer]
# @param houses [Array<Symbol>]
# @return [War]
def crowded_war(seed, houses)
  war = Skirmish.new(seed: seed, size: :large, houses: houses).start
  planet = war.state.planets.first
  homes = war.state.buildings.select { |building| building.type == :capitol }
  land = Populator.mainland(planet).reject { |cell| war.state.building_at(planet.id, cell) }
  halves = land.group_by { |cell| homes.min_by { |home| planet.distance(home.cell, cell) }.owner }
  halves.each { |player, cells| muster(war, player, cells.sample(ARMY, random: Random.new(seed))) }
  war
end

# @param war [War]
# @param player [Integer]
# @param cells [Array<Array(Integer, Integer)>]
# @return [void]
def muster(war, player, cells)
  (ARMY - war.view(player).my_units.size).times do |index|
    war.create_unit(TYPES[index % TYPES.size], player, war.state.planets.first.id, cells[index % cells.size])
  end
end
