# What the player is holding and pointing at, and what a click on the map therefore means.
#
#   @placing   the kind of tower that is about to be built
#   @selected  a Tower, a slot of the bag by its number, or the cell of a tree or a rock
#   @combining whether the next gem that is clicked joins the selected one
#   @cursor    the cell under the mouse, or where the keys have moved to
#   @pointed   what the mouse is over in the sidebar: a slot, a kind of tower, a Tower, or a Gem on offer
module Hand
  STEPS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] }.freeze

  private

  def build_hand
    self[:map_area].add do
      on(:click) { |event| click_cell(cell_under(event.position)) }
      on(:drop) { |event| drop_on_cell(event.item, cell_under(event.position)) }
    end
    on(:click, :right) { drop_everything }
    on(:press, :confirm) { click_cell(@cursor) if @cursor }
    STEPS.each { |action, step| on(:press, action, repeat: true) { move_cursor(step) } }
    @carried = block(z: 50, anchor: :top_left, origin: :center)
  end

  def holding? = @placing || @selected
  def place?(thing) = thing.is_a?(Tower) || thing.is_a?(Integer)
  def selected_gem = (defence.gem_at(@selected) if place?(@selected))

  # The place of the gem that a click or a drop would put down.
  def gem_in_hand
    place = dragged || (@selected if @combining || @selected.is_a?(Integer))
    place if @buying && place && defence.gem_at(place)
  end

  def drop_everything
    @placing = @selected = nil
    @combining = false
  end

  def begin_placing(kind)
    reason = defence.why_not_buy(kind)
    return complain(reason) if reason

    again = @placing == kind
    drop_everything
    @placing = kind unless again
    show_tab 0
  end

  def begin_combining
    return complain(:no_gem) unless selected_gem

    @combining = !@combining
    show_tab 1
  end

  # A tower is taller than its cell, so the gem that floats over it counts as the tower too.
  def cell_under(point)
    spot = world.camera.to_world(point)
    cell = (spot / Tuning::CELL).floor.to_a.map(&:to_i)
    below = @placing ? nil : defence.tower_at([cell[0], cell[1] + 1])
    below && TowerView.socket(below).distance_to(spot) < 15 ? below.cell : cell
  end

  def move_cursor(step)
    column, row = @cursor || [Tuning::COLUMNS / 2, Tuning::ROWS / 2]
    @cursor = [(column + step[0]).clamp(0, Tuning::COLUMNS - 1), (row + step[1]).clamp(0, Tuning::ROWS - 1)]
  end

  def click_cell(cell)
    return place_tower(cell) if @placing

    tower = defence.tower_at(cell)
    return put_gem(gem_in_hand, tower) if tower && gem_in_hand && gem_in_hand != tower

    drop_everything
    @selected = tower || (cell if @buying && Tuning::CLEARING_COSTS.key?(defence.ground(cell)))
    play Sounds[:move] if @selected
  end

  def click_slot(slot)
    return put_gem(@selected, slot) if selected_gem && (@combining || !defence.bag[slot])

    again = @selected == slot
    drop_everything
    @selected = slot if defence.bag[slot] && !again
  end

  def drop_on_cell(place, cell)
    tower = defence.tower_at(cell)
    tower ? put_gem(place, tower) : complain(:needs_tower)
  end

  # The towers are objects of the world, so unseen components lie over them to let their gems be dragged.
  def build_handles
    self[:handles].clear.add do
      defence.towers.select { |tower| @buying && tower.gem }.each do |tower|
        block at: (Vec2.from(tower.cell) * Tuning::CELL), size: Tuning::CELL, drag: tower
        block at: TowerView.socket(tower) - [11, 11], size: 22, drag: tower, z: 1
        mark_gem tower
      end
    end
  end

  # Beside a tower's gem: its grade, as in the bag, and an arrow if the player can afford the next.
  def mark_gem(tower)
    socket = TowerView.socket(tower)
    centered = { anchor: :top_left, origin: :center, z: 2 }
    icon :up, 17, at: socket + [-13, 9], **centered if defence.upgradable?(tower)
    return if tower.gem.grade == 1

    label Words::NUMERALS[tower.gem.grade], size: 12, outline: Palette::INK, outline_width: 2, at: socket + [11, 10],
                                            **centered
  end

  def follow_hand
    if input.mouse_moved?
      cell = cell_under(input.mouse)
      @cursor = (cell if self[:map_area].hovered? && defence.ground(cell))
    end
    mark_map
    carry_gem
    @buying ? follow_details : follow_watched
    follow_top_bar
  end

  def tower_pointed = @pointed.is_a?(Tower) ? @pointed : @cursor && defence.tower_at(@cursor)

  def mark_map
    markings = @map.markings
    planned = planned_tower
    markings.plan(planned, allowed: !(planned && defence.why_not_build(@placing, @cursor)))
    markings.ranges = planned ? [] : [@selected, tower_pointed].grep(Tower).uniq
    markings.framed = [@selected.is_a?(Tower) ? @selected.cell : @selected, (@cursor if @buying)].grep(Array)
    markings.beckoning = beckoning(planned)
  end

  def planned_tower = (Tower.new(@placing, @cursor, rune: defence.ground(@cursor) == :rune) if @placing && @cursor)

  # The towers that the gem in hand would suit, or that the planned belfry would speed up.
  def beckoning(planned)
    return defence.towers.select { |tower| tower.armed? && planned.reaches?(tower) } if planned&.kind == :belfry

    from = gem_in_hand
    return [] unless from

    gem = defence.gem_at(from)
    defence.towers.select do |tower|
      joins?(from, tower) ? !tower.gem.clash(gem) : !tower.gem && !@combining && !defence.why_not_hold(gem, tower)
    end
  end

  # The bag's slots bring their own picture along when they are dragged, but the unseen handles have none.
  def carry_gem
    gem = dragged.gem if dragged.is_a?(Tower)
    @carried.clear.add { gem_picture gem, 40 if gem } unless gem == @carried_gem
    @carried_gem = gem
    @carried.at = input.mouse if gem
  end

  # Makes the component whose block this is in set @pointed while the mouse is over it.
  def points_at(thing)
    on(:hover) { @pointed = thing }
    on(:unhover) { @pointed = nil if @pointed == thing }
  end
end
