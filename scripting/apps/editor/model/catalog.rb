# The code of each thing that can be added. In it, AT is the keyword that places it, and a number in angle brackets is
# a length on a small canvas, which is enlarged on a large one.
module Catalog
  extend self

  COMPONENTS = {
    text: %(text "Text", AT),
    button: %(button "Button", AT),
    rect: %(rect AT, size: [<32>, <20>], color: "#5b8def"),
    circle: %(circle AT, radius: <10>, color: "#f2b441"),
    line: "line AT, from: [0, 0], to: [<32>, <16>], color: :white",
    polygon: %(polygon AT, points: [[<12>, 0], [<24>, <20>], [0, <20>]], color: "#6cc28a"),
    block: "block AT, size: [<48>, <32>]",
    row: "block AT, layout: :row, gap: <4>, padding: <4>",
    column: "block AT, layout: :column, gap: <4>, padding: <4>",
    panel: %(panel AT do\n  text "Panel"\nend),
    menu: %(menu AT do\n  item "First"\n  item "Second"\nend),
    toggle: %(toggle "Toggle", AT),
    slider: %(slider "Slider", AT),
    choice: %(choice "Choice", of: [:one, :two], AT),
    text_input: %(text_input "Name", AT),
    progress_bar: "progress_bar 0.5, AT",
    scroll: %(scroll AT, size: [<80>, <48>] do\n  text "Scroll"\nend),
    tabs: %(tabs AT do\n  tab("One") { text "First page" }\n  tab("Two") { text "Second page" }\nend),
    table: %(table [["Ada", 120]], columns: ["Name", "Score"], AT),
    list: %(list ["One", "Two"], AT do |words|\n  text words\nend),
    world: "world :topdown do\nend"
  }.freeze

  OBJECTS = {
    object: %(spawn AT do\n  render :rect, size: [16, 16], color: "#5b8def"\nend),
    wall: %(spawn AT do\n  render :rect, size: [48, 16], color: "#6b7591"\n  body :static, box: [48, 16]\nend),
    light: %(spawn AT do\n  light radius: <48>, color: "#ffd9a0"\nend)
  }.freeze

  PARTS = {
    "Rectangle" => %(render :rect, size: [16, 16], color: "#5b8def"),
    "Circle" => %(render :circle, radius: 8, color: "#f2b441"),
    "Box collider" => "body :static, box: [16, 16]",
    "Circle collider" => "body :static, circle: 8",
    "Light" => %(light radius: 48, color: "#ffd9a0"),
    "Particles" => "emitter rate: 20, color: :gold"
  }.freeze

  SMALL_CANVAS_HEIGHT = 240

  # @param template [String]
  # @param at [Array<Integer>, nil] nil leaves its place to a row or a column
  # @param canvas [Vec2]
  # @return [String]
  def code(template, at, canvas)
    scale = [(canvas.y / SMALL_CANVAS_HEIGHT).round, 1].max
    code = template.gsub(/<(\d+)>(?=[\],\s]|\z)/) { (Regexp.last_match(1).to_i * scale).to_s }
    first, *rest = code.split("\n")
    before, _mark, after = first.rpartition(/\bAT\b/)
    return code if before.empty?

    placed = at ? "#{before}at: #{Literal.write(at)}#{after}" : without_place(before, after)
    [placed, *rest].join("\n")
  end

  private

  def without_place(before, after)
    after.start_with?(",") ? before + after.delete_prefix(", ") : before.sub(/,? \z/, "") + after
  end
end
