# Past each limit of docs/limits.md comes a refusal that names it, before any of the work is done.
game("Limits") { watchdog 0 }
scene(:field) { world(:side) }

def assert_limit(words, &block)
  error = assert_raises(StandardError, &block)
  assert_includes error.message, words
end

def nested(depth) = ("[" * depth) + ("]" * depth)

test "images" do
  assert_limit("16384 on a side") { Image.new(16_385, 1) }
  assert_limit("67108864 pixels") { Image.new(8193, 8192) }
  assert_limit("16384 on a side") { Image.load("limits/huge.png") }
end

test "maps" do
  start :field
  assert_limit("more than 256 MB") { world.tilemap "limits/huge.tmx" }
  assert_limit("does not unpack to 4 cells") { world.tilemap "limits/bomb.tmx" }
  assert_limit("64 deep") { world.tilemap "limits/deep.tmx" }
end

test "grids and mazes" do
  assert_limit("16384 cells a side") { Grid.new(16_385, 1) }
  assert_limit("33554432 in all") { Grid.new(8192, 4097) }
  assert_limit("4096") { Maze.generate(4097, 1) }
end

test "nesting" do
  assert_equal 1, JSON.parse(nested(100)).size
  assert_limit("100 deep") { JSON.parse(nested(101)) }
  start :field
  inner = scene.block
  assert_limit("64 deep") { 64.times { inner.add { inner = block } } }
  assert_limit("64 scenes") { 64.times { push :field } }
end

test "text and stored values" do
  start :field
  assert_limit("100000 bytes") { scene.text("a" * 100_001) && step }
  assert_limit("1024 bytes") { store["k" * 1025] = 1 }
  assert_limit("16777216 bytes") { Wisp::Native.send_text(0, "a" * ((16 << 20) + 1)) }
end

test "files and saves", long: true do
  assert_limit("64 MB") { store[:large] = "a" * (64 << 20) }
  assert_limit("256 MB") { File.write("large", "a" * ((256 << 20) + 1)) }
end

prefab(:speck) { nil }

test "objects", long: true do
  start :field
  assert_limit("1000000 objects") { 1_000_001.times { world.spawn :speck } }
  assert_equal 1_000_000, world.count
end
