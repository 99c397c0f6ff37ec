# The way out. It opens to the key, once the Warden is dead.
class Gate < Entity
  include Presence

  UNLOCK_REACH = 44
  THRESHOLD = 14
  POSES = { closed: 0, opening: { frames: 1..5, fps: 5, loop: false } }.freeze

  # @return [void]
  def setup
    @open = @refused = false
    look = { frame: [48, 48], offset: [0, -23], states: POSES }
    @layers = [sprite("assets/gate.png", **look), sprite("assets/gate_glow.png", lit: false, **look)]
    light radius: 170, color: "#fff3b0", intensity: 0, offset: [0, 4], shadows: true
    light radius: 52, color: "#ffc890", intensity: 0.55, offset: [0, -26]
  end

  # @return [Boolean]
  def open? = @open

  # @param _dt [Float]
  # @return [void]
  def update(_dt)
    return let_through if open?

    near = distance_to(hero) < UNLOCK_REACH
    try_lock if near
    @refused = near
  end

  private

  def try_lock
    return swing_open if scene.goal == :gate

    refuse(scene.goal == :key ? :gate_locked : :gate_guarded) unless @refused
  end

  def swing_open
    @open = true
    @layers.each { |layer| layer.state = :opening }
    sound :gate
    shake 3
    notice :gate_open
  end

  def let_through
    light.intensity = sprite.index * 0.4
    return if run.over? || !sprite.finished? || distance_to(hero) > THRESHOLD

    run.finish :escaped
    sound :treasure
    deed :escaped
    emit :run_ended, outcome: run.outcome
  end
end
