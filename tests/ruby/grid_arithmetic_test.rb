test "grids add, subtract and multiply with grids and numbers" do
  grid = Grid.new([[1, 2], [3, -4]])
  assert_equal [[2, 4], [6, -8]], (grid + grid).to_a
  assert_equal [[0, 1], [2, -5]], (grid - 1).to_a
  assert_equal [[1, 4], [9, 16]], (grid * grid).to_a
  assert_equal [[1, 2], [3, -4]], grid.to_a
end

test "results beyond 32 bits stop at the limit" do
  assert_equal [[(2**31) - 1, -(2**31)]], (Grid.new([[100_000, -100_000]]) * 100_000).to_a
end

test "a blur is the mean of a square, and repeats the edge" do
  assert_equal [[10, 10, 10, 0]] * 3, Grid.new([[0, 0, 0, 0], [0, 90, 0, 0], [0, 0, 0, 0]]).blurred(1).to_a
  assert_equal [[-6, -3, 0]], Grid.new([[-9, 0, 0]]).blurred(1).to_a
  assert_equal [[7]], Grid.new([[7]]).blurred(256).to_a
end

test "resizing keeps the corners and fills in between" do
  assert_equal [[0, 5, 10], [10, 20, 30], [20, 35, 50]], Grid.new([[0, 10], [20, 50]]).resized(3, 3).to_a
  assert_equal [[1, 3, 5]], Grid.new([[1, 2, 3, 4, 5]]).resized(3, 1).to_a
end

test "overlapping pieces agree after a blur and a resize" do
  land = Grid.midpoint(65, seed: 3, roughness: 0.7)
  west, east = [0, 16].map { |left| land.crop([left, 0, 41, 41]).blurred(2).resized(51, 51) }
  assert_equal west.crop([25, 0, 20, 51]), east.crop([5, 0, 20, 51])
end

test "colorize takes each pixel from a palette, and stops at its edges" do
  palette = Image.new(2, 2, [1, 1, 1])
  palette[1, 0] = [2, 2, 2, 128]
  palette[1, 1] = [3, 3, 3]
  image = Image.new(3, 1, :red)
  image.colorize palette, Grid.new([[-5, 1, 9]]), Grid.new([[0, 0, 9]])
  assert_equal [[1, 1, 1, 255], [2, 2, 2, 128], [3, 3, 3, 255]], Array.new(3) { |x| image[x, 0] }
end

test "mistakes with whole grids get a sentence" do
  grid = Grid.new(2, 2)
  assert_raises(ArgumentError, "same size") { grid + Grid.new(3, 2) }
  assert_raises(TypeError, "a Grid or a whole number") { grid * 0.5 }
  assert_raises(ArgumentError, "radius") { grid.blurred(-1) }
  assert_raises(ArgumentError, "the image's size") { Image.new(1, 1).colorize(Image.new(1, 1), grid, grid) }
end

test "sums and differences stop at the limits of a cell" do
  least = -(2**31)
  most = (2**31) - 1
  # A cell is a sign, which is multiplied up to a limit, and a nudge.
  cells = [-1, 0, 1].product([-2, -1, 0, 1, 2])
  left, right = cells.product(cells).transpose.map do |row|
    signs, nudges = row.transpose.map { |values| Grid.new([values]) }
    (signs * 100_000 * 100_000) + nudges
  end
  pairs = left.to_a.first.zip(right.to_a.first)
  assert_empty [least, least + 1, most - 1, most] - pairs.flatten
  assert_equal [pairs.map { |one, other| (one + other).clamp(least, most) }], (left + right).to_a
  assert_equal [pairs.map { |one, other| (one - other).clamp(least, most) }], (left - right).to_a
end
