# Prefabs, their parts, and their end.

class Enemy < Entity
  def setup(hp: 1)
    @hp = hp
    tag :hostile
  end
end

class FireBall < Enemy
  attr_reader :hp
end

class Spin < Script
  attr_reader :seen

  def setup(every:)
    @seen = [self, owner, every]
  end

  def update(dt)
    owner.rotation += 60 * dt
  end
end

prefab(:coin) { |value: 1| @value = value }

def empty_world = start { world :topdown }

test "self is the object in a prefab, a block and their handlers, and the script in a script" do
  seen = []
  prefab(:probe) { seen << self; on(:update) { seen << self }; after(0) { seen << self } }
  empty_world
  probe = world.spawn(:probe) { seen << self }
  script = probe.script Spin, every: 2
  wait 1
  assert_equal [[probe], [script, probe, 2]], [seen.uniq, script.seen]
  assert_in_delta 60, probe.rotation
end

test "a class registers by its name, and a block defines no constant" do
  empty_world
  assert_equal [2, 1], [world.spawn(:fire_ball, hp: 2).hp, world.spawn(FireBall).hp]
  assert_equal [Entity, false], [world.spawn(:coin).class.superclass, Object.const_defined?(:Coin)]
  unnamed = Array.new(2) { world.spawn { nil } } << world.spawn { nil }
  assert_equal [2, 1], unnamed.group_by(&:class).values.map(&:size)
end

test "a filter matches a prefab, its superclass or a tag" do
  empty_world
  ball, coin = world.spawn(:fire_ball, at: [3, 4]), world.spawn(:coin, at: [30, 40])
  [:fire_ball, :enemy, :hostile, Enemy].each { |filter| assert_equal [ball], world.all(filter) }
  ball.untag :hostile
  assert_equal [false, [ball, coin]], [ball.is?(:hostile), world.all(:coin, :enemy)]
  assert_equal [[ball], [ball, coin], [coin]], [world.within([0, 0], 5), world.within(ball, 45),
                                                world.within(ball, 45, :coin)]
end

test "a point is given as an array or a Vec2, and read as a frozen Vec2" do
  empty_world
  coin = world.spawn :coin, at: Vec2[1, 2]
  coin.position += [1, 1]
  assert_equal [Vec2, true, 2, 3], [coin.position.class, coin.position.frozen?, coin.x, coin.y]
end

test "velocity moves an object without a body, which may bounce or wrap" do
  empty_world
  plain, bouncer, wrapper = Array.new(3) { world.spawn(at: [90, 50]) { self.vx = 60 } }
  bouncer.bounce_within [0, 0, 100, 100]
  wrapper.wrap_within [0, 0, 100, 100]
  wait 0.5
  assert_equal([120, 80, 20], [plain, bouncer, wrapper].map { |each| each.x.round })
  assert_equal(-60, bouncer.vx)
end

test "a part's verb adds it with arguments, and returns it without" do
  empty_world
  coin = world.spawn :coin
  [:sprite, :render, :light, :body].each do |part|
    refute coin.has?(part)
    assert_raises(Wisp::StateError, "has?(:#{part})") { coin.send(part) }
  end
  first = coin.render :circle, radius: 3
  coin.render :rect, name: :bar, offset: [0, -9]
  coin.light radius: 20, name: :glow
  coin.body :sensor, circle: 2
  assert_equal [first, Vec2[0, -9], 20, :sensor], [coin.render, coin[:bar].offset, coin[:glow].radius, coin.body.type]
  assert_raises(ArgumentError, ":glow") { coin[:glwo] }
end

test "a sprite plays its states at their rates" do
  empty_world
  states = { idle: 0, run: { frames: 1..4, fps: 10 }, hurt: { frames: [5, 6], fps: 4, loop: false } }
  sprite = world.spawn(:coin).sprite Image.new(56, 8), frame: [8, 8], states: states
  assert_equal :idle, sprite.state
  indices = Array.new(5) { sprite.state = :run; wait 0.1; sprite.index }
  assert_equal [1, 2, 3, 0, 1], indices
  sprite.state = :hurt
  wait 2
  assert_equal [1, true], [sprite.index, sprite.finished?]
  assert_raises(ArgumentError, ":run") { sprite.state = :rnu }
end

test "a destroyed object leaves queries at once, is readable until the frame ends, and then raises" do
  empty_world
  coin = world.spawn :coin, at: [1, 2]
  2.times { coin.destroy }
  assert_equal [false, [], [], 1], [coin.alive?, world.all, world.within([0, 0], 9), coin.x]
  step
  world.spawn :coin
  assert_raises(Wisp::StateError, "spawned at objects_test.rb:") { coin.x }
  assert_equal [nil, false, "#<coin 1 (destroyed)>"], [coin.destroy, coin.alive?, coin.inspect]
end

test "a child moves, turns and ends with its parent" do
  empty_world
  cart = world.spawn :coin, at: [100, 0]
  wheel = cart.spawn :coin, parent: cart, at: [10, 0]
  cart.y = 50
  cart.rotation = 90
  step
  assert_in_delta [100, 60], wheel.position
  assert_equal [90, cart, [wheel]], [wheel.rotation, wheel.parent, cart.children]
  cart.destroy
  refute wheel.alive?
end

test "spawn adds to the caller's own world" do
  start { world(:one, :side); world(:two, :topdown) { spawn { spawn :coin } } }
  scene.spawn :coin
  assert_equal [1, 2], [scene[:one].count, scene[:two].count]
end

test "a mistake in spawning raises with the nearest name, and leaves nothing behind" do
  prefab(:broken) { spawn :coin, parent: self; on(:news) { nil }; body :dynamic, circel: 3 }
  prefab(:endless) { spawn :endless }
  empty_world
  assert_raises(ArgumentError, ":coin") { world.spawn :coim }
  assert_raises(ArgumentError, ":value") { world.spawn :coin, valeu: 1 }
  assert_raises(ArgumentError, "a prefab without a name") { world.spawn(z: 1) { nil } }
  assert_raises(TypeError) { world.spawn :coin, at: "here" }
  assert_raises(ArgumentError, "circle") { world.spawn :broken }
  assert_raises(Wisp::LimitError, "within each other") { world.spawn :endless }
  assert_raises(Wisp::StateError, "use `spawn FireBall") { FireBall.new }
  assert_raises(RuntimeError) { scene.script { raise "half made" } }
  assert_equal [0, 0, []], [world.count, Wisp::Native.subscriptions, scene.scripts]
end

test "a world may be removed by one of its own objects" do
  start { world { spawn { on(:update) { world.remove } }; spawn { on(:update) { flunk "it ran" } } } }
  last = world.all.last
  step 2
  refute last.alive?
end

test "a camera starts at the origin, follows, zooms and keeps to its bounds" do
  empty_world
  camera = world.camera
  assert_equal [Vec2[640, 360], Vec2[0, 0]], [camera.position, camera.to_screen([0, 0])]
  hero = camera.follow world.spawn(:coin, at: [5000, 100])
  camera.zoom = 2
  step
  assert_equal [Vec2[660, 360], Vec2[5010, 100]], [camera.to_screen([5010, 100]), camera.to_world([660, 360])]
  camera.bounds = [0, 0, 5100, 5100]
  step
  assert_equal [4780, 180], camera.position
  hero.destroy
  step 2
  assert_equal [nil, Vec2[4780, 180]], [camera.target, camera.position]
end
