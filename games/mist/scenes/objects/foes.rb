# A foe that crouches, and then leaps in a straight line.
class Leaper < Foe
  LEAP_SPEED = 200
  JAWS = 14

  private

  def strike = sound(:bite)

  def keep_striking
    self.velocity = @aim * LEAP_SPEED
    hero.hurt(traits[:damage], position) if distance_to(hero) < JAWS
  end
end

# Sees the torch, and runs the hero down by the shortest way.
class Hound < Leaper
  # @return [Symbol]
  def kind = :hound

  private

  def cry = sound(:growl, pitch: 1.3)
end

# Blind, but it hears footsteps through walls. A blow does not stop it.
class Spider < Leaper
  # @return [Symbol]
  def kind = :spider

  private

  def cry = sound(:chitter)
end

# Frail and fast. It hunts by ear, and weaves as it flies.
class Bat < Leaper
  WEAVE_DEGREES = 35
  WEAVE_RATE = 7

  # @return [Symbol]
  def kind = :bat

  private

  def cry = sound(:screech)

  def hunt
    super
    self.velocity = velocity.rotate(Math.sin((scene.time * WEAVE_RATE) + id) * WEAVE_DEGREES)
  end
end

# Keeps its distance and throws a slow bolt.
class Wraith < Foe
  # @return [Symbol]
  def kind = :wraith

  private

  def cry = sound(:wail)

  def strike
    sound :bolt
    spawn :bolt, at: position, heading: @aim, damage: traits[:damage]
  end
end

# Guards the gate. Its hammer crushes a circle of ground, and once it is half dead each blow throws out bolts too.
class Warden < Foe
  CRUSH_RADIUS = 28
  CRUSH_AHEAD = 22
  BOLTS = 8
  # It does not follow the hero farther than this from its post.
  LEASH = 150

  # @return [void]
  def setup
    super
    @post = position
    @edge = render(:circle, radius: CRUSH_RADIUS, outline: WARNING, outline_width: 2, lit: false, visible: false)
    @warning = render(:circle, color: "#c81020", lit: false, visible: false, alpha: 0.3)
  end

  # @return [Symbol]
  def kind = :warden

  # @return [Vec2] where the hammer will fall
  def mark = position + (@aim * CRUSH_AHEAD)

  private

  def cry = sound(:growl, pitch: 0.7)
  def enraged? = health <= traits[:health] / 2
  def pace = enraged? ? super * 1.2 : super
  def senses_hero? = super && hero.distance_to(@post) < LEASH

  # The HUD has a bar for it.
  def show_health = nil

  def think
    super
    @route = scene.labyrinth.route(position, @post, solver) if state == :hunt && hero.distance_to(@post) > LEASH
  end

  def strike
    sound :slam
    shake 6
    sparkle Look::GOLD, count: 30, at: mark
    spawn :flourish, at: mark, kind: :quake
    hero.hurt(traits[:damage], position) if hero.distance_to(mark) <= CRUSH_RADIUS
    return unless enraged?

    BOLTS.times do |index|
      heading = @aim.rotate((index + 0.5) * 360 / BOLTS)
      spawn :bolt, at: position + (heading * radius), heading: heading, damage: 1
    end
  end

  def die
    super
    shake 8
    notice :warden_slain
  end

  def show_warning
    [@edge, @warning].each do |circle|
      circle.visible = state == :wind_up
      circle.offset = @aim * CRUSH_AHEAD
    end
    @warning.radius = CRUSH_RADIUS * wound
  end
end
