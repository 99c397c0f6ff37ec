prefab(:pebble) { render :circle, radius: 2 }

def plain_tile(color, **options) = tile(Image.new(16, 16, color), **options)

def lay(text, **options)
  start { world(:topdown) { tilemap text, **options } }
  world.tilemap
end

test "letters become tiles and objects, and short rows are filled" do
  map = lay("o\r\n# #o  \r\n", tiles: { "#" => plain_tile(:red, solid: true) }, spawn: { "o" => :pebble })
  assert_equal [4, 2], [map.width, map.height]
  assert_equal([true, false, true, false], (0..3).map { |x| map.solid?([x, 1]) })
  assert_equal [Vec2[8, 8], Vec2[56, 24]], world.all(:pebble).map(&:position)
end

test "an object stands on its own tile, or else on a dot's" do
  tiles = { "." => plain_tile(:green), "O" => plain_tile(:red) }
  map = lay("oO", tiles: tiles, spawn: { "o" => :pebble, "O" => :pebble })
  assert_equal [".".ord, "O".ord, 2], [map[0, 0], map[1, 0], world.count(:pebble)]
end

test "mistakes in a map of letters get a sentence" do
  tiles = { "#" => plain_tile(:red) }
  assert_raises(ArgumentError, 'row 2 of the map has "x" as its letter number 3') { lay("###\n##x", tiles: tiles) }
  assert_raises(ArgumentError, "tiles: takes single letters") { lay("#\n#") }
  assert_raises(ArgumentError, "spawn: takes single letters") { lay("#", tiles: tiles, spawn: true) }
  assert_raises(ArgumentError, "no letters") { lay(" \n", tiles: tiles) }
end
