# What a ship carries. A passenger is off the board: it is only an `id`, a `type` and a `health` in its ship's cargo.
# Drop pods hang in racks of their own, on a ship that has them, and otherwise take a berth.
class Hold
  # @param ship [Unit]
  def initialize(ship)
    @kind = ship.kind
    @cargo = ship.cargo
  end

  # @return [Array<Hash{Symbol => Object}>]
  def pods = @cargo.select { |one| UnitType[one[:type]].role == :pod }

  # @return [Array<Hash{Symbol => Object}>] all but the pods
  def passengers = @cargo - pods

  # @return [Integer] how many berths are free
  def room = @kind.hold - berths(@cargo.map { |one| one[:type] })

  # @param units [Array<Unit>]
  # @return [Boolean] whether they would all fit in
  def fits?(units) = berths(@cargo.map { |one| one[:type] } + units.map(&:type)) <= @kind.hold

  private

  def berths(types) = types.size - [types.count { |type| UnitType[type].role == :pod }, @kind.pods.size].min
end
