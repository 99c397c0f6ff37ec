# One attempt at the maze: the hero's health, torch and bag, and the tally. It needs no window.
class Run
  # @return [Integer] in half hearts
  attr_reader :health, :most_health
  # @return [Float]
  attr_reader :fuel, :seconds
  # @return [Integer]
  attr_reader :kills
  # @return [Hash{Symbol => Integer}] how many of each thing the hero carries
  attr_reader :bag
  # @return [Array<Symbol>] the one in hand is the first
  attr_reader :weapons
  # @return [Symbol, nil] :escaped, :slain, :lost or :gave_up, once it is over
  attr_reader :outcome
  # @return [Hash] the :generator, :size, :difficulty, :solver and :seed that it was started with
  attr_reader :choices
  # @return [Hash] in the shape of a row of Tuning::DIFFICULTIES
  attr_reader :difficulty

  # @param choices [Hash]
  # @param difficulty [Hash]
  def initialize(choices, difficulty = Tuning::DIFFICULTIES.fetch(choices[:difficulty]))
    @choices = choices
    @difficulty = difficulty
    @health = @most_health = difficulty[:health]
    @fuel = Tuning::FULL_TORCH
    @bag = { potion: difficulty[:potions], gem: 0, key: 0, iron_key: 0 }
    @weapons = [choices.fetch(:weapon, :sword)]
    @seconds = @chill = 0.0
    @kills = 0
    @hooded = false
  end

  # @return [Float] how fast the foes are
  def pace = difficulty[:pace]

  # @return [Integer] how long the torch would last, unhooded
  def torch_seconds = (fuel / difficulty[:burn]).ceil

  # @return [Integer] how long it will last, as it is burning now
  def flame_seconds = (fuel / burn_rate).ceil

  # @return [Hash] the row of WEAPONS that is in hand
  def weapon = WEAPONS.fetch(weapons.first)

  # @return [Boolean]
  def over? = !outcome.nil?

  # @return [Boolean]
  def hooded? = @hooded

  # @return [Boolean]
  def key? = bag[:key] > 0

  # @return [Numeric] how far the torch shines, which is also how far away it is seen
  def torch_reach
    return Tuning::EMBER_REACH if fuel.zero?

    least, most = Tuning::TORCH_REACH.minmax
    reach = least + ((most - least) * Math.sqrt(fuel / Tuning::FULL_TORCH))
    hooded? ? reach * Tuning::HOODED : reach
  end

  # @return [Integer]
  def score
    points = (bag[:gem] * Tuning::SCORES[:gem]) + (kills * Tuning::SCORES[:kill])
    points += Tuning::SCORES[:escape] + fuel.round if outcome == :escaped
    points * difficulty[:score]
  end

  # Lets time go by.
  # @param dt [Float]
  # @param sheltered [Boolean] whether a brazier is near, which spares the torch
  # @return [Symbol, nil] what came of it: :torch_low, :torch_out or :chilled
  def pass(dt, sheltered: false)
    @seconds += dt
    return if sheltered
    return chill(dt) if fuel.zero?

    before = fuel
    spend_fuel(dt * burn_rate)
    return :torch_out if fuel.zero?

    :torch_low if before > Tuning::LOW_TORCH && fuel <= Tuning::LOW_TORCH
  end

  # @param amount [Numeric]
  # @return [void]
  def spend_fuel(amount)
    @fuel = [fuel - amount, 0.0].max
  end

  # @return [void]
  def fill_torch
    @fuel = Tuning::FULL_TORCH
  end

  # Adds a full heart. With no room for another, it heals one.
  # @return [void]
  def gain_heart
    @most_health = [most_health + Tuning::HEART, Tuning::MOST_HEALTH].min
    @health = [health + Tuning::HEART, most_health].min
  end

  # @param damage [Integer]
  # @param cause [Symbol] the outcome, if this is the end
  # @return [void]
  def hurt(damage, cause = :slain)
    @health = [health - damage, 0].max
    finish(cause) if health.zero?
  end

  # @param kind [Symbol] :oil, a key of the bag, or a weapon
  # @return [Boolean] false if there is no room for it
  def take(kind)
    return false if kind == :potion && bag[:potion] >= Tuning::MOST_POTIONS

    if kind == :oil
      @fuel = [fuel + Tuning::OIL, Tuning::FULL_TORCH].min
    elsif WEAPONS.key?(kind)
      @weapons = [kind] | weapons
    else
      bag[kind] += 1
    end
    true
  end

  # @param kind [Symbol] a key of the bag
  # @return [Boolean] false if there is none to use
  def use(kind)
    return false if bag[kind].zero?

    bag[kind] -= 1
    true
  end

  # @return [Symbol] :healed, or why not: :no_potion or :unhurt
  def drink
    return :no_potion if bag[:potion].zero?
    return :unhurt if health == most_health

    use :potion
    @health = [health + Tuning::POTION, most_health].min
    :healed
  end

  # @param kind [Symbol] a key of WARES
  # @return [Symbol] :bought, or why not: :no_gems, :torch_full or :bag_full
  def buy(kind)
    return :no_gems if bag[:gem] < WARES.fetch(kind)
    return :torch_full if kind == :oil && fuel.ceil >= Tuning::FULL_TORCH
    return :bag_full unless take(kind)

    bag[:gem] -= WARES[kind]
    :bought
  end

  # @return [void]
  def swap_weapon
    @weapons = weapons.rotate
  end

  # @return [void]
  def toggle_hood
    @hooded = !@hooded
  end

  # @return [void]
  def count_kill
    @kills += 1
  end

  # @param outcome [Symbol]
  # @return [void]
  def finish(outcome)
    @outcome = outcome unless over?
  end

  private

  def burn_rate = difficulty[:burn] * (hooded? ? Tuning::HOODED : 1)

  def chill(dt)
    @chill += dt
    return if @chill < Tuning::CHILL_SECONDS

    @chill = 0.0
    hurt(1, :lost)
    :chilled
  end
end
