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
    @waiting = view.my_buildings.select { |building| building.idle? && affordable? } + idle_stacks
    @map.chosen = @selection ? @selection.units : []
    @map.range = @selection ? Route.new(view, @map.chosen).range : []
    show_plan
    refresh_top_bar
    refresh_inspector
    refresh_advice
  end

  def cell_in_hand = @selection ? @selection.stack&.cell : @inspected
  def affordable? = view.wares.any? { |kind| kind.cost <= view.credits }
  def idle_stacks = view.stacks(@planet).select { |stack| stack.owner == view.me && stack.any?(&:idle?) }

  # The route that awaits confirmation; or else the queue that the units have; or else the way to the pointer.
  def show_plan
    units = @map.chosen
    return @map.plan = [] if units.empty?

    queued = units.first.orders
    shown = @route || (queued.any? ? Route.new(view, units, queued) : way_to_pointer)
    @map.plan = shown ? shown.steps.zip(shown.turns) : []
  end

  def way_to_pointer
    Route.new(view, @map.chosen).on_to(@map.hovered) if @map.hovered && mobile?
  end

  def mobile? = @map.chosen.all? { |unit| unit.kind.moves > 0 }

  def choose(selection, inspected = nil)
    sound :select if selection || inspected
    @selection = selection
    @inspected = inspected
    @route = nil
    @move_mode = false
    refresh
  end

  def click_hex(cell, aiming: false)
    return @skipping = @recapping unless ready?
    return if cell.nil?
    return aim_at(cell) if @selection && (aiming || @move_mode || input.down?(:waypoint) || destination?(cell))

    pick(cell)
  end

  # With units in hand, a click is on a destination unless it is on another of the player's stacks or idle factories.
  def destination?(cell)
    return true if cell == @route&.goal
    return false if view.stack_at(@planet, cell)&.owner == view.me || !mobile?

    building = view.building_at(@planet, cell)
    !(building&.owner == view.me && building.idle? && @map.chosen.none?(&:idle?))
  end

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
    return refuse(:immobile) unless mobile?

    start = input.down?(:waypoint) && @route ? @route : Route.new(view, @map.chosen)
    route = start.on_to(cell)
    return refuse(start.attack? ? :after_attack : :no_way) unless route

    sound :plan
    @route = route
    refresh
  end

  def confirm_route
    give(@selection.order(:march, steps: @route.steps)) if ready? && @route
  end

  def give(order)
    refusal = @seat.submit(order)
    return refuse(refusal) if refusal

    @route = nil
    @move_mode = false
    @news = @seat.take_news
    return unless @news.empty?

    @map.catch_up(view)
    refresh
  end

  def refuse(reason)
    sound :refuse
    notice t("refusals.#{reason}"), Look::BAD
  end

  def step_back
    return @skipping = true if @recapping
    return pause unless ready? && (@selection || @inspected)

    choose(@route || @move_mode ? @selection : nil)
  end

  # It takes the waiting stacks and factories in turn, beginning after the one in hand.
  def select_next
    return if @waiting.empty?

    order = @waiting.sort_by { |one| [one.is_a?(Stack) ? 0 : 1, *one.cell] }
    place = order.index { |one| @last_offered == [one.class, one.cell] }
    following = order[place ? (place + 1) % order.size : 0]
    @last_offered = [following.class, following.cell]
    @map.lens.focus(Lens.place_of(following.cell))
    following.is_a?(Stack) ? choose(Selection.of(view, following)) : open_production(following)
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
    factories.find { |building| building.cell == cell_in_hand } || factories.find(&:idle?) || factories.first
  end

  def open_production(building)
    choose(nil, building.cell) unless @selection&.stack&.cell == building.cell
    push :production, view: view, building: building.id, order: ->(order) { give(order) }
  end

  def ask_replay = @replay_wanted = true

  def ask_disband
    confirm(t("side.disband_question", count: @selection.units.size)) { give(@selection.order(:disband)) }
  end

  def ask_end_turn
    factories, stacks = @waiting.partition { |one| one.is_a?(Building) }
    push :end_turn, stacks: stacks.size, factories: factories.size, agreed: -> { give({ type: :end_turn }) }
  end

  # Undo and redo are for debugging. They stop at the start of this turn.
  def wind(direction)
    return unless debug?

    turn = [view.turn, view.current]
    @war.send(direction)
    @war.send(direction == :undo ? :redo_order : :undo) unless turn == [view.turn, view.current]
    @map.catch_up(view)
    choose(@selection)
  end
end
