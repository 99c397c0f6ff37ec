# Which objects a loaded game has, and in what state.
require_relative "support"

class Archer < Entity
  attr_accessor :bow, :target

  def setup(strength: 3)
    @strength = strength
    sprite Image.new(64, 16), frame: 16, states: { idle: 0, run: { frames: 1..3, fps: 10 } }
  end

  def power = @strength * sprite.size.x
end

prefab :arrow do |archer:|
  @damage = archer.power
end

prefab :quiver do |archer:|
  @room = archer.bow.size
end

class Barrel < Entity
  def destroy
    spawn :coin, value: :splinter
    super
  end
end

test "what was destroyed stays destroyed, and what was spawned later comes back" do
  scene_with_world { 3.times { |index| spawn :coin, value: index } }
  world.all[1].destroy
  world.spawn :coin, at: [5, 6], value: 9
  save_game :slot
  world.all.each(&:destroy)
  world.spawn :coin
  load_game :slot
  assert_equal([[1, 0], [3, 2], [4, 9]], world.all.map { |coin| [coin.id, variable(coin, :@value)] })
  assert_equal 5, world.spawn(:coin).id
end

test "an object keeps its transform, velocity, tags, sprite and body" do
  scene_with_world { spawn(:archer) { body :dynamic, circle: 4, rotate: true } }
  archer = world.first
  { position: [7.25, -3], rotation: 30, scale: [2, 3], z: 4, alpha: 0.5, visible: false, velocity: [6, 0] }
    .each { |name, value| archer.send(:"#{name}=", value) }
  archer.tag :angry
  archer.sprite.state = :run
  archer.sprite.flip_x = true
  archer.body.spin = 90
  step 7
  archer.body.enabled = false
  describe = lambda do |one|
    [one.position, one.rotation, one.scale, one.z, one.alpha, one.visible, one.velocity, one.tags, one.sprite.state,
     one.sprite.index, one.sprite.flip_x, one.body.spin, one.body.enabled]
  end
  before = describe.call(archer)
  reload
  refute archer.alive?
  assert_equal before, describe.call(world.first)
end

test "what setups spawn, at any depth, is neither doubled nor lost" do
  scene_with_world { spawn :nest }
  later = world.spawn :nest, eggs: 3
  variable(later, :@eggs).first.destroy
  values = world.all(:coin).map { |coin| variable(coin, :@value) }
  2.times { reload }
  assert_equal [1, 2, 3, 4, 6, 7], ids
  assert_equal(values, world.all(:coin).map { |coin| variable(coin, :@value) })
  assert_equal [false, true, true], variable(world.all(:nest).last, :@eggs).map(&:alive?)
end

test "objects outlive the spawner whose setup made them" do
  prefab(:tree) { spawn :nest }
  scene_with_world { spawn :nest }
  2.times { world.spawn :tree }
  world.all(:nest).each(&:destroy)
  world.first(:tree).destroy
  before = ids
  2.times { reload }
  assert_equal [before, 6], [ids, world.count(:coin)]
end

test "a spawner may destroy itself in its setup" do
  prefab(:burst) { spawn :coin; destroy; spawn :coin }
  scene_with_world { spawn :burst }
  world.spawn :burst
  reload
  assert_equal [2, 3, 5, 6], ids
end

test "a setup that now makes fewer objects loses none" do
  scene(:camp) { |plan:| world { plan[:coins].times { spawn :coin, value: 4 } } }
  plan = { coins: 3 }
  start :camp, plan: plan
  plan[:coins] = 1
  save_game :slot
  load_game :slot
  assert_equal [1, 2, 3], ids
  reload
end

test "an object that a later version adds to a setup appears in an old save" do
  updated = false
  scene_with_world { spawn :coin; spawn :nest if updated }
  save_game :slot
  updated = true
  load_game :slot
  assert_equal [1, 3], [world.count(:nest), world.count(:coin)]
  reload
end

