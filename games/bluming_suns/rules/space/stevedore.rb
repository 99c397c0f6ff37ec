# Moves units into and out of one ship's hold.
class Stevedore
  # Pods that have come back to orbit go into any free racks there.
  # @param war [War]
  # @param arrivals [Array<Unit>]
  # @return [void]
  def self.recover_pods(war, arrivals)
    arrivals.select { |unit| unit.kind.role == :pod }.each do |pod|
      fleet = war.view(pod.owner).fleet(pod.planet, pod.owner)
      carrier = fleet.find { |ship| Hold.new(ship).pods.size < ship.kind.pods.size }
      new(war, carrier.id).load([pod]) if carrier
    end
  end

  # @param war [War]
  # @param ship [Integer]
  def initialize(war, ship)
    @war = war
    @id = ship
  end

  # @param units [Array<Unit>]
  # @return [void]
  def load(units)
    units.each { |unit| @war.record EmbarkUnit.new(unit: unit.to_h) }
    stow(ship.cargo + units.map { |unit| { id: unit.id, type: unit.type, health: unit.health } })
  end

  # Those who step out cannot move until the next turn, but take the building that they stand in.
  # @param ids [Array<Integer>]
  # @return [void]
  def unload(ids)
    place = ship
    units = take_out(ids).map { |passenger| set_down(passenger) }
    return unless place.cell

    Conquest.new(@war).occupy(units)
    Hearts.settle(@war, place.owner) unless @war.state.winner
  end

  # Unloads all who can live and stand where it is, while the hex has room.
  # @return [void]
  def unload_all
    approach = Approach.new(@war.view(ship.owner), ship.planet)
    able = Hold.new(ship).passengers.reject { |one| approach.against_unloading([UnitType[one[:type]]], ship.cell) }
    able = able.first(Tuning::STACK_LIMIT - @war.state.units_at(ship.planet, ship.cell).size)
    unload(able.map { |one| one[:id] }) if able.any?
  end

  # @param ids [Array<Integer>] of passengers
  # @return [Array<Unit>] a pod for each, now in orbit with its rider inside
  def eject(ids)
    pods = take_out(Hold.new(ship).pods.first(ids.size).map { |pod| pod[:id] })
    pods.zip(take_out(ids)).map { |pod, rider| set_down(pod.merge(cargo: [rider])) }
  end

  private

  def ship = @war.state.unit(@id)
  def stow(cargo) = @war.record(SetCargo.new(unit: @id, from: ship.cargo, to: cargo))

  def take_out(ids)
    leaving, staying = ship.cargo.partition { |one| ids.include?(one[:id]) }
    stow(staying)
    leaving
  end

  def set_down(passenger) # rubocop:disable Naming/AccessorMethodName -- as one sets down a passenger
    unit = Unit.from_outline({ **passenger, owner: ship.owner, planet: ship.planet, cell: ship.cell })
    @war.record DisembarkUnit.new(unit: unit.to_h)
    unit
  end
end
