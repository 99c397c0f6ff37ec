# What has ended is let go of.

class Pulse < Script
  def setup = every(100) { nil }
  def update(_dt) = nil
  def draw(_canvas) = nil
end

prefab :spark do |life: 0.05|
  render :text, -> { "spark" }
  body :sensor, circle: 4
  light radius: 5
  script Pulse
  [:update, :draw, :press, :click, :collide, :news].each { |name| on(name) { nil } }
  on(:news, for: 100, until: :dawn) { nil }
  sequence { wait 100 }
  tween self, 100, alpha: 0
  after(life) { destroy }
  spawn(parent: self) { after(100) { nil } }
end

scene :busy do
  after(100) { nil }
  world { 3.times { spawn :spark, life: 100 } }
  block(:panel) { button("Go") { nil }; on(:draw) { nil }; text -> { time } }
end

def footprint
  GC.start
  counts = ObjectSpace.count_objects
  [counts[:TOTAL] - counts[:FREE], Wisp::Native.subscriptions]
end

def assert_levels_off(&round)
  20.times(&round)
  objects, subscriptions = footprint
  200.times(&round)
  assert_in_delta objects, footprint.first, 100
  assert_equal subscriptions, footprint.last
end

test "spawning and destroying" do
  start :busy
  assert_levels_off { 2.times { world.spawn :spark }; step }
end

test "changing scenes" do
  assert_levels_off { go :busy; step; push :busy; step; pop }
end

test "adding and clearing components, and changing labels" do
  start :busy
  label = scene.text "label"
  assert_levels_off do |round|
    scene[:panel].clear.add { button("Go") { nil }; block { on(:draw) { nil } }; text -> { time } }
    10.times { |count| label.set(text: -> { "#{round} #{count}" }) }
    step
  end
end

test "starting and cancelling timers, handlers and scripts" do
  start :busy
  assert_levels_off do
    [scene.after(100) { nil }, scene.after(100) { nil }, scene.on(:update) { nil }, scene.on(:draw) { nil },
     scene.sequence { wait 100 }].each(&:cancel)
    scene.script(Pulse).remove
    step
  end
end

test "loading games and worlds" do
  start { world { spawn { on(:news) { nil } }; spawn(at: [9, 9]) { spawn { nil } } } }
  save_game :slot
  world.save :slot
  assert_levels_off { load_game :slot }
  assert_levels_off { world.all[1].destroy; world.load :slot }
end
