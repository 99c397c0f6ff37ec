# What is drawn, through OpenGL.

RED = [255, 0, 0, 255].freeze
GREEN = [0, 255, 0, 255].freeze
BLUE = [0, 0, 255, 255].freeze
BLACK = [0, 0, 0, 255].freeze

game("Pixels") { canvas 64, 48, mode: :pixel_perfect }

prefab(:square) { |color:, z: 0| self.z = z; render :rect, size: 10, color: color }

def sheet(*colors)
  Image.new(colors.size * 8, 8).tap do |image|
    colors.each_with_index { |color, index| image.fill(color, [index * 8, 0, 8, 8]) }
  end
end

def pixels(*points)
  picture = screenshot
  points.map { |x, y| picture[x, y] }
end

test "components are drawn by z and then in order, and a covered scene stays beneath" do
  scene(:cover) { rect at: [0, 30], size: 5, color: GREEN }
  start do
    rect size: 10, color: RED, z: 1
    rect size: 20, color: "#00ff00"
    rect at: [15, 15], size: 20, color: [0, 0, 255]
    rect size: 64, color: :white, visible: false
  end
  push :cover
  assert_equal [RED, GREEN, BLUE, BLACK, GREEN], pixels([9, 9], [10, 10], [16, 16], [40, 40], [2, 32])
end

test "a top-down world sorts by y within a z, and a side world by z alone" do
  { topdown: RED, side: GREEN }.each do |kind, front|
    start do
      world(kind) do
        spawn :square, at: [10, 14], color: RED
        spawn :square, at: [10, 10], color: GREEN
        spawn :square, at: [40, 10], color: BLUE, z: 1
        spawn :square, at: [40, 14], color: RED
      end
    end
    assert_equal [front, BLUE], pixels([10, 12], [40, 12]), kind.to_s
  end
end

test "a sprite shows frames of a grid, areas and files, centred and mirrored" do
  start do
    world do
      spawn(at: [4, 4]) { sprite sheet(RED, GREEN, BLUE), frame: [8, 8], fps: 2 }
      spawn(at: [20, 4]) { sprite sheet(RED, GREEN, BLUE), areas: [[16, 0, 8, 8], [0, 0, 8, 8]], fps: 2 }
      spawn(at: [36, 4]) { sprite files: [sheet(GREEN), sheet(BLUE)], fps: 2 }
      spawn(at: [8, 20]) { sprite sheet(RED, GREEN), flip_x: true }
    end
  end
  assert_equal [RED, BLACK, BLUE, GREEN, GREEN, RED], pixels([7, 7], [8, 8], [20, 4], [36, 4], [0, 20], [15, 20])
  wait 0.6
  assert_equal [GREEN, RED, BLUE], pixels([4, 4], [20, 4], [36, 4])
end

test "a canvas has its owner's coordinates" do
  start do
    on(:draw) { |canvas| canvas.rect [0, 0], 2, color: RED }
    block(at: [10, 10], size: 5) { on(:draw) { |canvas| canvas.rect [0, 0], 2, color: GREEN } }
    world { spawn(at: [30, 30]) { on(:draw) { |canvas| canvas.rect [0, 0], 2, color: BLUE } } }
  end
  assert_equal [RED, GREEN, BLUE, BLACK], pixels([1, 1], [11, 11], [31, 31], [29, 29])
  world.first.destroy
  step
  assert_equal [BLACK], pixels([31, 31])
end

test "the camera moves and enlarges the world, and not the interface" do
  start { world { camera.follow spawn(:square, at: [1e7, -1e7], color: RED) }; rect size: 2, color: GREEN }
  world.camera.zoom = 2
  step
  assert_equal [RED, BLACK, RED, BLACK, GREEN], pixels([22, 24], [21, 24], [41, 33], [42, 33], [1, 1])
end

test "a light brightens the dark, and a wall casts a shadow" do
  start do
    world do
      tilemap Grid.new([[0] * 8, [0] * 8, [0, 0, 0, 0, 0, 1, 0, 0], [0, 0, 0, 0, 0, 1, 0, 0], [0] * 8, [0] * 8]),
              tiles: { 0 => tile(sheet(:white)), 1 => tile(sheet(:white), solid: true) }
      ambient :black
      spawn(at: [32, 24]) { light radius: 60, color: RED, shadows: true }
    end
  end
  near, far, shaded = pixels([28, 24], [8, 24], [56, 24])
  assert near[0] > far[0] && far[0] > 20, [near, far].inspect
  assert_equal [0, BLACK], [near[1], shaded]
  assert_equal [true, 0], [world.light_at([8, 24]) > 0.05, world.light_at([56, 24])]
end

test "green tiles beside red ones in the sheet show no seam at any zoom" do
  [:pixel_perfect, :smooth].product([0.3, 1.37]).each do |mode, zoom|
    game("Pixels") { canvas 64, 48, mode: mode }
    start { world { tilemap Grid.new(40, 40), tiles: { 0 => tile(sheet(RED, GREEN, RED), 1, size: 8) } } }
    world.camera.position = [160.3, 160.7]
    world.camera.zoom = zoom
    step
    assert screenshot == Image.new(64, 48, GREEN), "#{mode} at #{zoom}"
  end
end

test "a followed walker does not jitter against the ground" do
  start do
    world do
      spawn :square, at: [30, 20], color: GREEN
      camera.follow(spawn(:square, color: RED, z: 1) { self.velocity = [13, 7] }, lag: 0.2)
    end
  end
  wait 5
  lefts = Array.new(30) do
    step
    picture = screenshot
    (0...64).find { |x| picture[x, 24] == RED }
  end
  assert_equal 1, lefts.uniq.size, lefts.inspect
end

test "a shake jolts the picture, leaves the camera in place, and dies away" do
  start { world(:topdown) { spawn(at: [32, 24]) { render :rect, size: 4, color: "#ff0000" } } }
  still = screenshot
  position = world.camera.position
  world.camera.shake 20, 0.25
  step
  assert_equal RED, still[32, 24]
  assert_equal BLACK, screenshot[32, 24]
  assert_equal position, world.camera.position
  wait 0.3
  assert still == screenshot
end
