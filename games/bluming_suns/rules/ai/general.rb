# The computer's player. It has a View, as a person does, and answers with the same orders. Each call of `next_order`
# does one small piece of thinking, so that a caller can spread a turn over frames.
#
#   general = General.new(war.view(2))
#   general.play(war) while war.state.current == 2
class General
  # How often one unit is thought about in a turn: it may meet something on its way.
  ATTEMPTS = 3
  # With a large army it looks at the whole board again only after one order for every so many units.
  UNITS_PER_LOOK = 16
  # A ship may load from several hexes, launch, sail and land in one turn.
  SHIP_ATTEMPTS = 7

  # @param view [View]
  def initialize(view)
    @view = view
    @surveys = {}
    @strategy = Strategy.new(view) if view.sky
  end

  # Thinks once, and submits the order if that gave one.
  # @param war [War]
  # @return [Symbol, nil] a refusal
  def play(war)
    order = next_order
    order && war.submit(@view.me, order)
  end

  # @return [Hash{Symbol => Object}, nil] nil if it needs to think again
  def next_order
    return begin_turn unless @turn == @view.turn
    return steer(*@warships.shift) if @warships.any?
    return command(*@waiting.shift) if @waiting.any?
    return adopt if @adopting
    return steer(*@transports.shift) if @transports.any?
    return supply(@idle.shift) if @idle.any?

    @turn = nil
    { type: :end_turn }
  end

  private

  def sound(order) = order && !Orders.new(@view).refusal(order) ? order : nil
  def fleeing?(planet) = !@strategy.nil? && @view.sky.evacuating?(planet)

  def survey(planet)
    @surveys[planet] ||= Survey.new(@view, planet)
    @surveys[planet].tap { |survey| survey.begin_turn if @surveyed.add?(planet) }
  end

  def begin_turn
    @turn = @view.turn
    @surveyed = Set.new
    ships, army = @view.my_units.partition { |unit| unit.cell.nil? || unit.grounded? }
    muster_ships(ships.select { |unit| unit.kind.ship? })
    muster_troops(army)
    @idle = @view.my_buildings.select { |building| building.idle? && !fleeing?(building.planet) }.map(&:id)
    nil
  end

  def muster_troops(army)
    strongest_first = groups(army).sort_by { |units| [-units.sum(&:might), units.first.id] }
    @waiting = strongest_first.map { |units| [units.map(&:id), 1] }
    @orders_per_look = 1 + (army.size / UNITS_PER_LOOK)
    @unseen = 0
  end

  def muster_ships(ships)
    @strategy&.begin_turn
    transports, warships = ships.partition { |ship| @strategy.transport?(ship) }
    @transports = transports.map { |ship| [[ship.id], 1] }
    @warships = groups(warships).map { |group| [group.map(&:id), 1] }
    @adopting = fleeing?(:earth) && (!@strategy.warlord? || @turn == Sol::SWELLING)
  end

  def groups(units)
    units.group_by { |unit| "#{unit.planet} #{unit.cell&.join(" ")} #{unit.kind.domain == :sea}" }.values
  end

  # Those who are adopted set off for the ships at once.
  def adopt
    order = sound(Steward.new(@view, :earth).adoption)
    @adopting = !order.nil?
    @waiting << [@view.stack_at(:earth, @view.unit(order[:refugees]).cell).map(&:id), 1] if order
    order
  end

  def steer(ids, attempt)
    ships = ids.filter_map { |id| @view.unit(id) }
    transport = ships.any? && @strategy.transport?(ships.first)
    ships = groups(ships.select { |ship| transport || ship.moves > 0 }).first
    order = ships && sound((transport ? Pilot.new(@strategy, ships.first) : Admiral.new(@strategy, ships)).order)
    (transport ? @transports : @warships).unshift([ids, attempt + 1]) if order && attempt < SHIP_ATTEMPTS
    order
  end

  def command(ids, attempt)
    units = ids.filter_map { |id| @view.unit(id) }.select { |unit| unit.moves > 0 }
    units, *strays = groups(units)
    return unless units

    planet = units.first.planet
    order = fleeing?(planet) ? Steward.new(@view, planet).order(units) : Captain.new(fresh_survey(planet), units).order
    again(strays.flatten.map(&:id), attempt)
    return unless order

    @unseen += 1
    again(units.map(&:id) - order[:units], attempt)
    again(order[:units], attempt + 1)
    sound(order)
  end

  def again(ids, attempt)
    @waiting.unshift([ids, attempt]) if ids.any? && attempt <= ATTEMPTS
  end

  def fresh_survey(planet)
    if @unseen >= @orders_per_look
      @unseen = 0
      survey(planet).look
    end
    survey(planet)
  end

  def supply(id)
    building = @view.building(id)
    sound(Quartermaster.new(survey(building.planet), @strategy).order_for(building, @idle.size))
  end
end
