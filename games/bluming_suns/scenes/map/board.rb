# The pieces as they are being shown, which lag behind the war while its reports are played.
class Board
  # @return [Integer] goes up with every change
  attr_reader :revision

  # @return [Hash{Symbol => Integer}] the angle of each body
  attr_reader :orbits

  # @return [Integer] the sun's stage
  attr_reader :sun

  # @param planet [Symbol]
  def initialize(planet)
    @planet = planet
    @revision = 0
    lay([], [])
  end

  # @param view [View]
  # @return [Board] itself, caught up with the war
  def catch_up(view)
    @orbits, @sun = view.orbits, view.sun
    lay(view.units, view.buildings)
  end

  # @param planet [Symbol] the one whose stacks and buildings it gives
  # @return [void]
  def planet=(planet)
    @planet = planet
    changed
  end

  # @param report [Hash{Symbol => Object}] see the mutators
  # @return [void]
  def apply(report)
    case report[:kind]
    when :turn_ended then lay_out(report[:board])
    when :created, :health, :disembarked, :adopted then put([report[:unit]])
    when :battle then put(report[:attackers] + report[:defenders])
    when :moved, :flew then put(report[:units], report[:gone])
    when :destroyed, :embarked then put([], [report[:unit][:id]])
    when :shot then put([@units[report[:unit]].outline.merge(health: report[:health])])
    else apply_to_places(report)
    end
  end

  # @param ids [Array<Integer>] of units to take off, while they are shown on the move
  # @return [void]
  def lift(ids) = put([], ids)

  # @return [Array<Stack>] from north to south
  def stacks
    @stacks ||= begin
      here = @units.values.select { |unit| unit&.planet == @planet && unit.cell }
      here.group_by { |unit| depth(unit.cell) }.sort_by(&:first).map { |_depth, units| Stack.new(units) }
    end
  end

  # @return [Array<Building>] from north to south
  def buildings
    @buildings ||= @sites.values.select { |one| one.planet == @planet }.sort_by { |one| depth(one.cell) }
  end

  # @return [Array<Stack>] in all the orbits
  def fleets
    @fleets ||= begin
      aloft = @units.values.select { |unit| unit && unit.cell.nil? }.sort_by(&:owner)
      aloft.group_by { |unit| [unit.planet, unit.owner] }.values.map { |units| Stack.new(units) }
    end
  end

  # @return [Hash{Symbol => Integer}] who rules each planet
  def lords = @lords ||= Regency.lords(@sites.values)

  # @param planet [Symbol]
  # @return [Array<Integer>] the houses that have a building or a unit on its ground
  def houses_on(planet)
    @houses ||= (@sites.values + @units.values.compact).select(&:cell).group_by(&:planet).transform_values do |pieces|
      pieces.map(&:owner).uniq.sort - [NEUTRAL]
    end
    @houses.fetch(planet, [])
  end

  private

  def apply_to_places(report)
    case report[:kind]
    when :raised, :captured, :production, :shield then put_building(report[:building])
    when :razed then changed if @sites.delete(report[:building])
    when :rotated then @orbits = @orbits.merge(report[:planet] => report[:angle])
    when :sun then @sun = report[:stage]
    end
  end

  def depth((x, y)) = (((y * 2) + (x % 2)) * 10_000) + x

  def lay(units, buildings)
    @units = units.to_h { |unit| [unit.id, unit] }
    @sites = buildings.to_h { |building| [building.id, building] }
    changed
  end

  def lay_out(board)
    @orbits, @sun = board.fetch(:orbits, @orbits), board.fetch(:sun, @sun)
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
    @stacks = @buildings = @fleets = @lords = @houses = nil
    @revision += 1
    self
  end
end
