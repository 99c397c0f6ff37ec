# The panel under the view: what can be added, and the tiles of the selected map.
module Palette
  include Cards
  include TileCards

  HEIGHT = 126
  CHIP = Vec2[104, 22]
  TABS = { components: "Components", objects: "Objects", pictures: "Pictures" }.freeze
  # What a card holds while it is dragged. `add` is given a point of the canvas.
  Item = Struct.new(:add)

  private

  def build_palette
    column(height: HEIGHT, color: Look::PANEL) do
      row(height: 36, padding: [8, 0]) do
        row(:palette_tabs, grow: true, gap: 2)
        entry(:search, "", 130, placeholder: "Search") { @stale = true }
      end
      row(grow: true, align: :stretch, padding: [8, 0]) do
        scroll(:palette, grow: true, height: Cards::HEIGHT, layout: :grid, gap: 6, align: :start)
      end
    end
  end

  def palette_tab = @view.tiles && @tab_for_tiles ? :tiles : @tab

  def refresh_palette
    columns = palette_columns
    state = [palette_tab, columns, !@view.tiles.nil?, self[:search].value, palette_contents]
    return if state == @palette_state

    self[:palette].offset = 0 unless state.first == @palette_state&.first
    @palette_state = state
    self[:palette_tabs].clear.add { add_palette_tabs }
    self[:palette].clear.set(columns: columns).add { send(:"add_#{palette_tab}_cards", state.last) }
  end

  def palette_columns
    width = palette_tab == :components ? CHIP.x : Cards::WIDTH
    [((@view.viewport.size.x - 20) / (width + 6)).floor, 1].max
  end

  def palette_contents
    case palette_tab
    when :objects then @thumbnails.all
    when :pictures then @bench.pictures
    when :tiles then [@view.tiles.brushes, @view.letter]
    end
  end

  def add_palette_tabs
    (@view.tiles ? TABS.merge(tiles: "Tiles") : TABS).each do |tab, title|
      switch(:"#{tab}_tab", title, tab == palette_tab) do
        act { choose_tab(tab) }
      end
    end
    spring
    aside palette_tab == :tiles ? "Choose a tile, then paint" : "Drag into the view, or click", color: Look::DIM
  end

  def choose_tab(tab)
    @tab_for_tiles = tab == :tiles
    @tab = tab unless @tab_for_tiles
    self[:search].value = ""
  end

  def wanted(names) = matching(names, self[:search].value)

  def adding_card(name, title, picture, **properties, &add)
    card(name, title, picture, drag: Item.new(add), **properties) { act { add.call(middle_of_view) } }
  end

  def middle_of_view = @view.viewport.to_canvas(@view.viewport.size / 2)
  def large_icon(kind) = -> { icon kind, 28, anchor: :center }
  def title_for(name) = name.to_s.tr("_", " ").capitalize

  def add_components_cards(_contents)
    wanted(Catalog::COMPONENTS.keys).each do |name|
      add = ->(point) { @bench.add_component(Catalog::COMPONENTS[name], point, @view.step) }
      list_row(:"add_#{name}", false, at_rest: Cards::FACE, size: CHIP, gap: 5, drag: Item.new(add)) do
        icon name
        text title_for(name), size: 11, color: Look::INK
        on(:click) { act { add.call(middle_of_view) } }
      end
    end
  end

  def add_objects_cards(thumbnails)
    wanted([:tilemap]).each do
      adding_card(:add_tilemap, "Tilemap", large_icon(:tilemap)) do
        pick_tile { |sheet| @view.tool = :brush if @bench.add_tilemap(sheet) }
      end
    end
    wanted(Catalog::OBJECTS.keys).each do |name|
      object_card(:"add_#{name}", title_for(name), large_icon(name), Catalog::OBJECTS[name])
    end
    wanted(thumbnails.keys).each do |name|
      face = thumbnails[name] ? -> { image thumbnails[name] } : large_icon(:object)
      object_card(:"prefab_#{name}", name.to_s, face, "spawn :#{name}, AT")
    end
  end

  def object_card(name, title, face, template)
    adding_card(name, title, face) { |point| @bench.add_object(template, point, @view.step) }
  end

  def add_pictures_cards(pictures)
    aside Cards::NO_PICTURES if pictures.empty?
    wanted(pictures).each do |name|
      face = -> { thumbnail(@bench.picture_path(name)) }
      adding_card(name.to_sym, File.basename(name), face, tooltip: name) { @bench.add_picture(name, _1, @view.step) }
    end
  end

  def pick_picture(title, &chosen) = push(:picture_picker, title: title, bench: @bench, chosen: chosen)
end
