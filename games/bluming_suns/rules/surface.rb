# The state's index of one planet: what stands on each hex, and who scans it. It follows from the records.
class Surface
  NOBODY = [].freeze
  BUILDING_SPOT = 1

  # @param planet [Planet]
  def initialize(planet)
    @planet = planet
    @units = {}
    @buildings = {}
    @sights = {}
    @orbit = []
  end

  # @param cell [Array(Integer, Integer), nil] nil for its orbit
  # @return [Array<Integer>]
  def unit_ids(cell) = cell ? @units[@planet.key(cell)] || NOBODY : @orbit

  # @param cell [Array(Integer, Integer)]
  # @return [Integer, nil]
  def building_id(cell) = @buildings[@planet.key(cell)]

  # @param player [Integer]
  # @return [Sight]
  def sight(player) = @sights[player] ||= Sight.new(@planet)

  # @param unit [Unit]
  # @return [void]
  def place_unit(unit)
    ids = (unit_ids(unit.cell) + [unit.id]).sort!
    unit.cell ? @units[@planet.key(unit.cell)] = ids : @orbit = ids
    watch(unit, 1)
  end

  # @param unit [Unit]
  # @return [void]
  def lift_unit(unit)
    unit_ids(unit.cell).delete(unit.id)
    watch(unit, -1)
  end

  # @param building [Building]
  # @return [void]
  def place_building(building)
    @buildings[@planet.key(building.cell)] = building.id
    sight(building.owner).watch(building.cell, building.kind[:scan], BUILDING_SPOT, 1)
  end

  # @param building [Building]
  # @return [void]
  def lift_building(building)
    @buildings.delete(@planet.key(building.cell))
    sight(building.owner).watch(building.cell, building.kind[:scan], BUILDING_SPOT, -1)
  end

  private

  # From orbit, only a directed scan sees the ground.
  def watch(unit, change)
    cell, reach = unit.cell ? [unit.cell, unit.kind.scan] : [unit.scanning, Tuning::DIRECTED_SCAN]
    sight(unit.owner).watch(cell, reach, unit.kind.spot, change) if cell
  end
end
