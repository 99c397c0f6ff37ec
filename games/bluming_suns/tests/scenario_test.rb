require_relative "field"
require_relative "rivals"

CONQUEST_SEED = 5

def sit_out(war, turn)
  Field.end_turns(war) while war.state.turn < turn
  step
  war.state
end

def holders(state, planet) = state.buildings.select { |building| building.planet == planet }.map(&:owner).uniq.sort
def types_on(state, planet, owner) = state.units_on(planet).select { |unit| unit.owner == owner }.map(&:type)
def grounds(planet) = planet.to_h[:tiles].flatten.uniq.map { |code| Tile[code].ground }.uniq
def recorded(war, type) = Array.new(war.history.size) { |index| war.history[index] }.grep(type)
def four_computers(seed, &each_turn) = Match.play([General] * 4, seed: seed, setting: Scenario, &each_turn)

test "the scenario opens with the Emperor on Venus, and every House on the inner worlds and a home of its own" do
  state = Scenario.new(seed: 1).start.state
  capitols = state.buildings.select { |building| building.type == :capitol }.to_h { |one| [one.planet, one.owner] }
  assert_equal [EMPEROR, [1, 2, 3, 4]], [capitols[:venus], capitols.values_at(*Sol::HOMES).sort]
  [:mercury, :venus, :earth].each { |planet| assert_equal [1, 2, 3, 4, EMPEROR], holders(state, planet) }
  assert_equal [[1, 2, 3, 4], state.digest], [state.order, Scenario.new(seed: 1).start.state.digest]
end

test "Mercury falls on turn 2, when Venus is fried and arks are enlisted" do
  state = sit_out(Scenario.new(seed: 2).start, 2)
  assert_empty state.units_on(:mercury) + holders(state, :mercury)
  refute state.sky.planets.include?(:mercury)
  assert_empty state.units_at(:venus, nil)
  refute(state.buildings.any? { |building| building.planet == :venus && building.shield })
  assert_includes types_on(state, :venus, 1), :lander
  assert_includes types_on(state, :earth, 4), :ark
  assert_includes types_on(state, :earth, NEUTRAL), :refugees
end

test "Venus and the Emperor fall on turn 3, when Earth revolts; and on turn 5 Earth and Moon are scorched" do
  war = Scenario.new(seed: 2).start
  state = sit_out(war, 3)
  assert_empty((state.units + state.buildings).select { |piece| piece.owner == EMPEROR || piece.planet == :venus })
  assert_includes types_on(state, :earth, 1), :freighter
  assert_equal [4, 4], [state.battles, recorded(war, CaptureBuilding).count { |one| one.from.between?(1, 4) }]
  refute grounds(state.planet(:earth)).include?(:grassland)
  sit_out(war, 5)
  assert_equal [[], [NEUTRAL]], [state.units_on(:earth), holders(state, :earth)]
  assert_equal :hostile, state.planet(:earth).atmosphere
  assert_empty grounds(state.planet(:earth)) + grounds(state.planet(:moon)) - Look::TILESETS[:scorched]
  assert_equal [:mercury_falls, :venus_falls, :earth_withers, :regency_begins], recorded(war, Proclaim).map(&:event)
end

test "a lander that leaves Venus on turn 2 gets away" do
  war = Scenario.new(seed: 3).start
  lander = sit_out(war, 2).units_on(:venus).find { |unit| unit.owner == 1 && unit.type == :lander }.id
  war.submit(1, { type: :launch, units: [lander] })
  war.submit(1, { type: :sail, units: [lander], way: [:earth] })
  assert_equal :earth, sit_out(war, 3).unit(lander).planet
end

test "refugees cost credits and win hearts, more when settled, and lose them if they die" do
  war = Field.sky(units: [[1, :ark, :mars, [5, 5]], [0, :refugees, :mars, [5, 6]], [0, :refugees, :mars, [5, 6]],
                          [0, :refugees, :mars, [5, 9]], [1, :aerostat, :mars, [5, 3]]],
                  buildings: [[1, :mine, :mars, [5, 5]]])
  standing = -> { war.state.player(1).to_h.values_at(:credits, :hearts, :bonus) }
  assert_equal :out_of_reach, war.submit(1, { type: :adopt, refugees: 4 })
  war.submit(1, { type: :adopt, refugees: 2 })
  assert_equal [30, 2, 0], standing.call
  war.submit(1, { type: :load, ship: 1, units: [2, 3] })
  war.submit(1, { type: :unload, ship: 1, cargo: [2] })
  assert_equal [[30, 3, 1], nil], [standing.call, war.state.unit(2)]
  war.submit(1, { type: :disband, units: [1] })
  assert_equal [30, 1, 1], standing.call
end

test "the Regency crowns a House with enough votes, and at its last session the one with most" do
  mines = [[1, :mine, :mars, [2, 2]], [2, :mine, :io, [2, 2]], [2, :mine, :titan, [2, 2]], [0, :mine, :titan, [5, 5]]]
  enough = Regency::CROWN - Regency::VOTES_PER_WORLD
  { enough => Regency::SESSIONS.first, 1 => Regency::SESSIONS.last }.each do |hearts, turn|
    war = Field.sky(buildings: mines)
    Hearts.change(war, 2, hearts, :adopted)
    assert_equal({ 1 => 4, 2 => 4 + hearts }, Regency.votes(war.view(1)))
    Field.end_turns(war) until war.state.winner
    assert_equal [2, turn], [war.state.winner, war.state.turn]
  end
end

test "four computers evacuate Earth, and one wins by conquest after a landing" do
  war = four_computers(CONQUEST_SEED) { step }
  assert_equal [war.state.winner], war.state.order
  settlers = recorded(war, SetHearts).select { |change| change.reason == :settled }.map(&:player)
  assert_equal [1, 2, 3, 4], settlers.uniq.sort
  captured = recorded(war, CaptureBuilding).filter_map { |capture| war.state.building(capture.building) }
  last = captured.reverse.find { |building| building.type == :capitol }
  assert(recorded(war, FlyUnits).any? { |flight| flight.manner == :land && flight.to.first == last.planet })
end

test "four computers play the scenario to a victory on every seed", long: true do
  wars = (1..12).map { |seed| four_computers(seed) { step }.state }
  puts "winners #{wars.map(&:winner).tally}; turns #{wars.map(&:turn).sort}; Houses left #{wars.map { _1.order.size }}"
  assert wars.all?(&:winner)
  assert wars.map(&:winner).uniq.size >= 3
end
