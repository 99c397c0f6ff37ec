# The colours and panels that every screen shares.
module Look
  INK = "#14101f".freeze
  PAPER = "#e9edf0".freeze
  DIM = "#92b2d0".freeze
  GOLD = "#ffcc4d".freeze
  BLOOD = "#f06e50".freeze
  SPIRIT = "#8fecd8".freeze
  NIGHT = "#0b0e20".freeze
  VEIL = "#0b0e20b0".freeze
  ICONS = { full_heart: 0, half_heart: 1, empty_heart: 2, flame: 3, gem: 4, key: 5 }.freeze
  TOKENS = [:wall, :floor, :room, :erase, *Scenario::KINDS].freeze
  MENU_WIDTH = 120

  private

  def label(*name_and_words, **properties)
    text(*name_and_words, color: PAPER, shadow: INK, **properties)
  end

  def icon(name, **properties)
    image("assets/icons.png", frame: [12, 12], index: ICONS.fetch(name), **properties)
  end

  def thing_picture(kind, **properties)
    image("assets/pickups.png", frame: [16, 16], index: Pickup.first_frame(kind), **properties)
  end

  def token(kind, **properties)
    image("assets/tokens.png", frame: [16, 16], index: TOKENS.index(kind), **properties)
  end

  # A framed column in the middle of the screen, under a heading.
  def card(heading, color: GOLD, **properties)
    panel(anchor: :center, align: :center, gap: 6, padding: [16, 11], **properties) do
      label heading, size: 16, color: color
      yield
    end
  end

  # A button of the keyboard or the gamepad.
  def keycap(name)
    block padding: [5, 3] do
      label name, color: GOLD
      image "assets/button.png", border: 6, fill: true, z: -1
    end
  end

  def move_buttons
    input.device == :pad ? [t("help.stick")] : [:up, :left, :down, :right].map { |way| input.label(way) }
  end

  # What a `choice` shows for each of its values.
  def names_of(group, values) = values.to_h { |value| [value, t("#{group}.#{value}")] }

  # The picture is larger than most windows. A low one crops its ground too, and not only its sky.
  def backdrop(&inside)
    image("assets/title.png", anchor: :bottom, at: -> { [0, (270 - canvas_size.y).clamp(0, 18)] }, &inside)
  end

  def veil = block(fill: true, color: VEIL)

  def fade_in(seconds = 0.5)
    curtain = block(:curtain, fill: true, color: NIGHT, z: 100)
    tween(curtain, seconds, alpha: 0) { curtain.visible = false }
  end

  def clock_text(seconds) = format("%d:%02d", *seconds.floor.divmod(60))
end

game "Mist" do
  theme text: Look::PAPER, accent: Look::GOLD, backdrop: Look::VEIL, field: Look::NIGHT, button: "#1d294e",
        padding: [10, 3], small_padding: [7, 3], panel_padding: [10, 8], gap: 2,
        panel_picture: "assets/panel.png", button_border: 6,
        button_pictures: { normal: "assets/button.png", focused: "assets/button_focused.png",
                           pressed: "assets/button_pressed.png" },
        move_sound: Sounds[:move], confirm_sound: Sounds[:confirm]
end
