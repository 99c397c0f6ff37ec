# A creep on the road. What ails it is kept as the tick at which that ends, so nothing needs counting down.
class Creep
  # HP is a Float, and this much of it counts as none.
  CRUMB = 1e-6
  # A burn hurts once in so many ticks.
  BURN_BEAT = 10
  BURN_TICKS = Tuning.ticks(Gems::BURN_SECONDS)
  SLOW_TICKS = Tuning.ticks(Gems::SLOW_SECONDS)
  CURSE_TICKS = Tuning.ticks(Gems::CURSE_SECONDS)
  PURGE_TICKS = Tuning.ticks(Gems::PURGE_SECONDS)

  attr_reader :kind, :stats, :max_hp, :hp, :distance, :x, :y
  # @return [Float] where it was a tick ago, so that it can be drawn in between
  attr_reader :last_distance
  # @return [Tower, nil] the one that set it alight
  attr_reader :burner
  # @return [Float] the damage of the shots that are flying towards it
  attr_accessor :incoming
  # @return [Integer, nil] the tick of its next spell, if it casts any
  attr_accessor :casts_at
  # @return [Boolean] true once it has been slain or has reached the exit
  attr_accessor :gone

  # @param kind [Symbol] a key of CREEPS
  # @param road [Road]
  # @param toughness [Numeric]
  # @param distance [Numeric]
  def initialize(kind, road, toughness: 1, distance: 0)
    @kind = kind
    @stats = CREEPS.fetch(kind)
    @hp = @max_hp = @stats[:hp].to_f * toughness
    @undead = @stats.key?(:undead)
    @stride = @stats[:speed].to_f / Tuning::TICKS
    @xs = road.xs
    @ys = road.ys
    @end = road.length
    @slowed_until = @cursed_until = @burning_until = @frozen_until = @purged_until = @safe_until = 0
    @slow = @curse = @burn = @incoming = 0.0
    @warps = 0
    @last_distance = distance.to_f
    move_to(@last_distance)
  end

  # @param now [Integer] the tick
  # @return [Boolean] whether it has reached the exit
  def walk(now)
    @last_distance = @distance
    return false if now < @frozen_until

    move_to(@distance + (now < @slowed_until ? @stride * (1 - @slow) : @stride))
    @distance >= @end - CRUMB
  end

  # @return [Boolean]
  def dead? = @hp < CRUMB

  # @return [Integer] the HP that the player loses if it gets through
  def threat = [(@hp - CRUMB).ceil, 1].max

  # @param tower [Tower]
  # @return [Boolean]
  def immune_to?(tower) = @undead && !tower.holy?

  # @param now [Integer]
  # @return [Symbol, nil] the most striking of what ails it
  def ailment(now)
    if now < @frozen_until then :frozen
    elsif now < @slowed_until then :slowed
    elsif now < @burning_until then :burning
    elsif now < @cursed_until then :cursed
    end
  end

  # @param tower [Tower]
  # @param now [Integer]
  # @return [Float] what its own nature and state multiply a hit from that tower by
  def weakness(tower, now)
    return 0.0 if immune_to?(tower)

    traits = tower.traits
    factor = now < @cursed_until ? 1 + @curse : 1.0
    factor *= Tuning::HOLY_ON_UNDEAD if @undead
    factor *= Tuning::ARMOUR if @stats[:armoured] && !traits[:pierce]
    factor *= 1 + traits.fetch(:shatter, 0) if now < @slowed_until
    factor *= 1 + traits.fetch(:slayer, 0) if @stats[:giant]
    factor
  end

  # @param damage [Float]
  # @return [Float] the HP that it lost
  def hurt(damage)
    lost = damage < @hp ? damage : @hp
    @hp -= lost
    lost
  end

  # @param share [Float] of its whole HP
  # @param now [Integer]
  # @return [Boolean] whether that did it any good
  def heal(share, now)
    return false if now < @purged_until || @hp >= @max_hp

    @hp = [@hp + (@max_hp * share), @max_hp].min
    true
  end

  # Takes on the lasting effects of a hit. Of two slows, curses or burns, the stronger holds.
  # @param tower [Tower]
  # @param damage [Float] of the hit, before any weakness
  # @param now [Integer]
  # @return [void]
  def suffer(tower, damage, now)
    traits = tower.traits
    slow(traits[:slow], now) if traits[:slow]
    curse(traits[:curse], now) if traits[:curse]
    ignite(tower, damage * traits[:burn], now) if traits[:burn] && !immune_to?(tower)
    @purged_until = now + PURGE_TICKS if traits[:holy]
  end

  # Freezes it or throws it back, if the gem does that and the creep has got over the last time.
  # @param traits [Hash{Symbol => Object}]
  # @param now [Integer]
  # @return [Symbol, nil] :frozen or :warped
  def stagger(traits, now)
    return if now < @safe_until || @stats[:steadfast]
    return unless traits[:freeze] || (traits[:warp] && @warps < Gems::MOST_WARPS)

    @safe_until = now + Tuning.ticks(Gems::RESPITE_SECONDS)
    traits[:freeze] ? freeze_for(traits[:freeze], now) : warp(traits[:warp])
  end

  # @param now [Integer] a tick on the BURN_BEAT
  # @return [Float, nil] the damage of its burn, if it has one
  def scorch(now) = (@burn if now < @burning_until)

  private

  def move_to(distance)
    @distance = distance
    index = distance < @end ? distance.to_i : @end
    @x = @xs[index]
    @y = @ys[index]
  end

  def slow(share, now)
    return if now < @slowed_until && share < @slow

    @slow = share
    @slowed_until = now + SLOW_TICKS
  end

  def curse(share, now)
    share *= Tuning::SOULFORGE_ON_UNDEAD if @undead
    return if now < @cursed_until && share < @curse

    @curse = share
    @cursed_until = now + CURSE_TICKS
  end

  def ignite(tower, total, now)
    each_beat = total * BURN_BEAT / BURN_TICKS * (@undead ? Tuning::HOLY_ON_UNDEAD : 1)
    return if now < @burning_until && each_beat < @burn

    @burn = each_beat
    @burner = tower
    @burning_until = now + BURN_TICKS + 1
  end

  def freeze_for(seconds, now)
    @frozen_until = now + Tuning.ticks(seconds) + 1
    :frozen
  end

  def warp(pixels)
    @warps += 1
    @last_distance = [@distance - pixels, 0.0].max
    move_to(@last_distance)
    :warped
  end
end
