game("Particles") { canvas 64, 64, mode: :pixel_perfect }

prefab(:chimney) { nil }
scene(:roof) { world(:topdown) { spawn :chimney, at: [32, 32] } }

def chimney = world.first

test "an emitter keeps to its rate, and stops when it is off or its object is gone" do
  start :roof
  emitter = chimney.emitter(rate: 30, life: 2)
  wait 1
  assert_equal 30, world.particle_count
  emitter.on = false
  wait 0.2
  emitter.burst count: 5
  assert_equal 35, world.particle_count
  emitter.on = true
  chimney.destroy
  wait 2.1
  assert_equal 0, world.particle_count
  refute emitter.alive?
end

test "colour and size change over a particle's life" do
  start :roof
  world.burst [32, 32], count: 1, speed: 0, life: 1, size: 4, end_size: 36, colors: [[255, 0, 0], [0, 0, 255]]
  assert_equal [[255, 0, 0, 255], [0, 0, 0, 255]], [screenshot[32, 32], screenshot[36, 32]]
  wait 0.5
  picture = screenshot
  [128, 0, 128].zip(picture[41, 32]) { |expected, actual| assert_in_delta expected, actual, 1 }
  assert_equal [0, 0, 0, 255], picture[43, 32]
end

test "an emitter turns with its object" do
  start :roof
  chimney.rotation = 90
  chimney.emitter(on: false, offset: [10, 0], angle: 0, speed: 20, life: 9, size: 4).burst count: 1
  wait 0.5
  assert_equal [255, 255, 255, 255], screenshot[32, 52]
end

test "particles leave the game's state alone" do
  start :roof
  wait 0.5
  plain = state_hash
  start :roof
  chimney.emitter rate: 100
  wait 0.5
  assert_equal plain, state_hash
end

test "a mistake adds nothing" do
  start :roof
  assert_raises(ArgumentError, "speed") { chimney.emitter sped: 3 }
  assert_raises(ArgumentError, "from 1 to 16") { chimney.emitter colors: [] }
  assert_raises(ArgumentError, "rate") { world.burst [0, 0], rate: 3 }
  wait 0.5
  assert_equal [[], 0], [chimney.emitters, world.particle_count]
end
