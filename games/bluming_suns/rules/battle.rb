# Works out a fight between two groups of units, and changes nothing. Each round runs through the phases by range.
# All who begin a phase alive fire in it: accuracy against agility to hit, and strength against armour to wound.
class Battle
  Shot = Struct.new(:round, :phase, :by, :unit, :amount)
  Fighter = Struct.new(:id, :kind, :health, :armour, :weapons)

  NOTHING = {}.freeze

  # @return [Array<Shot>] in the order in which they were fired; an amount of 0 is a miss
  attr_reader :shots

  # @param source [View, State]
  # @param planet [Symbol]
  # @param cell [Array(Integer, Integer), nil] nil for its orbit
  # @return [Hash{Symbol => Object}] how that hex protects its defenders, as `new` takes it
  def self.defences(source, planet, cell)
    return { cover: 0, shield: false } unless cell

    building = source.building_at(planet, cell)
    { cover: source.planet(planet)[cell].cover + (building ? building.kind[:cover] : 0),
      shield: building ? building.shield : false }
  end

  # @param phase [Symbol]
  # @param shooter [UnitType]
  # @param target [UnitType]
  # @return [Boolean] whether a weapon of that phase can be aimed at it
  def self.reaches?(phase, shooter, target)
    return phase == :air if target.domain == :air
    return shooter.role == :anti_space && (target.domain == :space || target.role == :pod) if phase == :air

    phase != :close || shooter.domain == target.domain
  end

  # @param attackers [Array<Unit>]
  # @param defenders [Array<Unit>]
  # @param random [Random]
  # @param cover [Integer] per cent added to the armour of the defenders on the ground
  # @param shield [Boolean] whether indirect fire is kept off the defenders
  # @param arena [Symbol] :ground, :orbit, :bombardment, or :descent, in which the attackers are coming down
  def initialize(attackers, defenders, random, cover: 0, shield: false, arena: :ground)
    @attackers = attackers.map { |unit| fighter(unit, shielding(unit, arena), attacking_weapons(unit, arena)) }
    @defenders = defenders.map { |unit| fighter(unit, cover, defending_weapons(unit, arena)) }
    @random = random
    @shield = shield
    @shots = []
    (1..Tuning::ROUNDS).each { |round| Tuning::PHASES.each { |phase| exchange(round, phase) } }
  end

  # @return [Integer]
  def attackers_lost = @attackers.size - alive(@attackers).size

  # @return [Integer]
  def defenders_lost = @defenders.size - alive(@defenders).size

  # @return [Symbol] :lost if no attacker is left, :won if no defender is, and otherwise :held
  def outcome
    return :lost if alive(@attackers).empty?

    alive(@defenders).empty? ? :won : :held
  end

  private

  def fighter(unit, cover, weapons)
    kind = unit.kind
    armour = kind.armour * (kind.domain == :ground ? 100 + cover : 100) / 100.0
    Fighter.new(unit.id, kind, unit.health, armour, weapons)
  end

  def shielding(unit, arena) = arena == :descent && unit.kind.role == :pod ? Tuning::POD_SHIELDING : 0

  def attacking_weapons(unit, arena)
    return NOTHING if arena == :descent

    arena == :bombardment ? unit.kind.weapons.slice(:indirect) : unit.kind.weapons
  end

  # Only anti-space guns can answer an attack from above.
  def defending_weapons(unit, arena)
    from_above = [:descent, :bombardment].include?(arena)
    unit.grounded? || (from_above && unit.kind.role != :anti_space) ? NOTHING : unit.kind.weapons
  end

  def alive(fighters) = fighters.select { |fighter| fighter.health > 0 }

  def exchange(round, phase)
    ours, theirs = [@attackers, @defenders].map { |side| alive(side).select { |one| one.weapons[phase] } }
    ours = [] if @shield && phase == :indirect
    [ours.size, theirs.size].max.times do |index|
      fire(ours[index], @defenders, round, phase) if ours[index]
      fire(theirs[index], @attackers, round, phase) if theirs[index]
    end
  end

  def fire(shooter, foes, round, phase)
    targets = foes.select { |foe| foe.health > 0 && Battle.reaches?(phase, shooter.kind, foe.kind) }
    return if targets.empty?

    target = targets[@random.rand(targets.size)]
    amount = [wound(*shooter.weapons[phase], target), target.health].min
    target.health -= amount
    @shots << Shot.new(round, phase, shooter.id, target.id, amount)
  end

  def wound(accuracy, strength, target)
    return 0 if @random.rand(accuracy + target.kind.agility) >= accuracy

    usual = Tuning::HEAVIEST_BLOW * strength / (strength + target.armour)
    (usual * @random.rand(Tuning::BLOW_SPREAD) / 100).ceil
  end
end
