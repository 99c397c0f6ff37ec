# Small marks made of lines, on a square of 14.
module Icons
  SIDE = 14.0
  BOX = [[1, 2], [13, 2], [13, 12], [1, 12], [1, 2]].freeze
  PILL = [[3, 4], [11, 4], [13, 5.5], [13, 8.5], [11, 10], [3, 10], [1, 8.5], [1, 5.5], [3, 4]].freeze
  RING = ->(x, y, radius) { (0..16).map { |step| (Vec2[radius, 0].rotate(step * 22.5) + [x, y]).to_a } }
  RAYS = (0...8).map { |ray| [4.5, 6.5].map { |reach| (Vec2[reach, 0].rotate(ray * 45) + [7, 7]).to_a } }.freeze
  BARS = ->(from, to, *heights) { heights.map { |y| [[from, y], [to, y]] } }

  STROKES = {
    text: [[[2, 4], [2, 2], [12, 2], [12, 4]], [[7, 2], [7, 12]], [[5, 12], [9, 12]]],
    image: [BOX, [[1, 10], [5, 6], [8, 9], [10, 7], [13, 10]]],
    rect: [BOX], circle: [RING.call(7, 7, 5.5)], line: [[[2, 12], [12, 2]]],
    polygon: [[[7, 2], [13, 12], [1, 12], [7, 2]]],
    block: [[[1, 5], [1, 2], [4, 2]], [[10, 2], [13, 2], [13, 5]], [[13, 9], [13, 12], [10, 12]],
            [[4, 12], [1, 12], [1, 9]]],
    row: [BOX, [[5, 2], [5, 12]], [[9, 2], [9, 12]]], column: [BOX, *BARS.call(1, 13, 5.3, 8.7)],
    panel: [BOX, *BARS.call(1, 13, 5)], menu: BARS.call(2, 12, 3, 7, 11), button: [PILL, *BARS.call(4.5, 9.5, 7)],
    toggle: [PILL, RING.call(10, 7, 1.2)], slider: [*BARS.call(1, 7, 7), *BARS.call(11, 13, 7), RING.call(9, 7, 2)],
    choice: [[[4, 4], [1, 7], [4, 10]], [[10, 4], [13, 7], [10, 10]], *BARS.call(5.5, 8.5, 7)],
    text_input: [[[1, 3], [13, 3], [13, 11], [1, 11], [1, 3]], [[4, 5], [4, 9]]],
    progress_bar: [[[1, 5], [13, 5], [13, 9], [1, 9], [1, 5]], *BARS.call(1, 8, 6.3, 7.7)],
    scroll: [BOX, [[11, 4], [11, 8]]], tabs: [[[1, 5], [13, 5], [13, 12], [1, 12], [1, 2], [7, 2], [7, 5]]],
    table: [BOX, *BARS.call(1, 13, 5.3, 8.7), [[6, 2], [6, 12]]],
    list: BARS.call(5, 13, 3, 7, 11) + BARS.call(1, 2.5, 3, 7, 11),
    world: [RING.call(7, 7, 6), [[1, 7], [13, 7]], RING.call(7, 7, 6).map { |x, y| [7 + ((x - 7) * 0.45), y] }],
    object: [[[7, 1], [12.5, 4], [12.5, 10], [7, 13], [1.5, 10], [1.5, 4], [7, 1]], [[1.5, 4], [7, 7], [12.5, 4]],
             [[7, 7], [7, 13]]],
    wall: [BOX, *BARS.call(1, 13, 7), [[7, 2], [7, 7]], [[4, 7], [4, 12]], [[10, 7], [10, 12]]],
    light: [RING.call(7, 7, 2.5), *RAYS],
    tilemap: [[[1, 1], [13, 1], [13, 13], [1, 13], [1, 1]], *BARS.call(1, 13, 5, 9), [[5, 1], [5, 13]],
              [[9, 1], [9, 13]]],
    scene: [BOX, [[5.5, 4.5], [9.5, 7], [5.5, 9.5], [5.5, 4.5]]],
    lock: [[[3, 6], [11, 6], [11, 12], [3, 12], [3, 6]], [[4.5, 6], [4.5, 3.5], [6, 2], [8, 2], [9.5, 3.5], [9.5, 6]]],
    open: [[[4, 5.5], [7, 8.5], [10, 5.5]]], closed: [[[5.5, 4], [8.5, 7], [5.5, 10]]],
    check: [[[3, 7.5], [6, 10.5], [11, 4]]], plus: [[[7, 2], [7, 12]], [[2, 7], [12, 7]]]
  }.freeze

  KINDS = { "Wisp::World" => :world, "Wisp::Text" => :text, "Wisp::Picture" => :image, "Wisp::Circle" => :circle,
            "Wisp::Menu" => :menu, "Wisp::Button" => :button, "Wisp::Tilemap" => :tilemap, "Entity" => :object }.freeze
  COLORS = { world: "#6fe39a", object: "#6fe39a", tilemap: "#6fe39a", wall: "#6fe39a", light: "#ffd166",
             text: "#f2c879", image: "#d6a2f5" }.freeze

  private

  def icon(kind, side = SIDE, color: COLORS.fetch(kind, "#8fbef0"), **properties)
    block(size: side, **properties) do
      STROKES.fetch(kind).each do |points|
        points.map { |point| Vec2.from(point) * side / SIDE }.each_cons(2) do |from, to|
          line from: from, to: to, color: color, width: side > SIDE ? 1.6 : 1.2
        end
      end
    end
  end

  def icon_for(thing)
    thing[:types].filter_map { |type| KINDS[type] }.first ||
      (STROKES.key?(thing.call.name.to_sym) ? thing.call.name.to_sym : :block)
  end
end
