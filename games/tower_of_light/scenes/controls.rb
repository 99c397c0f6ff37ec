# The part of the Climb that turns keys, buttons and clicks into commands.
module Controls
  # These happen once for each press.
  SINGLE_ACTIONS = [:attack, :spell, :explore, :beacon, :health, :mana, *Hero::SLOTS].freeze

  private

  def listen_to_keys
    on_hold(*Terrain::STEPS.keys, :rest) { |action, repeated| repeated ? repeat(action) : begin_holding(action) }
    SINGLE_ACTIONS.each { |action| on(:press, action) { act action } }
    on(:press, :target) { aim_at next_target if @target }
    on(:press, :overview) { overview !@overview }
    on(:press, :pause) { pause }
  end

  def listen_to_mouse
    @world.on(:click, :left) { click_on Board.cell_at(@world.mouse) if pointing? }
    on(:update) { follow_pointer }
  end

  def act(action)
    stop_travelling
    case action
    when :explore then head_for :anywhere
    when *Terrain::STEPS.keys then command :move, action
    when *Hero::SLOTS then command :swap, action
    when :health, :mana then command :drink, action
    when :attack then command :attack, victim
    when :spell then command :cast, @target
    else command action
    end
  end

  def begin_holding(action)
    @halted = false
    @lying_in_wait = well?
    act action
  end

  # A held key stops at danger, so that nobody walks or sleeps into a blow.
  def repeat(action)
    act action if !@halted && worth_repeating?(action)
  end

  def well? = hero.missing(:health).zero? && hero.missing(:mana).zero?

  # A rest ends when the hero is well, unless it began so: then it waits for an enemy.
  def worth_repeating?(action)
    return @in_sight.empty? && (@lying_in_wait || !well?) if action == :rest

    floor.open?(Terrain.beside(hero.cell, action)) && @in_sight.none? { |enemy| @run.in_reach?(enemy) }
  end

  # Whom a blow would strike: the target if it is in reach, or else the weakest enemy that is.
  def victim = [@target, *@in_sight].find { |enemy| enemy && @run.in_reach?(enemy) }

  def next_target = @in_sight[(@in_sight.index(@target) + 1) % @in_sight.size]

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
    return act(:rest) if cell == hero.cell
    return say(:no_way) unless floor.chart[*cell]

    enemy = pointed_enemy
    return head_for(cell) unless enemy

    aim_at enemy
    return act(:attack) if @run.in_reach?(enemy)

    @run.spell_obstacle(enemy) ? head_for(enemy.cell) : act(:spell)
  end
end
