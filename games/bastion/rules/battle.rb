# One combat phase. It has no chance in it and moves in fixed ticks, so it ends the same at any speed.
class Battle
  include Attacks

  Arrival = Struct.new(:tick, :kind, :wave)
  # How far apart the pieces of a creep that splits land.
  SCATTER = 12

  # @return [Integer] the tick
  attr_reader :now
  # @return [Integer] which of the round's waves is coming, from 1
  attr_reader :wave
  attr_reader :shots, :slain, :leaked, :earned, :total
  # What has happened, as [name, details...], for whoever shows the battle. Nothing is noted while this is nil.
  # @return [Array<Array>, nil]
  attr_accessor :events

  # @param defence [Defence] which is paid for kills, and hurt by leaks
  # @param round [Mission::Round]
  def initialize(defence, round)
    @defence = defence
    @round = round
    @road = defence.mission.road
    @crowd = Crowd.new(@road)
    @towers = defence.towers.select(&:armed?)
    @towers.each { |tower| tower.ready_at = tower.dealt = 0 }
    @arrivals = timetable
    @total = @arrivals.size
    @shots = []
    @casters = []
    @now = @wave = @slain = @leaked = @earned = 0
  end

  # @return [Array<Creep>]
  def creeps = @crowd.creeps

  # @return [Integer] how many the round has
  def waves = @round.waves.size

  # @return [Boolean]
  def over? = @arrivals.empty? && creeps.all?(&:gone)

  # @return [void]
  def tick
    @now += 1
    creeps.each { |creep| leak(creep) if !creep.gone && creep.walk(@now) }
    arrive(@arrivals.shift) while @arrivals.any? && @arrivals.first.tick <= @now
    @crowd.refile
    burn if (@now % Creep::BURN_BEAT).zero?
    cast_spells
    fly_shots
    @towers.each { |tower| attack(tower) if tower.ready_at <= @now }
  end

  # Adds a creep that is not on the timetable.
  # @param kind [Symbol]
  # @param distance [Numeric]
  # @return [Creep]
  def summon(kind, distance)
    @total += 1
    enter(kind, distance)
  end

  private

  def timetable
    seconds = 0
    @round.waves.each_with_index.flat_map do |wave, index|
      start = seconds
      seconds += ((wave.creeps.size - 1) * wave.gap) + Tuning::WAVE_PAUSE
      wave.creeps.each_with_index.map do |kind, place|
        Arrival.new(Tuning.ticks(start + (place * wave.gap)) + 1, kind, index + 1)
      end
    end
  end

  def note(*event) = @events&.push(event)

  def arrive(arrival)
    note(:wave, arrival.wave) if arrival.wave > @wave
    @wave = arrival.wave
    enter(arrival.kind, 0)
  end

  def enter(kind, distance)
    creep = Creep.new(kind, @road, toughness: @round.toughness, distance: distance)
    creeps << creep
    @casters << rest(creep) if creep.stats[:pulse]
    note(:entered, creep)
    creep
  end

  def leak(creep)
    return if @defence.over?

    creep.gone = true
    @leaked += 1
    @defence.lose_hp(creep.threat)
    note(:leaked, creep)
  end

  def burn
    creeps.each do |creep|
      damage = creep.scorch(@now)
      wound(creep, damage, creep.burner) if damage
    end
  end

  def rest(caster)
    caster.casts_at = @now + Tuning.ticks(caster.stats[:pulse])
    caster
  end

  def cast_spells
    @casters.reject!(&:gone)
    @casters.each do |caster|
      next if @now < caster.casts_at

      stats = rest(caster).stats
      note(:cast, caster)
      stats[:heals] ? heal_around(caster) : summon(stats[:summons], caster.distance)
    end
  end

  def heal_around(healer)
    @crowd.near(healer.x, healer.y, healer.stats[:reach]).each do |creep|
      next if creep.stats[:heals] || creep.stats[:boss]

      note(:healed, creep) if creep.heal(healer.stats[:heals], @now)
    end
  end

  # @return [Float] the HP that the creep lost
  def wound(creep, damage, tower)
    lost = creep.hurt(damage)
    tower.dealt += lost
    slay(creep, tower) if creep.dead? && !creep.gone
    lost
  end

  def slay(creep, tower)
    creep.gone = true
    gold = (creep.stats[:gold] * (100 + tower.traits.fetch(:bounty_percent, 0)) / 100.0).ceil
    @slain += 1
    @earned += gold
    @defence.reward(gold, creep.stats[:gold] * Tuning::POINTS[:bounty])
    note(:slain, creep, gold)
    creep.stats[:splits]&.each_with_index { |kind, index| summon(kind, [creep.distance - (index * SCATTER), 0].max) }
  end
end
