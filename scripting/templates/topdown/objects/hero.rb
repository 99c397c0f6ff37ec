# The player.
class Hero < Entity
  SPEED = 80         # pixels a second
  HEARTS = 3
  REACH = 14         # how far in front of her a swing lands
  SWING_TIME = 0.25  # seconds
  SAFE_TIME = 1.0    # seconds after a hit in which nothing can hurt her
  KNOCKBACK = 150

  # hero.png has a row of five frames for each way that she can face.
  STATES = {
    idle_down: 0, walk_down: { frames: 1..4, fps: 10 },
    idle_up: 5, walk_up: { frames: 6..9, fps: 10 },
    idle_side: 10, walk_side: { frames: 11..14, fps: 10 }
  }.freeze

  # @return [Integer]
  attr_reader :hearts

  # @return [void]
  def setup
    @hearts = HEARTS
    @facing = Vec2[0, 1]
    @busy_time = 0
    @safe_time = 0

    sprite "hero.png", frame: [16, 18], states: STATES, offset: [0, -3]
    body :dynamic, circle: 4, friction: 0
    on(:press, :attack) { swing if @busy_time <= 0 }
  end

  # @param dt [Float] the seconds since the last frame
  # @return [void]
  def update(dt)
    @busy_time -= dt
    @safe_time -= dt
    walk if @busy_time <= 0
    stay_on_the_map
    slime = world.within(position, 10, :slime).first
    hurt_by slime if slime && @safe_time <= 0
    sprite.alpha = @safe_time > 0 ? 0.6 : 1
  end

  private

  def walk
    direction = input.direction
    self.velocity = direction * SPEED
    moving = direction != Vec2[0, 0]
    face direction if moving
    sprite.state = :"#{moving ? "walk" : "idle"}_#{side_shown}"
  end

  def face(direction)
    @facing = direction.x.abs >= direction.y.abs ? Vec2[direction.x <=> 0, 0] : Vec2[0, direction.y <=> 0]
    sprite.flip_x = @facing.x < 0
  end

  def side_shown
    return "side" if @facing.y.zero?

    @facing.y > 0 ? "down" : "up"
  end

  def stay_on_the_map
    _left, _top, width, height = world.tilemap.bounds
    inside = Vec2[x.clamp(8, width - 8), y.clamp(12, height - 8)]
    self.position = inside unless position == inside
  end

  def swing
    @busy_time = SWING_TIME
    self.velocity = @facing * 20
    play Sounds::SWING
    spawn :slash, at: position + (@facing * 10) + [0, -2], angle: @facing.angle
    world.within(position + (@facing * REACH), REACH, :breakable).each { |thing| emit :struck, scope: thing }
  end

  def hurt_by(slime)
    @hearts -= 1
    @safe_time = SAFE_TIME
    @busy_time = 0.15
    self.velocity = slime.direction_to(self) * KNOCKBACK
    camera.shake
    play Sounds::HURT
    emit :hero_fell if @hearts.zero?
  end
end
