# The pieces as they are being shown, which lag behind the war while its reports are played.
class Board
  # @return [Integer] goes up with every change
  attr_reader :revision

  # @param planet [Symbol]
  def initialize(planet)
    @planet = planet
    @revision = 0
    lay([], [])
  end

  # @param view [View]
  # @return [Board] itself, caught up with the war
  def catch_up(view) = lay(view.units, view.buildings)

  # @param report [Hash{Symbol => Object}] see the mutators
  # @return [void]
  def apply(report)
    case report[:kind]
    when :turn_ended then lay_out(report[:board])
    when :created, :health then put([report[:unit]])
    when :battle then put(report[:attackers] + report[:defenders])
    when :moved then put(report[:units], report[:gone])
    when :destroyed then put([], [report[:unit][:id]])
    when :shot then put([@units[report[:unit]].outline.merge(health: report[:health])])
    when :raised, :captured, :production then put_building(report[:building])
    end
  end

  # @param ids [Array<Integer>] of units to take off, while they are shown on the move
  # @return [void]
  def lift(ids) = put([], ids)

  # @return [Array<Stack>] from north to south
  def stacks
    @stacks ||= begin
      here = @units.values.select { |unit| unit&.planet == @planet }
      here.group_by { |unit| depth(unit.cell) }.sort_by(&:first).map { |_depth, units| Stack.new(units) }
    end
  end

  # @return [Array<Building>] from north to south
  def buildings
    @buildings ||= @sites.values.select { |one| one.planet == @planet }.sort_by { |one| depth(one.cell) }
  end

  private

  def depth((x, y)) = (((y * 2) + (x % 2)) * 10_000) + x

  def lay(units, buildings)
    @units = units.to_h { |unit| [unit.id, unit] }
    @sites = buildings.to_h { |building| [building.id, building] }
    changed
  end

  def lay_out(board)
    lay(board[:units].map { |unit| Unit.from_outline(unit) }, board[:buildings].map { |one| Record.of(Building, one) })
  end

  def put(outlines, gone = [])
    outlines.each { |outline| @units[outline[:id]] = Unit.from_outline(outline) }
    gone.each { |id| @units[id] = nil }
    changed
  end

  def put_building(data)
    @sites[data[:id]] = Record.of(Building, data)
    changed
  end

  def changed
    @stacks = @buildings = nil
    @revision += 1
    self
  end
end
