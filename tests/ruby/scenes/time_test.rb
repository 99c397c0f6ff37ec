# Timers, tweens and sequences.

Dial = Struct.new(:level)

def frame = (scene.time * 60).round

test "after and every ring in exact frames, and do not drift" do
  rings = Hash.new { |hash, key| hash[key] = [] }
  start do
    after(0.1) { rings[:after] << frame }
    after(0) { rings[:soon] << frame }
    every(0.025) { rings[:every] << frame }
    every(0.001) { rings[:fast] << frame }
  end
  wait 10
  assert_equal [[6], [1], [2, 3, 5, 6]], [rings[:after], rings[:soon], rings[:every].first(4)]
  assert_equal [400, 600], [rings[:every].size, rings[:fast].size]
end

test "timers that are due together ring oldest first, and may cancel each other or themselves" do
  log = []
  start do
    @often = every(0.5) { log << :often; @often.cancel if time == 1 }
    after(1) { log << :second; @third.cancel }
    @third = after(1) { log << :third }
  end
  wait 3
  assert_equal [:often, :often, :second], log
end

test "time ends with its owner" do
  dial = Dial.new(0)
  start { world { spawn { nil } } }
  owner = world.first
  timers = [owner.after(1) { flunk "after" }, owner.every(1) { flunk "every" }, owner.tween(dial, 1, level: 60),
            owner.sequence { wait 1; flunk "sequence" }]
  wait 0.5
  owner.destroy
  wait 1
  assert_equal [[false] * 4, 30], [timers.map(&:alive?), dial.level]
end

test "a tween moves numbers, points and colours, and lands exactly" do
  log = []
  start do
    tween(rect(:box, size: 1, color: :black), 1, at: [60, 120], color: "#c86400", alpha: 0.1) { log << frame }
    tween rect(:eased, size: 1), 1, x: 100, ease: :out_quad
  end
  wait 0.5
  assert_equal [Vec2[30, 60], [100, 50, 0, 255], 75], [scene[:box].at, scene[:box].color, scene[:eased].x]
  wait 1
  assert_equal [Vec2[60, 120], 0.1, [60]], [scene[:box].at, scene[:box].alpha, log]
end

test "every ease starts at 0 and ends at 1" do
  Wisp::Ease::CURVES.each do |name, curve|
    assert_in_delta 0, curve.call(0.0), 1e-9, name.to_s
    assert_in_delta 1, curve.call(1.0), 1e-9, name.to_s
  end
end

test "a tween whose target is gone ends quietly" do
  start { world { spawn { render :rect } }; rect :box, size: 1 }
  targets = [world.first, world.first.render, scene[:box]]
  tweens = targets.map { |target| scene.tween(target, 1, alpha: 0) { flunk "it finished" } }
  world.first.destroy
  scene[:box].remove
  wait 2
  assert tweens.none?(&:alive?)
end

test "a sequence waits for seconds, timers, conditions and frames, also in loops" do
  log = []
  start do
    sequence do
      log << frame
      2.times { wait 0.5; log << frame }
      wait tween(Dial.new(0), 0.5, level: 1)
      log << frame
      wait { time >= 2 }
      wait
      log << frame
    end
  end
  wait 3
  assert_equal [0, 30, 60, 91, 121], log
end

test "a sequence may start in any handler, hold others, and end its own owner" do
  log = []
  start do
    world do
      spawn { on(:begin) { sequence { wait(sequence { wait 0.1; log << :inner }); destroy; wait 0; log << :late } } }
      spawn { sequence { loop { wait 0.1; emit :step } } }
    end
    on(:step) { sequence { wait 0.05; log << :step } }
  end
  emit :begin
  wait 0.25
  assert_equal [[:inner, :step, :step], 1], [log, world.count]
end

test "a sequence may change scenes" do
  scene(:ending) { text "The end" }
  start { sequence { wait 0.1; go :ending; wait 0.1; flunk "it went on" } }
  wait 1
  assert_text "The end"
end

test "wait belongs to the sequence's own block, not to a handler or a setup that it calls" do
  start { world(:side); on(:slow) { wait 1 } }
  assert_raises(Wisp::StateError, "only inside a sequence") { scene.wait 1 }
  [proc { emit :slow }, proc { spawn { wait 1 } }, proc { block { wait 1 } }, proc { script { wait 1 } }].each do |call|
    assert_raises(Wisp::StateError, "only inside a sequence") { scene.sequence { scene.instance_eval(&call) } }
  end
  assert_raises(Wisp::StateError, "plain loop") { scene.sequence { Class.new { Wisp::Sequence.pause(1, nil) } } }
end

test "an error in a sequence comes out of the frame with its line, and ends the sequence" do
  start { nil }
  broken = scene.sequence { wait 0.1; raise "snapped" }
  assert_includes assert_raises(RuntimeError, "snapped") { wait 1 }.backtrace.first, "time_test.rb:#{__LINE__ - 1}"
  refute broken.alive?
  wait 1
end

test "a mistake with time raises at its line" do
  start { rect :box, size: 1 }
  [-1, Float::NAN, Float::INFINITY, 1e300].each { |bad| assert_raises(ArgumentError) { scene.after(bad) { nil } } }
  assert_raises(TypeError, "seconds") { scene.every("1") { nil } }
  assert_raises(ArgumentError, "needs a block") { scene.after(1) }
  assert_raises(ArgumentError, ":out_quad") { scene.tween(scene[:box], 1, x: 1, ease: :out_qaud) }
  assert_raises(ArgumentError, "alpha") { scene.tween(scene[:box], 1, alpah: 1) }
  assert_raises(ArgumentError, "nil") { scene.tween(nil, 1, x: 1) }
  assert_raises(TypeError, "a number") { scene.tween(scene[:box], 1, x: Float::NAN) }
end

test "rand, shuffle and sample follow the seed" do
  draws = [1, 1, 2].map { |seed| srand seed; [rand, rand(1..100), (1..9).to_a.shuffle, (1..99).to_a.sample] }
  assert_equal draws[0], draws[1]
  draws[0].zip(draws[2]) { |one, other| refute_equal one, other }
end
