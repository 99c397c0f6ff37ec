# Checks an order before anything enters the history. It sees only the player's own view, so that a refusal gives
# nothing away. An order is plain data, and one of:
#
#   { type: :march, units: [7, 8], steps: [{ kind: :move, cell: [3, 4] }, { kind: :attack, cell: [3, 5] }] }
#   { type: :halt, units: [7] }             # or :sentry, or :disband
#   { type: :construct, units: [9], building: :fort }
#   { type: :build, building: 2, unit: :tank }      # a unit of nil stops the work
#   { type: :march_on }                     # or :end_turn, or :resign
#
# SpaceOrders lists the rest.
class Orders
  include SpaceOrders

  TYPES = [:march, :halt, :sentry, :disband, :construct, :build, :march_on, :end_turn, :resign,
           *SpaceOrders::TYPES].freeze
  STEPS = [:move, :waypoint, :attack].freeze

  # @param view [View]
  def initialize(view)
    @view = view
  end

  # @param order [Object]
  # @return [Symbol, nil] why it is refused, or nil if it is sound
  def refusal(order)
    return :malformed unless order.is_a?(Hash) && TYPES.include?(order[:type])
    return :war_over if @view.winner

    @view.my_turn? ? check(order) : :not_your_turn
  end

  private

  def check(order)
    case order[:type]
    when :march then check_troops(order[:units]) || check_steps(order)
    when :halt, :sentry, :disband then check_units(order[:units])
    when :construct then check_units(order[:units]) || check_site(order)
    when :build then check_build(order)
    when *SpaceOrders::TYPES then check_space(order)
    end
  end

  def units_of(ids) = ids.map { |id| @view.unit(id) }
  def list?(value, longest) = value.is_a?(Array) && value.size.between?(1, longest)

  def check_units(ids)
    return :malformed unless list?(ids, Tuning::STACK_LIMIT) && ids.all?(Integer) && ids.uniq.size == ids.size

    units = units_of(ids)
    return :not_yours unless units.all? { |unit| unit&.owner == @view.me }

    :not_together unless units.all? { |unit| unit.cell == units.first.cell && unit.planet == units.first.planet }
  end

  def check_troops(ids)
    check_units(ids) || (:in_orbit unless units_of(ids).first.cell) || (:grounded if units_of(ids).any?(&:grounded?))
  end

  def check_steps(order)
    steps = order[:steps]
    units = units_of(order[:units])
    planet = @view.planet(units.first.planet)
    return :malformed unless list?(steps, Tuning::LONGEST_QUEUE) && steps.all? { |step| step?(step, planet) }
    return :immobile if units.any? { |unit| unit.kind.moves.zero? }

    cells = [units.first.cell] + steps.map { |step| step[:cell] }
    return :broken_path unless steps.each_index.all? { |index| planet.distance(cells[index], cells[index + 1]) == 1 }

    check_ground(steps, units, planet) || check_target(steps, planet)
  end

  def step?(step, planet)
    step.is_a?(Hash) && step.size == 2 && STEPS.include?(step[:kind]) && planet.cell?(step[:cell])
  end

  def check_ground(steps, units, planet)
    movements = units.map { |unit| unit.kind.movement }.uniq
    steps.each do |step|
      next if step[:kind] == :attack && step.equal?(steps.last)
      return :broken_path if step[:kind] == :attack
      return :impassable unless movements.all? { |movement| planet[step[:cell]].cost(movement) }
    end
    nil
  end

  def check_target(steps, planet)
    first = steps.first
    return :occupied if first[:kind] != :attack && hostile?(planet, first[:cell])

    :no_target if steps.last[:kind] == :attack && !hostile?(planet, steps.last[:cell])
  end

  def hostile?(planet, cell)
    stack = @view.stack_at(planet.id, cell)
    !stack.nil? && stack.owner != @view.me
  end

  def check_site(order)
    cost = Tuning::BUILDINGS.dig(order[:building], :cost)
    return :malformed unless cost

    engineer = units_of(order[:units]).find { |unit| unit.type == :engineer && unit.moves > 0 }
    return :no_engineer unless engineer
    return :built_on if @view.building_at(engineer.planet, engineer.cell)
    return :no_resource if order[:building] == :mine && !@view.planet(engineer.planet)[engineer.cell].resource

    :too_poor if cost > @view.credits
  end

  def check_build(order)
    building = @view.building(order[:building])
    return :not_yours unless building&.owner == @view.me
    return :cannot_build unless building.kind[:builds]

    check_product(building, UnitType::ALL[order[:unit]]) unless order[:unit].nil?
  end

  def check_product(building, kind)
    return :malformed unless kind && @view.wares.include?(kind)
    return :needs_air unless @view.planet(building.planet).supports?(kind)
    return :no_coast if kind.domain == :sea && !@view.planet(building.planet).coast?(building.cell)

    :too_poor if kind.cost > @view.credits + Economy.refund(building)
  end
end
