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
  end

  # @param cell [Array(Integer, Integer)]
  # @return [Array<Integer>]
  def unit_ids(cell) = @units[@planet.key(cell)] || NOBODY

  # @param cell [Array(Integer, Integer)]
  # @return [Integer, nil]
  def building_id(cell) = @buildings[@planet.key(cell)]

  # @param player [Integer]
  # @return [Sight]
  def sight(player) = @sights[player] ||= Sight.new(@planet)

  # @param unit [Unit]
  # @return [void]
  def place_unit(unit)
    @units[@planet.key(unit.cell)] = (unit_ids(unit.cell) + [unit.id]).sort!
    sight(unit.owner).watch(unit.cell, unit.kind.scan, unit.kind.spot, 1)
  end

  # @param unit [Unit]
  # @return [void]
  def lift_unit(unit)
    unit_ids(unit.cell).delete(unit.id)
    sight(unit.owner).watch(unit.cell, unit.kind.scan, unit.kind.spot, -1)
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
end
