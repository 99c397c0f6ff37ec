require_relative "arms"

# The player. All of its timing is kept in variables, so a game can be saved in the middle of a swing.
class Hero < Entity
  include Presence
  include Arms

  SPEED = 88
  DODGE = { speed: 230, seconds: 0.22, rest: 0.6 }.freeze
  HURT = { shove: 190, seconds: 0.18, safe: 0.9 }.freeze
  STRIDE = 0.28
  FOOTFALL_REACH = 90
  BLINKS_A_SECOND = 14
  # Where each way of facing starts in the sheet.
  FACINGS = { down: 0, up: 12, side: 24 }.freeze

  transient :@remark

  # @return [Symbol] :free, :attack, :dodge, :hurt or :dead
  attr_reader :state

  # @return [void]
  def setup
    @state = :free
    @facing = Vec2[0, 1]
    @elapsed = @safe = @winded = @stride = 0.0
    @figure = sprite("assets/hero.png", frame: [24, 24], offset: [0, -9], states: poses)
    cast_shadow 0
    body :dynamic, circle: 5, friction: 0, mass: 2, layer: :hero, sleep: false
    @torch = light(radius: run.torch_reach, color: "#ffb060", intensity: 1.25, flicker: 0.16, shadows: true,
                   softness: 3)
    on(:press, :attack) { |event| ask_to_attack(event.key) }
    on(:press, :dodge) { dodge }
    on(:press, :drink) { drink }
    on(:press, :swap) { swap_weapon }
    on(:press, :hood) { hood }
    on(:load) { @torch.radius = run.torch_reach }
    every(0.12) { shed_ember }
  end

  # @param dt [Float]
  # @return [void]
  def update(dt)
    @elapsed += dt
    @safe -= dt
    @winded -= dt
    @torch.radius += (run.torch_reach - @torch.radius) * dt * 6
    return finish if run.over?

    act(dt)
    show
  end

  # @return [Boolean]
  def can_dodge? = @winded <= 0 && [:free, :attack].include?(state)

  # @param damage [Integer]
  # @param from [Vec2] where the blow came from
  # @return [Boolean] false if it was dodged
  def hurt(damage, from)
    return false if @safe > 0 || run.over?

    run.hurt(damage)
    enter :hurt
    @safe = HURT[:safe]
    self.velocity = from.direction_to(position) * HURT[:shove]
    flinch
    true
  end

  # @param seconds [Float] for so long nothing hurts
  # @return [void]
  def protect(seconds)
    @safe = [@safe, seconds].max
  end

  # Floats a word over the hero, in place of the last one.
  # @param words [String]
  # @param color [String]
  # @return [void]
  def remark(words, color)
    @remark.visible = false if @remark&.alive?
    @remark = float(words, color)
  end

  # Shows that health was lost.
  # @return [void]
  def flinch
    sound :hurt
    sparkle Look::BLOOD
    shake 4
    emit :hero_hurt
  end

  private

  def poses
    states = {}
    FACINGS.each do |way, first|
      states[:"idle_#{way}"] = { frames: first..(first + 3), fps: 6 }
      states[:"walk_#{way}"] = { frames: (first + 4)..(first + 7), fps: 10 }
      states[:"attack_#{way}"] = { frames: (first + 8)..(first + 11), fps: 14, loop: false }
    end
    states.merge(hurt: { frames: 36..37, fps: 14, loop: false }, dead: { frames: 38..43, fps: 7, loop: false })
  end

  def enter(state)
    @state = state
    @elapsed = 0.0
  end

  def act(dt)
    case state
    when :free then wants_to_attack? ? begin_attack : walk(dt)
    when :attack then continue_attack
    when :dodge then enter :free if @elapsed >= DODGE[:seconds]
    when :hurt then enter :free if @elapsed >= HURT[:seconds]
    end
  end

  def walk(dt)
    self.velocity = input.direction * SPEED
    return if velocity.zero?

    @facing = velocity.normalize
    @stride += dt
    return if @stride < STRIDE

    @stride = 0.0
    sound :step
    emit :noise, scope: :world, at: position, reach: FOOTFALL_REACH
  end

  def dodge
    return if run.over? || !can_dodge?

    @facing = input.direction.normalize unless input.direction.zero?
    enter :dodge
    protect DODGE[:seconds] * 1.5
    @winded = DODGE[:rest]
    self.velocity = @facing * DODGE[:speed]
    spawn :flourish, at: position + [0, -4], kind: :puff
    sound :dodge
    deed :dodged
  end

  def drink
    return if run.over?

    result = run.drink
    return refuse(result) unless result == :healed

    sound :drink
    sparkle Look::BLOOD, count: 18
    remark t("float.healed"), Look::BLOOD
  end

  def hood
    run.toggle_hood
    deed :hooded
    sound :fire, pitch: run.hooded? ? 0.6 : 1.2
    notice(run.hooded? ? :hooded : :unhooded)
  end

  def shed_ember
    return if run.fuel.zero? || run.hooded? || run.over?

    world.burst position + [0, -18], count: 1, color: Look::GOLD, speed: 8..22, angle: 230..310, life: 0.5..1.1,
                                     size: 1, lit: false
  end

  def finish
    self.velocity = Vec2::ZERO
    return if state == :dead || run.outcome == :escaped

    enter :dead
    @figure.state = :dead
    @figure.alpha = 1
    @figure.rotation = 0
    tween @torch, 1.5, intensity: 0.5
    emit :run_ended, outcome: run.outcome
  end

  def show
    @figure.state = state == :hurt ? :hurt : :"#{motion}_#{way}"
    @figure.flip_x = way == :side && @facing.x < 0
    @figure.rotation = state == :dodge ? roll_angle : 0
    blinking = state != :dodge && @safe > 0 && (@safe * BLINKS_A_SECOND).floor.odd?
    @figure.alpha = blinking ? 0.55 : 1
  end

  # It turns by quarters, which keeps the pixels whole.
  def roll_angle
    quarters = (4 * @elapsed / DODGE[:seconds]).round
    quarters * (@facing.x < 0 ? -90 : 90)
  end

  def motion
    return :attack if state == :attack

    velocity.zero? ? :idle : :walk
  end

  def way
    return :side if @facing.x.abs >= @facing.y.abs - 0.1

    @facing.y < 0 ? :up : :down
  end
end
