# The parts of this lesson's game that are ready-made.
require_relative "kit"

# Runs and jumps. A jump clears three tiles upwards, or four across.
class Fox < Entity
  SPEED = 105
  JUMP = 310
  GRACE = 0.1 # seconds after running off an edge in which a jump still works
  STATES = { idle: { frames: 0..1, fps: 2 }, run: { frames: 2..5, fps: 12 }, jump: 6, fall: 7 }.freeze

  # @return [void]
  def setup
    @start = position
    @in_air = 0
    self.z = 1
    sprite "fox.png", frame: 24, states: STATES, offset: [0, -1]
    body :dynamic, box: [8, 14], friction: 0, sleep: false
    on(:press, :up, :space) { jump if @in_air < GRACE }
    on(:collide, :spikes) { start_again }
  end

  # @param dt [Float]
  # @return [void]
  def update(dt)
    @in_air = body.grounded? ? 0 : @in_air + dt
    self.vx = input.axis(:left, :right) * SPEED
    sprite.flip_x = vx < 0 unless vx.zero?
    sprite.state = pose
    start_again if y > world.tilemap.bounds.last + 40
  end

  private

  def pose
    return vy < 0 ? :jump : :fall if @in_air > GRACE

    vx.zero? ? :idle : :run
  end

  def jump
    @in_air = GRACE
    self.vy = -JUMP
    play :jump, volume: 0.4
  end

  def start_again
    play :hit
    camera.shake
    self.position = @start
    self.velocity = [0, 0]
  end
end

prefab :coin do
  sprite "coin.png", frame: 16, fps: 10
  body :sensor, circle: 6
  on :collide, :fox do
    play :coin
    world.burst self, color: GOLD
    destroy
  end
end

prefab :spikes do
  sprite "tiles.png", frame: 16, states: { sharp: 29 }
  body :sensor, box: [12, 4], center: [0, 6]
end

prefab :flag do
  sprite "flag.png", frame: [32, 48], fps: 8, offset: [8, -16]
  body :sensor, box: [6, 48], center: [0, -16]
  on(:collide, :fox) { game_over "You made it in #{scene.time.round(1)} seconds!" }
end

# @return [void]
def backstage
  usual_rules
  coins = world.count(:coin)
  sign -> { "Coins #{coins - world.count(:coin)} of #{coins}" }
end
