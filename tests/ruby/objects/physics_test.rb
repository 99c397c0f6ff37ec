# Bodies, touches and queries, as a game sees them.

def stone(**options) = tile(Image.new(16, 16), **options)

def floor_world(&inside)
  start do
    world :side, gravity: 900 do
      tilemap Grid.new([[1] * 50]), at: [0, 100], tiles: { 1 => stone(solid: true) }, friction: 0
      instance_exec(&inside)
    end
  end
end

prefab(:crate) { |**options| body :dynamic, box: [10, 10], **options }
prefab(:wall) { |**options| body :static, box: [10, 100], **options }
prefab(:zone) { body :sensor, circle: 5 }

test "a body falls, lands, and reports the touch once with its contact" do
  log = []
  floor_world { spawn(:crate, at: [50, 50]) { on(:collide) { |other, contact| log << [other.is?(:tiles), contact] } } }
  refute world.first.body.grounded?
  wait 1
  assert world.first.body.grounded?
  assert_in_delta 95, world.first.y, 0.6
  assert_equal [true], log.map(&:first)
  contact = log.first.last
  assert_in_delta [0, -1], contact.normal
  assert_in_delta 100, contact.point.y, 1
  assert_in_delta Math.sqrt(2 * 900 * 45), contact.velocity.y, 20
end

test "a box pushed along 50 floor tiles never snags or hops" do
  floor_world { spawn :crate, at: [8, 94] }
  wait 0.5
  crate = world.first
  height = crate.y
  180.times do
    crate.vx = 250
    step
    assert_in_delta 250, crate.vx, 0.01
    assert_in_delta height, crate.y, 0.05
  end
end

test "an impulse is mass times pixels a second, and gravity: scales the world's" do
  floor_world { spawn :crate, mass: 4, gravity: 0; spawn :crate, at: [50, -900], gravity: 0.5 }
  world.first.body.impulse [200, 0]
  wait 1
  assert_in_delta [50, 0], world.first.velocity
  assert_in_delta 450, world.all.last.vy, 0.1
end

test "move stops at solids, and position= teleports" do
  start { world { spawn :crate; spawn :wall, at: [50, 0] } }
  crate = world.first
  crate.move [200, 0]
  assert_in_delta 40, crate.x, 1
  crate.position = [200, 0]
  step
  assert_equal 200, crate.x
end

test "a kinematic body carries what stands on it, and a one-way body lets things up through" do
  floor_world do
    spawn(at: [100, 0]) { body :kinematic, box: [100, 10]; self.vx = 30 }
    spawn :crate, at: [100, -11]
    spawn(at: [500, 60]) { body :static, box: [100, 4], one_way: true }
    spawn(:crate, at: [500, 90]) { self.vy = -330 }
  end
  wait 2
  lift, rider, _ledge, jumper = world.all
  assert_in_delta lift.x, rider.x, 3
  assert_in_delta 53, jumper.y, 1
end

test "layer:, hits: and ignore: choose what meets" do
  start { world { spawn :wall, at: [50, 0], layer: :glass } }
  choices = [{}, { hits: :tiles }, { ignore: :glass }, { ignore: world.first }]
  crates = choices.each_with_index.map { |options, row| world.spawn :crate, at: [0, (row * 20) - 30], **options }
  crates.each { |crate| crate.vx = 100 }
  wait 1
  assert_equal([false, true, true, true], crates.map { |crate| crate.x > 50 })
end

test "a sensor moves by velocity, and meets tiles and other sensors" do
  log = []
  floor_world do
    spawn :zone, at: [50, 50]
    spawn(:zone, at: [50, 0]) do
      self.vy = 150
      on(:collide) { |other| log << [:collide, other.is?(:zone)] }
      on(:separate, :zone) { log << :separate }
    end
  end
  wait 1
  assert_equal [[:collide, true], :separate, [:collide, false]], log
  assert_in_delta 150, world.all.last.y, 0.01
end

test "a handler may destroy both bodies and spawn a third" do
  start do
    world do
      [0, 3].each do |x|
        spawn(:crate, at: [x, 0]) { on(:collide, :crate) { |other| [self, other].each(&:destroy); spawn :wall } }
      end
    end
  end
  step 3
  assert_equal [0, 1], [world.count(:crate), world.count(:wall)]
end

test "a coin that two touch at once is taken once" do
  takers = []
  start do
    world do
      spawn :zone
      [-7, 7].each { |x| spawn(:crate, at: [x, 0]) { on(:collide, :zone) { |coin| takers << self; coin.destroy } } }
    end
  end
  step 2
  assert_equal 1, takers.size
end

test "destroying what is touched ends the touch, while it can still be read" do
  log = []
  start { world { spawn(:zone) { on(:separate) { |other| log << other.x } }; spawn :zone, at: [3, 0] } }
  step
  world.all.last.destroy
  step 2
  assert_equal [3], log
end

test "rays, sight and paths go round solids" do
  start do
    world do
      tilemap Grid.new([[0, 1, 0], [0, 1, 0], [0, 0, 0]]), tiles: { 0 => stone, 1 => stone(solid: true) }
      spawn :wall, at: [200, 8]
    end
  end
  map = world.tilemap
  hit = world.raycast([8, 8], [300, 8])
  assert_equal map, hit.object
  assert_in_delta [16, 8], hit.point, 0.5
  assert_in_delta [-1, 0], hit.normal
  assert_equal world.first, world.raycast([8, 8], [300, 8], ignore: map).object
  assert_nil world.raycast([8, 8], [300, 8], ignore: [:tiles, :wall])
  assert_equal [false, true], [world.line_of_sight?([8, 8], [40, 8]), world.line_of_sight?([8, 40], [40, 40])]
  cells = world.path([8, 8], [40, 8]).map { |point| map.cell_at(point) }
  assert_equal [[0, 2], [1, 2], [2, 2], [2, 1], [2, 0]], cells.last(5)
  map[1, 2] = 1
  assert_equal [nil, Vec2[24, 40]], [world.path([8, 8], [40, 8]), map.center_of([1, 2])]
end