test "unnamed prefabs made by a setup are saved, and a later one raises with its line" do
  scene_with_world { 2.times { |index| spawn { @steps = index; on(:update) { @steps += 10 } } } }
  step 2
  world.first.destroy
  reload
  step
  assert_equal([31], world.all.map { |object| variable(object, :@steps) })
  world.spawn { @late = true }
  assert_raises(Wisp::StateError, "objects_test.rb:#{__LINE__ - 1}") { save_game :other }
  refute saved?(:other)
end

test "references lead to the restored objects, also in cycles and as keys" do
  scene_with_world { @first = spawn :archer }
  second = world.spawn :archer
  world.first.target = second
  second.target = { world.first => [scene, world] }
  reload
  first, second = world.all
  assert first.equal?(variable(scene, :@first))
  assert first.target.equal?(second)
  assert_equal [scene, world], second.target[first]
end

test "a reference to a destroyed object stays one" do
  scene_with_world { spawn :archer }
  victim = world.spawn :coin
  world.first.target = [victim, victim]
  victim.destroy
  step
  2.times { reload }
  one, other = world.first.target
  assert_equal [false, 2, true, true], [one.alive?, one.id, one.is?(:coin), one.equal?(other)]
  assert_raises(Wisp::StateError, "destroyed") { one.position }
end

test "a setup may use an argument that has been destroyed since" do
  scene_with_world
  archer = world.spawn :archer, strength: 5
  world.spawn :arrow, archer: archer
  archer.destroy
  step
  2.times { reload }
  assert_equal [[2], 80], [ids, variable(world.first, :@damage)]
end

test "a setup finds older objects as they were saved" do
  scene_with_world { spawn :archer }
  world.first.bow = "yew"
  world.spawn :quiver, archer: world.first
  reload
  assert_equal 3, variable(world.first(:quiver), :@room)
end

test "children come back attached" do
  prefab(:cart) { spawn :coin, parent: self, at: [10, 0] }
  scene_with_world
  cart = world.spawn :cart, at: [100, 100]
  world.spawn :coin, parent: cart, at: [0, 20]
  cart.position = [200, 100]
  cart.rotation = 90
  step
  reload
  cart = world.first(:cart)
  cart.x += 5
  step
  assert_in_delta [205, 110], cart.children.first.position
  assert_in_delta [185, 100], cart.children.last.position
  cart.destroy
  assert_equal 0, world.count
end

test "loading does not run a game's own destroy" do
  scene_with_world { spawn :barrel, parent: spawn(:barrel) }
  world.first.destroy
  reload
  assert_equal [3, 4], ids
end

test "scripts keep their variables and timers, whenever they were attached" do
  scene_with_world { spawn(:coin) { script Blink; script Blink, period: 9 } }
  world.first.scripts.last.remove
  wait 0.75
  world.first.script Blink, period: 0.4
  wait 0.3
  reload
  assert_equal [2, 0], world.first.scripts.map(&:blinks)
  wait 0.1
  assert_equal [2, 1], world.first.scripts.map(&:blinks)
end

test "a variable that cannot be saved is named, unless it is transient" do
  scene_with_world { spawn(:coin) { @path = -> { :fresh } } }
  assert_raises(TypeError, "@path of #<coin 1") { save_game :slot }
  world.first.transient :@path
  reload
  assert_equal :fresh, variable(world.first, :@path).call
end

test "tile edits, the camera and the light are kept" do
  scene_with_world do
    tilemap Grid.new(3, 1), tiles: { 0 => tile(Image.new(8, 8)), 1 => tile(Image.new(8, 8), solid: true) }
    spawn :coin, at: [50, 60]
  end
  world.tilemap[1, 0] = 1
  world.tilemap[-40, 3] = 1
  world.camera.follow world.first, lag: 0.5
  world.camera.zoom = 2
  world.ambient = "#102030"
  reload
  assert_equal([0, 1, 0, 1], [[0, 0], [1, 0], [2, 0], [-40, 3]].map { |x, y| world.tilemap[x, y] })
  refute world.line_of_sight?([4, 4], [20, 4])
  assert_equal [world.first, 2, [16, 32, 48, 255]], [world.camera.target, world.camera.zoom, world.ambient]
end
