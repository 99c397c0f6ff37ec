# What all foes share: they lurk, notice the hero, hunt, wind up, strike and rest.
# A subclass names its row of CREATURES in `kind`, and says what its blow does in `strike`.
class Foe < Entity
  include Presence

  WIDEST = CREATURES.values.map { |creature| creature[:radius] }.max
  POSES = {
    idle: { frames: 0..5, fps: 6 }, move: { frames: 6..11, fps: 12 },
    wind_up: { frames: 12..17, fps: 6, loop: false }, attack: { frames: 18..23, fps: 6, loop: false },
    death: { frames: 24..29, fps: 9, loop: false }
  }.freeze
  THINK_SECONDS = 0.3
  # It gives up after so long without a sign of the hero.
  MEMORY = 7.0
  STAGGER_SECONDS = 0.22
  FLASH_SECONDS = 0.07
  # How much of a shove is left after each frame.
  SLIDE = 0.86
  ARRIVED = 8
  GLOWS = { calm: 0.15, angry: 0.6 }.freeze
  WARNING = "#ff3020".freeze

  transient :@searched

  # @return [Symbol] :lurk, :hunt, :wind_up, :strike, :rest, :stagger or :dying
  attr_reader :state
  # @return [Integer]
  attr_reader :health
  # @return [Float] the seconds left in this state
  attr_reader :left
  # @return [Array<Vec2>] where it means to walk
  attr_reader :route

  # @return [void]
  def setup
    tag :target
    @health = traits[:health]
    @state = :lurk
    @aim = Vec2[-1, 0]
    @route = []
    @left = @interest = @flash = 0.0
    dress
    body :dynamic, circle: radius, friction: 0, mass: traits[:mass], layer: :foes
    every(THINK_SECONDS + rand(0.05)) { think }
    on(:load) { show_health if health < traits[:health] }
    on(:noise) { |noise| hear(noise) } if traits[:sense] == :sound
  end

  # @return [Hash] its row of CREATURES
  def traits = CREATURES.fetch(kind)

  # @return [Integer]
  def radius = traits[:radius]

  # @return [Symbol] how it finds its way
  def solver = run.choices[:solver] == :own ? traits[:solver] : run.choices[:solver]

  # @return [Array<Vec2>] the places that its solver looked at, for the route that it is on
  def searched
    return [] unless @errand && route.size > 1

    @searched ||= scene.labyrinth.searched(*@errand, solver)
  end

  # @return [Boolean] whether it knows of the hero
  def awake? = state != :lurk && state != :dying

  # @param dt [Float]
  # @return [void]
  def update(dt)
    return if state == :lurk

    @left -= dt
    @flash -= dt
    @interest -= dt
    act
    show if alive?
  end

  # @param damage [Integer]
  # @param shove [Vec2]
  # @return [void]
  def hit(damage, shove)
    @health -= damage
    @flash = FLASH_SECONDS
    @interest = MEMORY
    sound :hit
    float damage, Look::PAPER
    sparkle traits[:glow]
    spawn :flourish, at: position + CHEST, kind: :spark
    shake 2
    body.impulse shove
    show_health
    return die if health <= 0

    enter(:stagger, STAGGER_SECONDS) if state == :lurk || !(traits[:poise] || committed?)
  end

  private

  def dress
    look = { frame: traits[:frame], offset: [0, -traits[:feet]], states: POSES }
    @figure = sprite("assets/#{kind}.png", **look)
    @eyes = sprite("assets/#{kind}_eyes.png", lit: false, **look)
    @glow = light(radius: radius * 5, color: traits[:glow], intensity: GLOWS[:calm], offset: CHEST)
    @gauge = script(Gauge)
    cast_shadow traits[:shadow]
  end

  def enter(state, seconds = 0.0)
    @state = state
    @left = seconds
  end

  def pace = run.pace
  def show_health = @gauge.show(health.fdiv(traits[:health]))
  def in_view?(reach) = distance_to(hero) <= reach && world.line_of_sight?(self, hero)
  def senses_hero? = in_view?(traits[:sense] == :sight ? run.torch_reach * 0.8 : traits[:range])

  # Once a blow is half wound up, only death stops it.
  def committed? = state == :strike || (state == :wind_up && left < traits[:wind_up] / 2)

  def think
    alert if state != :dying && senses_hero?
    return unless state == :hunt

    @route = in_view?(Float::INFINITY) ? [hero.position] : plan_route
  end

  # A route is followed to its end before the next is planned, or a roundabout solver would never arrive.
  def plan_route
    return @route if @route.size > 1

    @errand = [position, hero.position]
    @searched = nil
    scene.labyrinth.route(*@errand, solver)
  end

  def hear(noise)
    alert if state != :dying && distance_to(noise.at) <= noise.reach
  end

  def alert
    @interest = MEMORY
    return unless state == :lurk && !run.over?

    enter :hunt
    float "!", WARNING
    cry
  end

  def act
    return hunt if state == :hunt

    state == :strike ? keep_striking : self.velocity *= SLIDE
    advance if left <= 0
  end

  def advance
    case state
    when :wind_up then begin_strike
    when :strike then enter(:rest, traits[:rest] / pace)
    when :dying then vanish
    else enter :hunt
    end
  end

  def hunt
    return give_up if @interest <= 0 || run.over?
    return wind_up if in_view?(traits[:range])

    @route.shift if @route.any? && distance_to(@route.first) < ARRIVED
    @aim = direction_to(@route.first) if @route.any?
    self.velocity = @route.any? ? @aim * traits[:speed] * pace : Vec2::ZERO
  end

  def give_up
    enter :lurk
    @route = []
    self.velocity = Vec2::ZERO
  end

  def wind_up
    @aim = direction_to(hero)
    enter :wind_up, traits[:wind_up] / pace
    cry
  end

  def begin_strike
    enter :strike, traits[:strike]
    strike
  end

  def keep_striking
    self.velocity *= SLIDE
  end

  def die
    untag :target
    body.hits = :tiles
    enter :dying, POSES[:death][:frames].count.fdiv(POSES[:death][:fps])
    run.count_kill
    deed :"slew_#{kind}"
    leave_mark
    sound :slain
  end

  def vanish
    spawn :flourish, at: position + CHEST, kind: :puff
    traits[:gems].times { spawn :pickup, at: position + Vec2.from_angle(rand(360), rand(radius)), kind: :gem }
    destroy
  end

  def show
    pose, speed = pose_and_speed
    [@figure, @eyes].each do |layer|
      layer.state = pose
      layer.speed = speed
      layer.flip_x = @aim.x < 0
    end
    @figure.flash = @flash > 0 ? "#ffffffb0" : nil
    @glow.intensity = GLOWS[state == :wind_up ? :angry : :calm]
    show_warning
  end

  # The wind-up and the blow each last one second in POSES, and are stretched to fit.
  def pose_and_speed
    case state
    when :hunt then [:move, 1]
    when :wind_up then [:wind_up, pace / traits[:wind_up]]
    when :strike then [:attack, 1 / traits[:strike]]
    when :dying then [:death, 1]
    else [:idle, 1]
    end
  end

  # From 0, as the wind-up starts, to 1 as the blow falls.
  def wound = (1 - (left * pace / traits[:wind_up])).clamp(0, 1)

  # Marks the ground that the blow will cross.
  def show_warning
    @warning ||= render(:line, color: WARNING, width: 2, alpha: 0.75, lit: false)
    @warning.visible = state == :wind_up
    return unless @warning.visible

    @warning.from = @aim * radius
    @warning.to = @aim * (radius + (traits[:range].clamp(0, 56) * wound))
  end
end
