# world.save and world.load: the scene goes on while one world goes back.
require_relative "support"

scene :field do |coins: 2, value: 1|
  @score = 0
  world do
    coins.times { |index| spawn :coin, at: [index * 10, 0], value: value }
    @hero = spawn(at: [50, 50]) do
      @bells = 0
      @rings = 0
      body :sensor, circle: 5
      on(:bell, once: true) { @bells += 1 }
      every(1) { @rings += 1 }
      script Blink
    end
    @hero.on(:point) { @score += 1 }
    spawn :nest
  end
end

def hero = variable(scene, :@hero)
def summary = world.all.sort_by(&:id).map { |object| [object.id, object.position, variable(object, :@value)] }

test "objects go back, and the scene does not" do
  start :field
  later = world.spawn :coin, at: [3, 4], value: 7
  before = summary
  world.save :slot
  assert_equal [true, false], [world.saved?(:slot), saved?(:slot)]
  world.first(:coin).destroy
  world.first(:nest).destroy
  world.spawn :nest
  later.x = hero.x = 99
  emit :point
  step
  2.times { world.load :slot }
  assert_equal before, summary
  assert_equal [3, 50, 1], [later.x, hero.x, variable(scene, :@score)]
  emit :point
  assert_equal 2, variable(scene, :@score)
  reload
  assert_equal before, summary
end

test "timers, once-only handlers, scripts and variables go back too" do
  start :field
  wait 0.75
  world.save :slot
  wait 0.5
  emit :bell
  hero.scripts.first.remove
  hero.instance_variable_set(:@stunned, true)
  world.load :slot
  assert_equal([0, 0, nil], [:@bells, :@rings, :@stunned].map { |name| variable(hero, name) })
  2.times { emit :bell }
  wait 0.25
  assert_equal [1, 1, [2]], [variable(hero, :@bells), variable(hero, :@rings), hero.scripts.map(&:blinks)]
end

test "an unnamed prefab that was destroyed comes back as the same object" do
  start :field
  world.save :slot
  hero.destroy
  step
  world.load :slot
  assert_equal [true, Vec2[50, 50]], [hero.alive?, hero.position]
end

test "a world loads into a scene whose setup made other objects" do
  start :field, coins: 3, value: 5
  hero.x = 70
  before = summary
  world.save :slot
  [{ coins: 1, value: 5 }, { coins: 6, value: 2 }].each do |keywords|
    start :field, **keywords
    world.load :slot
    assert_equal [before, 70], [summary, hero.x]
    reload
    assert_equal before, summary
  end
end

test "named objects load into an empty world, even from its setup" do
  scene_with_world { spawn :nest; spawn :coin, value: 3 }
  before = summary
  world.save :slot
  start { world(:topdown).load :slot }
  assert_equal before, summary
end

test "an unnamed one cannot, and then nothing changes" do
  start :field
  world.save :slot
  scene_with_world { spawn :coin }
  assert_raises(Wisp::FileError, "only a setup can make") { world.load :slot }
  assert_equal [1], ids
end

test "a touch in progress neither begins again nor ends" do
  start :field
  log = []
  scene_with_world do
    spawn { body :sensor, circle: 5; on(:collide) { log << :collide }; on(:separate) { log << :separate } }
    spawn { body :sensor, circle: 5 }
  end
  step 2
  world.save :slot
  world.load :slot
  step 2
  assert_equal [:collide], log
end
