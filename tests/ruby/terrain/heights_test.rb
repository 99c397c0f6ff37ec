def reloaded(value) = Wisp::Decoder.new(Wisp::Encoder.new.text_for(value), "the test's value").value

def mean_step(grid)
  steps = grid.to_a.flat_map { |row| row.each_cons(2).map { |left, right| (left - right).abs } }
  steps.sum.fdiv(steps.size)
end

test "neighbouring squares share their edges exactly" do
  [[0, 0], [-1, -1], [1_000_000, -7]].each do |x, y|
    here, east, south = [[x, y], [x + 1, y], [x, y + 1]].map do |place|
      Grid.midpoint(257, seed: 5, roughness: 0.7, place: place).to_a
    end
    assert_equal here.map(&:last), east.map(&:first)
    assert_equal here.last, south.first
    assert here.last.uniq.size > 50
    refute_equal here, east
  end
end

test "roughness and the seed shape the land" do
  smooth, rough = [0.4, 0.8].map { |roughness| Grid.midpoint(65, seed: 1, roughness: roughness, max: 255) }
  assert mean_step(rough) > mean_step(smooth) * 3
  assert(rough.to_a.flatten.all? { |height| height.between?(0, 255) })
  assert_equal Grid.midpoint(9, seed: 1), Grid.midpoint(9, seed: 1)
  refute_equal Grid.midpoint(9, seed: 1), Grid.midpoint(9, seed: 2)
  assert_raises(ArgumentError, "power of two plus one") { Grid.midpoint(256) }
end

test "noise is smooth and well spread, near and far" do
  noise = Noise.new(seed: 3, scale: 16)
  [0, -50_000_000].each do |corner|
    grid = noise.to_grid([corner, corner, 128, 128])
    heights = grid.to_a.flatten
    assert_in_delta 500, heights.sum.fdiv(heights.size), 40
    assert heights.min < 150 && heights.max > 850
    assert mean_step(grid).between?(10, 70)
    assert_equal (noise[corner + 5, corner + 9] * 1000).round, grid[5, 9]
  end
  assert_equal noise[1.5, 2.5], reloaded(noise)[1.5, 2.5]
end

test "noise that wraps has no seam" do
  noise = Noise.new(seed: 3, scale: 20, wrap: 128)
  assert_equal noise.to_grid([0, 0, 8, 8]), reloaded(noise).to_grid([-128, 0, 8, 8])
  40.times { |y| assert_in_delta noise[0, y], noise[127.999, y], 0.001 }
  assert_raises(ArgumentError, "octaves") { Noise.new(octaves: 99) }
end

test "heights become bands and pictures" do
  heights = Grid.new([[-5, 0, 50, 100, 200]])
  colors = { 0 => :black, 100 => [200, 100, 0] }
  reds = ->(image) { Array.new(image.width) { |x| image[x, 0].first } }
  assert_equal [[0, 1, 1, 2, 2]], heights.bands([0, 100]).to_a
  assert_equal [0, 0, 0, 200, 200], reds.call(heights.to_image(colors))
  assert_equal [0, 0, 100, 200, 200], reds.call(heights.to_image(colors, blend: true))
  assert_equal [110, 100, 90], reds.call(Grid.new([[0, 10, 0]]).to_image({ 0 => [100, 100, 100] }, relief: 0.02))
  assert_raises(ArgumentError, "at least one colour") { heights.to_image({}) }
  assert_raises(ArgumentError, "low to high") { heights.bands([2, 1]) }
end

Creep = Struct.new(:hp)

test "an index finds what a search of everything finds" do
  index = SpatialIndex.new(size: 20)
  points = {}
  600.times do
    number = rand(200)
    next index.delete(number) && points.delete(number) if rand < 0.2

    index[number] = points[number] = Vec2[rand(-100.0..100.0), rand(-100.0..100.0)]
  end
  assert_equal points.keys.sort, index.sort
  [0, 15, 70, 1e11].each do |radius|
    near = points.keys.select { |number| points[number].length <= radius }
    assert_equal near.sort_by { |number| points[number].length }, index.within([0, 0], radius)
  end
  boxed = points.select { |_number, point| point.x.between?(-30, 20) && point.y.between?(5, 45) }
  assert_equal boxed.keys.sort, index.inside([-30, 5, 50, 40]).sort
end

test "an index tells equal things apart, and is saved with them" do
  creeps = [Creep.new(1), Creep.new(1)]
  index = SpatialIndex.new
  creeps.each_with_index { |creep, number| index[creep] = [number * 10, 0] }
  creeps, index = reloaded([creeps, index])
  creeps.last.hp = 9
  assert_equal [2, Vec2[10, 0]], [index.size, index[creeps.last]]
  assert index.nearest([0, 0], 50) { |creep| creep.hp > 1 }.equal?(creeps.last)
  index.dup.delete(creeps.first)
  assert_raises(TypeError) { index[:lost] = "nowhere" }
  assert_equal creeps, index.within([0, 0], 10)
end

test "an area of a midpoint square is the same as that crop of the whole" do
  whole = Grid.midpoint(129, seed: 4, roughness: 0.9, place: [-2, 5])
  300.times do
    x, y = Array.new(2) { rand(129) }
    area = [x, y, rand(1..[129 - x, 20].min), rand(1..(129 - y))]
    assert_equal whole.crop(area), Grid.midpoint(129, seed: 4, roughness: 0.9, place: [-2, 5], area: area)
  end
  assert_raises(ArgumentError, "not inside a square of side 9") { Grid.midpoint(9, area: [5, 0, 5, 1]) }
  assert_raises(ArgumentError) { Grid.midpoint(9, area: [0, 0, 0, 1]) }
end

test "bands count the limits that a value has reached, however many there are" do
  values = Grid.new([[-5, 0, 1, 2, 19, 99]])
  assert_equal [[0, 1, 1, 3, 3, 3]], values.bands([0, 2, 2]).to_a
  assert_equal [[0, 1, 2, 3, 20, 30]], values.bands((0...30).to_a).to_a
end
