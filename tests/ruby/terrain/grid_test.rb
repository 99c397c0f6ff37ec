def reloaded(value) = Wisp::Decoder.new(Wisp::Encoder.new.text_for(value), "the test's value").value

POND = Grid.parse(<<~MAP, { "." => 0, "#" => 1, "~" => 2 })
  .~~~.
  .###.
  .....
MAP

test "a grid is filled, cropped and pasted" do
  grid = Grid.new(4, 3)
  grid.fill(7, [1, 1, 2, 2])
  assert_equal [[0, 0], [0, 7]], grid.crop([0, 0, 2, 2]).to_a
  grid.paste(Grid.new([[1, 2]]), at: [2, 0])
  assert_equal [[0, 0, 1, 2], [0, 7, 7, 0], [0, 7, 7, 0]], grid.to_a
  assert_raises(ArgumentError, "does not fit") { grid.fill(1, [3, 0, 2, 1]) }
  assert_raises(ArgumentError, "does not fit") { grid.paste(POND) }
  assert_raises(ArgumentError, '"x" is not among') { Grid.parse(".x") }
  assert_equal 4, grid.count(7)
end

test "costs choose the way, and nil makes a wall" do
  assert_equal 8, POND.path([0, 0], [4, 0]).cost
  assert_equal 7, POND.path([0, 0], [4, 0], costs: { 2 => 2 }).cost
  assert_equal 8, POND.path([0, 0], [4, 0], costs: { 2 => 3 }).cost
  assert_nil POND.path([1, 0], [4, 0], costs: { 2 => 1, 0 => nil })
end

test "every solver can be stepped, and saved on its way" do
  grid = Maze.generate(6, 6, seed: 4).to_grid
  Grid.algorithms.each do |algorithm|
    search = grid.search([1, 1], [11, 11], algorithm: algorithm)
    assert search.step(3)
    assert_nil search.path
    copy = reloaded(search)
    assert_equal [search.visited, search.frontier, search.current], [copy.visited, copy.frontier, copy.current]
    search.step until search.done?
    assert_equal grid.path([1, 1], [11, 11]), search.path, algorithm
    assert_equal search.path, copy.finish
  end
end

test "paths and flow fields are kept by a saved game" do
  start do
    @path = nil
    @flow = nil
  end
  scene.instance_variable_set(:@path, POND.path([0, 0], [4, 0]))
  scene.instance_variable_set(:@flow, POND.flow([[4, 0]], costs: { 2 => 2, 1 => nil }, max_distance: 5))
  save_game :slot
  load_game :slot
  flow = scene.instance_variable_get(:@flow)
  assert_equal POND.path([0, 0], [4, 0]), scene.instance_variable_get(:@path)
  assert_equal [5, nil], [flow.distance([1, 0]), flow.distance([0, 0])]
  assert_equal [[2, 0], [3, 0], [4, 0]], flow.path([2, 0]).cells
end
