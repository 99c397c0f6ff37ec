# Turns clicks into the orders of a war between worlds. `@voyage` is a way that awaits confirmation, `@quarry` a fleet
# that is about to be attacked, and `@aim` the kind of order whose hex is being chosen.
module Helm
  # @return [Array<Symbol>, nil]
  attr_reader :voyage

  private

  def in_orbit? = !@selection&.stack.nil? && @selection.stack.cell.nil?
  def fleet_in_hand = in_orbit? ? @selection.units : []

  def click_sky(thing, aiming: false)
    return @skipping = @recapping unless browsing?
    return click_fleet(view.fleet(thing.planet, thing.owner)) if thing.is_a?(Stack)
    return choose(nil) unless thing
    return plan_voyage(thing) if in_orbit? && (thing != @selection.stack.planet || input.down?(:waypoint))

    aiming ? focus_planet(thing) : descend(thing)
  end

  def click_fleet(fleet)
    return choose(Selection.of(view, fleet)) if fleet.owner == view.me
    return choose(nil, fleet) unless in_orbit?
    return plan_voyage(fleet.planet) unless fleet.planet == @selection.stack.planet

    @quarry&.owner == fleet.owner ? confirm_route : plan_engagement(fleet)
  end

  def plan_engagement(fleet)
    refusal = Orders.new(view).refusal(@selection.order(:engage, house: fleet.owner))
    return refuse(refusal) if refusal

    plan { @quarry = fleet }
  end

  def plan_voyage(planet)
    return confirm_route if planet == @voyage&.last
    return refuse(:no_drive) unless fleet_in_hand.all? { |unit| unit.kind.ship? }

    so_far = input.down?(:waypoint) && @voyage ? @voyage : []
    way = so_far + view.sky.way(so_far.last || @selection.stack.planet, planet)
    plan { @voyage = way } if way.any?
  end

  def plan
    sound :plan
    forget_plans
    yield
    refresh
  end

  # The voyage that awaits confirmation; or else the one that the ships are on; or else the way to the pointer.
  def show_voyage
    ships = @orrery.chosen = fleet_in_hand
    return @orrery.plan = [] if ships.empty?

    way = @voyage || ships.first.orders.map { |step| step[:planet] }
    way = view.sky.way(ships.first.planet, @orrery.hovered) || [] if way.empty? && @orrery.hovered.is_a?(Symbol)
    @orrery.plan = way.zip(view.sky.turns(ships, way))
  end

  # The ships of the stack that are selected, or else all of them.
  def launchers
    able = @selection.stack.select { |unit| unit.kind.launches }
    chosen = able.select { |unit| @selection.include?(unit.id) }
    chosen.any? ? chosen : able.select(&:grounded?)
  end

  def launch
    ships = launchers
    ids = (ships.any? { |ship| ship.moves > 0 } ? ships.select { |ship| ship.moves > 0 } : ships).map(&:id)
    give({ type: :launch, units: ids }) { @selection = Selection.new(view, ids) }
  end

  def open_holds
    push :holds, view: view, stack: @selection.stack, selected: @selection.ids,
                 give: ->(orders) { @errands.concat(orders) }
  end

  def ask_adoption(camp)
    order = { type: :adopt, refugees: camp.peek.id }
    give(order) { @selection = Selection.new(view, camp.map(&:id)) }
  end

  def take_aim(type)
    look_at(@selection.stack.planet)
    plan { @aim = type }
  end

  # It is given to those of the selection who can carry it out there.
  def aimed_order(cell)
    orders = Orders.new(view)
    each_alone = fleet_in_hand.select { |unit| fit_for?(@aim, unit) }.map { |unit| order_alone(unit, cell) }
    sound_ones = each_alone.reject { |order| orders.refusal(order) }
    return sound_ones.first || each_alone.first if sound_ones.size < 2 || [:drop, :scan].include?(@aim)

    sound_ones.first.merge(units: sound_ones.flat_map { |order| order[:units] })
  end

  def fit_for?(type, unit)
    return unit.kind.pods.any? if type == :drop

    type == :land ? unit.kind.moves > 0 : unit.kind.role == type
  end

  def order_alone(unit, cell)
    return { type: @aim, units: [unit.id], cell: cell } unless @aim == :drop

    hold = Hold.new(unit)
    riders = hold.passengers.first([hold.pods.size, 1].max)
    { type: :drop, ship: unit.id, cargo: riders.map { |rider| rider[:id] }, cell: cell }
  end

  def aim_refusal(cell)
    order = aimed_order(cell)
    order[:cargo] == [] ? :nobody_aboard : Orders.new(view).refusal(order)
  end

  def show_aim
    cell = @aim && @map.hovered
    @map.target = cell && [@aim == :scan ? :scan : @aim, aim_refusal(cell).nil?]
    @map.range = cell ? view.planet(@planet).blank_hexes.within(cell, Tuning::DIRECTED_SCAN) : [] if @aim == :scan
  end

  def fire_at(cell)
    return refuse(aim_refusal(cell)) if aim_refusal(cell)
    return give(aimed_order(cell)) if @aim == :scan

    push :sortie, view: view, order: aimed_order(cell), give: ->(order) { give(order) }
  end
end
