# Each map in layouts/ is 6 by 6, with the same walls.
LAYOUTS = %w[isometric staggered_rows staggered_even_columns pointy pointy_even flat].freeze
WALLS = [[1, 1], [2, 1], [2, 2], [2, 3], [3, 3], [2, 4], [5, 0]].freeze
CELLS = (0...6).to_a.product((0...6).to_a).freeze

def open_map(layout)
  start { world(:topdown) { tilemap "layouts/#{layout}.tmx", solid: "walls" } }
  world.tilemap
end

# Points off every cell's border, with whether the physics finds a tile there.
def disagreements(map, offset = Vec2[0, 0])
  points = (0...70).to_a.product((0...50).to_a).map { |x, y| Vec2[(x * 3) - 10.37, (y * 2.5) - 10.21] }
  points.reject { |point| world.bodies_at(point + offset).any? == map.solid?(map.cell_at(point)) }
end

LAYOUTS.each do |layout|
  test "#{layout}: the cells that are solid block, exactly, also after an edit" do
    map = open_map(layout)
    assert_equal(WALLS.sort, CELLS.select { |cell| map.solid?(cell) })
    assert_empty disagreements(map)
    map[2, 2] = nil
    map[4, 4] = 1
    assert_equal [false, true], [map.solid?([2, 2]), map.solid?([4, 4])]
    assert_empty disagreements(map)
  end

  test "#{layout}: a path goes round the walls, between cells that touch" do
    map = open_map(layout)
    map[2, 4] = nil
    points = world.path(map.center_of([0, 2]), map.center_of([4, 2]))
    assert_equal [map.center_of([0, 2]), map.center_of([4, 2])], [points.first, points.last]
    points.each_cons(2) do |from, to|
      assert_nil world.raycast(from, to)
      crossed = (0..9).map { |tenth| map.cell_at(from + ((to - from) * (tenth + 0.5) / 10) + [0.01, 0.02]) }
      assert_equal 2, crossed.uniq.size
    end
  end
end

test "a box slides along a wall of diamonds without catching" do
  map = open_map("isometric")
  box = world.spawn(at: map.center_of([3, 0])) { body :dynamic, box: 4, friction: 0 }
  map[2, 0] = 1
  map[3, 3] = nil
  map[2, 5] = 1
  90.times do
    box.velocity = [-60, 0]
    step
  end
  assert map.cell_at(box.position)[1] >= 4
  assert_equal 3, map.cell_at(box.position)[0]
end

test "what is solid is shifted with its layer" do
  %w[shifted_squares shifted_diamonds].each do |layout|
    map = open_map(layout)
    assert_empty disagreements(map, Vec2[8, -5])
    assert disagreements(map).size > 20
  end
end

test "the hexagons of a HexGrid can be solid, unless it wraps" do
  tiles = { 0 => nil, 1 => tile(Image.new(32, 28), solid: true) }
  start { world(:topdown) { tilemap HexGrid.new(5, 5).tap { |grid| grid[2, 2] = 1 }, tiles: tiles } }
  assert_empty disagreements(world.tilemap)
  assert world.tilemap.solid?([2, 2])
  assert_raises(ArgumentError, "wrap") { world.tilemap HexGrid.new(4, 4, wrap: true), tiles: tiles }
end

test "a collision shape on an isometric map lies where its tile is drawn" do
  map = open_map("isometric")
  map[4, 4] = 2
  middle = map.center_of([4, 4]) + [-12, 4]
  assert_equal [0, 255, 0, 255], screenshot[middle.x, middle.y]
  assert_equal([true, false], [middle, middle + [3, 0]].map { |point| world.bodies_at(point).any? })
end
