# One climb of the tower. It takes commands, and answers each with the events that followed:
#
#   run = Run.new(:orc, :knight, "7")
#   run.perform(:move, :up)    # => [{ type: :stepped }]
#
# The hero acts first, and then the enemies. A command that is refused takes no turn.
class Run
  COMMANDS = [:move, :attack, :cast, :rest, :drink, :beacon, :swap].freeze
  SEED_BASE = 257
  SEED_LIMIT = 2_147_483_647

  attr_reader :seed, :hero, :floor, :horde, :turns, :tally
  # @return [Symbol, nil] :won or :lost, once it is over
  attr_reader :outcome
  # @return [Enemy, nil]
  attr_reader :killer

  # @param race [Symbol]
  # @param calling [Symbol]
  # @param seed [String] any text; the same text gives the same tower
  def initialize(race, calling, seed)
    @seed = seed
    @random = generator("dice")
    @hero = Hero.new(race, calling, Weapons::STARTERS.keys.sample(random: @random))
    @turns = 0
    @tally = { slain: {}, beacons: 0, dealt: 0, taken: 0, potions: 0 }
    enter(1)
  end

  # @param command [Symbol] one of COMMANDS
  # @param details [Array] a direction, an enemy, a potion or a slot
  # @return [Array<Hash>] what happened, each with a :type
  def perform(command, *details)
    raise ArgumentError, "#{command.inspect} is not one of #{COMMANDS}" unless COMMANDS.include?(command)

    @events = []
    send(command, *details) unless @outcome
    remove_instance_variable(:@events)
  end

  # @return [Array<Enemy>] those in sight: the nearest first, and of those the weakest
  def visible_enemies
    seen = @horde.enemies.select { |enemy| @floor.in_sight?(@hero.cell, enemy.cell) }
    seen.sort_by { |enemy| [Terrain.steps(enemy.cell, @hero.cell), enemy.health, enemy.id] }
  end

  # @param enemy [Enemy]
  # @return [Boolean]
  def in_reach?(enemy) = Terrain.steps(enemy.cell, @hero.cell) == 1

  # @return [Array<Symbol>]
  def underfoot = @floor.weapons_at(@hero.cell)

  # @param enemy [Enemy, nil]
  # @return [Symbol, nil] why a spell cannot be cast at it
  def spell_obstacle(enemy)
    return :no_magic unless @hero.caster?
    return :no_target unless visible_enemies.include?(enemy)
    return :immune if enemy.defence(:magic) == :immune

    :no_mana if @hero.mana < @hero.spell_cost
  end

  # @return [Symbol, nil] why a beacon cannot be lit here
  def beacon_obstacle
    return :already_lit if @floor.lit?
    return :on_portal if @hero.cell == @floor.portal

    :too_close if @floor.too_close_by(@hero.cell) > 0
  end

  # Beacons give experience too, so the first two count toward the advised level.
  # @return [Integer] how much more a careful hero would earn before lighting this floor's first beacon
  def experience_wanted
    return 0 if @floor.beacons.any?

    advised = Heroes::LEVELS[Tuning::ADVISED_LEVELS[@floor.number - 1] - 1]
    [advised - (2 * Tuning::BEACON_EXPERIENCE) - @hero.experience, 0].max
  end

  private

  def move(direction)
    cell = Terrain.beside(@hero.cell, direction)
    return attack(@horde.at(cell)) if @horde.at(cell)
    return report(:blocked, cell: cell) unless @floor.open?(cell)

    @hero.cell = cell
    @floor.survey(cell)
    report :stepped
    pick_up_potions
    return climb if cell == @floor.portal && @floor.lit?

    report :portal_shut if cell == @floor.portal
    end_turn
  end

  def attack(enemy = visible_enemies.first)
    return refuse(:out_of_reach) unless @horde.enemies.include?(enemy) && in_reach?(enemy)

    wound enemy, Combat.blow(@hero, enemy, @random), :struck
  end

  def cast(enemy = visible_enemies.first)
    obstacle = spell_obstacle(enemy)
    return refuse(obstacle) if obstacle

    @hero.pay_for_spell
    wound enemy, [Combat.spell(@hero, enemy)], :cast
  end

  def rest
    report :rested, health: @hero.rest(:health), mana: @hero.rest(:mana)
    end_turn
  end

  def drink(potion)
    return refuse(:no_magic) if potion == :mana && !@hero.caster?
    return refuse(:"no_#{potion}_potion") if @hero.potions.fetch(potion).zero?
    return refuse(:"full_#{potion}") if @hero.missing(potion).zero?

    @hero.potions[potion] -= 1
    @tally[:potions] += 1
    report :drank, potion: potion, amount: @hero.restore(potion, Tuning::POTION_PERCENT)
    end_turn
  end

  def beacon
    return refuse(beacon_obstacle) if beacon_obstacle

    @floor.add_beacon(@hero.cell)
    @tally[:beacons] += 1
    @horde.enemies.each { |enemy| enemy.strengthen(@floor.power) }
    @horde.summon(Tuning::ENEMIES_PER_BEACON, @hero.cell)
    report :beacon_lit, cell: @hero.cell, count: @floor.beacons.size
    learn Tuning::BEACON_EXPERIENCE
    end_turn
  end

  # It takes no turn.
  def swap(slot)
    return refuse(:nothing_here) if underfoot.empty?

    @hero.equip(slot, @floor.exchange(@hero.cell, @hero.gear.fetch(slot)))
    report :equipped, slot: slot, weapon: @hero.gear[slot]
  end

  def wound(enemy, parts, type)
    damage = parts.sum(&:damage)
    enemy.hurt(damage)
    @tally[:dealt] += damage
    report type, enemy: enemy, parts: parts, damage: damage
    slay(enemy) if enemy.health.zero?
    end_turn
  end

  def slay(enemy)
    potions = Tuning::DROP_CHANCES.select { |_potion, chance| @random.rand < chance }.keys
    potions.delete(:mana) unless @hero.caster?
    @floor.drop(enemy.cell, enemy.weapon, potions)
    @horde.bury(enemy)
    @tally[:slain][enemy.kind] = @tally[:slain].fetch(enemy.kind, 0) + 1
    report :slew, enemy: enemy
    learn enemy.traits.experience
  end

  def learn(points)
    report :levelled, level: @hero.level if @hero.learn(points)
  end

  def pick_up_potions
    lying = @floor.potions.delete(@hero.cell) || []
    left = []
    lying.each { |potion| @hero.room_for?(potion) ? pocket(potion) : left << potion }
    return if left.empty?

    @floor.potions[@hero.cell] = left
    report :belt_full, potion: left.first
  end

  def pocket(potion)
    @hero.potions[potion] += 1
    report :found, potion: potion
  end

  def end_turn
    @turns += 1
    @horde.act(@hero.cell) { |enemy| suffer(enemy) unless @outcome }
  end

  def suffer(enemy)
    parts = Combat.blow(enemy, @hero, @random)
    damage = parts.sum(&:damage)
    @hero.hurt(damage)
    @tally[:taken] += damage
    report :suffered, enemy: enemy, parts: parts, damage: damage
    return if @hero.health > 0

    @killer = enemy
    report @outcome = :lost
  end

  def climb
    @turns += 1
    return report(@outcome = :won) if @floor.number == Tuning::FLOORS

    enter(@floor.number + 1)
    report :climbed
  end

  # Each floor has a generator of its own, so a seed gives the same six floors however they are played.
  def enter(number)
    @floor = Floor.new(number, generator("floor #{number}"))
    @hero.cell = @floor.start
    @floor.survey(@hero.cell)
    @horde = Horde.new(@floor, @random)
    @horde.summon(Tuning::FIRST_ENEMIES[number - 1], @hero.cell)
  end

  # The text is read as one long number, with a digit for each byte.
  def generator(purpose)
    digits = "#{purpose} #{@seed}".bytes
    Random.new(digits.reduce(0) { |number, digit| ((number * SEED_BASE) + digit) % SEED_LIMIT })
  end

  def refuse(reason) = report(:refused, reason: reason)
  def report(type, **details) = @events << { type: type, **details }
end
