require_relative "field"

def sky(*units, **more) = @war = Field.sky(units: units, **more)
def give(type, **details) = @war.submit(@war.state.current, { type: type, **details })
def give!(type, **details) = assert_nil(give(type, **details))
def unit(id) = @war.state.unit(id)
def place(id) = [unit(id).planet, unit(id).cell]
def next_round = Field.end_turns(@war, 2)
def cargo(id) = unit(id).cargo.map { |one| one[:type] }
def news(player = 1) = @war.seat(player).take_news
def tell(type, **details) = assert_nil(@war.seat(1).submit({ type: type, **details }))

# Loads a ship that is on the ground, and has it in orbit with its movement restored.
def lift(ship, passengers)
  give! :load, ship: ship, units: passengers
  give! :launch, units: [ship]
  next_round
end

test "every planet can be reached by the lanes, and the quickest way is found" do
  sky = Sky[1]
  assert_equal 14, sky.planets.size
  assert(sky.planets.all? { |planet| sky.way(:earth, planet) })
  assert_equal [[:moon, :ceres, :titan], 4], [sky.way(:earth, :titan), sky.distance(:earth, :titan)]
  assert_equal [2, 3, nil], ([1, 2, 3].map { |stage| Sky[stage].cost(:venus, :earth) })
end

test "planets and moons move a little each round" do
  sky
  before = @war.state.orbits
  next_round
  assert_equal Sol::ORBITS.transform_values(&:pace), (@war.state.orbits.to_h { |body, now| [body, now - before[body]] })
end

test "a voyage goes on over turns, as it was foretold, and a fresh ship can always take one lane" do
  sky [1, :lander, :earth], [1, :star_fighter, :titan]
  way = [:moon, :ceres, :titan, :enceladus, :triton]
  assert_equal [0, 0, 0, 1, 1], @war.state.sky.turns([unit(1)], way)
  assert_equal :no_lane, give(:sail, units: [1], way: [:pluto])
  give! :sail, units: [1], way: way
  give! :sail, units: [2], way: [:pluto]
  assert_equal [:titan, :pluto], [unit(1).planet, unit(2).planet]
  2.times { next_round }
  assert_equal [:triton, nil], place(1)
end

test "troops board from beside a ship, cross to another world, and take what they land on" do
  sky [1, :lander, :mars, [5, 5]], [1, :tank, :mars, [5, 6]], [1, :tank, :mars, [5, 7]],
      buildings: [[0, :mine, :ceres, [2, 2]]]
  assert_equal :too_far, give(:load, ship: 1, units: [3])
  assert_equal :grounded, give(:march, units: [1], steps: [{ kind: :move, cell: [5, 4] }])
  give! :load, ship: 1, units: [2]
  assert_equal [nil, [:tank], 3], [unit(2), cargo(1), Economy.upkeep(@war.state, 1)]
  give! :launch, units: [1]
  assert_equal :not_landed, give(:unload, ship: 1, cargo: [2])
  give! :sail, units: [1], way: [:ceres]
  give! :land, units: [1], cell: [2, 2], unload: true
  assert_equal [[:ceres, [2, 2]], 0, 1], [place(2), unit(2).moves, @war.state.building(4).owner]
  assert_equal :spent, give(:launch, units: [1])
end

test "a hold has a limit, and its cargo is secret" do
  sky [1, :lander, :mars, [5, 5]], *([[1, :legion, :mars, [5, 5]]] * 7), [2, :scout, :mars, [5, 7]]
  assert_equal :hold_full, give(:load, ship: 1, units: (2..8).to_a)
  give! :load, ship: 1, units: (2..7).to_a
  assert_equal [6, 0], ([1, 2].map { |player| @war.view(player).unit(1).cargo.size })
end

test "where a ship can land depends on the air, but any ship lands in its own port" do
  { lander: [nil, nil], freighter: [:airless_only, nil], ark: [nil, :atmosphere_only],
    star_fighter: [:airless_only, nil], cruiser: [:port_only, :port_only] }.each do |type, refusals|
    sky [1, type, :mars], [1, type, :ceres], [1, type, :mars], buildings: [[1, :factory, :mars, [9, 9]]]
    assert_equal refusals, ([1, 2].map { |ship| give(:land, units: [ship], cell: [2, 2]) }), type.to_s
    give! :land, units: [3], cell: [9, 9]
  end
end

