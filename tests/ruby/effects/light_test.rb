game("Light") { canvas 160, 96, mode: :pixel_perfect }

prefab(:torch) { light radius: 200, shadows: true }
prefab(:crate) { |**options| body :dynamic, box: 16, **options }
prefab(:scout) { nil }

scene :cellar do
  rect size: [160, 96], color: :white
  world :topdown do
    ambient :black
    spawn :torch, at: [10, 48]
  end
end

# Two rooms with a wall between them.
scene :rooms do
  rect size: [160, 96], color: :white
  world :topdown do
    grid = Grid.new(Array.new(6) { [0, 0, 0, 0, 1, 0, 0, 0, 0, 0] })
    tilemap grid, tiles: { 0 => nil, 1 => tile(Image.new(16, 16, :white), solid: true) }
    fog_of_war(dim: 0.5).watch spawn(:scout, at: [24, 40]), radius: 80
  end
end

def fog = world.fog_of_war

test "a moving body casts a shadow if it asks to, but not on itself" do
  start :cellar
  crate = world.spawn(:crate, at: [50, 48])
  behind = world.spawn(:scout, at: [90, 48])
  lit = crate.light_level
  assert behind.light_level > 0.2
  assert screenshot[90, 48].first > 50
  crate.body.shadow = true
  assert_equal 0, behind.light_level
  assert_equal [0, 0, 0, 255], screenshot[90, 48]
  assert_equal lit, crate.light_level
  crate.y = 10
  assert behind.light_level > 0.2
end

test "a static body can let light through, and a sensor has no shadow" do
  start :cellar
  pane = world.spawn(at: [50, 48]) { body :static, box: 16, shadow: false }
  assert world.light_at([90, 48]) > 0.2
  assert_raises(ArgumentError, "sensor") { pane.body :sensor, box: 16, shadow: true }
end

test "fog of war shows what is in view, dims what was, and hides the rest" do
  start :rooms
  assert_equal([true, true, false], [[8, 8], [72, 40], [88, 40]].map { |point| fog.visible?(point) })
  assert_equal [255, 0], [screenshot[24, 40].first, screenshot[120, 40].first]
  world.first(:scout).x = 120
  step
  assert fog.explored?([24, 40])
  refute fog.visible?([24, 40])
  assert_in_delta 127, screenshot[24, 40].first, 1
  assert_equal 255, screenshot[120, 40].first
  fog.forget
  assert_equal [false, true], [fog.explored?([24, 40]), fog.explored?([120, 40])]
end

test "a thin body and the radius both end the view, on either side of the origin" do
  start { world :topdown }
  world.spawn(at: [-35, 0]) { body :static, box: [2, 400] }
  world.fog_of_war(cell: 8).watch world.spawn(:scout, at: [4, 4]), radius: 80
  step
  assert_equal([true, false, true, false], [-30, -50, 84, 92].map { |x| fog.visible?([x, 4]) })
  fog.explore [-100, 0], 20
  assert fog.explored?([-100, 0])
  assert_raises(ArgumentError, "from 0 to 1024") { fog.watch world.first(:scout), radius: 5000 }
  world.first(:scout).destroy
  step
  refute fog.visible?([4, 4])
end

test "a saved game keeps what was explored, and no more" do
  start :rooms
  world.first(:scout).x = 120
  step
  fog.forget
  before = [state_hash, screenshot]
  save_game :slot
  fog.explore [0, 0], 200
  load_game :slot
  assert before == [state_hash, screenshot]
  refute fog.explored?([24, 40])
  world.first(:scout).x = 24
  step
  assert fog.visible?([24, 40])
end

test "bloom spreads what is bright, evenly, and leaves what is dim" do
  start do
    world :topdown do
      spawn(at: [40, 30]) { render :rect, size: 12, color: [255, 0, 0] }
      spawn(at: [120, 30]) { render :rect, size: 12, color: [120, 120, 120] }
      effect :bloom, radius: 12
    end
  end
  picture = screenshot
  around = [[31, 30], [48, 30], [40, 21], [40, 38]].map { |pixel| picture[*pixel].first }
  assert around.min > 30 && around.max - around.min < 6, around.inspect
  assert_equal [0, 0, 255], picture[48, 30].drop(1)
  assert_equal [[0, 0, 0, 255]] * 2, [picture[128, 30], picture[40, 66]]
end
