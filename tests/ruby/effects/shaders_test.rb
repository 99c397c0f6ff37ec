game("Shaders") { canvas 64, 32, mode: :pixel_perfect }

RED = [255, 0, 0, 255].freeze
BLUE = [0, 0, 255, 255].freeze
BLACK = [0, 0, 0, 255].freeze

# Only its top left quarter is painted.
FLAG = Image.new(8, 8).tap { |image| image.fill RED, [0, 0, 4, 4] }

scene :flags do
  world :topdown do
    [8, 24].each { |x| spawn(at: [x, 8]) { sprite FLAG } }
  end
  rect at: [0, 24], size: 8, color: RED
end

test "a sprite's shader changes that sprite alone, until it is removed" do
  start :flags
  effect = world.first.sprite.effect("shaders/wash.frag", color: BLUE, amount: 1)
  assert_equal([BLACK, BLUE, BLACK, RED], [[5, 5], [10, 5], [10, 10], [21, 5]].map { |pixel| screenshot[*pixel] })
  world.first.alpha = 0.5
  assert_in_delta 128, screenshot[10, 5][2], 1
  world.first.alpha = 1
  effect.remove
  assert_equal RED, screenshot[5, 5]
  refute effect.alive?
end

test "a world's shader leaves the interface alone, and a scene's does not" do
  start :flags
  over_world = world.effect("shaders/wash.frag")
  assert_equal [RED, RED], [screenshot[58, 5], screenshot[2, 26]]
  over_world.remove
  scene.root.effect "shaders/wash.frag"
  assert_equal [RED, BLACK, RED], [screenshot[58, 5], screenshot[2, 26], screenshot[61, 26]]
end

test "a uniform follows a lambda or a tween" do
  start :flags
  color = RED
  effect = scene.root.effect("shaders/wash.frag", color: -> { color })
  scene.tween effect, 0.5, amount: 1
  color = BLUE
  wait 0.5
  assert_equal BLUE, screenshot[30, 20]
  assert_equal [:color, :amount], effect.parameters
end

test "a mistake names the shader's file and line, or the nearest uniform" do
  start :flags
  assert_raises(ArgumentError, "amount") { world.effect "shaders/wash.frag", amuont: 1 }
  assert_raises(ArgumentError, "file of a shader") { world.first.sprite.effect :fog }
  world.first.sprite.effect "shaders/broken.frag"
  # Each driver has its own words for it.
  message = assert_raises(ArgumentError) { screenshot }.message
  assert message.match?(%r{shaders/broken.frag:3: .*brightness}), message
end

test "an image can be painted on, and a sprite shows it" do
  image = Image.new(16, 16, BLUE)
  start { world(:topdown) { spawn(at: [8, 8]) { sprite image } } }
  screenshot
  image.paint do |canvas|
    canvas.circle [12, 4], 3, color: RED
    canvas.image FLAG, at: [0, 8]
  end
  assert_equal([RED, RED, BLUE], [[12, 4], [1, 9], [12, 12]].map { |pixel| image[*pixel] })
  assert_equal RED, screenshot[12, 4]
  assert Image.capture == screenshot
  assert_raises(Wisp::StateError, "drawing") { image.paint { world.spawn { nil } } }
end

test "fog shows in the dark by its glow" do
  start do
    world :topdown do
      ambient :black
      @fog = effect :fog, density: 1, color: :white
    end
  end
  assert screenshot[32, 16][0] > 5
  scene.instance_variable_get(:@fog).glow = 0
  assert_equal BLACK, screenshot[32, 16]
end

test "a component lists the effects that it still has" do
  start { world(:topdown) }
  fog, bloom = [:fog, :bloom].map { |name| world.effect(name) }
  assert_equal [fog, bloom], world.effects
  fog.remove
  assert_equal [bloom], world.effects
end
