# The editor's colours, and the small parts that its panels share.
module Look
  INK = "#e4e9f2".freeze
  FAINT = "#97a1b5".freeze
  DIM = "#657087".freeze
  ACCENT = "#58b7ff".freeze
  WARNING = "#ffb066".freeze
  NIGHT = "#0d1017".freeze
  PANEL = "#181d28".freeze
  BAR = "#1e2432".freeze
  RAISED = "#2a3244".freeze
  EDGE = "#2b3345".freeze
  CHOSEN = "#24507a".freeze
  GO = "#217a4b".freeze
  CLEAR = "#00000000".freeze

  SIZE = 13
  SMALL = 12
  ROW = 24

  THEME = {
    text: INK, accent: ACCENT, disabled_text: DIM, button: RAISED, focused_button: "#344059", pressed_button: CHOSEN,
    field: NIGHT, panel: BAR, panel_edge: "#3b465e", backdrop: "#05070cb0", size: SIZE, small_size: SMALL,
    padding: [11, 5], small_padding: [6, 4], panel_padding: [10, 8], gap: 8, small_gap: 3, corner_radius: 4, edge: 1,
    bar: 6, field_width: 160
  }.freeze

  private

  def row(name = nil, **properties, &inside) = block(name, layout: :row, align: :center, gap: 6, **properties, &inside)
  def column(name = nil, **properties, &inside) = block(name, layout: :column, align: :stretch, **properties, &inside)
  def words(said, **properties) = text(said, size: SIZE, color: INK, **properties)
  def aside(said, **properties) = text(said, size: SMALL, color: FAINT, **properties)
  def spring = block(grow: true)
  def rule(**size) = block(color: EDGE, **size)
  def width_of(said, size = SIZE, font = :sans) = Wisp::Native.measure(said, font, size).x

  def shortened(said, width, size = SIZE, font = :sans)
    said = said.to_s.scrub.gsub(/\s+/, " ")[0, 200]
    return said if width_of(said, size, font) <= width

    too_many = (0..said.size).to_a.bsearch { |count| width_of("#{said[0, count]}…", size, font) > width }
    "#{said[0, [(too_many || said.size) - 1, 0].max].rstrip}…"
  end

  def heading(title)
    row(height: 32, padding: [12, 0]) do
      text title.upcase, size: 11, font: :bold, color: FAINT
      spring
      yield if block_given?
    end
  end

  def quiet_button(name, said, **properties, &action)
    button(name, said, color: CLEAR, padding: [7, 3], **properties, &action).tap { |made| made.label.color = FAINT }
  end

  def switch(name, said, on, **properties, &action)
    made = button(name, said, color: on ? CHOSEN : CLEAR, padding: [9, 3], **properties, &action)
    made.label.color = on ? INK : FAINT
  end

  # A line of a list, lit under the pointer.
  def list_row(name, chosen, at_rest: nil, **properties)
    row(name, height: ROW, padding: [8, 0], corner_radius: 4, color: chosen ? CHOSEN : at_rest, **properties) do |made|
      on(:hover) { made.color = RAISED unless chosen }
      on(:unhover) { made.color = at_rest unless chosen }
      yield made
    end
  end

  def entry(name, value, width, **properties, &changed)
    text_input(name, "", value: value, field_width: width - 4, padding: [2, 4], color: NIGHT, **properties, &changed)
  end

  def below(component)
    x, y, _width, height = component.bounds
    Vec2[x, y + height + 2]
  end
end
