# Timers, handlers and touches across a save.
require_relative "support"

prefab :wanderer do
  @turns = 0
  on(:gust) { |event| self.x += event.strength }
  every(rand(0.1..0.5)) { self.velocity = [rand(-60..60), rand(-60..60)]; @turns += 1 }
  every(0.5) { self.y += rand(10) }
  after(rand(1.0..3.0)) { spawn :wanderer, at: position; destroy }
  script Blink, period: 0.35
end

prefab :walker do
  @log = []
  body :sensor, circle: 5
  on(:collide) { @log << :collide }
  on(:separate) { @log << :separate }
end

test "a loaded game goes on exactly as the original did" do
  scene_with_world do
    8.times { spawn :wanderer, at: [rand(500), rand(500)] }
    spawn(at: [-900, 0]) { body :dynamic, circle: 4, damping: 0.5; self.vx = -80 }
    every(0.25) { emit :gust, strength: rand(5) }
  end
  wait 1.7
  save_game :slot
  futures = Array.new(2) do
    hashes = Array.new(4) { wait 1; state_hash }
    load_game :slot
    hashes
  end
  assert_equal futures.first, futures.last
  assert_equal 4, futures.first.uniq.size
end

test "a repeating timer fires once a period, however often the game is loaded" do
  start { @rings = []; every(1) { @rings << time } }
  wait 1.4
  2.times { reload }
  wait 2
  assert_equal [1, 2, 3], variable(scene, :@rings)
end

test "what has happened once does not happen again" do
  start do
    @log = []
    after(0.1) { @log << :after }
    on(:bell, once: true) { @log << :once }
    on(:bell, for: 0.5) { @log << :brief }
    sequence { wait 0.1; @log << :sequence }
  end
  wait 0.2
  emit :bell
  reload
  emit :bell
  wait 0.3
  emit :bell
  assert_equal [:after, :sequence, :once, :brief, :brief], variable(scene, :@log)
end

test "later timers and sequences end, and :load can start them again" do
  start { @log = []; on(:load) { after(0.1) { @log << :load } } }
  log = variable(scene, :@log)
  scene.after(0.1) { log << :timer }
  scene.sequence { wait 0.1; log << :sequence }
  reload
  wait 1
  assert_equal [[:load], []], [variable(scene, :@log), log]
end

test "a timer that one object's setup gives to another keeps its phase" do
  prefab(:trap) { bait = spawn(:coin); bait.after(1) { bait.destroy } }
  scene_with_world
  world.spawn :trap
  wait 0.5
  reload
  step 29
  assert_equal 1, world.count(:coin)
  step
  assert_equal 0, world.count(:coin)
end

test "a setup's tweens are as far along as they were, also when they were over" do
  start do
    tween rect(:curtain, size: 9), 0.5, alpha: 0
    tween rect(:banner, size: 9), 2, x: 120
    world { tween spawn(:coin), 0.5, x: 50 }
  end
  wait 1
  world.first.x = 7
  reload
  assert_equal [0, 60, 7], [scene[:curtain].alpha, scene[:banner].x, world.first.x]
  wait 1
  assert_equal 120, scene[:banner].x
end

test "a save still fits when a later version adds a handler before a timer" do
  updated = false
  start { @rung = false; on(:bell) { nil } if updated; after(1) { @rung = true } }
  wait 0.9
  save_game :slot
  updated = true
  load_game :slot
  wait 0.1
  assert variable(scene, :@rung)
end

test "a touch in progress does not begin again, and still ends" do
  scene_with_world { spawn :walker; spawn(at: [3, 0]) { body :static, circle: 5 } }
  step 2
  reload
  step 2
  assert_equal [:collide], variable(world.first, :@log)
  world.first.x = 100
  reload
  step 2
  assert_equal [:collide, :separate], variable(world.first, :@log)
end

test "a handler may save and load" do
  scene_with_world do
    spawn(:walker) do
      on(:collide) { |coin| coin.destroy; save_game :checkpoint }
      on(:press, :cancel) { load_game :checkpoint; self.x = 999 }
    end
    spawn(:coin, at: [3, 0]) { body :sensor, circle: 5 }
  end
  step 2
  press :cancel
  step 2
  assert_equal [[1], 0], [ids, world.first.x]
  assert_equal 1, variable(world.first, :@log).count(:collide)
end

test "setups run again with events, store writes and scene changes muted" do
  scene(:intro) { text "Welcome" }
  start do
    @heard = 0
    on(:arrived) { @heard += 1; store[:heard] = true }
    emit :arrived
    store[:visits] = store.fetch(:visits, 0) + 1
    push :intro
  end
  pop
  store.delete(:heard)
  reload
  assert_equal [1, 1, nil], [variable(scene, :@heard), store[:visits], store[:heard]]
  refute_text "Welcome"
end
