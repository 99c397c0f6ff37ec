# What follows when a building changes hands: treasure, the fall of a house, and victory.
class Conquest
  # @param war [War]
  def initialize(war)
    @war = war
    @state = war.state
  end

  # @param units [Array<Unit>] who have just come to one hex, and take the building there if they can
  # @return [void]
  def occupy(units)
    taker = units.find { |unit| unit.kind.captures? }
    building = taker && @state.building_at(taker.planet, taker.cell)
    capture(building, taker.owner) if building && building.owner != taker.owner
  end

  # @param building [Building]
  # @param victor [Integer]
  # @return [void]
  def capture(building, victor)
    hand_over(building, victor)
    if building.owner == NEUTRAL
      loot(victor) if building.type == :ruin
    elsif building.type == :capitol && possessions(building.owner).none? { |other| other.type == :capitol }
      topple(building.owner, victor)
    end
  end

  # A house that falls loses its army, and its buildings go to the heir.
  # @param player [Integer]
  # @param heir [Integer]
  # @return [void]
  def topple(player, heir)
    @war.record SetPlayerOrder.new(from: @state.order, to: @state.order - [player])
    @state.units.each { |unit| @war.record DestroyUnit.new(unit: unit.to_h) if unit.owner == player }
    possessions(player).each { |building| hand_over(building, heir) }
    return unless @state.order.size == 1

    @war.record RecordPower.new(rows: Power.rows(@state, @state.turn + 1))
    @war.record DeclareWinner.new(from: nil, to: @state.order.first)
  end

  # @param building [Building]
  # @param owner [Integer]
  # @return [void]
  def hand_over(building, owner)
    @war.produce(building, nil, 0) if building.making
    @war.record CaptureBuilding.new(building: building.id, from: building.owner, to: owner)
  end

  private

  def possessions(player) = @state.buildings.select { |building| building.owner == player }
  def loot(victor) = @war.record(ChangeCredits.new(player: victor, amount: Tuning::RUIN_TREASURE, reason: :treasure))
end
