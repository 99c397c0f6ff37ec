# What a house earns and pays. `source` is the state, or that house's own view.
module Economy
  extend self

  KEPT_FREE = [:pod, :refugee].freeze

  # @param source [State, View]
  # @param building [Building]
  # @return [Integer] credits each turn
  def yield_of(source, building)
    resource = source.planet(building.planet)[building.cell].resource if building.type == :mine
    building.kind[:income] + Tuning::RESOURCES.fetch(resource, 0)
  end

  # @param source [State, View]
  # @param player [Integer]
  # @return [Integer]
  def income(source, player)
    owned = source.buildings.select { |building| building.owner == player }
    owned.empty? ? 0 : owned.sum { |building| yield_of(source, building) } + source.player(player).bonus
  end

  # @param source [State, View]
  # @param player [Integer]
  # @return [Integer]
  def upkeep(source, player)
    army = source.units.select { |unit| unit.owner == player }
    types = army.map(&:type) + army.flat_map(&:cargo).map { |passenger| passenger[:type] }
    types.count { |type| !KEPT_FREE.include?(UnitType[type].role) } * Tuning::UPKEEP
  end

  # @param source [State, View]
  # @param player [Integer]
  # @return [Integer] never below 0: an army that is too large eats the income, and no more
  def surplus(source, player) = [income(source, player) - upkeep(source, player), 0].max

  # @param building [Building]
  # @return [Integer] what stopping its work gives back
  def refund(building) = building.making ? UnitType[building.making].cost : 0
end
