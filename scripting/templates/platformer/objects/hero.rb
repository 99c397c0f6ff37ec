# The fox. These numbers decide how the game feels: change one, and try it.
class Hero < Entity
  RUN_SPEED = 110      # pixels a second
  GRIP = 900           # how quickly he speeds up and stops on the ground
  AIR_GRIP = 650       # and in the air
  JUMP_SPEED = 325
  BOUNCE_SPEED = 190   # off a beetle, unless the button is held
  SHORT_JUMP = 0.45    # what is left of a jump's speed when the button is let go early
  FALL_GRAVITY = 1.4   # coming down faster than going up makes a jump feel crisp
  FASTEST_FALL = 340
  COYOTE_TIME = 0.1    # seconds after running off a ledge in which a jump still works
  JUMP_BUFFER = 0.12   # seconds before landing in which a press still counts

  WIDTH = 8
  HEIGHT = 16
  STEP = 5             # how far below his feet the ground may drop, and keep him on it
  RUN_OUT = -1         # a countdown has run out when it is below 0

  # @return [Vec2] where he comes back after a mishap
  attr_accessor :checkpoint

  # @return [void]
  def setup
    @checkpoint = position
    @on_ground = false
    @jumping = false
    @coyote_time = @jump_buffer = RUN_OUT

    sprite "hero.png", frame: 24,
                       states: { idle: { frames: 0..1, fps: 2 }, run: { frames: 2..5, fps: 12 }, rise: 6, fall: 7 }
    body :dynamic, box: [WIDTH, HEIGHT], friction: 0, sleep: false
    self.z = 1

    on(:press, :jump) { @jump_buffer = JUMP_BUFFER }
    on(:collide, :spikes) { hurt }
    on(:collide, :beetle) { |beetle| y < beetle.y - 4 ? stomp(beetle) : hurt }
  end

  # @param dt [Float] the seconds since the last frame
  # @return [void]
  def update(dt)
    ground = find_ground
    land if ground && !@on_ground
    @on_ground = !ground.nil?
    run(dt)
    ground ? follow(ground, dt) : fly
    jump_if_asked(dt)
    animate
    hurt if y > (world.tilemap.height * world.tilemap.tile_size.y) + HEIGHT
  end

  # @return [Boolean]
  def on_ground? = @on_ground

  # Throws him into the air, as a jump or a spring does.
  # @param speed [Numeric] pixels a second, upward
  # @return [void]
  def launch(speed)
    @coyote_time = @jump_buffer = RUN_OUT
    @on_ground = @jumping = false
    body.gravity = 1
    self.vy = -speed
    squash [0.75, 1.25]
  end

  private

  def feet = position + [0, HEIGHT / 2]

  # Looks down from both feet, and gives the higher hit, or nil in the air.
  def find_ground
    return if !@on_ground && vy < 0

    reach = @on_ground ? STEP : 1
    hits = [-WIDTH / 2, WIDTH / 2].filter_map do |side|
      world.raycast(feet + [side, -3], feet + [side, reach], ignore: self)
    end
    hits.min_by { |hit| hit.point.y }
  end

  def run(dt)
    wanted = input.axis(:left, :right) * RUN_SPEED
    change = (@on_ground ? GRIP : AIR_GRIP) * dt
    self.vx += (wanted - vx).clamp(-change, change)
  end

  # Moves along the slope, without gravity: so he neither slides down it nor flies off its top.
  def follow(ground, dt)
    slope = -ground.normal.x / ground.normal.y
    gap = ground.point.y - feet.y - 0.5
    body.gravity = 0
    self.vy = (vx * slope) + (gap / dt)
    sprite.offset = [0, slope.abs * 3] # a box touches a slope only with its corner
  end

  def fly
    body.gravity = vy > 0 ? FALL_GRAVITY : 1
    self.vy = [vy, FASTEST_FALL].min
    sprite.offset = [0, 0]
    return unless @jumping && !input.down?(:jump)

    @jumping = false
    self.vy *= SHORT_JUMP if vy < 0
  end

  # Two countdowns forgive a press that comes a little late or a little early.
  def jump_if_asked(dt)
    @coyote_time = @on_ground ? COYOTE_TIME : @coyote_time - dt
    if @jump_buffer >= 0 && @coyote_time >= 0
      launch JUMP_SPEED
      @jumping = true
      play Sounds::JUMP
    end
    @jump_buffer -= dt
  end

  def land
    world.burst feet, count: 6, angle: 180..360, speed: 10..35, life: 0.3, color: "#fff8ec"
    squash [1.25, 0.8]
    play Sounds::LAND
  end

  def squash(scale)
    sprite.scale = scale
    tween sprite, 0.15, scale: [1, 1]
  end

  def animate
    sprite.flip_x = vx < 0 if vx.abs > 1
    sprite.state = if @on_ground
                     vx.abs > 1 ? :run : :idle
                   else
                     vy < 0 ? :rise : :fall
                   end
  end

  def stomp(beetle)
    world.burst beetle, count: 14, color: "#ab7be0", gravity: [0, 200]
    beetle.destroy
    play Sounds::STOMP
    launch input.down?(:jump) ? JUMP_SPEED : BOUNCE_SPEED
  end

  def hurt
    world.burst self, count: 20, speed: 30..90, color: "#f99b3e"
    camera.shake
    play Sounds::HURT
    self.position = @checkpoint
    self.velocity = [0, 0]
    sprite.flash = :white
    after(0.3) { sprite.flash = nil }
  end
end
