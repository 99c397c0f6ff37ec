# How the hero attacks.
module Arms
  # The hero keeps so much of their speed during a swing.
  SWING_PACE = 0.4
  # Keys and sticks aim themselves at a foe that is no farther than this beyond the weapon's reach.
  AIM_HELP = 20
  CLASH_REACH = 170
  # A press that comes so long before the hero is ready still counts.
  PATIENCE = 0.15

  private

  def ask_to_attack(button)
    @pointing = button.start_with?("mouse")
    @asked_at = scene.time
  end

  def wants_to_attack? = input.down?(:attack) || (!@asked_at.nil? && scene.time - @asked_at <= PATIENCE)

  def begin_attack
    @facing = aim
    @weapon = run.weapons.first
    @landed = false
    enter :attack
    @figure.play :"attack_#{way}"
  end

  def continue_attack
    weapon = WEAPONS.fetch(@weapon)
    self.velocity = input.direction * Hero::SPEED * SWING_PACE
    strike(weapon) if !@landed && @elapsed >= weapon[:delay]
    enter :free if @elapsed >= weapon[:seconds]
  end

  def aim
    return (position + Presence::CHEST).direction_to(world.mouse) if @pointing

    foe = targets(run.weapon[:reach] + AIM_HELP, :foe).min_by { |each| distance_to(each) }
    return direction_to(foe) if foe

    input.direction.zero? ? @facing : input.direction.normalize
  end

  def strike(weapon)
    @landed = true
    emit :noise, scope: :world, at: position, reach: CLASH_REACH
    return throw_ember(weapon) if weapon[:fuel]

    show_blow(weapon)
    targets(weapon[:reach], :target).each do |target|
      target.hit(weapon[:damage], direction_to(target) * weapon[:shove]) if within_arc?(target, weapon[:arc])
    end
  end

  def within_arc?(target, degrees)
    turn = (direction_to(target).angle - @facing.angle) % 360
    [turn, 360 - turn].min <= degrees / 2
  end

  def show_blow(weapon)
    heavy = weapon[:trail] == :quake
    sound(heavy ? :slam : :swing, pitch: weapon[:trail] == :slash ? 1 : 1.4)
    shake 3 if heavy
    place = heavy ? position : position + Presence::CHEST + (@facing * weapon[:ahead])
    spawn :flourish, at: place, kind: weapon[:trail], angle: heavy ? 0 : @facing.angle
  end

  def throw_ember(weapon)
    return refuse(:no_fuel) if run.fuel < weapon[:fuel]

    run.spend_fuel(weapon[:fuel])
    sound :fire, pitch: 1.8
    spawn :ember, at: position, heading: @facing, damage: weapon[:damage], shove: weapon[:shove]
  end

  def swap_weapon
    return refuse(:one_weapon) if run.weapons.size == 1

    run.swap_weapon
    deed :swapped
    sound :spikes, pitch: 0.7
    remark t("thing.#{run.weapons.first}"), Look::PAPER
  end

  def targets(reach, filter)
    world.within(position, reach + Foe::WIDEST, filter).select do |target|
      target.is?(:target) && distance_to(target) <= reach + target.radius && world.line_of_sight?(self, target)
    end
  end
end
