# The parts of this lesson's game that are ready-made.
require_relative "kit"

FIRE = [:white, :yellow, :orange, :red].freeze
GROUND = 150 # the lander's y when its feet touch
SAFE_SPEED = 25
PAD_REACH = 18

prefab(:pad) { sprite "pad.png", frame: [44, 10], fps: 2 }

# @return [void]
def backstage
  usual_rules
  lander = world.first(:lander)
  lander.wrap_within [0, -1000, 320, 2000]
  sign -> { lander.alive? ? speed_report(lander) : "Speed 0" }
  sign(-> { "Fuel #{fuel_of(lander).to_f.clamp(0, 9999).ceil}" }, :top_right).set(visible: -> { !fuel_of(lander).nil? })
  on(:update) { touch_down(lander) if lander.alive? && lander.y >= GROUND }
end

# @param lander [Entity]
# @return [Numeric, nil]
def fuel_of(lander) = lander.instance_variable_get(:@fuel)

# @param lander [Entity]
# @return [String]
def speed_report(lander)
  speed = lander.velocity.length
  "Speed #{speed.round}#{"  TOO FAST" if speed > SAFE_SPEED}"
end

# @param lander [Entity]
# @return [void]
def touch_down(lander)
  return crash(lander) if lander.velocity.length > SAFE_SPEED

  on_pad = (lander.x - world.first(:pad).x).abs <= PAD_REACH
  play on_pad ? :powerup : :hit
  game_over on_pad ? "A perfect landing!" : "You missed the pad"
end

# @param lander [Entity]
# @return [void]
def crash(lander)
  world.burst lander, count: 120, speed: 20..110, life: 0.4..1, angle: 180..360, gravity: [0, 60], colors: FIRE
  world.camera.shake
  play :explosion
  lander.destroy
  after(1) { game_over "Too fast!" }
end
