# Hearts and minds: refugees are adopted, carried to safety and settled, and the people remember who did it.
module Hearts
  extend self

  # @param camp [Stack] of refugees
  # @return [Integer] the credits that adopting them takes
  def price(camp) = camp.size * Tuning::ADOPTION_COST

  # @param view [View]
  # @param refugee [Unit]
  # @return [Boolean] whether that house has a unit or a building near enough to take them in
  def within_reach?(view, refugee)
    planet = view.planet(refugee.planet)
    (view.units(planet.id) + view.buildings(planet.id)).any? do |one|
      one.owner == view.me && one.cell && planet.distance(one.cell, refugee.cell) <= Tuning::ADOPTION_REACH
    end
  end

  # @param view [View]
  # @return [Array<Stack>] the refugees whom that house is near enough to adopt
  def camps(view)
    waiting = view.units(:earth).select { |unit| unit.type == :refugees && unit.owner == NEUTRAL }
    waiting.group_by(&:cell).values.map { |units| Stack.new(units) }.select { |camp| within_reach?(view, camp.peek) }
  end

  # @param war [War]
  # @param refugee [Unit] who is adopted with all on the same hex
  # @return [void]
  def adopt(war, refugee)
    player = war.state.current
    camp = Stack.new(war.state.units_at(refugee.planet, refugee.cell))
    war.record ChangeCredits.new(player: player, amount: -price(camp), reason: :spending)
    camp.each { |unit| war.record AdoptUnit.new(unit: unit.id, from: NEUTRAL, to: player) }
    change(war, player, camp.size * Tuning::HEARTS[:adopted], :adopted)
  end

  # Refugees who stand in one of their house's buildings, on a safe world, make their home there.
  # @param war [War]
  # @param player [Integer]
  # @return [void]
  def settle(war, player)
    state = war.state
    settlers = state.units.select { |unit| unit.type == :refugees && unit.owner == player && home?(state, unit) }
    settlers.each { |unit| war.record EmbarkUnit.new(unit: unit.to_h) }
    change(war, player, settlers.size * Tuning::HEARTS[:settled], :settled, income: settlers.size)
  end

  # @param war [War]
  # @param unit [Unit] that has just been lost, with all aboard
  # @return [void]
  def mourn(war, unit)
    dead = [unit.type, *unit.cargo.map { |one| one[:type] }].count(:refugees)
    change(war, unit.owner, -dead * Tuning::HEARTS[:forsaken], :forsaken) unless unit.owner == NEUTRAL
  end

  # @param war [War]
  # @param player [Integer]
  # @param amount [Integer] hearts never fall below 0
  # @param reason [Symbol]
  # @param income [Integer]
  # @return [void]
  def change(war, player, amount, reason, income: 0)
    house = war.state.player(player)
    hearts = [house.hearts + amount, 0].max
    return if hearts == house.hearts

    war.record SetHearts.new(player: player, from: [house.hearts, house.bonus], to: [hearts, house.bonus + income],
                             reason: reason)
  end

  private

  def home?(state, unit) = !Sky.doomed?(unit.planet) && state.building_at(unit.planet, unit.cell)&.owner == unit.owner
end
