# colours.png has four tiles of 8 pixels: red, green, blue, and one that is yellow on the left and white on the right.
prefab :trap_door do |leads_to:, lever:, size:, name:|
  @given = [leads_to, lever, size.to_a, name]
end

prefab(:lever) { tag :pulled }
scene(:cave) { world(:topdown) { tilemap "cave.tmx", spawn: true } }

def open_cave(**options) = start { world(:topdown) { tilemap "cave.tmx", **options } }
def colours_at(*points) = screenshot.then { |picture| points.map { |point| picture[*point].first(3) } }
def floors_under(*places) = places.map { |x| world.raycast([x, -5], [x, 60])&.point&.y&.round }

test "objects spawn prefabs with their properties, size and name" do
  open_cave spawn: true
  assert_equal [16, 4], world.first(:trap_door).position.to_a
  assert_equal ["cellar", 2, [16, 4], "exit"], world.first(:trap_door).instance_variable_get(:@given)
  assert_equal [44, 4], world.first(:lever).position.to_a
  assert_equal [[0, 0, 0]], colours_at([44, 4])
end

test "without spawn, a tile object is drawn and every object can be read" do
  open_cave at: [10, 0]
  assert_equal [[0, 0, 255]], colours_at([54, 4])
  assert_equal 0, world.count(:lever)
  assert_equal [3, :point, Vec2[14, 5]], world.tilemap.object(:start).to_h.values_at(:id, :shape, :position)
  assert_raises(ArgumentError, "start") { world.tilemap.object(:strat) }
end

test "a cell gives its tile's id without the flip, and its properties" do
  open_cave
  assert_equal [1, nil, 2, 2], ([0, 1, 2, 4].map { |x| world.tilemap[x, 3] })
  assert_equal [{ damage: 2 }, {}], [world.tilemap.properties_at([0, 3]), world.tilemap.properties_at([1, 3])]
  assert_equal({ music: "drip.ogg" }, world.tilemap.properties)
  assert_equal [[255, 255, 255], [255, 255, 0]], colours_at([49, 28], [54, 28])
end

test "each collision shape of a tile is solid, and flips with it" do
  open_cave
  world.all(:tiles).each(&:destroy)
  step
  assert_equal [24, nil, 28], floors_under(17, 20, 23)
  assert_equal [28, nil, 24], floors_under(33, 36, 39)
end

test "solid: names layers and classes of tiles" do
  open_cave
  refute world.tilemap.solid?([0, 3])
  open_cave solid: "Rock"
  assert_equal [true, false], [world.tilemap.solid?([0, 3]), world.tilemap.solid?([6, 3])]
  open_cave solid: :ground
  assert world.tilemap.solid?([6, 3])
  assert_raises(ArgumentError, "ground") { open_cave solid: "grund" }
end

test "solid objects become ground" do
  open_cave
  assert_equal [2, 15, 10], floors_under(12, 105, 140)
  assert world.raycast([105, 0], [105, 30]).object.is?(:tiles)
end

test "solid objects and spawned prefabs come back once from a save" do
  start :cave
  save_game :slot
  load_game :slot
  step
  assert_equal [2, 1], [world.count(:tiles), world.count(:lever)]
end

test "an image layer repeats, and follows half of the camera's movement" do
  open_cave
  world.camera.position = [640, 360]
  step 2
  assert_equal [[255, 0, 0], [0, 255, 0], [255, 0, 0], [0, 0, 0]], colours_at([4, 44], [12, 44], [1252, 44], [4, 52])
  world.camera.position = [656, 360]
  step 2
  assert_equal [[0, 255, 0], [0, 0, 255]], colours_at([4, 44], [12, 44])
end

test "a class without a prefab names the map and the object" do
  error = assert_raises(ArgumentError, "unknown prefab :hero") do
    start { world(:side) { tilemap "world.ldtk", spawn: true } }
  end
  assert_includes error.message, 'world.ldtk, object hero-1 in the layer "Entities"'
end
