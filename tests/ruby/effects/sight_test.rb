prefab(:guard) { body :kinematic, circle: 6 }

scene :yard do
  world :topdown do
    @wall = spawn(at: [100, 0]) { body :static, box: [10, 100], layer: :walls }
    [[0, 0], [200, 0], [100, 200]].each { |place| spawn :guard, at: place }
  end
end

# Every kind of blocker, far from the origin, with many points exactly on corners and edges.
scene :clutter do |origin:|
  world :topdown do
    grid = Maze.generate(8, 8, seed: 3, braid: 1.0).to_grid
    tilemap grid, at: origin, tiles: { 0 => nil, 1 => tile(Image.new(16, 16, :red), solid: true) }
    shapes = [{ circle: 9 }, { box: [24, 8] }, { box: 16, one_way: true }, { chain: [[-16, 0], [0, 8], [16, -8]] },
              { polygon: [[-16, -16], [16, -16], [16, 16], [0, -8], [-16, 16]] }]
    40.times do
      object = spawn(at: origin + [rand(64) * 8, rand(64) * 8]) { nil }
      object.body [:static, :kinematic, :sensor].sample, **shapes.sample
      object.rotation = [0, 90, rand(360)].sample
    end
  end
end

[false, true].each do |gpu|
  test "many viewers look in one call, with gpu: #{gpu}" do
    start :yard
    west, east, south = guards = world.all(:guard)
    assert_equal [[west, south], [east, south], guards], world.lines_of_sight(guards, guards, gpu: gpu)
    assert_equal [west, south], world.who_sees([50, 0], guards, gpu: gpu)
    assert_equal [west], world.who_sees([50, 0], guards, range: 100, gpu: gpu)
    assert_equal guards, world.who_sees([50, 0], guards, ignore: :walls, gpu: gpu)
    assert_equal [[], [], []], world.lines_of_sight(guards, [], gpu: gpu)
    assert_raises(TypeError, "viewers") { world.lines_of_sight([:guard], guards, gpu: gpu) }
  end
end

[Vec2::ZERO, Vec2[3e9, -7e8]].each do |origin|
  test "the graphics card and the CPU agree with line_of_sight? around #{origin}" do
    start :clutter, origin: origin
    points = Array.new(160) { |index| origin + (index.even? ? [rand(64) * 8, rand(64) * 8] : [rand * 512, rand * 512]) }
    expected = points.map { |from| points.select { |to| world.line_of_sight?(from, to) } }
    assert expected.sum(&:size).between?(2000, 20_000)
    assert expected == world.lines_of_sight(points, points), "the CPU differs"
    assert expected == world.lines_of_sight(points, points, gpu: true), "the graphics card differs"
  end
end

test "looking on the graphics card leaves the picture as it was" do
  start :yard
  world.spawn(at: [50, 50]) { render :circle, color: :red }
  before = screenshot
  world.who_sees([50, 0], world.all(:guard), gpu: true)
  assert before == screenshot
end
