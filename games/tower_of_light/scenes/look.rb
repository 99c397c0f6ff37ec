# The colours and the small pieces that every screen is made of.
module Look
  INK = "#120c1c".freeze
  NIGHT = "#0b0814".freeze
  PANEL = "#1a1428".freeze
  RULE = "#3a3052".freeze
  PAPER = "#f5eedc".freeze
  DIM = "#a79db8".freeze
  GOLD = "#ffd966".freeze
  BLOOD = "#ff8266".freeze
  LEAF = "#a8d96a".freeze
  MANA = "#9adcff".freeze
  CHAOS = "#ff9cf0".freeze
  VEIL = "#0b0814c0".freeze
  BARS = { health: "#b82f40", mana: "#2c5cc0", experience: "#a06a22" }.freeze

  # The frames of the sheets, in order.
  ICONS = [:health, :mana, :experience, :strength, :intellect, :swing, :thrust, :magic, :defence,
           :beacon, :moon, :skull, :health_potion, :mana_potion, :rest, :portal, :relic, :upgrade].freeze
  ITEMS = (Weapons::ALL.keys + [:health, :mana]).freeze
  FIGURE = [40, 36].freeze
  FIGURE_FRAMES = 4

  # @param who [Hero, Enemy]
  # @return [Array(String, Integer)] its sheet, and its first frame there
  def self.figure(who)
    return ["enemies.png", Enemies::ALL.keys.index(who.kind) * FIGURE_FRAMES] if who.is_a?(Enemy)

    ["heroes.png", Heroes::RACES.keys.product(Heroes::CLASSES.keys).index([who.race, who.calling]) * FIGURE_FRAMES]
  end

  private

  def label(*name_and_words, **properties) = text(*name_and_words, color: PAPER, markup: true, **properties)
  def note(*name_and_words, **properties) = label(*name_and_words, color: DIM, **properties)
  def row(*name, **properties, &inside) = block(*name, layout: :row, align: :center, gap: 3, **properties, &inside)
  def column(*name, **properties, &inside) = block(*name, layout: :column, **properties, &inside)
  def spacer = block(grow: true)
  def divider = block(height: 1, color: RULE)
  def icon(name, **properties) = image("icons.png", frame: [11, 11], index: ICONS.index(name), **properties)
  def item_picture(name, **properties) = image("items.png", frame: [20, 20], index: ITEMS.index(name), **properties)

  def portrait(who, **properties)
    sheet, first = Look.figure(who)
    image sheet, frame: FIGURE, index: -> { first + ((time * 2).floor % 2) }, **properties
  end

  # An icon with a number, which a tooltip explains.
  def figure(name, value, tooltip: nil)
    row(gap: 1, tooltip: tooltip) do
      icon name
      label value.to_s
    end
  end

  def defences(who)
    Weapons::DAMAGE_KINDS.each do |kind|
      figure kind, Words.defence(who.defence(kind)), tooltip: t("tips.defence", kind: t("stats.#{kind}"))
    end
  end

  # A window in the middle of the screen, over a veil.
  def window(heading, color: GOLD, **properties)
    block fill: true, color: VEIL
    panel(anchor: :center, align: :center, gap: 6, padding: [14, 10], **properties) do
      label heading, size: 16, color: color
      yield
    end
  end

  # It fades by itself, and takes no input.
  def curtain(color = NIGHT, seconds = 0.5)
    cover = block(fill: true, color: color, z: 100)
    tween(cover, seconds, alpha: 0, ease: :out_quad) { cover.remove }
  end
end

game "Tower of Light" do
  theme text: Look::PAPER, accent: Look::GOLD, backdrop: Look::VEIL, field: Look::NIGHT, button: "#2b2b47",
        focused_button: "#6b3a22", panel: Look::PANEL, panel_edge: "#b06a26", panel_picture: "panel.png", gap: 3,
        button_pictures: { normal: "button.png", focused: "button_focused.png", pressed: "button_pressed.png" },
        padding: [10, 4], panel_padding: [10, 8], move_sound: Sounds[:tick], confirm_sound: Sounds[:choose]
end
