# What used to go wrong in a restore: sequences, setups that look around, and loads that fail half way.
require_relative "support"

prefab(:hunter) { @prey = world.first(:coin).position }
prefab(:guard) { @post = variable(scene, :@captain).position }

scene :siege do
  @log = []
  @wave = 0
  world do
    sequence do
      3.times do
        @wave += 1
        foes = Array.new(rand(1..4)) { wait 0.1; spawn :coin, value: @wave }
        wait { foes.none?(&:alive?) }
        @log << @wave
        wait 1
      end
    end
  end
end

# Each foe dies when it is half a second old.
def besiege(reloading)
  srand 5
  start :siege
  born = {}
  Array.new(400) do |frame|
    step
    world.all.each { |foe| foe.destroy if frame - (born[foe.id] ||= frame) >= 30 }
    step
    reload if reloading && (frame % 7).zero?
    [ids, variable(scene, :@log).dup]
  end
end

test "a setup's sequence goes on where it was, with the objects that it holds in locals" do
  undisturbed = besiege(false)
  assert_equal [1, 2, 3], undisturbed.last.last
  assert_equal undisturbed, besiege(true)
end

test "a sequence that waits for a tween keeps the tween's place, and what it showed" do
  start do
    banner = text(:banner, "one")
    sequence { wait tween(banner, 1, x: 60); banner.text = "two"; wait tween(banner, 1, x: 0); @done = true }
  end
  wait 1.5
  before = scene[:banner].x
  reload
  assert_equal ["two", before], [scene[:banner].text, scene[:banner].x]
  step 25
  refute variable(scene, :@done)
  step 10
  assert variable(scene, :@done)
end

test "an object's sequence keeps its place too, and one that saves the game does not repeat itself" do
  prefab(:lamp) { @blinks = 0; sequence { 2.times { wait 1; @blinks += 1; save_game :slot } } }
  scene_with_world
  world.spawn :lamp
  wait 1.2
  load_game :slot
  wait 5
  assert_equal 2, variable(world.first, :@blinks)
end

test "a setup may look up an object that has been destroyed since" do
  scene_with_world
  coin = world.spawn :coin, at: [3, 4]
  world.spawn :hunter
  coin.destroy
  step
  2.times { reload }
  assert_equal [[2], Vec2[3, 4]], [ids, variable(world.first, :@prey)]
end

test "or ask the scene for one" do
  scene_with_world
  scene.instance_variable_set(:@captain, world.spawn(:coin, at: [5, 6]))
  world.spawn :guard
  variable(scene, :@captain).destroy
  step
  2.times { reload }
  assert_equal [[2], false], [ids, variable(scene, :@captain).alive?]
end

test "if a setup raises during world.load, the world is as it was" do
  cursed = false
  prefab(:idol) { raise "cursed" if cursed }
  scene_with_world { spawn :nest }
  idol = world.spawn :idol
  world.save :slot
  [idol, world.first(:coin)].each(&:destroy)
  later = world.spawn :coin, at: [7, 8], value: 5
  world.first(:nest).x = 40
  step
  before = state_hash
  cursed = true
  assert_raises(RuntimeError, "cursed") { world.load :slot }
  assert_equal [before, Vec2[7, 8]], [state_hash, later.position]
  spark = world.spawn { @lit = true }
  assert_raises(RuntimeError, "cursed") { world.load :slot }
  assert spark.alive?
end

test "a setup that runs again sees its own writes to a database, and they are undone" do
  start do
    log = Database.open("log")
    log.transaction { log.query("DROP TABLE IF EXISTS runs"); log.query("CREATE TABLE runs (number)") }
  end
  Database.open("log").query("INSERT INTO runs VALUES (7)")
  reload
  assert_equal [{ number: 7 }], Database.open("log").query("SELECT * FROM runs")
end

test "words that the format uses are still only words" do
  values = [%w[symbol x], ["vec2", 1.5, 2.5], [["symbol"], ["vec2", 1.5]], { "ref" => "ref" }, Vec2[1e11, -0.5]]
  store[:value] = values
  assert_equal values, store[:value]
end
