# The part of a Battle in which towers choose a creep and strike it.
module Attacks
  # A shooting tower's missile. It follows its target, and lands at the tick `lands_at`.
  Shot = Struct.new(:tower, :target, :share, :fired_at, :lands_at, :expected)
  # A tower with nothing in range looks again after so many ticks.
  GLANCE = 2

  private

  def attack(tower)
    near = @crowd.near(tower.x, tower.y, tower.range)
    return tower.ready_at = @now + GLANCE if near.empty?

    # The fraction of a tick that is left over is kept, so that every bit of haste counts.
    since = @now - tower.ready_at < 1 ? tower.ready_at : @now
    tower.ready_at = since + (tower.cooldown * Tuning::TICKS)
    target = choose(tower, near)
    fire(tower, target, near, 1.0)
    echo(tower, target, near) if tower.traits[:echo]
  end

  def fire(tower, target, near, share)
    case tower.stats[:attack]
    when :shot then shoot(tower, target, share)
    when :pulse then pulse(tower, near, share)
    when :beam then beam(tower, target, near, share)
    when :arc then arc(tower, target, share)
    end
  end

  # A second, weaker attack: on another creep, if there is one.
  def echo(tower, first_target, near)
    living = near.reject(&:gone)
    return if living.empty?

    others = living.reject { |creep| creep.equal?(first_target) }
    fire(tower, choose(tower, others.empty? ? living : others), living, tower.traits[:echo])
  end

  # Creeps that the tower cannot hurt, or that shots in the air will slay, come last.
  def choose(tower, near)
    worthwhile = near.reject { |creep| creep.incoming >= creep.hp || creep.immune_to?(tower) }
    aim(tower, worthwhile.empty? ? near : worthwhile)
  end

  def aim(tower, choices)
    case tower.aim
    when :closest then closest(choices, tower)
    when :first then choices.max_by(&:distance)
    when :last then choices.min_by(&:distance)
    when :strongest then choices.max_by(&:hp)
    when :weakest then choices.min_by(&:hp)
    end
  end

  def closest(creeps, to) = creeps.min_by { |creep| Math.hypot(creep.x - to.x, creep.y - to.y) }

  def shoot(tower, target, share)
    flight = Math.hypot(target.x - tower.x, target.y - tower.y) / Tuning::SHOT_SPEED
    expected = tower.damage * share * target.weakness(tower, @now)
    target.incoming += expected
    @shots << Shot.new(tower, target, share, @now, @now + Tuning.ticks(flight) + 1, expected)
    note(:shot, @shots.last)
  end

  def fly_shots
    return if @shots.empty?

    landed, @shots = @shots.partition { |shot| shot.lands_at <= @now }
    landed.each do |shot|
      shot.target.incoming -= shot.expected
      strike(shot.tower, shot.target, shot.share)
      splash(shot.tower, shot.target, shot.share)
    end
  end

  def pulse(tower, near, share)
    note(:pulse, tower)
    splash(tower, choose(tower, near), share)
    near.each { |creep| strike(tower, creep, share) }
  end

  # Hits every creep on the line from the tower through its target.
  def beam(tower, target, near, share)
    angle = Math.atan2(target.y - tower.y, target.x - tower.x)
    cos = Math.cos(angle)
    sin = Math.sin(angle)
    note(:beam, tower, angle)
    near.each do |creep|
      across = creep.x - tower.x
      down = creep.y - tower.y
      ahead = (across * cos) + (down * sin) > 0
      strike(tower, creep, share) if ahead && ((down * cos) - (across * sin)).abs <= tower.stats[:width] / 2
    end
    splash(tower, target, share)
  end

  # Leaps from creep to creep, a little weaker each time.
  def arc(tower, target, share)
    stats = tower.stats
    chain = [target]
    stats[:jumps].times do
      last = chain.last
      following = closest(@crowd.near(last.x, last.y, stats[:leap]) - chain, last)
      following ? chain << following : break
    end
    note(:arc, tower, chain.map { |creep| [creep.x, creep.y] })
    chain.each_with_index { |creep, jumps| strike(tower, creep, share * (stats[:fade]**jumps)) }
    splash(tower, target, share)
  end

  # Each attack bursts once, around the creep that it was aimed at.
  def splash(tower, target, share)
    return unless tower.traits[:splash]

    note(:splash, tower, target)
    @crowd.near(target.x, target.y, Gems::SPLASH_RADIUS).each do |creep|
      strike(tower, creep, share * tower.traits[:splash]) unless creep.equal?(target)
    end
  end

  def strike(tower, creep, share)
    return if creep.gone

    damage = tower.damage * share
    dealt = damage * creep.weakness(tower, @now)
    dealt = creep.hp if finishing?(tower, creep, dealt)
    note(:hit, creep, tower, dealt)
    wound(creep, dealt, tower)
    return if creep.gone || !tower.gem

    creep.suffer(tower, damage, @now)
    staggered = creep.stagger(tower.traits, @now)
    note(staggered, creep) if staggered
  end

  def finishing?(tower, creep, dealt)
    share = tower.traits[:execute]
    share && dealt > 0 && !creep.stats[:steadfast] && creep.hp - dealt <= creep.max_hp * share
  end
end
