# The torch lights it in passing. Beside a burning one, the torch uses no fuel.
class Brazier < Entity
  include Presence

  KINDLE_REACH = 22
  WARMTH = 40
  POSES = { cold: 0, burning: { frames: 1..6, fps: 10 } }.freeze

  # @param lit [Boolean]
  # @return [void]
  def setup(lit: false)
    @lit = lit
    look = { frame: [24, 32], offset: [0, -13], states: POSES }
    @layers = [sprite("assets/brazier.png", **look), sprite("assets/brazier_glow.png", lit: false, **look)]
    cast_shadow 0
    body :kinematic, circle: 4, hits: [:hero, :default] # Foes would be wedged between it and the wall.
    light radius: 105, color: "#ff8838", intensity: 0.8, flicker: 0.25, shadows: true, softness: 4
    show
    every(0.2) { lit? ? smoulder : kindle }
    on(:load) { show }
  end

  # @return [Boolean]
  def lit? = @lit

  private

  def show
    light.on = lit?
    @layers.each { |layer| layer.state = lit? ? :burning : :cold }
  end

  def smoulder
    return if distance_to(hero) > EARSHOT

    world.burst position + [0, -22], count: 1, color: Look::GOLD, speed: 10..26, angle: 245..295, life: 0.6..1.4,
                                     size: 1, lit: false
  end

  def kindle
    return if distance_to(hero) > KINDLE_REACH || run.fuel.zero?

    @lit = true
    show
    sound :fire
    sparkle Look::GOLD, count: 24
    notice :brazier
    deed :kindled
    leave_mark
  end
end

# It can be pushed, to block a corridor, or broken for what it holds.
class Crate < Entity
  include Presence

  STURDINESS = 3

  # @param holds [Symbol, nil] a kind of Pickup
  # @return [void]
  def setup(holds: nil)
    tag :target
    @holds = holds
    @health = STURDINESS
    sprite "assets/crate.png", frame: [16, 20], offset: [0, -4], states: { whole: 0, damaged: 1, broken: 2 }
    body :dynamic, box: [14, 11], mass: 3, damping: 12, friction: 0
    on(:load) { collapse if @health <= 0 }
  end

  # @return [Integer]
  def radius = 7

  # @param damage [Integer]
  # @param shove [Vec2]
  # @return [void]
  def hit(damage, shove)
    @health -= damage
    sound :crack
    world.burst position, count: 12, color: "#cc9a5e", speed: 30..90, life: 0.2..0.5, size: 1..2, drag: 4
    body.impulse shove
    sprite.state = :damaged
    return if @health > 0

    collapse
    deed :broke_crate
    leave_mark
    spawn :pickup, at: position, kind: @holds if @holds
  end

  private

  def collapse
    untag :target
    sprite.state = :broken
    self.z = -1
    self.velocity = Vec2::ZERO
    body.enabled = false
  end
end

prefab :mushrooms do |shape:|
  sprite "assets/decor.png", frame: [16, 16], frames: shape, z: -1
  sprite "assets/decor_glow.png", frame: [16, 16], frames: shape, z: -1, lit: false, alpha: 0.8
  light radius: 34, color: "#30c8c0", intensity: 0.55
end