test "sea, a seen enemy, a shield and a blockade each stop a landing" do
  sky [1, :lander, :mars], [1, :scout, :mars, [2, 5]], [2, :tank, :mars, [2, 7]], [1, :lander, :titan],
      [2, :corvette, :titan], buildings: [[2, :capitol, :mars, [10, 5]]], rows: ["~" * 24] + Field::OPEN.drop(1)
  refusals = [[2, 0], [2, 7], [10, 6]].map { |cell| give(:land, units: [1], cell: cell) }
  assert_equal [:no_footing, :occupied, :shielded, :blockaded], refusals + [give(:land, units: [4], cell: [2, 5])]
  give! :land, units: [1], cell: [10, 7]
end

test "a ship that would land on an unseen enemy turns aside" do
  sky [1, :lander, :mars], [2, :tank, :mars, [2, 7]]
  give! :land, units: [1], cell: [2, 7]
  assert_equal 1, @war.state.planet(:mars).distance(unit(1).cell, [2, 7])
end

test "drop pods are used up, stay where they fall, and are fetched back by a lander" do
  sky [1, :carrier, :mars, [9, 9]], [1, :tank, :mars, [9, 9]], [1, :lander, :mars]
  lift 1, [6]
  give! :drop, ship: 1, cargo: [6], cell: [2, 2]
  assert_equal [[:drop_pod] * 3, [:drop_pod, :tank]], [cargo(1), @war.state.units_at(:mars, [2, 2]).map(&:type)]
  assert_equal [:too_heavy, :immobile], [give(:launch, units: [2]),
                                         give(:march, units: [2], steps: [{ kind: :move, cell: [2, 3] }])]
  give! :land, units: [7], cell: [2, 3]
  give! :load, ship: 7, units: [2]
  next_round
  give! :launch, units: [7]
  give! :unload, ship: 7, cargo: [2]
  give! :load, ship: 1, units: [2]
  assert_equal [[:drop_pod] * 4, 4], [cargo(1), Hold.new(unit(1)).room]
end

test "a carrier drops no more riders than it has pods" do
  sky [1, :corsair, :mars, [9, 9]], *([[1, :tank, :mars, [9, 9]]] * 3)
  lift 1, [4, 5]
  give! :drop, ship: 1, cargo: [4, 5], cell: [9, 8]
  @war.record SetCargo.new(unit: 1, from: [], to: [{ id: 99, type: :tank, health: 100 }])
  next_round
  assert_equal :no_pods, give(:drop, ship: 1, cargo: [99], cell: [2, 2])
end

test "in low gravity a pod flies back to its rack, and marines come and go by themselves" do
  sky [1, :carrier, :ceres, [9, 9]], [1, :marine, :ceres, [9, 9]], [1, :marine, :mars, [9, 9]]
  lift 1, [6]
  give! :drop, ship: 1, cargo: [6], cell: [2, 2]
  next_round
  give! :launch, units: [2, 6]
  assert_equal [[:drop_pod] * 4, [:ceres, nil]], [cargo(1), place(6)]
  assert_equal [:no_drive, :too_heavy], [give(:sail, units: [6], way: [:moon]), give(:launch, units: [7])]
  give! :land, units: [6], cell: [15, 5]
end

def harm_on_the_way_down(type, seed, cell: [2, 2])
  sky [2, :laser, :mars, [2, 5]], [1, :tank, :mars, [12, 9]], [1, type, :mars, [12, 9]], seed: seed
  lift 3, [2]
  before = @war.history.size
  type == :lander ? give!(:land, units: [3], cell: cell) : give!(:drop, ship: 3, cargo: [2], cell: cell)
  (before...@war.history.size).map { |index| @war.history[index] }.grep(DamageUnit).sum(&:amount)
end

test "anti-space guns hurt a lander in range, a pod much less, and a stealth pod not at all" do
  lander, pod, stealthy = [:lander, :carrier, :corsair].map do |type|
    (1..8).sum { |seed| harm_on_the_way_down(type, seed).tap { step } }
  end
  assert pod.between?(1, lander * 0.75), "#{pod} against #{lander}"
  assert_equal [0, 0], [stealthy, harm_on_the_way_down(:lander, 1, cell: [2, 1])]
end

test "fleets share an orbit until one attacks, and a lost ship takes its cargo with it" do
  sky [1, :lander, :mars, [5, 5]], [1, :tank, :mars, [5, 5]], *([[2, :cruiser, :mars]] * 3)
  lift 1, [2]
  assert_equal [2, :unarmed], [@war.view(1).fleets(:mars).size, give(:engage, units: [1], house: 2)]
  give! :end_turn
  give! :engage, units: [3, 4, 5], house: 1
  assert_empty @war.view(1).my_units
  assert_equal :orbit, @war.seat(1).recap.find { |report| report[:kind] == :battle }[:arena]
