require_relative "../driver"
require_relative "table"

def await(&condition) = wait_until(seconds: Table::PATIENCE, &condition)

def join_scenario(houses, player)
  settings[:pace] = :swift
  table = Table.new(self, Scenario.new(seed: 1, houses: houses).start)
  link = Remote::Link.new(table.host.url, table.host.tokens[player])
  await { link.seated? }
  go :remote_planetside, war: Remote::RemoteWar.new(link)
  table
end

test "the scenario can be hosted from the menu" do
  settings[:host_port] = 0
  start :remote_menu
  click "Host 5200 AD"
  click "To war!"
  await { scene.name == :lobby && scene.host.listening? }
  assert_equal [1, 2], scene.host.tokens.keys
  assert_equal Sol::PLANETS.size, scene.host.war.state.planets.size
end

test "a player visits planets and looks at units in another's turn, and launches a ship in their own" do
  table = join_scenario([:human, :human], 2)
  driver = Driver.new(self)
  await do
    press :confirm if scene.name == :herald
    scene.is_a?(Planetside) && scene.browsing?
  end
  lander = scene.view.my_units.find { |unit| unit.type == :lander && unit.planet == :venus }
  driver.visit(:venus)
  driver.click_hex(lander.cell)
  assert scene.selection.stack.any?(&:grounded?)
  refute scene.ready?

  table.join(1).order({ type: :end_turn })
  driver.settle
  driver.send(:launch, { units: [lander.id] })
  driver.settle
  assert_nil table.war.state.unit(lander.id).cell
end

test "one who joins plays the scenario's first six turns by mouse and keys", long: true do
  table = join_scenario([:human, :baron, :baron, :baron], 1)
  driver = Driver.new(self).tap(&:settle)
  general = General.new(scene.view)
  6.times { driver.play_turn(general) }
  truth = table.war.view(1)
  assert_equal [7, 5, truth.board], [scene.view.turn, scene.view.sun, scene.view.board]
  assert_equal truth.planet(:earth).to_h, scene.view.planet(:earth).to_h
  assert truth.player(1).hearts > 0
end
