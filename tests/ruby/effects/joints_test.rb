prefab(:peg) { body :static, circle: 2 }
prefab(:weight) { body :dynamic, box: [180, 10], rotate: true }

scene :pendulum do
  world :side, gravity: 600 do
    @peg = spawn :peg
    @weight = spawn :weight, at: [100, 0]
  end
end

scene :bridge do
  world :side, gravity: 600 do
    @rope = spawn(:weight, at: [0, 50]).joint(:rope, spawn(:peg))
  end
  define_singleton_method(:rope) { @rope }
end

def weight = world.first(:weight)
def peg = world.first(:peg)

test "a rod keeps its length as it swings" do
  start :pendulum
  rod = weight.joint(:rod, peg)
  wait 0.75
  assert_in_delta 100, weight.distance_to(peg), 0.5
  assert weight.y > 95
  assert_in_delta weight.position, rod.anchors.first, 0.01
  assert_equal [rod], peg.joints
end

test "a rope is slack until it is at its length" do
  start :pendulum
  weight.position = [0, 20]
  weight.joint :rope, peg, length: 60
  wait 0.2
  assert_in_delta 33, weight.y, 1
  wait 1
  assert_in_delta 60, weight.y, 0.5
end

test "a spring stretches by what its frequency says" do
  start :pendulum
  weight.position = [0, 50]
  weight.joint :spring, peg, frequency: 1, damping: 1
  wait 3
  assert_in_delta 50 + (600 / ((2 * Math::PI)**2)), weight.y, 0.5
end

test "a hinge stops at its limit, a motor turns it, and a weld holds" do
  start :pendulum
  hinge = weight.joint(:hinge, peg, at: [0, 0], min_angle: -30, max_angle: 30)
  wait 2
  assert_in_delta 30, weight.rotation, 2.5
  hinge.motor(-20, torque: 1e6)
  wait 1
  assert_in_delta 10, weight.rotation, 2.5
  hinge.remove
  before = weight.position
  weight.joint :weld, peg
  wait 1
  assert_in_delta before, weight.position, 0.5
end

test "a joint ends with either body" do
  start :pendulum
  rod = weight.joint(:rod, peg)
  peg.destroy
  refute rod.alive?
  assert_empty world.joints
  assert_raises(Wisp::StateError, "removed") { rod.anchors }
end

test "a mistake names the nearest word, and adds no joint" do
  start :pendulum
  assert_raises(ArgumentError, "hinge") { weight.joint :hinje, peg }
  assert_raises(ArgumentError, "length") { weight.joint :rope, peg, lenght: 5 }
  assert_raises(ArgumentError, "two different") { weight.joint :rod, weight }
  assert_raises(Wisp::StateError, "need a body") { weight.joint(:rod, world.spawn { nil }) }
  assert_raises(TypeError, "an object") { weight.joint :rod, [0, 0] }
  assert_empty world.joints
end

test "a saved game keeps a joint that was made in play, with its limits" do
  start :pendulum
  weight.joint :hinge, peg, at: [0, 0], max_angle: 60
  wait 0.3
  before = state_hash
  save_game :slot
  load_game :slot
  assert_equal before, state_hash
  wait 2
  assert_in_delta 60, weight.rotation, 2.5
  assert_in_delta 100, weight.distance_to(peg), 0.5
end

test "a joint of the setup keeps its variable, and stays cut" do
  start :bridge
  save_game :whole
  scene.rope.remove
  save_game :cut
  load_game :whole
  assert_equal [scene.rope], world.joints
  load_game :cut
  refute scene.rope.alive?
end
