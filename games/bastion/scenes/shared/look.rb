# The pieces of interface that every screen shares.
module Look
  include Palette

  VEIL = "#1a1230b8".freeze
  SMALL = 13
  MENU_WIDTH = 300
  TITLE_SIZE = Vec2[1280, 720]

  private

  def label(*name_and_words, size: 15, color: CREAM, **properties)
    text(*name_and_words, font: :bold, size: size, color: color, **properties)
  end

  # Running text, in which [color=...] marks the figures.
  def prose(words, width, size: SMALL, color: CREAM, **properties)
    text(words, font: :sans, size: size, color: color, wrap: width, markup: true, **properties)
  end

  def heading(words, size: 32, color: GOLD, **properties)
    text(words, font: :serif_bold, size: size, color: color, outline: INK, outline_width: size / 12.0, **properties)
  end

  def row(name = nil, **properties, &inside) = block(name, layout: :row, align: :center, gap: 6, **properties, &inside)
  def column(name = nil, **properties, &inside) = block(name, layout: :column, gap: 6, **properties, &inside)

  # A dark hollow in a panel.
  def well(name = nil, **properties, &inside)
    column(name, color: NIGHT, corner_radius: 8, padding: 8, **properties, &inside)
  end

  def frame_of(sheet, index, scale: 1, **properties)
    cut = Sheets::CUTS[sheet]
    image("assets/#{sheet}.png", frame: cut.frame, index: index, size: Vec2.from(cut.extent) * scale, **properties)
  end

  def icon(name, size = 22, **properties)
    frame_of(:icons, Sheets::ICONS.index(name), scale: size / 28.0, **properties)
  end

  def portrait(kind, **properties) = frame_of(:portraits, CREEPS.keys.index(kind), **properties)

  def tower_picture(kind, **properties)
    frame_of(:towers, TOWERS.keys.index(kind) * Sheets::TOWER_FRAMES, **properties)
  end

  # A gem, with its grade as a numeral and its charms as little medals.
  def gem_picture(gem, size = 36, **properties)
    block(size: size, **properties) do
      sheet = size > 44 ? :large_gems : :gems
      frame_of sheet, Sheets.gem_index(gem), scale: size.to_f / Sheets::CUTS[sheet].extent.first
      gem.charms.each_with_index do |charm, index|
        frame_of :gems, Sheets.gem_index(Gem.new(charm)), scale: size / 80.0, at: [-2, (index * size / 5) - 2]
      end
      next if gem.grade == 1

      label Words::NUMERALS[gem.grade], size: [size / 4, 11].max, outline: INK, outline_width: 2, anchor: :bottom_right
    end
  end

  def figure(icon_name, words, size: 15, color: CREAM, **properties)
    row(gap: 4, **properties) do
      icon icon_name, size + 5
      label words, size: size, color: color
    end
  end

  # A small gold tag that calls for attention.
  def badge(words, name: nil, **properties)
    row(name, color: GOLD, outline: INK, corner_radius: 8, padding: [5, 1], **properties) do
      label words, size: 12, color: INK
    end
  end

  def stars(count, size)
    row(gap: 0) { Leaderboard::STARS.size.times { |index| icon(index < count ? :star : :no_star, size) } }
  end

  def small_button(name, words, **properties, &action)
    button(name, words, padding: [4, 6], **properties, &action).tap { |made| made.label.size = SMALL }
  end

  # A button that shows what the block adds, in place of words.
  def card(name, action, **properties, &inside) = button(name, "", padding: 0, **properties, &action).add(&inside)

  # The green button that leads onward.
  def main_button(name, words, font_size: 22, **properties, &action)
    made = button(name, words, **properties, &action)
    made.label.set(size: font_size, outline: INK, outline_width: 2, z: 1)
    made.add { image -> { "assets/green_button#{"_focused" if made.state != :normal}.png" }, border: 10, fill: true }
  end

  # A panel in the middle of the screen, over a veil.
  def dialog(title, color: GOLD, **properties)
    block fill: true, color: VEIL, z: -2
    made = panel(:dialog, anchor: :center, align: :center, y: 24, **properties) do
      heading title, color: color
      yield
    end
    tween made, 0.22, y: 0, ease: :out_back
  end

  # Two presses in one frame must not close two scenes.
  def close(answer = nil)
    pop answer unless @closed
    @closed = true
  end

  # The title's picture, covering a canvas of any shape.
  def backdrop(dim: true)
    cover = -> { TITLE_SIZE * [canvas_size.x / TITLE_SIZE.x, canvas_size.y / TITLE_SIZE.y].max }
    image "assets/title.png", anchor: [0.6, 0.5], size: cover, tint: dim ? "#5c5688" : :white
  end

  def travel(name, **arguments) = transition(:fade, seconds: 0.35, color: NIGHT) { go name, **arguments }
end

game "Bastion" do
  theme font: :bold, size: 19, small_size: 14, title_size: 30, padding: [22, 10], small_padding: [8, 7],
        panel_padding: [22, 18], gap: 10, small_gap: 6, field_width: 260,
        text: Palette::CREAM, disabled_text: "#9488b0", accent: Palette::GOLD, warning: Palette::ALARM,
        backdrop: Look::VEIL, field: Palette::NIGHT, button: "#4a3f80", focused_button: "#5b4f96",
        panel_picture: "assets/panel.png", panel_border: 12, button_border: 10,
        button_pictures: { normal: "assets/button.png", focused: "assets/button_focused.png",
                           pressed: "assets/button_pressed.png" },
        move_sound: Sounds[:move], confirm_sound: Sounds[:confirm]
end
