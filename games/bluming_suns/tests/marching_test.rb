require_relative "field"

CORRIDOR = ["~~~~~~~~~~~~", "..f=M.r.~-..", "~~~~~~~~~~~~"].freeze

test "terrain costs depend on how a unit moves" do
  planet = Field.war(CORRIDOR).state.planets.first
  costs = ->(movement) { [1, 2, 3, 4, 6, 8, 9].map { |x| planet[[x, 1]].cost(movement) } }
  assert_equal [2, 3, 1, 7, 3, nil, nil], costs.call(:foot)
  assert_equal [2, 5, 1, nil, 5, nil, nil], costs.call(:wheel)
  assert_equal [2, 5, 2, nil, 2, nil, 2], costs.call(:hover)
  assert_equal [nil, nil, nil, nil, nil, 2, 2], costs.call(:naval)
  assert_equal [2] * 7, costs.call(:air)
end

test "a march stops when its points run out, and goes on at the end of the next turn" do
  war = Field.war(units: [[1, :legion, [2, 2]]])
  assert_equal [0, 0, 0, 1, 1, 1, 2], Field.route(war, [1], [2, 9]).turns
  assert_nil Field.march(war, [1], [2, 9])
  assert_equal [[2, 5], 0, 4], [war.state.unit(1).cell, war.state.unit(1).moves, war.state.unit(1).orders.size]
  Field.end_turns(war, 2)
  assert_equal [[2, 5], 6], [war.state.unit(1).cell, war.state.unit(1).moves]
  Field.end_turns(war)
  assert_equal [2, 8], war.state.unit(1).cell
end

test "a rested unit can always take one hex, but never an impassable one" do
  war = Field.war(CORRIDOR, units: [[1, :legion, [3, 1]], [1, :legion, [2, 1]], [1, :tank, [5, 1]]])
  Field.march(war, [1], [4, 1])
  assert_equal [[4, 1], 0], [war.state.unit(1).cell, war.state.unit(1).moves]
  Field.march(war, [2], [4, 1])
  assert_equal [3, 1], war.state.unit(2).cell, "it has spent a point, so the mountain must wait"
  assert_equal :impassable, war.submit(1, { type: :march, units: [3], steps: [{ kind: :waypoint, cell: [4, 1] }] })
end

test "a route crosses the seam, passes its waypoints, and goes around another house's stack" do
  war = Field.war(units: [[1, :scout, [1, 4]], [2, :militia, [1, 5]]])
  assert_equal([0, 23, 22], Field.route(war, [1], [22, 4]).steps.map { |step| step[:cell][0] })
  steps = Field.route(war, [1], [1, 6], [4, 6]).steps
  refute(steps.any? { |step| step[:cell] == [1, 5] })
  assert_equal([:move, :move, :waypoint, :move, :move, :waypoint], steps.map { |step| step[:kind] })
end

test "a march halts before a stack that has come into its way" do
  war = Field.war(units: [[1, :legion, [2, 2]], [2, :legion, [3, 6]]])
  Field.march(war, [1], [2, 9])
  Field.end_turns(war)
  Field.march(war, [2], [2, 6])
  Field.end_turns(war, 2)
  assert_equal [[2, 5], [], 0], [war.state.unit(1).cell, war.state.unit(1).orders, war.state.battles]
end

test "a hex holds at most twenty units" do
  war = Field.war(units: [[1, :scout, [2, 2]]] + ([[1, :militia, [2, 3]]] * 20))
  war.submit(1, { type: :march, units: [1], steps: [{ kind: :waypoint, cell: [2, 3] }] })
  assert_equal [2, 2], war.state.unit(1).cell
  assert_equal 3, Field.route(war, [1], [2, 4]).steps.size
  assert_raises(ArgumentError, "20") { war.view(1).stack_at(:terraformed, [2, 3]).then { |full| full.add(full.peek) } }
end

test "a stack adds, removes, looks up and peeks" do
  stack = Field.war(units: [[1, :legion, [2, 2]], [1, :tank, [2, 2]]]).view(1).stack_at(:terraformed, [2, 2])
  assert_equal [:tank, :legion, nil], [stack.peek.type, stack[1].type, stack[9]]
  assert_equal [2], stack.remove(1).map(&:id)
  assert_equal [1, 2], stack.remove(1).add(stack[1]).map(&:id)
  assert_nil stack.remove(1).remove(2)
end

test "a selection takes those with the same queue, keeps one at least, and follows its units" do
  war = Field.war(units: [[1, :legion, [2, 2]]] * 3)
  view = war.view(1)
  Field.march(war, [1, 2], [2, 11])
  Field.march(war, [3], [2, 5], [6, 5])
  selection = Selection.of(view, view.stack_at(:terraformed, [2, 5]))
  assert_equal [1, 2], selection.ids
  assert_equal [2], selection.toggle(1).toggle(2).ids
  assert_equal [1, 2, 3], selection.toggle(3).ids
  Field.end_turns(war, 3)
  assert_equal [[2, 8], [1, 2]], [selection.stack.cell, selection.units.map(&:id)]
end

test "a refused order gives its reason and leaves no trace" do
  war = Field.war(units: [[1, :legion, [2, 2]], [2, :legion, [2, 3]], [1, :turret, [5, 5]]],
                  buildings: [[1, :factory, [8, 8]]])
  step = ->(kind, cell, ids = [1]) { { type: :march, units: ids, steps: [{ kind: kind, cell: cell }] } }
  before = [war.state.digest, war.history.size]
  { nil => :malformed, { type: :win } => :malformed, { type: :march, units: [1] } => :malformed,
    step.call(:move, [2, 1], [1, 1]) => :malformed, step.call(:move, [2, -1]) => :malformed,
    step.call(:move, [2, 1.0]) => :malformed, step.call(:move, [2, 4], [2]) => :not_yours,
    step.call(:move, [2, 1], [99]) => :not_yours, step.call(:move, [2, 1], [1, 3]) => :not_together,
    step.call(:move, [9, 9]) => :broken_path, step.call(:move, [2, 3]) => :occupied,
    step.call(:attack, [2, 1]) => :no_target, step.call(:move, [5, 4], [3]) => :immobile,
    { type: :build, building: 4, unit: :colossus } => :too_poor,
    { type: :build, building: 4, unit: :frigate } => :no_coast,
    { type: :build, building: 4, unit: :dragon } => :malformed,
    { type: :build, building: [], unit: :tank } => :not_yours,
    { type: :construct, units: [1], building: :fort } => :no_engineer }.each do |order, reason|
    assert_equal reason, war.submit(1, order), order.inspect
  end
  assert_equal :not_your_turn, war.submit(2, { type: :end_turn })
  assert_equal before, [war.state.digest, war.history.size]
end
