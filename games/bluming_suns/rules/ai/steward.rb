# Runs the computer's evacuation of a doomed world: whom to adopt, and the way to the ships.
class Steward
  # @param view [View]
  # @param planet [Symbol]
  def initialize(view, planet)
    @view = view
    @planet = view.planet(planet)
    @ours = view.my_units.select { |unit| unit.planet == planet && unit.cell }
    @ships = @ours.select { |unit| unit.kind.hold > 0 }
  end

  # It adopts only those who have a berth, and the time to walk to it.
  # @return [Hash{Symbol => Object}, nil]
  def adoption
    room = @ships.sum { |ship| Hold.new(ship).room } - @ours.count { |unit| unit.type == :refugees }
    camp = Hearts.camps(@view).find do |one|
      one.size <= room && Hearts.price(one) <= @view.credits && in_time?(one.units)
    end
    camp && { type: :adopt, refugees: camp.peek.id }
  end

  # A scout looks for refugees while there is time, and the rest make for the ships.
  # @param units [Array<Unit>] on one hex
  # @return [Hash{Symbol => Object}, nil]
  def order(units)
    scouts = units.select { |unit| unit.type == :scout }
    route = scouts.any? && turns_left > 1 && to_camp(scouts)
    return march(scouts, route) if route

    route = to_ship(units)
    march(units, route) if route&.steps&.any?
  end

  private

  def turns_left = Sol::DOOMED[@planet.id] - @view.turn
  def march(units, route) = { type: :march, units: units.map(&:id), steps: route.steps }
  def nearest(things, cell) = things.min_by { |thing| @planet.distance(thing.cell, cell) }

  def in_time?(refugees)
    walkers = refugees.map { |unit| unit.with(moves: @planet.full_moves(unit.kind)) }
    route = to_ship(walkers)
    !route.nil? && (route.turns.last || 0) < turns_left
  end

  def to_ship(units)
    ship = nearest(@ships, units.first.cell)
    ship && beside(units, ship.cell, 1)
  end

  def to_camp(scouts)
    camps = @view.stacks(@planet.id).select { |stack| stack.owner == NEUTRAL && stack.peek.type == :refugees }
    camp = nearest(camps.reject { |one| Hearts.within_reach?(@view, one.peek) }, scouts.first.cell)
    route = camp && beside(scouts, camp.cell, Tuning::ADOPTION_REACH)
    route if route&.turns&.last&.zero?
  end

  # The way to within so many hexes of a cell.
  def beside(units, cell, reach)
    return Route.new(@view, units) if @planet.distance(units.first.cell, cell) <= reach

    steps = Route.new(@view, units).on_to(cell)&.steps
    last = steps&.index { |step| @planet.distance(step[:cell], cell) <= reach }
    last && Route.new(@view, units, steps[0..last])
  end
end
