# Turns clicks and keys into a selection, a planned route, and at last an order.
module Commands
  private

  def build_keys
    on(:press, :confirm) { @recapping ? @skipping = true : confirm_route }
    on(:press, :cancel) { step_back }
    on(:press, :power) { push :power_summary, view: view }
    on(:press, :help) { push :help }
    { next_unit: -> { select_next }, end_turn: -> { ask_end_turn }, replay: -> { ask_replay },
      move_mode: -> { enter_move_mode }, sentry: -> { stand(:sentry) }, halt: -> { stand(:halt) },
      march_on: -> { give({ type: :march_on }) }, build: -> { open_production(factory_in_hand) },
      z: -> { wind(:undo) }, y: -> { wind(:redo_order) } }.each do |action, command|
      on(:press, action) { command.call if ready? }
    end
    on(:resume) { refresh if ready? }
  end

  def refresh
    @selection = nil if @selection&.units&.empty?
    @waiting = view.my_buildings.select { |building| wants_work?(building) } + idle_stacks + camps
    mark_selection
    show_plan
    refresh_space if @orrery
    refresh_top_bar
    refresh_inspector
    refresh_advice
  end

  def mark_selection
    @map.chosen = @selection ? @selection.units.select { |unit| unit.cell && unit.planet == @planet } : []
    @standstill = marching? ? Route.new(view, @map.chosen) : nil
    @map.range = @standstill ? @standstill.range : []
  end

  def marching? = @map.chosen.any? && mobile?

  def refresh_space
    show_voyage
    show_aim
    refresh_overhead
  end

  # What is inspected is a hex, or another house's fleet.
  def cell_in_hand = @selection ? @selection.stack&.cell : (@inspected unless @inspected.is_a?(Stack))
  def wants_work?(building) = building.idle? && UnitType[:militia].cost <= view.credits && !lost_cause?(building.planet)
  def lost_cause?(planet) = Sky.doomed?(planet) && view.sun.between?(Sol::SWELLING, Regency::BEGINS - 1)
  def camps = view.sky ? Hearts.camps(view).select { |camp| Hearts.price(camp) <= view.credits } : []

  def idle_stacks
    stacks = view.my_units.group_by { |unit| [unit.planet, unit.cell] }.values.map { |units| Stack.new(units) }
    stacks.select { |stack| stack.any?(&:idle?) }
  end

  # The route that awaits confirmation; or else the queue that the units have; or else the way to the pointer.
  def show_plan
    units = @map.chosen
    return @map.plan = [] if units.empty?

    queued = units.first.orders
    shown = @route || (queued.any? ? Route.new(view, units, queued) : way_to_pointer)
    @map.plan = shown ? shown.steps.zip(shown.turns) : []
  end

  def way_to_pointer
    @standstill&.on_to(@map.hovered) if @map.hovered
  end

  def mobile? = @map.chosen.all? { |unit| unit.kind.moves > 0 && !unit.grounded? }

  def forget_plans
    @route = @voyage = @quarry = @aim = nil
    @move_mode = false
  end

  def choose(selection, inspected = nil)
    sound :select if selection || inspected
    @selection = selection
    @inspected = inspected
    forget_plans
    refresh
  end

  def click_hex(cell, aiming: false)
    return @skipping = @recapping unless browsing?
    return if cell.nil?
    return fire_at(cell) if @aim

    @map.chosen.any? && (aiming || insisting? || destination?(cell)) ? aim_at(cell) : pick(cell)
  end

  def insisting? = @move_mode || input.down?(:waypoint)

  # With units in hand, a click is on a destination unless it is on another of the player's stacks or idle factories.
  def destination?(cell)
    return true if cell == @route&.goal
    return false if friendly?(view.stack_at(@planet, cell)) || !mobile?

    building = view.building_at(@planet, cell)
    !(building&.owner == view.me && building.idle? && @map.chosen.none?(&:idle?))
  end

  def friendly?(stack) = !stack.nil? && (stack.owner == view.me || camp?(stack))
  def camp?(stack) = stack.owner == NEUTRAL && stack.peek.type == :refugees

  def pick(cell)
    stack = view.stack_at(@planet, cell)
    building = view.building_at(@planet, cell)
    mine = stack&.owner == view.me
    return open_production(building) if factory?(building) && !(mine && troops_to_pick?(stack))

    mine ? choose(Selection.of(view, stack)) : choose(nil, cell)
  end

  def factory?(building) = building&.owner == view.me && building.kind[:builds]

  # The first click on a garrisoned factory takes the troops, and the second opens the factory.
  def troops_to_pick?(stack) = @selection&.stack&.cell != stack.cell && stack.any? { |unit| unit.kind.moves > 0 }

  def aim_at(cell)
    return confirm_route if cell == @route&.goal
    return refuse(@map.chosen.any?(&:grounded?) ? :grounded : :immobile) unless mobile?

    start = input.down?(:waypoint) && @route ? @route : Route.new(view, @map.chosen)
    route = start.on_to(cell)
    return refuse(start.attack? ? :after_attack : :no_way) unless route

    sound :plan
    @route = route
    refresh
  end

  def confirm_route
    return unless ready?
    return give(@selection.order(:sail, way: @voyage)) if @voyage
    return give(@selection.order(:engage, house: @quarry.owner)) if @quarry

    give(@selection.order(:march, steps: @route.steps)) if @route
  end

  # The block is run if the order is taken.
  def give(order)
    refusal = @seat.submit(order)
    return refuse(refusal) if refusal

    yield if block_given?
    forget_plans
    @news = @seat.take_news
    return unless @news.empty?

    catch_up
    refresh
  end

  def refuse(reason)
    sound :refuse
    notice t("refusals.#{reason}"), Look::BAD
  end

  def step_back
    return @skipping = true if @recapping
    return pause unless browsing? && (@selection || @inspected)

    choose([@route, @move_mode, @voyage, @quarry, @aim].any? ? @selection : nil)
  end

  # It takes the waiting stacks and factories in turn, planet by planet, beginning after the one in hand.
  def select_next
    return if @waiting.empty?

    order = @waiting.sort_by { |one| place_in_line(one) }
    place = order.index { |one| @last_offered == [one.is_a?(Stack), one.planet, one.cell] }
    following = place ? order[(place + 1) % order.size] : nearest_of(order)
    @last_offered = [following.is_a?(Stack), following.planet, following.cell]
    reveal(following)
    return open_production(following) if following.is_a?(Building)

    camp?(following) ? choose(nil, following.cell) : choose(Selection.of(view, following))
  end

  def nearest_of(waiting)
    fleet = waiting.find { |one| one.cell.nil? } if aloft?
    fleet || waiting.find { |one| one.cell && one.planet == @planet } || waiting.first
  end

  # The fleets come after every planet.
  def place_in_line(one)
    planets = view.planets.map(&:id)
    lap = one.cell ? planets.index(one.planet) : planets.size
    [lap, one.is_a?(Stack) ? one.owner.clamp(0, 1) : 2, *(one.cell || [planets.index(one.planet)])]
  end

  def enter_move_mode
    return unless @selection

    @move_mode = true
    refresh_advice
  end

  def stand(type)
    return unless @selection

    give(@selection.order(type))
    type == :sentry ? choose(nil) : sound(:plan)
  end

  def factory_in_hand
    factories = view.my_buildings.select { |building| building.kind[:builds] }
    here = factories.select { |building| shown?(building.planet) }
    nearest_first = here + factories
    here.find { |building| in_hand?(building) } || nearest_first.find(&:idle?) || nearest_first.first
  end

  def in_hand?(building) = building.cell == cell_in_hand && (@selection&.stack&.planet || @planet) == building.planet

  def open_production(building)
    reveal(building) unless shown?(building.planet) && @map.lens.shows?(@map.lens.point_of(building.cell), 0)
    choose(nil, building.cell) unless in_hand?(building)
    push :production, view: view, building: building.id, order: ->(order) { give(order) }
  end

  def ask_replay = @replay_wanted = true

  def ask_disband
    confirm(t("side.disband_question", count: @selection.units.size)) { give(@selection.order(:disband)) }
  end

  def ask_end_turn
    factories, stacks = @waiting.partition { |one| one.is_a?(Building) }
    push :end_turn, stacks: stacks.count { |stack| !camp?(stack) }, factories: factories.size, peril: peril,
                    agreed: -> { give({ type: :end_turn }) }
  end

  # Once the sun has shown its hand, the player is warned of whom it will take next.
  def peril
    planet = view.sun >= Sol::SWELLING && Sol::DOOMED.key(view.turn + 1)
    count = view.my_units.count { |unit| unit.planet == planet && (unit.cell || Sol::ENGULFED.key?(planet)) }
    t("end_turn.peril", count: count, planet: planet_name(planet)) if count > 0
  end

  # Undo and redo are for debugging. They stop at the start of this turn.
  def wind(direction)
    return unless debug?

    turn = [view.turn, view.current]
    @war.send(direction)
    @war.send(direction == :undo ? :redo_order : :undo) unless turn == [view.turn, view.current]
    catch_up
    choose(@selection)
  end
end
