# What objects cost: to make, to keep and to collect.
WARM_UP = 30
FRAMES = 300
PICTURE = "icon.png".freeze

class Spark < Entity
  def setup
    sprite PICTURE, frame: [16, 16], frames: 0..3, fps: 8
    self.velocity = [rand(-50..50), rand(-50..50)]
  end
end

class Rock < Entity
  def setup = sprite(PICTURE, frame: [16, 16], frames: 0)
end

test "spawning and destroying" do
  start { world :topdown }
  sparks = []
  (WARM_UP + FRAMES).times do |frame|
    churn = lambda do
      sparks.each(&:destroy)
      sparks = Array.new(1000) { world.spawn(Spark, at: [rand(1280), rand(720)]) }
      step
    end
    frame < WARM_UP ? churn.call : measure("1,000 objects spawned and 1,000 destroyed", &churn)
  end
  assert_equal 1000, world.all(Spark).size
end

[0, 100_000].each do |count|
  test "#{count} still objects" do
    start { world :topdown }
    count.times do |index|
      world.spawn(Rock, at: [rand(2000..22_000), rand(20_000)])
      step if index % 10_000 == 0
    end
    step WARM_UP
    FRAMES.times { measure_frame("a frame with #{count} still objects off screen") }
    assert_equal count, world.all(Rock).size
  end
end

# Each piece of work makes a little garbage and takes microseconds, so the longest one is the longest pause.
test "collecting garbage" do
  kept = Array.new(1000) { Array.new(100) { |index| ["item #{index}"] } }
  FRAMES.times do
    slowest = 0
    1000.times do
      began = Wisp::Native.cpu_seconds
      10.times { |index| kept.sample[index] = ["item #{index}"] }
      slowest = [slowest, Wisp::Native.cpu_seconds - began].max
    end
    wisp_timings.add("the longest pause in 20,000 allocations, with 200,000 live objects", slowest)
    step
  end
  assert_equal 100_000, kept.sum(&:size)
end
