# What one house may do between a planet's orbit and its ground, as far as that house can see.
# Each question answers with the reason against it, or nil.
class Approach
  # @param view [View]
  # @param planet [Symbol]
  def initialize(view, planet)
    @view = view
    @planet = view.planet(planet)
  end

  # @param cell [Array(Integer, Integer)]
  # @return [Boolean] whether it is a capitol or a factory of its own, whose cradles take any ship
  def port?(cell)
    building = @view.building_at(@planet.id, cell)
    building&.owner == @view.me && building.kind[:builds] == true
  end

  # @param cell [Array(Integer, Integer)]
  # @return [Boolean] whether another house's shield covers it
  def shielded?(cell)
    @shields ||= @view.buildings(@planet.id).select { |building| building.shield && building.owner != @view.me }
    @shields.any? { |building| @planet.distance(building.cell, cell) <= Tuning::SHIELD_RADIUS }
  end

  # @return [Boolean] whether another house's warships there are mightier than its own
  def blockaded?
    @blockade ||= begin
      ours, theirs = @view.fleets(@planet.id).partition { |fleet| fleet.owner == @view.me }
      theirs.select { |fleet| fleet.owner != EMPEROR && fleet.might > ours.sum(&:might) }
    end
    @blockade.any?
  end

  # @param units [Array<Unit>] on the ground
  # @return [Symbol, nil]
  def against_launch(units)
    return :cannot_launch unless units.all? { |unit| unit.kind.launches }
    return if @planet.gravity == :low

    weak = units.select { |unit| unit.kind.launches == :low_gravity }
    :too_heavy unless weak.all? { |unit| unit.kind.ship? && port?(unit.cell) }
  end

  # @param units [Array<Unit>] in orbit
  # @param cell [Array(Integer, Integer)]
  # @return [Symbol, nil]
  def against_landing(units, cell)
    return against_footing(cell, units.size) if port?(cell) && units.all? { |unit| unit.kind.ship? }

    units.filter_map { |unit| against_hull(unit.kind) }.first || against_descent(cell, units.size)
  end

  # @param cell [Array(Integer, Integer)]
  # @param count [Integer] how many come down
  # @return [Symbol, nil]
  def against_descent(cell, count) = against_fire(cell) || against_footing(cell, count)

  # @param cell [Array(Integer, Integer)]
  # @return [Symbol, nil] why nothing can be sent down onto it
  def against_fire(cell)
    return :blockaded if blockaded?

    :shielded if shielded?(cell)
  end

  # @param kinds [Array<UnitType>] of those who would step out
  # @param cell [Array(Integer, Integer)]
  # @return [Symbol, nil]
  def against_unloading(kinds, cell)
    return :needs_air unless kinds.all? { |kind| @planet.supports?(kind) }

    :impassable unless kinds.all? { |kind| kind.moves.zero? || @planet[cell].cost(kind.movement) }
  end

  private

  def against_hull(kind)
    case kind.lands
    when nil then :port_only
    when :airless then :airless_only unless @planet.atmosphere == :airless
    when :atmosphere then :atmosphere_only if @planet.atmosphere == :airless
    when :low_gravity then :too_heavy unless @planet.gravity == :low
    end
  end

  def against_footing(cell, count)
    return :no_footing unless @planet[cell].cost(:tread)

    stack = @view.stack_at(@planet.id, cell)
    return :occupied if stack && stack.owner != @view.me

    :crowded if (stack&.size || 0) + count > Tuning::STACK_LIMIT
  end
end
