# The player's character. Its statistics come from its race, its class and level, and what it holds.
class Hero
  SLOTS = [:main_hand, :off_hand, :trinket].freeze

  attr_reader :race, :calling, :experience, :level, :gear, :potions
  attr_accessor :cell

  # @param race [Symbol]
  # @param calling [Symbol] its class, which is a word that Ruby keeps for itself
  # @param weapon [Symbol, nil]
  def initialize(race, calling, weapon = nil)
    @race = race
    @calling = calling
    @experience = 0
    @level = 1
    @gear = { main_hand: weapon, off_hand: nil, trinket: nil }
    @potions = { health: 1, mana: 0 }
    # Hundredths of a point that resting has earned.
    @rested = { health: 0, mana: 0 }
    add_up
    refill
  end

  # Putting down a bonus hides the points that it gave, and taking it up again at once brings them back.
  # So going round a pile of weapons costs nothing.
  # @return [Integer]
  def health = [@health, stat(:health)].min

  # @return [Integer]
  def mana = [@mana, stat(:mana)].min

  # @param name [Symbol] :health and :mana give the most that it can have; or :strength or :intellect
  # @return [Integer]
  def stat(name) = @stats.fetch(name)

  # @param kind [Symbol] of damage
  # @return [Integer]
  def defence(kind) = Heroes::RACES[@race][kind]

  # @param kind [Symbol] of damage
  # @return [Integer] what it adds to the dice
  def might(kind) = stat(kind == :magic ? :intellect : :strength)

  # @return [Integer] what its dice are multiplied by
  def power = 1

  # @return [Symbol]
  def weapon = @gear[:main_hand]

  # @return [Boolean]
  def caster? = Heroes::CASTERS.include?(@calling)

  # @param potion [Symbol]
  # @return [Boolean]
  def room_for?(potion) = @potions[potion] < Tuning::MOST_POTIONS

  # @return [Integer]
  def spell_cost = (stat(:intellect) * Tuning::SPELL_COST).ceil

  # @return [Integer, nil] the experience at which the next level begins
  def next_level_at = Heroes::LEVELS[@level]

  # @param pool [Symbol] :health or :mana
  # @return [Integer]
  def missing(pool) = stat(pool) - (pool == :health ? health : mana)

  # @param pool [Symbol] :health or :mana
  # @param percent [Integer]
  # @return [Integer] so much of the most that it can have, rounded up
  def share(pool, percent) = (stat(pool) * percent / 100.0).ceil

  # @param pool [Symbol] :health or :mana
  # @param percent [Integer]
  # @return [Integer] how much came back
  def restore(pool, percent) = regain(pool, share(pool, percent))

  # A turn of rest. Fractions are kept for the next, so a hero with 10 HP gains one every other turn.
  # @param pool [Symbol] :health or :mana
  # @return [Integer] how much came back
  def rest(pool)
    earned = @rested[pool] + (stat(pool) * Tuning::REST_PERCENT)
    points, @rested[pool] = earned.divmod(100)
    regain(pool, points)
  end

  # @param damage [Integer]
  # @return [void]
  def hurt(damage)
    @health = [health - damage, 0].max
  end

  # @return [void]
  def pay_for_spell
    @mana = mana - spell_cost
  end

  # A new level also heals.
  # @param points [Integer]
  # @return [Boolean] whether it reached one
  def learn(points)
    @experience += points
    reached = Heroes::LEVELS.count { |least| @experience >= least }
    return false if reached == @level

    @level = reached
    add_up
    refill
    true
  end

  # @param slot [Symbol]
  # @param weapon [Symbol]
  # @return [void]
  def equip(slot, weapon)
    @gear = @gear.merge(slot => weapon)
    add_up
  end

  # @param slot [Symbol]
  # @param weapon [Symbol]
  # @return [Hero] a copy that holds it, to compare with
  def holding(slot, weapon) = dup.tap { |copy| copy.equip(slot, weapon) }

  private

  def regain(pool, points)
    amount = [points, missing(pool)].min
    @health = health + amount if pool == :health
    @mana = mana + amount if pool == :mana
    amount
  end

  def add_up
    bonuses = @gear.values.compact.map { |weapon| Weapons.bonuses(weapon, @calling) }
    @stats = Weapons::BONUSES.to_h do |name|
      trained = Heroes::CLASSES.fetch(@calling)[name].first(@level).sum
      carried = bonuses.sum { |bonus| bonus.fetch(name, 0) }
      [name, Heroes::RACES.fetch(@race)[name] + trained + carried]
    end
  end

  def refill
    @health = stat(:health)
    @mana = stat(:mana)
  end
end
