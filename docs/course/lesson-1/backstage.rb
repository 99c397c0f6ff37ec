# The parts of this lesson's game that are ready-made.
require_relative "kit"

# @return [void]
def backstage
  usual_rules
  on :click do |event|
    color = [:cyan, :pink, :gold, :lime].sample
    world.burst event.position, count: 80, speed: 10..70, life: 0.6..1.2, gravity: [0, 30], color: color
    play :explosion, volume: 0.3, pitch: rand(1.0..2.0)
  end
end
