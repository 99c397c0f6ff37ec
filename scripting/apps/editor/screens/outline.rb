# The left panel: the game's scenes, and the tree of the open one.
module Outline
  WIDTH = 244
  INDENT = 14
  MOST_SCENE_ROWS = 7
  # A drop on this share of a row, at its top or its bottom, goes beside it and not inside.
  BRIM = 0.28

  private

  def build_outline
    column(width: WIDTH, color: Look::PANEL) do
      heading("Scenes") { quiet_button(:new_scene, "+ New") { new_scene } }
      column(padding: [6, 0]) { scroll(:scenes, max_height: MOST_SCENE_ROWS * Look::ROW, gap: 0) }
      block height: 8
      rule height: 1
      heading("Tree") { add_tree_buttons }
      column(grow: true, padding: [6, 0]) { scroll(:tree, grow: true, height: 1, gap: 0) }
      block height: 6
    end
  end

  def add_tree_buttons
    any = -> { @bench.selection.any? && !@view.playing }
    quiet_button(:raise, "↑", enabled: any, tooltip: "Earlier in its block (Ctrl+Up)") { act { @bench.reorder(-1) } }
    quiet_button(:lower, "↓", enabled: any, tooltip: "Later in its block (Ctrl+Down)") { act { @bench.reorder(1) } }
    more = quiet_button(:more, "Edit…", enabled: -> { !@view.playing }) { offer_commands(below(more)) }
  end

  def new_scene
    push :naming, title: "New scene", example: "boss_fight", chosen: ->(name) { @bench.add_scene(name) }
  end

  def refresh_scenes
    state = [@bench.preview.names(:scenes), @bench.preview.scene]
    return if state == @scenes_state

    @scenes_state = state
    self[:scenes].clear.add { state.first.each { |name| add_scene_row(name, name == state.last) } }
  end

  def add_scene_row(name, open)
    list_row(:"scene_#{name}", open) do |made|
      icon :scene, color: open ? Look::INK : Look::DIM
      words shortened(name, WIDTH - 60)
      on(:click) { act { open_scene(name) } }
      self[:scenes].reveal(made) if open
    end
  end

  def refresh_tree
    @folded -= @bench.selection.flat_map(&:ancestors).map { path_of(_1) } unless @revealed == @bench.selection
    roots = @bench.things.reject(&:parent)
    self[:tree].clear.add do
      add_branches(roots, 0)
      block(padding: 8) { aside "Nothing here yet.", color: Look::DIM } if roots.empty? && @bench.preview.ready?
    end
    @revealed = @bench.selection
  end

  # Unlike its key, this mostly stays the same through edits.
  def path_of(thing) = [@bench.preview.scene, *[thing, *thing.ancestors].map(&:title)]

  # What a loop makes alike shares one row.
  def add_branches(things, depth)
    things.group_by { |thing| [thing.call, thing.title] }.each_value do |alike|
      thing = alike.find { |each| @bench.selection.any? { [_1, *_1.ancestors].include?(each) } } || alike.first
      folded = @folded.include?(path_of(thing))
      add_tree_row(thing, depth, folded, alike.size)
      add_branches(thing.children, depth + 1) unless folded
    end
  end

  def add_tree_row(thing, depth, folded, count)
    chosen = @bench.selection.include?(thing)
    inset = [depth, 8].min * INDENT
    list_row(:"thing_#{thing.index}", chosen, drag: thing, gap: 4, padding: [2, 0]) do |made|
      block width: inset
      add_fold(thing, folded)
      icon icon_for(thing)
      words shortened(thing.title, WIDTH - inset - 90), x: 2, color: thing[:shown] ? Look::INK : Look::DIM
      add_lock(thing, count) if thing.lock
      listen_to_row(made, thing)
      self[:tree].reveal(made) if chosen && @revealed != @bench.selection
    end
  end

  def add_lock(thing, count)
    spring
    aside "×#{count + thing[:unlisted].to_i}", color: Look::DIM, x: -4 if count > 1
    icon :lock, color: Look::WARNING, alpha: 0.8, x: -4, tooltip: thing.lock
  end

  def add_fold(thing, folded)
    return block(width: Icons::SIDE) if thing.children.empty?

    icon(folded ? :closed : :open, color: Look::FAINT).on(:click) do |event|
      event.stop
      act { @folded = folded ? @folded - [path_of(thing)] : @folded + [path_of(thing)] }
    end
  end

  def listen_to_row(made, thing)
    on(:click) { act { select_from_tree(thing) } }
    on(:drop) do |event|
      event.stop
      act { drop_on_row(event.item, thing, drop_place(made, thing, event.position)) }
    end
  end

  def select_from_tree(thing)
    chosen = @bench.selection
    @bench.selection = if Wisp::Native.held?(:ctrl) then chosen.include?(thing) ? chosen - [thing] : chosen + [thing]
                       elsif Wisp::Native.held?(:shift) && chosen.any? then things_between(chosen.first, thing)
                       else
                         [thing]
                       end
    @view.reveal
  end

  def things_between(one, other) = @bench.things.select { _1.index.between?(*[one.index, other.index].minmax) }

  def drop_place(made, thing, point)
    share = (point.y - made.bounds[1]) / Look::ROW
    return share < 0.5 ? :before : :after unless thing.holder? && share.between?(BRIM, 1 - BRIM)

    :inside
  end

  def drop_on_row(item, target, place)
    return if item.equal?(target)

    moved = @bench.selection.include?(item) ? @bench.outermost : [item]
    return @bench.rearrange(moved, place, target) if item.is_a?(Thing)

    @bench.selection = [target]
    item.add.call(target.center)
  end

  def row_under_pointer = self[:tree].content.children.find { |each| each.name && each.hovered? }

  def thing_under_pointer
    made = row_under_pointer
    made && @bench.preview.things[made.name.to_s.delete_prefix("thing_").to_i]
  end

  # Shows where what is being dragged would land.
  def draw_drop_mark(canvas)
    made = dragged && row_under_pointer
    return unless made

    x, y, width, height = made.bounds
    place = drop_place(made, thing_under_pointer, input.mouse)
    return canvas.rect [x, y], [width, height], outline: Look::ACCENT, corner_radius: 4 if place == :inside

    canvas.rect [x, (place == :before ? y : y + height) - 1], [width, 2], color: Look::ACCENT
  end
end
