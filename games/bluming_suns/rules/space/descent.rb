# Brings ships or drop pods down to a hex, through the fire of any anti-space guns in range.
class Descent
  # @param war [War]
  # @param ships [Array<Unit>] in one orbit
  def initialize(war, ships)
    @war = war
    @state = war.state
    @ships = ships
    @owner = ships.first.owner
    @planet = @state.planet(ships.first.planet)
  end

  # @param cell [Array(Integer, Integer)]
  # @param unload [Boolean] whether the passengers then step out
  # @return [void]
  def land(cell, unload:)
    @war.assign(@ships, [])
    site = site_near(cell, @ships.size)
    return @war.exhaust(@ships) unless site

    landed = come_down(@ships, site, :land)
    Conquest.new(@war).occupy(landed)
    unload_all(landed) if unload
  end

  # @param riders [Array<Integer>] passengers of the one ship
  # @param cell [Array(Integer, Integer)]
  # @return [void]
  def drop(riders, cell)
    @war.assign(@ships, [])
    @war.exhaust(@ships)
    site = site_near(cell, riders.size * 2)
    unload_all(come_down(Stevedore.new(@war, @ships.first.id).eject(riders), site, :drop)) if site
  end

  private

  def alive(units) = units.filter_map { |unit| @state.unit(unit.id) }
  def unload_all(landed) = landed.each { |ship| Stevedore.new(@war, ship.id).unload_all unless @state.winner }

  # Pilots who find an unseen enemy on their hex turn aside to the next, or else stay in orbit.
  def site_near(cell, count)
    approach = Approach.new(@war.view(@owner), @planet.id)
    [cell, *@planet.neighbors(cell)].find do |site|
      @state.units_at(@planet.id, site).all? { |unit| unit.owner == @owner } &&
        (site == cell || !approach.against_descent(site, count))
    end
  end

  def come_down(units, site, manner)
    batteries(site).each { |guns| run_gauntlet(alive(units), guns) } unless friendly?(site)
    survivors = alive(units)
    @war.fly(survivors, manner, [@planet.id, site]) if survivors.any?
    alive(survivors)
  end

  def friendly?(site) = Approach.new(@war.view(@owner), @planet.id).port?(site)

  def batteries(site)
    guns = @state.units_on(@planet.id).select do |unit|
      unit.kind.role == :anti_space && unit.owner != @owner && unit.cell &&
        @planet.distance(unit.cell, site) <= Tuning::ANTI_SPACE_RANGE
    end
    guns.group_by { |gun| @planet.key(gun.cell) }.values
  end

  def run_gauntlet(units, guns)
    spotted = units.select { |unit| unit.kind.stealth <= guns.first.kind.spot }
    Clash.new(@war, spotted).fight(guns, arena: :descent) if spotted.any?
  end
end
