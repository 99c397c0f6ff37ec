prefab :hero do |max_health:, speed:, patrol:, friend:, weapon:, size:|
  @given = [max_health, speed.inspect, patrol, friend, weapon, size]
end

def open_level(**options) = start { world(:side) { tilemap "world.ldtk", **options } }
def colours_at(*points) = screenshot.then { |picture| points.map { |point| picture[*point].first(3) } }

test "the first level is drawn with its flipped and stacked tiles" do
  open_level
  assert_equal [[255, 0, 0], [255, 255, 255], [255, 255, 0], [0, 255, 0]],
               colours_at([4, 12], [9, 12], [14, 12], [20, 12])
  assert_equal [%w[FirstHall Cellar], { title: "The hall" }], [world.tilemap.levels, world.tilemap.properties]
end

test "an IntGrid keeps its values, and solid: picks among them" do
  open_level solid: :stone
  assert_equal [1, 2, 1, nil], Array.new(4) { |x| world.tilemap[x, 1] }
  assert_equal [true, false, true], Array.new(3) { |x| world.tilemap.solid?([x, 1]) }
  world.tilemap[1, 1] = 1
  assert world.tilemap.solid?([1, 1])
end

test "an enum's value on a tile is a property" do
  open_level
  assert_equal({ one_way: true }, world.tilemap.properties_at([3, 1], layer: "Ground/tiles"))
end

test "entities spawn prefabs, placed by their pivot, with their fields" do
  open_level spawn: true, at: [100, 0]
  hero = world.first(:hero)
  assert_equal Vec2[112, 5], hero.position
  assert_equal [3, "2.0", [Vec2[120, 4]], "dog-1", nil, Vec2[4, 6]], hero.instance_variable_get(:@given)
end

test "a level in a file of its own has a background, and tiles off the grid" do
  open_level level: :cellar
  assert_equal [[0, 0, 255], [0, 255, 0], [0, 0, 255]], colours_at([1, 4], [10, 4], [30, 14])
  assert_in_delta 128, colours_at([20, 4]).first[1], 1
  assert_empty world.tilemap.objects
end

test "mistakes get a sentence" do
  assert_raises(ArgumentError, "Did you mean Cellar") { open_level level: "Celar" }
  assert_raises(ArgumentError, "stone") { open_level solid: :stnoe }
  assert_raises(ArgumentError, "LDtk") { start { world(:side) { tilemap "cave.tmx", level: "One" } } }
  assert_raises(Wisp::FileError, "damaged.ldtk is damaged") { start { world(:side) { tilemap "damaged.ldtk" } } }
end
