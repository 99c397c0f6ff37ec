# The part of the Climb that turns keys, buttons and clicks into commands.
module Controls
  TRAVEL_SECONDS = 0.11

  private

  def listen_to_keys
    # A held key stops at danger, so that nobody walks or sleeps into a blow.
    on_hold(*Terrain::STEPS.keys, :rest) do |action, repeated|
      @halted = false unless repeated
      act action unless repeated && (@halted || !worth_repeating?(action))
    end
    [:attack, :spell, :beacon, :health, :mana, *Hero::SLOTS].each { |action| on(:press, action) { act action } }
    on(:press, :target) { aim_at @in_sight[(@in_sight.index(@target) + 1) % @in_sight.size] if @target }
    on(:press, :overview) { overview !@overview }
    on(:press, :pause) { pause }
  end

  def listen_to_mouse
    @world.on(:click, :left) { click_on Board.cell_at(@world.mouse) if pointing? }
    on(:update) { follow_pointer }
    every(TRAVEL_SECONDS) { travel }
  end

  def act(action)
    @route = []
    case action
    when *Terrain::STEPS.keys then command :move, action
    when *Hero::SLOTS then command :swap, action
    when :health, :mana then command :drink, action
    when :attack then command :attack, victim
    when :spell then command :cast, @target
    else command action
    end
  end

  def worth_repeating?(action)
    return @in_sight.empty? && (hero.missing(:health) > 0 || hero.missing(:mana) > 0) if action == :rest

    floor.open?(Terrain.beside(hero.cell, action)) && @in_sight.none? { |enemy| @run.in_reach?(enemy) }
  end

  # Whom a blow would strike: the target if it is in reach, or else the weakest enemy that is.
  def victim = [@target, *@in_sight].find { |enemy| enemy && @run.in_reach?(enemy) }

  def aim_at(enemy)
    return if enemy == @target

    play Sounds[:tick]
    @target = enemy
    refresh_hud
  end

  def pointing? = @world.hovered? && !(self[:minimap].visible && self[:minimap].hovered?)

  def follow_pointer
    cell = Board.cell_at(@world.mouse)
    @cursor.visible = pointing? && input.device == :mouse && floor.known?(cell) && floor.open?(cell)
    @cursor.position = Board.center(cell)
    aim_at pointed_enemy if input.mouse_moved? && pointing? && pointed_enemy
  end

  # An enemy's head sticks up into the cell above.
  def pointed_enemy
    cells = [@world.mouse, @world.mouse - Actor::BODY].map { |point| Board.cell_at(point) }
    cells.filter_map { |cell| @in_sight.find { |enemy| enemy.cell == cell } }.first
  end

  def click_on(cell)
    @route = []
    return act(:rest) if cell == hero.cell

    enemy = pointed_enemy
    return head_for(cell) unless enemy

    aim_at enemy
    return act(:attack) if @run.in_reach?(enemy)

    @run.spell_obstacle(enemy) ? head_for(enemy.cell) : act(:spell)
  end

  def head_for(goal)
    path = floor.known?(goal) && floor.open?(goal) && floor.chart.path(hero.cell, goal)
    return play(Sounds[:bump]) unless path

    @route = path.cells.drop(1)
    travel
  end

  # With an enemy in sight, a click is worth one step.
  def travel
    return if @route.empty?

    command :move, Terrain.direction(hero.cell, @route.shift)
    @route = [] if @in_sight.any? || @run.outcome
  end
end
