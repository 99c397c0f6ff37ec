# A row of frames, each of one colour whose red is its number.
def numbered_sheet(count, size = 2)
  Image.new(count * size, size).tap do |sheet|
    count.times { |number| sheet.fill([number, 200, 0], [number * size, 0, size, size]) }
  end
end

def numbers_shown(cells, picture = screenshot)
  cells.map do |cell|
    point = world.camera.to_screen(world.tilemap.center_of(cell))
    picture[point.x.floor, point.y.floor].first
  end
end

def show_map(source, tiles)
  start { world(:topdown) { tilemap source, tiles: tiles } }
end

def around(x, y) = [-1, 0, 1].product([-1, 0, 1]).map { |down, across| [x + across, y + down] }

test "a changed cell corrects all eight neighbours, across the borders of chunks too" do
  # Clockwise from the north-west, the cells round a hole lack the neighbours SE, S, SW, E, W, NE, N and NW.
  { edge16: [15, 11, 15, 13, 7, 15, 14, 15], corner16: [13, 9, 11, 12, 3, 14, 6, 7] }.each do |layout, expected|
    show_map Grid.new(70, 70, 1), { 0 => nil, 1 => autotile(numbered_sheet(16), size: 2, layout: layout) }
    [[31, 31], [32, 32], [63, 32], [10, 10]].each do |cell|
      assert_equal [15] * 9, numbers_shown(around(*cell))
      world.tilemap.set(cell, layout == :edge16 ? 0 : nil)
      assert_equal expected, numbers_shown(around(*cell) - [cell])
      world.tilemap.set(cell, 1)
    end
  end
end

test "a blob's neighbours are the same at a corner of four chunks as anywhere" do
  show_map Grid.new(40, 40, 1), { 0 => nil, 1 => autotile(numbered_sheet(47), size: 2) }
  assert_equal [46] * 9, numbers_shown(around(32, 32))
  [[32, 32], [5, 5]].each { |cell| world.tilemap.set(cell, 0) }
  corner, middle = [[32, 32], [5, 5]].map { |cell| numbers_shown(around(*cell) - [cell]) }
  assert_equal middle, corner
  assert_equal 8, (corner - [46]).uniq.size
end

test "variants are picked by their weights, and stay put" do
  show_map Grid.new(50, 40), { 0 => tile(numbered_sheet(4), 0..3, size: 2, weights: [8, 0, 2, 0]) }
  cells = (0...50).to_a.product((0...40).to_a)
  shown = numbers_shown(cells)
  assert_equal [0, 2], shown.uniq.sort
  assert_in_delta 400, shown.count(2), 60
  wait 1
  assert_equal shown, numbers_shown(cells)
  assert_raises(ArgumentError, "each of the 2 variants") { tile(numbered_sheet(2), 0..1, size: 2, weights: [1]) }
end

test "terrains lie one over another, and each joins itself under the next" do
  sand = autotile(numbered_sheet(16), size: 2, layout: :edge16)
  patch = Image.new(2, 2)
  patch[0, 0] = :blue
  show_map Grid.new([[0, 1, 2, 1]]), { 0 => nil, 1 => sand, 2 => [sand, tile(patch, solid: true)] }
  assert_equal [2, 10, 8], numbers_shown([[1, 0], [2, 0], [3, 0]])
  assert_equal [0, 0, 255, 255], screenshot[4, 0]
  assert_equal([false, true], [1, 2].map { |x| world.tilemap.solid?([x, 0]) })
end

# A green middle, and for each side a white dot: side 0 at x = 10, side 1 at x = 12, and so on.
def dotted_sheet
  Image.new(7 * 32, 28).tap do |sheet|
    sheet.fill([0, 200, 0], [8, 8, 16, 12])
    6.times { |side| sheet[((side + 1) * 32) + 10 + (side * 2), 14] = :white }
  end
end

def dotted_sides(hexes, cell)
  picture = screenshot
  middle = world.camera.to_screen(hexes.center_of(cell, near: world.camera.position))
  assert_equal [0, 200, 0, 255], picture[middle.x.round, middle.y.round - 2]
  (0...6).select { |side| picture[middle.x.round - 6 + (side * 2), middle.y.round].first == 255 }
end

test "hexagons show links and edges, also across the seam" do
  hexes = HexGrid.new(128, 8, wrap: true)
  [[0, 3], [0, 2], [127, 3]].each { |cell| hexes[*cell] = 1 }
  { hex_links: [[0, 4], [1], [0, 2, 4]], hex_edges: [[1, 2, 3, 5], [0, 2, 3, 4, 5], [1, 3, 5]] }.each do |layout, sides|
    show_map hexes, { 0 => nil, 1 => autotile(dotted_sheet, size: [32, 28], layout: layout) }
    world.camera.position = [0, 100]
    step
    assert_equal sides.first(2), [dotted_sides(hexes, [0, 3]), dotted_sides(hexes, [127, 3])]
    world.tilemap[129, 3] = 1
    assert_equal sides.last, dotted_sides(hexes, [0, 3])
    assert_equal [127, 3], world.tilemap.cell_at([-8, 112])
  end
end

test "a layout for the wrong kind of grid is refused" do
  links = autotile(dotted_sheet, size: [32, 28], layout: :hex_links)
  assert_raises(ArgumentError, "for a HexGrid") { show_map Grid.new(1, 1), { 0 => links } }
  blob = autotile(numbered_sheet(47), size: 2)
  assert_raises(ArgumentError, ":hex_edges") { show_map HexGrid.new(1, 1), { 0 => blob } }
end
