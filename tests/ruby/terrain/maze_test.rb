def reloaded(value) = Wisp::Decoder.new(Wisp::Encoder.new.text_for(value), "the test's value").value

RING = Grid.parse(<<~MASK)
  .....
  .###.
  .....
MASK

test "every generator can be stepped, and ends with the maze that it makes at once" do
  Maze.algorithms.each do |algorithm|
    builder = Maze.builder(6, 5, algorithm: algorithm, seed: 3, braid: 0.3)
    whole = Maze.generate(6, 5, algorithm: algorithm, seed: 3, braid: 0.3)
    assert builder.step(4)
    assert_equal 4, builder.steps
    refute_equal whole, builder.maze
    assert builder.maze.include?(builder.current)
    builder.step until builder.done?
    assert_equal whole, builder.maze, algorithm
    refute builder.step
  end
end

test "a builder that is saved halfway goes on in the same way" do
  builder = Maze.builder(5, 3, algorithm: :prim, mask: RING)
  builder.step(3)
  copy = reloaded(builder)
  refute builder.frontier.empty?
  assert_equal [builder.maze, builder.frontier, 3], [copy.maze, copy.frontier, copy.steps]
  assert_equal builder.finish, copy.finish
  assert reloaded(builder).done?
end

test "a mask leaves cells out, in a saved maze too" do
  maze = Maze.generate(5, 3, mask: RING, seed: 1)
  refute maze.include?([2, 1])
  assert_equal 2, maze.dead_ends.size
  assert_equal 1, maze.to_grid[5, 3]
  assert_equal maze, reloaded(maze)
end

test "rooms have their sizes and places, and keep a wall that is put into them" do
  maze = Maze.generate(20, 20, seed: 2, rooms: 4, room_size: 3..3, fixed_rooms: [[0, 0, 5, 2]])
  assert_equal [0, 0, 5, 2], maze.rooms.first
  assert_equal([[3, 3]] * 4, maze.rooms.drop(1).map { |room| room.last(2) })
  assert maze.linked?([0, 0], [0, 1])
  maze.unlink([0, 0], [0, 1])
  assert_equal maze, reloaded(maze)
end

test "a winding maze has fewer dead ends" do
  straight, winding = [0, 1].map { |share| Maze.generate(20, 20, algorithm: :growing_tree, winding: share, seed: 1) }
  assert winding.dead_ends.size * 2 < straight.dead_ends.size
end

test "the chunks of an endless maze join up" do
  endless = Maze.endless(4, 4, seed: 9)
  both = Grid.new(16, 8)
  both.paste(endless.chunk_grid([-1, 70_000]))
  both.paste(reloaded(endless).chunk_grid([0, 70_000]), at: [8, 0])
  door_row = endless.doors([-1, 70_000])[1].last
  assert_includes both.path([1, 1], [15, 7]).cells, [8, (door_row * 2) + 1]
  refute_equal endless.chunk([0, 0]), endless.chunk([0, 1])
end

test "a maze that makes no sense is refused" do
  assert_raises(ArgumentError, "wilson") { Maze.builder(4, 4, algorithm: :wilsen) }
  assert_raises(ArgumentError, "same size") { Maze.generate(4, 4, mask: RING) }
  assert_raises(ArgumentError, "mask") { Maze.endless(5, 3, mask: RING) }
  assert_raises(ArgumentError, "backwards") { Maze.builder(4, 4).step(-1) }
end