end

test "space has no fog, but Stealth needs Spot in the same orbit" do
  sky [2, :cruiser, :pluto], [2, :corsair, :mars], [1, :lander, :mars], [1, :corvette, :ceres],
      [1, :aerostat, :mars, [2, 2]]
  assert_equal [true, false], ([1, 2].map { |id| !@war.view(1).unit(id).nil? })
  assert_equal :no_target, give(:engage, units: [5], house: 2)
  give! :sail, units: [6], way: [:mars]
  assert @war.view(1).unit(2)
end

test "ships do not see the ground, but a directed scan does until its surveyor leaves" do
  sky [1, :surveyor, :mars], [2, :ranger, :mars, [5, 5]], [2, :tank, :mars, [5, 11]]
  seen = -> { @war.view(1).stacks(:mars).map(&:cell) }
  assert_empty seen.call
  give! :scan, units: [1], cell: [5, 2]
  next_round
  assert_equal [[[5, 5]], nil], [seen.call, @war.view(2).unit(1).scanning]
  give! :sail, units: [1], way: [:io]
  assert_empty seen.call
end

test "a bombardment is a battle that ignores the fog, and reveals nothing" do
  sky [1, :cruiser, :mars], [1, :cruiser, :mars], [2, :tank, :mars, [5, 5]], buildings: [[2, :capitol, :mars, [12, 5]]]
  assert_equal :shielded, give(:bombard, units: [1], cell: [12, 5])
  tell :bombard, units: [1], cell: [2, 2]
  on_nobody = news.map { |report| report[:kind] }
  tell :bombard, units: [2], cell: [5, 5]
  assert_equal [[:bombarded]] * 2, [on_nobody, news.map { |report| report[:kind] }]
  assert unit(3).health < 100 && unit(2).health == 100
  assert_equal [:indirect], @war.seat(2).recap.filter_map { |report| report[:phase] }.uniq
end

test "only anti-space guns answer a bombardment, and a ship on the ground does not fire" do
  sky [1, :cruiser, :mars], [2, :laser, :mars, [5, 5]], [2, :colossus, :mars, [5, 5]], [2, :cruiser, :mars, [9, 9]],
      [1, :militia, :mars, [9, 8]]
  give! :bombard, units: [1], cell: [5, 5]
  give! :march, units: [5], steps: [{ kind: :attack, cell: [9, 9] }]
  assert_equal [1, 2, 5], @war.seat(2).recap.filter_map { |report| report[:by] }.uniq.sort
end

test "high gravity slows those on foot" do
  sky(*[:earth, :mars].product([:legion, :tank]).map { |planet, type| [1, type, planet, [2, 2]] })
  assert_equal [4, 10, 6, 10], @war.state.units.map(&:moves)
  Field.march(@war, [1], [2, 9])
  assert_equal [2, 4], unit(1).cell
end

test "an airless world forbids those who need air" do
  sky [1, :lander, :ceres, [5, 5]], [1, :militia, :ceres, [5, 5]], [1, :legion, :ceres, [5, 5]],
      buildings: [[1, :factory, :ceres, [9, 9]]]
  lift 1, [2, 3]
  give! :land, units: [1], cell: [2, 2], unload: true
  assert_equal [[:militia], :needs_air], [cargo(1), give(:unload, ship: 1, cargo: [2])]
  assert_equal [:needs_air, :needs_air, nil], ([:ranger, :fighter, :legion].map { give(:build, building: 4, unit: _1) })
end

test "hostile air wears down the unsealed, outside their buildings, until they die" do
  sky [1, :legion, :io, [2, 2]], [1, :tank, :io, [2, 2]], [1, :legion, :io, [9, 9]],
      buildings: [[1, :mine, :io, [9, 9]]]
  next_round
  assert_equal [85, 100, 100], @war.state.units.map(&:health)
  6.times { next_round }
  assert_nil unit(1)
end

test "a skirmish has no ships and no orders for them" do
  war = Field.war(units: [[1, :legion, [2, 2]]], buildings: [[1, :capitol, [4, 4]]])
  assert_equal :malformed, war.submit(1, { type: :build, building: 2, unit: :lander })
  assert_equal :malformed, war.submit(1, { type: :launch, units: [1] })
end
