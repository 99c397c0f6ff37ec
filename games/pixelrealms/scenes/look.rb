# The colours, icons and windows that every screen shares.
module Look
  INK = "#2b1b3d".freeze
  BROWN = "#77432f".freeze
  PAPER = "#fdf2d4".freeze
  TAN = "#eed9ab".freeze
  WHITE = "#fffdf4".freeze
  GOLD = "#ffe070".freeze
  CRIMSON = "#ab2f45".freeze
  RED = "#e04f45".freeze
  GREEN = "#2f7d4f".freeze
  LIME = "#c8e86c".freeze
  SKY = "#74d0f0".freeze
  VEIL = "#1c2c6470".freeze

  ICONS = [:max_hp, :attack, :defence, :coins, :potion, :flee, :heavy, :flurry, :doze, :mend, :dice, :warning,
           :leaf, :tide, :ember, :no_gem].freeze
  ICON_SIZE = 14
  FIGURE_SIZE = Vec2[160, 132]
  MENU_WIDTH = 136
  # The parts of a backdrop that portraits show.
  CUT = [140, 36, 160, 140].freeze
  LAIR_CUT = [0, 36, 160, 140].freeze

  private

  def label(*name_and_words, **properties) = text(*name_and_words, color: INK, **properties)
  def aside(*name_and_words, **properties) = text(*name_and_words, color: BROWN, **properties)

  # The name may be a lambda.
  def icon(name, **properties)
    index = name.is_a?(Proc) ? -> { ICONS.index(name.call) } : ICONS.index(name)
    image("interface/icons.png", frame: ICON_SIZE, index: index, **properties)
  end

  def row(name = nil, **properties, &inside) = block(name, layout: :row, align: :center, gap: 3, **properties, &inside)
  def column(name = nil, **properties, &inside) = block(name, layout: :column, gap: 2, **properties, &inside)

  def counter(name, value, **properties)
    row(name, **properties) do
      icon name
      label value
    end
  end

  # A small label of parchment.
  def plate(name = nil, **properties)
    column(name, padding: [6, 4], **properties) do
      image "interface/plate.png", border: 4, fill: true
      yield
    end
  end

  # The key or the gamepad's button for an action.
  def keycap(action, **properties)
    plate(padding: [4, 1], **properties) { aside -> { input.label(action) } }
  end

  def health_bar(value, most, width)
    bar = progress_bar(value, max: most, width: width, height: 12, color: INK, bar_color: RED,
                              text: -> { "#{value.call.round}/#{most.call}" })
    bar.label.set(color: WHITE, outline: INK)
    bar
  end

  # A creature or a person, breathing, on a cut of a landscape.
  def portrait(figure, backdrop, **properties)
    image("backdrops/#{backdrop}.png", area: backdrop == :lair ? LAIR_CUT : CUT, **properties) do
      image "figures/#{figure}.png", frame: FIGURE_SIZE, index: -> { (time * 5).floor % 4 }
      block fill: true, outline: INK
      yield if block_given?
    end
  end

  # A window in the middle of a dimmed screen, which pops up.
  def card(heading, veil: VEIL, **properties)
    block(fill: true, color: veil)
    window = panel(:window, anchor: :center, align: :center, gap: 6, padding: [14, 12], **properties) do
      label heading, size: 16, color: CRIMSON, shadow: TAN if heading
      yield
    end
    window.y = 14
    tween(window, 0.2, y: 0, ease: :out_back)
  end

  # Such as "+2 attack".
  def blessing_words(blessing) = blessing.map { |figure, amount| t("gain.#{figure}", count: amount) }.join(", ")

  def loot_words(loot)
    coins = t("gain.coins", count: loot[:coins])
    loot[:potion] ? "#{coins}, #{t("gain.potion")}" : coins
  end

  def percent(chance) = (chance * 100).round
  def damage_words(odds) = [odds.damage.floor, odds.damage.ceil].uniq.join("–")
end

game "PixelRealms" do
  theme text: Look::INK, disabled_text: "#94785a", accent: Look::CRIMSON, warning: Look::RED, backdrop: Look::VEIL,
        field: "#e3c896", button: "#cfac7c", focused_button: Look::GOLD, pressed_button: "#f7b83e",
        panel: Look::PAPER, panel_edge: Look::BROWN, padding: [10, 5], small_padding: [7, 4], gap: 2,
        panel_padding: [10, 9], panel_picture: "interface/panel.png", panel_border: 7, button_border: 4,
        button_pictures: { normal: "interface/button.png", focused: "interface/button_focused.png",
                           pressed: "interface/button_pressed.png" },
        move_sound: Sounds[:move], confirm_sound: Sounds[:confirm]
end
