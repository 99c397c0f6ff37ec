# A foe's missile. A well-timed blow knocks it out of the air.
class Bolt < Entity
  include Presence

  SPEED = 115

  # @param heading [Vec2]
  # @param damage [Integer]
  # @return [void]
  def setup(heading:, damage:)
    tag :target
    sprite "assets/bolt.png", frame: [24, 12], fps: 12, lit: false, rotation: heading.angle, offset: CHEST
    light radius: 34, color: "#41bcba", intensity: 0.45
    body :sensor, circle: radius, hits: [:tiles, :hero]
    self.velocity = heading * SPEED
    on(:collide, :tiles, :door) { burst }
    on(:collide, :hero) { |struck| burst if struck.hurt(damage, position) }
  end

  # @return [Integer]
  def radius = 3

  # @param _damage [Integer]
  # @param _shove [Vec2]
  # @return [void]
  def hit(_damage, _shove) = burst

  private

  def burst
    sparkle Look::SPIRIT
    sound :bite, pitch: 1.6
    destroy
  end
end

# What the firebrand throws. It lights the corridor as it flies.
class Ember < Entity
  include Presence

  SPEED = 210

  # @param heading [Vec2]
  # @param damage [Integer]
  # @param shove [Numeric]
  # @return [void]
  def setup(heading:, damage:, shove:)
    sprite "assets/ember.png", frame: [24, 12], fps: 14, lit: false, rotation: heading.angle, offset: CHEST
    light radius: 70, color: "#ff9440", flicker: 0.3
    body :sensor, circle: 4, hits: [:tiles, :foes, :default]
    self.velocity = heading * SPEED
    on(:collide, :tiles, :door) { burst }
    on(:collide, :target) do |target|
      target.hit(damage, heading * shove)
      burst
    end
  end

  private

  def burst
    sparkle Look::GOLD, count: 16
    sound :crack, pitch: 1.5
    destroy
  end
end
