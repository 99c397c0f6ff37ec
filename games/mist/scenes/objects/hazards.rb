# A plate of spikes that rise in a rhythm, and stab whoever is on it, foes too.
class Spikes < Entity
  include Presence

  # When each part of the rhythm starts, in seconds, and when it all starts again.
  PEEP = 1.7
  STAB = 2.3
  PERIOD = 2.9
  HALF_SIDE = 16
  DAMAGE = 2
  # Farther from the hero than this, they stand still.
  AWAKE = 320

  # @return [Float] seconds into the rhythm
  attr_reader :phase

  # @param phase [Float]
  # @return [void]
  def setup(phase:)
    @phase = phase
    sprite "assets/spikes.png", frame: [32, 40], offset: [0, -4], z: -1,
                                states: { hidden: 0, peeping: 1, out: { frames: 2..3, fps: 20, loop: false } }
  end

  # @param dt [Float]
  # @return [void]
  def update(dt)
    return if distance_to(hero) > AWAKE

    @phase = (phase + dt) % PERIOD
    change_to(pose) if sprite.state != pose
    hero.hurt(DAMAGE, position) if phase >= STAB && under?(hero)
  end

  # @param object [Entity]
  # @return [Boolean]
  def under?(object) = (object.x - x).abs < HALF_SIDE && (object.y - y).abs < HALF_SIDE

  private

  def pose
    return :hidden if phase < PEEP

    phase < STAB ? :peeping : :out
  end

  def change_to(pose)
    sprite.state = pose
    return if distance_to(hero) > run.torch_reach

    sound :click if pose == :peeping
    stab if pose == :out
  end

  def stab
    sound :spikes
    world.within(position, HALF_SIDE * 2, :foe).each do |foe|
      foe.hit(DAMAGE, Vec2::ZERO) if foe.awake? && under?(foe)
    end
  end
end

# The bars of a vault. Opening them uses up an iron key.
class Door < Entity
  include Presence

  # By the way that the bars run.
  SHAPES = { across: { box: [48, 6], offset: [0, -12] }, along: { box: [6, 48], offset: [0, -11] } }.freeze

  # @param lie [Symbol] a key of SHAPES
  # @param keyhole [Boolean] without one, only `open` lets the hero by
  # @return [void]
  def setup(lie:, keyhole: true)
    sprite "assets/door_#{lie}.png", offset: SHAPES[lie][:offset]
    light radius: 40, color: "#c2c7d2", intensity: 0.45, offset: CHEST
    body :kinematic, box: SHAPES[lie][:box], layer: :tiles
    on(:collide, :hero) { keyhole ? unlock : refuse(:door_waits) }
  end

  # @return [void]
  def open
    sound :gate, pitch: 1.6
    sparkle Look::PAPER, count: 24
    spawn :flourish, at: position + CHEST, kind: :puff
    destroy
  end

  private

  def unlock
    return refuse(:door_locked) unless run.use(:iron_key)

    notice :door_open
    open
  end
end
