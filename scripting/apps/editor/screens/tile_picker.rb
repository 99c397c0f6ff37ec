# Shows a sheet cut into tiles, to choose one of them or take all for an autotile.
class TilePicker < Popup
  ROOM = Vec2[520, 300]
  LARGEST_ZOOM = 4
  KINDS = { nil => "One tile", blob47: "Autotile of 47", edge16: "16 by sides", corner16: "16 by corners" }.freeze

  # @param sheet [TileSheet]
  # @param path [String] of its picture
  # @param chosen [Proc] is given the sheet
  # @return [void]
  def setup(sheet:, path:, chosen:)
    @sheet = sheet
    @zoom = [*(ROOM / sheet.size).to_a, LARGEST_ZOOM].min
    dialog(sheet.picture, "Click a tile, or let an autotile pick the one that fits its neighbours.") do
      block(size: ROOM, color: NIGHT, corner_radius: 5) { add_picture(path) }
      column(:choices, gap: 6)
      add_closing_row(chosen)
    end
    show_choices
    on(:press, :escape) { close }
  end

  private

  def add_picture(path)
    block :sheet, anchor: :center, size: @sheet.size * @zoom, color: RAISED do |made|
      image path, size: @sheet.size * @zoom
      block(fill: true) { on(:draw) { |canvas| draw_cuts(canvas) } }
      on(:click) { change { @sheet.choose_at((input.mouse - made.bounds.first(2)) / @zoom) } }
    end
  end

  def add_closing_row(chosen)
    aside -> { shortened(@sheet.code, ROOM.x, 11, :mono) }, font: :mono, size: 11
    row do
      spring
      button(:use, "Use", color: CHOSEN) { answer(chosen, @sheet) }
      button("Cancel") { close }
    end
  end

  def change
    yield
    show_choices
  end

  def show_choices
    self[:choices].clear.add do
      choices("Size", @sheet.sides.to_h { |side| [side, side.to_s] }, @sheet.side) { |side| @sheet.side = side }
      choices("Kind", KINDS.slice(nil, *@sheet.layouts), @sheet.layout) { |layout| @sheet.layout = layout }
      choices("Bodies", { true => "Stop at it", false => "Pass through" }, @sheet.solid) { |on| @sheet.solid = on }
    end
  end

  def choices(title, options, current, &take)
    row(gap: 2) do
      block(width: 56) { aside title }
      options.each do |value, said|
        switch(:"#{title.downcase}_#{value}", said, value == current) { change { take.call(value) } }
      end
    end
  end

  def draw_cuts(canvas)
    side = @sheet.side * @zoom
    width, height = (@sheet.size * @zoom).to_a
    (1...@sheet.columns).each { |column| canvas.rect [(column * side).round, 0], [1, height], color: "#00000070" }
    (1...@sheet.rows).each { |row| canvas.rect [0, (row * side).round], [width, 1], color: "#00000070" }
    return canvas.rect [0, 0], [width, height], outline: ACCENT, outline_width: 2 if @sheet.layout

    canvas.rect Vec2.from(@sheet.frame.divmod(@sheet.columns).reverse) * side, side, outline: ACCENT, outline_width: 2
  end
end
