# How the hero attacks.
module Arms
  # The hero keeps so much of their speed during a swing.
  SWING_PACE = 0.4
  # Keys and sticks aim themselves at a foe that is no farther than this beyond the weapon's reach.
  AIM_HELP = 20
  CLASH_REACH = 170

  private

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
    sound :swing
    spawn :flourish, at: position + Presence::CHEST + (@facing * 11), kind: :slash, angle: @facing.angle
    emit :noise, at: position, reach: CLASH_REACH
    widest = Math.cos(weapon[:arc] * Math::PI / 360)
    targets(weapon[:reach], :target).each do |target|
      next if direction_to(target).dot(@facing) < widest

      target.hit(weapon[:damage], direction_to(target) * weapon[:shove])
    end
  end

  def targets(reach, filter)
    world.within(position, reach + Foe::WIDEST, filter).select do |target|
      target.is?(:target) && distance_to(target) <= reach + target.radius && world.line_of_sight?(self, target)
    end
  end
end
