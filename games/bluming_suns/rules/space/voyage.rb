# Takes some ships along the lanes of their queue, as far as they can go this turn.
class Voyage
  # A ship that has all its points can always take one lane.
  # @param kind [UnitType]
  # @param moves [Integer]
  # @param cost [Integer]
  # @return [Boolean]
  def self.can_pay?(kind, moves, cost) = cost <= moves || moves == kind.moves

  # @param war [War]
  # @param ids [Array<Integer>] of ships in one orbit, with the same queue
  def initialize(war, ids)
    @war = war
    @ids = ids
  end

  # @return [void]
  def run
    nil while take_lane
  end

  private

  def ships = @ids.map { |id| @war.state.unit(id) }

  # It says whether the voyage goes on. One whose lane has closed is called off.
  def take_lane
    step, *rest = ships.first.orders
    return false unless step

    cost = @war.state.sky.cost(ships.first.planet, step[:planet])
    return false if cost && !ships.all? { |ship| Voyage.can_pay?(ship.kind, ship.moves, cost) }

    @war.assign(ships, cost ? rest : [])
    @war.fly(ships, :sail, [step[:planet], nil], cost: cost) if cost
    !cost.nil?
  end
end
