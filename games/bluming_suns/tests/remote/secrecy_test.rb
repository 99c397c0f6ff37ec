require_relative "../field"
require_relative "table"
require_relative "censor"

# All that the first house hears while the second's hidden units give these orders, and the turn goes round.
def transcript(hidden, orders)
  war = Field.war(units: [[1, :legion, [2, 2]], *hidden], buildings: [[2, :factory, [12, 9]]])
  table = Table.new(self, war)
  watcher = table.join(1)
  watcher.order({ type: :end_turn })
  rival = table.join(2)
  (orders + [{ type: :end_turn }]).each { |order| assert_equal :accepted, rival.order(order)[:type] }
  watcher.order({ type: :march, units: [1], steps: [{ kind: :attack, cell: [2, 3] }] })
  watcher.order({ type: :halt, units: [2] })
  table.host.close
  watcher.all(:welcome, :update, :accepted, :refused)
end

test "a house hears exactly the same, wherever hidden units are and whatever they do" do
  still = transcript([[2, :ranger, [20, 9]], [2, :tank, [15, 8]]], [])
  busy = transcript([[2, :ranger, [2, 4]], [2, :tank, [9, 9]]],
                    [{ type: :march, units: [2], steps: [{ kind: :move, cell: [2, 3] }] },
                     { type: :sentry, units: [3] }])
  assert_equal still, busy
  refute_equal still, transcript([[2, :ranger, [20, 9]], [2, :tank, [2, 4]]], [])
end

test "a unit in sight shows nothing of its owner's plans, and nor does its house" do
  war = Field.war(units: [[1, :legion, [2, 2]], [2, :legion, [2, 4]]], buildings: [[1, :factory, [3, 3]]])
  war.submit(1, { type: :sentry, units: [1] })
  war.submit(1, { type: :build, building: 3, unit: :tank })
  welcome = Table.new(self, war).join(2).heard.first
  assert_equal [0, [], false], welcome[:changed][:units].first.values_at(:moves, :orders, :sentry)
  assert_equal([nil, 40], welcome[:changed][:players].map { |player| player[:credits] })
  assert_nil welcome[:changed][:buildings].first[:making]
  assert_empty welcome[:facts].keys & [:seed, :battles, :last_id]
end

# The computer's generals play the people's houses over the wire, each from its own replica.
def play_censored(war, turns)
  table = Table.new(self, Censor.with_telltale_ids(war))
  censors = table.host.tokens.keys.map { |player| Censor.new(table, player) }
  until table.host.over? || table.war.state.turn > turns
    table.await { table.host.over? || censors.any?(&:to_move?) }
    censors.each(&:play_turn)
  end
  censors
end

test "no hidden unit is in any message of a whole war, and each replica knows all that its house may" do
  censors = play_censored(Skirmish.new(seed: 5, houses: [:human, :human, :baron]).start, 10)
  assert_empty censors.flat_map(&:faults)
  censors.each do |censor|
    assert censor.foes_named.size > 5, "it saw only #{censor.foes_named.size} of the others' units"
    assert censor.foes_hidden.any?
    assert_includes censor.kinds, :battle
  end
end

def with_corsairs(war)
  war.state.order.each { |player| war.create_unit(:corsair, player, :ceres, nil) }
  war
end

test "no hidden unit, fleet or passenger is in any message of the scenario's first turns" do
  censors = play_censored(with_corsairs(Scenario.new(seed: 1, houses: [:human, :human, :baron]).start), 5)
  assert_empty censors.flat_map(&:faults)
  assert_empty [:flew, :embarked, :sun, :planet, :rotated] - censors.flat_map(&:kinds)
end

test "nor in any message of the whole scenario", long: true do
  censors = play_censored(with_corsairs(Scenario.new(seed: 2, houses: [:human, :human, :human, :baron]).start), 40)
  assert_empty censors.flat_map(&:faults)
  assert_empty [:battle, :captured, :disembarked, :won] - censors.flat_map(&:kinds)
end

# What the first house hears while a corsair of the second's sails from Ceres, where the first has a ship.
def transcript_in_orbit(ship, way)
  war = Scenario.new(seed: 1, houses: [:human, :human]).start
  war.create_unit(ship, 1, :ceres, nil)
  corsair = war.create_unit(:corsair, 2, :ceres, nil)
  table = Table.new(self, war)
  watcher = table.join(1)
  watcher.order({ type: :end_turn })
  assert_equal :accepted, table.join(2).order({ type: :sail, units: [corsair], way: way })[:type]
  watcher.order({ type: :end_turn })
  table.host.close
  watcher.all(:update, :accepted, :refused)
end

test "a fleet that hides in orbit is not heard of, unless a ship there can spot it" do
  assert_equal transcript_in_orbit(:lander, [:moon]), transcript_in_orbit(:lander, [:moon, :ceres])
  refute_equal transcript_in_orbit(:surveyor, [:moon]), transcript_in_orbit(:surveyor, [:moon, :ceres])
end

test "the censor would notice a leak" do
  View.define_method(:sees?) { |*| true }
  assert_includes play_censored(Skirmish.new(seed: 5, houses: [:human, :baron]).start, 1).first.faults.first, "hidden"
end
