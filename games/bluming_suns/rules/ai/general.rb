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

  # @param view [View]
  def initialize(view)
    @view = view
    @surveys = {}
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
    return command(*@waiting.shift) if @waiting.any?
    return supply(@idle.shift) if @idle.any?

    @turn = nil
    { type: :end_turn }
  end

  private

  def survey(planet) = @surveys[planet] ||= Survey.new(@view, planet)

  def begin_turn
    @turn = @view.turn
    @view.planets.each { |planet| survey(planet.id).begin_turn }
    army = @view.my_units
    strongest_first = groups(army).sort_by { |units| [-units.sum(&:might), units.first.id] }
    @waiting = strongest_first.map { |units| [units.map(&:id), 1] }
    @idle = @view.my_buildings.select(&:idle?).map(&:id)
    @orders_per_look = 1 + (army.size / UNITS_PER_LOOK)
    @unseen = 0
    nil
  end

  def groups(units)
    units.group_by { |unit| "#{unit.planet} #{unit.cell.join(" ")} #{unit.kind.domain == :sea}" }.values
  end

  def command(ids, attempt)
    units = ids.filter_map { |id| @view.unit(id) }.select { |unit| unit.moves > 0 }
    units, *strays = groups(units)
    return unless units

    order = Captain.new(fresh_survey(units.first.planet), units).order
    again(strays.flatten.map(&:id), attempt)
    return unless order

    @unseen += 1
    again(units.map(&:id) - order[:units], attempt)
    again(order[:units], attempt + 1)
    order unless Orders.new(@view).refusal(order)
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
    Quartermaster.new(survey(building.planet)).order_for(building, @idle.size)
  end
end
