# The four modes, each on a card with a little scene of its own.
class Modes < Scene
  include Look

  CARD = Vec2[94, 100]
  # In tiles.
  PICTURE = [5, 4].freeze
  # The frames of a blob sheet for the inside of a wall, and for its southern face.
  WALL_TOP = 46
  WALL_FACE = 36
  # `cast` is a sheet, its frame, the frames that loop, and where the figure's middle is.
  MODES = {
    tutorial: { scene: :tutorial, region: :wilds,
                cast: [["hero", [24, 24], 24..27, [24, 44]], ["people", [32, 32], 0..3, [56, 39]]] },
    classic: { scene: :classic_setup, region: :ruins,
               cast: [["gate", [48, 48], 0..0, [26, 22]], ["warden", [64, 64], 0..5, [56, 36]]] },
    infinite: { scene: :infinite_setup, region: :frost,
                cast: [["hound", [40, 32], 6..11, [20, 42]], ["hero", [24, 24], 28..31, [62, 44]]] },
    editor: { scene: :editor, region: :crypt,
              cast: [["landmarks", [32, 48], 1..1, [22, 32]], ["tokens", [16, 16], 0..29, [56, 42]]] }
  }.freeze

  # @return [void]
  def setup
    backdrop
    veil
    block anchor: :center, layout: :column, align: :center, gap: 8 do
      label t("mode.heading"), size: 16, color: GOLD
      menu :menu, align: :center, gap: 6 do
        block(layout: :row, gap: 4) { MODES.each { |mode, look| mode_card(mode, look) } }
        block(size: [CARD.x * 4, 26]) { label -> { story }, anchor: :top, wrap: CARD.x * 4, align: :center }
        item(:back, t("menu.back"), width: MENU_WIDTH) { go :title }
      end
    end
    self[store[:tutored] ? :classic : :tutorial].focus
    on(:press, :cancel) { go :title }
  end

  private

  def story
    mode = self[:menu].focused&.name
    MODES.key?(mode) ? t("mode.#{mode}_story") : ""
  end

  def mode_card(mode, look)
    item(mode, "", size: CARD, padding: 7) { go look[:scene] }.add do |card|
      block anchor: :top, size: Vec2.from(PICTURE) * FloorPlan::TILE, clip: true do
        lay_stones(look[:region])
        look[:cast].each { |figure| add_figure(card, *figure) }
        block fill: true, color: -> { card.focused? ? nil : "#0b0e2070" }
      end
      label t("mode.#{mode}"), anchor: :bottom, at: [0, -2], color: -> { card.focused? ? GOLD : PAPER }
    end
  end

  def lay_stones(region)
    (0...PICTURE.first).to_a.product((0...PICTURE.last).to_a).each do |x, y|
      sheet, index = y < 2 ? [:walls, [WALL_TOP, WALL_FACE][y]] : [:floor, ((x * 5) + y) % 16]
      image "assets/regions/#{region}_#{sheet}.png", frame: [16, 16], index: index, at: Vec2[x, y] * FloorPlan::TILE
    end
  end

  def add_figure(card, sheet, frame, frames, middle)
    image "assets/#{sheet}.png", frame: frame, at: middle, origin: :center,
                                 index: -> { frames.first + (card.focused? ? (time * 6).floor % frames.size : 0) }
  end
end
