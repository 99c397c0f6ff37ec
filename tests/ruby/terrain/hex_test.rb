def reloaded(value) = Wisp::Decoder.new(Wisp::Encoder.new.text_for(value), "the test's value").value

# The cheapest cost of every cell, by trying each step until nothing improves.
def relaxed_costs(hexes, from, costs)
  best = { from => 0 }
  waiting = [from]
  while (cell = waiting.shift)
    hexes.neighbors(cell).each do |other|
      total = best[cell] + (costs[hexes[*other]] || next)
      next if best[other] && best[other] <= total

      best[other] = total
      waiting << other
    end
  end
  best
end

test "neighbours run clockwise, and odd lines are shifted" do
  flat = HexGrid.new(6, 6)
  assert_equal [[2, 1], [3, 1], [3, 2], [2, 3], [1, 2], [1, 1]], flat.neighbors([2, 2])
  assert_equal [[3, 1], [4, 2], [4, 3], [3, 3], [2, 3], [2, 2]], flat.neighbors([3, 2])
  assert_equal [[1, 0], [0, 1]], flat.neighbors([0, 0])
  assert_nil flat.neighbor([0, 0], 0)
  assert_equal [[3, 2], [3, 3], [3, 4], [2, 4], [1, 3], [2, 2]], HexGrid.new(6, 6, top: :pointy).neighbors([2, 3])
end

test "a planet has no seam from east to west" do
  planet = HexGrid.new(128, 111, wrap: true)
  planet[-1, 5] = 7
  assert_equal [7, nil], [planet[127, 5], planet[0, 111]]
  assert_equal 1, planet.distance([0, 5], [127, 5])
  assert_equal 64, planet.distance([0, 5], [64, 5])
  assert_equal([1, 7, 19, 37], (0..3).map { |radius| planet.within([0, 50], radius).uniq.size })
  assert_equal 18, planet.ring([127, 50], 3).size
  assert_equal 128 * 111, planet.within([3, 3], 1_000_000_000).size
  assert_equal [126, 127, 0, 1, 2], planet.path([126, 50], [2, 50]).cells.map(&:first)
  assert_equal [126, 127, 0, 1, 2], planet.line([126, 0], [2, 0]).map(&:first)
end

test "distances, lines and picking agree with the neighbours" do
  [:flat, :pointy].product([true, false]).each do |top, wrap|
    hexes = HexGrid.new(8, 7, top: top, wrap: wrap)
    [[0, 0], [7, 6], [3, 3]].each do |from|
      relaxed_costs(hexes, from, { 0 => 1 }).each do |cell, steps|
        line = hexes.line(from, cell)
        assert_equal [steps, steps + 1, from, cell], [hexes.distance(from, cell), line.size, line.first, line.last]
        line.each_cons(2) { |here, there| assert_includes hexes.neighbors(here), there }
        middle = hexes.center_of(cell)
        hexes.corners(cell).each { |corner| assert_equal cell, hexes.cell_at(middle + ((corner - middle) * 0.97)) }
      end
    end
  end
end

test "weighted paths and ranges have the lowest costs" do
  costs = { 0 => 1, 1 => 0.5, 2 => 3 }
  20.times do |seed|
    random = Random.new(seed)
    hexes = HexGrid.new(10, 8, wrap: seed.even?, top: seed < 10 ? :flat : :pointy)
    hexes.each_cell { |x, y| hexes[x, y] = random.rand(4) }
    best = relaxed_costs(hexes, [1, 4], costs)
    hexes.each_cell { |x, y| assert_equal best[[x, y]], hexes.path([1, 4], [x, y], costs: costs)&.cost }
    assert_equal best.select { |_cell, cost| cost <= 4 }.to_a.sort, hexes.reach([1, 4], 4, costs: costs).to_a.sort
  end
end

test "a block prices each step, and blocked cells are kept out of" do
  hexes = HexGrid.new(1, 5)
  assert_equal 4, hexes.reach([0, 0], 1) { 1.0 / 3 }.size
  assert_equal 10, hexes.path([0, 0], [0, 4]) { |_from, to| to.last }.cost
  assert_nil(hexes.path([0, 4], [0, 0]) { |from, to| 1 if to.last > from.last })
  assert_nil hexes.path([0, 0], [0, 4], blocked: [[0, 2]])
  assert_raises(TypeError, "must give a cost") { hexes.path([0, 0], [0, 4]) { :far } }
  assert_raises(ArgumentError, "a cost must be") { hexes.path([0, 0], [0, 4]) { -1 } }
  assert_raises(RuntimeError, "oops") { hexes.path([0, 0], [0, 4]) { raise "oops" } }
end

test "points beyond the seam pick the same cells" do
  planet = HexGrid.new(128, 111, wrap: true, size: [32, 28])
  assert_equal [16, 14], planet.center_of([0, 0])
  assert_equal [-8, 28], planet.center_of([127, 0], near: [0, 0])
  assert_equal [127, 0], planet.cell_at([-8, 28])
  assert_nil planet.cell_at([16, -5])
end

test "a map of hexagons is saved, and one that makes no sense is refused" do
  hexes = HexGrid.new(Grid.new([[1, 2, 3]]), top: :pointy, wrap: true, size: [14, 16])
  assert_equal [hexes, Vec2[14, 16]], [reloaded(hexes), reloaded(hexes).size]
  assert_raises(ArgumentError, "even width") { HexGrid.new(7, 4, wrap: true) }
  assert_raises(ArgumentError, "multiple of 4") { HexGrid.new(4, 4, size: [30, 28]) }
  assert_raises(ArgumentError, "outside") { hexes.distance([0, 0], [0, 1]) }
end
