# Fights a battle and writes it into the history, shot by shot.
class Clash
  # @param war [War]
  # @param attackers [Array<Unit>] in one place
  def initialize(war, attackers)
    @war = war
    @state = war.state
    @attackers = attackers
    @owner = attackers.first.owner
    @planet = attackers.first.planet
  end

  # @param foes [Array<Unit>] in one place
  # @param arena [Symbol] see Battle
  # @param ambush [Boolean]
  # @param blind [Boolean] whether the attacker is kept from seeing it
  # @return [Symbol] the outcome
  def fight(foes, arena: :ground, ambush: false, blind: false)
    defences = Battle.defences(@state, @planet, foes.first.cell)
    battle = Battle.new(@attackers, foes, @war.dice, arena: arena, **defences)
    sides = blind ? [foes.first.owner] : [@owner, foes.first.owner]
    @war.exhaust(@attackers)
    @war.record BeginBattle.new(sides: sides, attackers: @attackers.map(&:id), defenders: foes.map(&:id),
                                cover: defences[:cover], ambush: ambush, arena: arena)
    battle.shots.each { |shot| land(shot) }
    @war.record EndBattle.new(sides: sides, outcome: battle.outcome)
    battle.outcome
  end

  # Attacks the ships of one house that are seen in this orbit.
  # @param house [Integer]
  # @return [void]
  def engage(house) = fight(@war.view(@owner).fleet(@planet, house).units, arena: :orbit)

  # Shells a hex, whether or not it is scanned. What was hidden there stays hidden.
  # @param cell [Array(Integer, Integer)]
  # @return [void]
  def bombard(cell)
    @war.assign(@attackers, [])
    @war.record Bombard.new(player: @owner, planet: @planet, cell: cell)
    Hearts.change(@war, @owner, -Tuning::HEARTS[:shelling], :shelling) if @state.building_at(@planet, cell)
    foes = @state.units_at(@planet, cell)
    return @war.exhaust(@attackers) if foes.empty?

    fight(foes, arena: :bombardment, blind: !foes.all? { |foe| @war.view(@owner).sees?(foe) })
  end

  private

  def land(shot)
    @war.record DamageUnit.new(**shot.to_h)
    target = @state.unit(shot.unit)
    @war.destroy(target) if target.health.zero?
  end
end
