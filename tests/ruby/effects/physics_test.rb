# Chains, platforms, slopes, bullets and shape queries.

prefab(:crate) { |**options| body :dynamic, box: [10, 10], **options }
prefab(:slab) { |type: :static, size: [100, 10], **options| body type, box: size, **options }

def side_world(gravity: 600) = start { world :side, gravity: gravity }

test "a ball rolls to the bottom of a chain" do
  side_world
  world.spawn { body :static, chain: [[0, 0], [100, 100], [200, 0]] }
  ball = world.spawn(at: [40, 0]) { body :dynamic, circle: 5, damping: 2 }
  wait 5
  assert_in_delta [100, 100 - (5 * Math.sqrt(2))], ball.position, 1
end

test "a looped chain is hollow, and holds what is inside it" do
  side_world
  cage = world.spawn { body :static, chain: [[0, 100], [0, 0], [100, 0], [100, 100]], loop: true }
  crate = world.spawn(:crate, at: [50, 50])
  wait 1
  assert_in_delta 95, crate.y, 0.5
  assert_empty world.bodies_at([20, 20])
  assert_equal cage, world.raycast([20, 20], [-20, 20]).object
end

test "a chain cannot be dynamic, and only a chain can loop" do
  side_world
  object = world.spawn { nil }
  assert_raises(ArgumentError, "no inside") { object.body :dynamic, chain: [[0, 0], [9, 0]] }
  assert_raises(ArgumentError, "closes a chain") { object.body :static, box: 9, loop: true }
  refute object.has?(:body)
end

test "a jump passes up through a one-way platform, and lands on it" do
  side_world
  world.spawn(:slab, at: [0, 100], one_way: true)
  crate = world.spawn(:crate, at: [0, 130])
  crate.vy = -300
  wait 2
  assert_in_delta 90, crate.y, 0.5
  assert crate.body.grounded?
end

test "a moving platform carries what stands on it" do
  side_world
  lift = world.spawn(:slab, at: [0, 100], type: :kinematic)
  crate = world.spawn(:crate, at: [0, 90])
  wait 0.2
  lift.velocity = [40, -20]
  wait 2
  assert_in_delta [80, 60], lift.position, 0.01
  assert_in_delta [80, 50], crate.position, 1.5
end

test "friction decides whether a crate slides down a slope" do
  side_world
  crates = [0, 2].map do |friction|
    left = friction * 1000
    world.spawn(at: [left, 0]) { body :static, polygon: [[0, 0], [400, 200], [0, 200]], friction: friction }
    world.spawn(:crate, at: [left + 40, 12], friction: friction)
  end
  wait 1
  assert_in_delta 160, crates.first.x, 5
  assert_in_delta 2040, crates.last.x, 1
  assert crates.last.body.grounded?
end

test "a bullet hits a thin wall and a thin crate that it would cross in one frame" do
  side_world(gravity: 0)
  hits = []
  [[:static, 0], [:dynamic, 100]].each do |type, y|
    world.spawn(:slab, at: [200, y], size: [1, 40], type: type)
    bullet = world.spawn(at: [0, y]) { body :dynamic, circle: 1, fast: true }
    bullet.on(:collide) { |other| hits << other.body.type }
    bullet.vx = 3500
  end
  step 5
  assert_equal [:dynamic, :static], hits.sort
end

test "shape queries find bodies by their outline, with filters, and tiles" do
  side_world(gravity: 0)
  map = world.tilemap(Grid.new([[1]]), tiles: { 1 => tile(Image.new(16, 16, :red), solid: true) })
  slab = world.spawn(:slab, at: [100, 8])
  crate = world.spawn(:crate, at: [30, 8])
  assert_equal [slab], world.bodies_at([55, 8])
  assert_empty world.bodies_at([45, 8])
  assert_equal [map, slab, crate], world.bodies_in_circle(crate, 21)
  assert_equal [crate], world.bodies_in_circle(crate, 13)
  assert_equal [slab], world.bodies_in_box([0, 0, 60, 16], :slab)
  assert_raises(ArgumentError, "radius") { world.bodies_in_circle([0, 0], -1) }
end
