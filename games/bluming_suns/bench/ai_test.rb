# The computer's turn with 200 units, against 200 more, on a large planet.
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

test "a turn of 200 units" do
  (1..5).each do |seed|
    war = crowded_war(seed, [:baron, :human])
    general = General.new(war.view(1))
    step
    measure("the computer's turn, 200 units") { general.play(war) while war.view(1).my_turn? }
    step
  end
end

test "frames while the computer moves 200 units" do
  war = crowded_war(1, [:baron, :human])
  start :planetside, war: war
  frames = 0
  measure("a frame while it thinks") { step.then { frames += 1 } } while war.state.current == 1
  puts "the turn took #{frames} frames"
end
