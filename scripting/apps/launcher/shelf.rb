# The launcher's one screen: a panel about the chosen entry, over a chip for each.
class Shelf < Scene
  MARGIN = 64
  WIDTH = 1280 - (2 * MARGIN)
  COVER = Vec2[480, 270]
  CHIP = Vec2[134, 38]
  CHIPS_IN_A_ROW = 7
  GAP = 10
  LABEL_WIDTH = 134

  INK = "#eef4fb".freeze
  FAINT = "#8d9ab4".freeze
  GLOW = "#7fe3ff".freeze
  NIGHT = "#090d17".freeze
  PANEL = "#121a2c".freeze
  RAISED = "#1b2540".freeze

  # @return [void]
  def setup
    examples, games = Entry.all.partition(&:example?)
    @rows = games.each_slice(CHIPS_IN_A_ROW).to_a + examples.each_slice(CHIPS_IN_A_ROW).to_a
    block(fill: true) { script Motes }
    add_heading
    return text("No games were found.", anchor: :center, color: FAINT) if @rows.empty?

    @chosen = @rows.flatten.find { |entry| entry.name == last_played } || @rows.first.first
    add_panel
    block at: [MARGIN, 434], layout: :column, gap: 2 * GAP do
      add_chips("GAMES", games)
      add_chips("EXAMPLES", examples) if examples.any?
    end
    listen
  end

  private

  def add_heading
    image "launcher/wisp.png", at: [MARGIN - 18, 8], size: 112
    text "Wisp", at: [MARGIN + 92, 30], size: 52, font: :bold, color: INK
    text "2D games, written in Ruby", at: [MARGIN + 250, 56], size: 20, color: FAINT
    text "Version #{Wisp::VERSION}", anchor: :top_right, at: [-MARGIN, 60], size: 16, color: FAINT
    hints = -> { "#{input.label(:confirm)}: play      #{input.label(:cancel)}: quit      F11: full screen" }
    text hints, anchor: :bottom_right, at: [-MARGIN, -22], size: 16, color: FAINT
    on(:press, :cancel) { quit }
  end

  def add_panel
    block at: [MARGIN, 124], size: [WIDTH, COVER.y + 16], color: PANEL, corner_radius: 12 do
      list(-> { [@chosen] }, at: [8, 8]) { |entry| add_cover(entry) }
      block at: [COVER.x + 44, 28], layout: :column, gap: GAP do
        text -> { @chosen.title }, size: 40, font: :bold, color: INK
        text -> { @chosen.description }, size: 20, wrap: WIDTH - COVER.x - 88, color: INK, line_spacing: 1.15
      end
      block anchor: :bottom_left, at: [COVER.x + 44, -28], layout: :row, align: :center, gap: 24 do
        block(color: GLOW, corner_radius: 8, padding: [34, 10]) { text "Play", size: 22, font: :bold, color: NIGHT }
        text -> { @chosen.command }, font: :mono, size: 16, color: FAINT
      end
      on(:click) { play_chosen }
    end
  end

  def add_cover(entry)
    return image(entry.cover, size: COVER) if entry.cover

    rect(size: COVER, color: NIGHT) { image "launcher/wisp.png", anchor: :center }
  end

  def add_chips(label, entries)
    block layout: :row, gap: GAP do
      block(size: [LABEL_WIDTH, CHIP.y]) { text label, anchor: :left, size: 15, font: :bold, color: FAINT }
      block layout: :column, gap: GAP do
        entries.each_slice(CHIPS_IN_A_ROW) do |row|
          block(layout: :row, gap: GAP) { row.each { |entry| add_chip(entry) } }
        end
      end
    end
  end

  def add_chip(entry)
    block size: CHIP, corner_radius: 8, color: -> { entry == @chosen ? GLOW : RAISED } do |chip|
      text entry.title, anchor: :center, size: 17, color: -> { entry == @chosen ? NIGHT : INK }
      on(:update) { choose(entry) if chip.hovered? && input.mouse_moved? }
      on(:click) do
        choose(entry)
        play_chosen
      end
    end
  end

  def listen
    on(:press, :left, repeat: true) { step_along(-1) }
    on(:press, :right, repeat: true) { step_along(1) }
    on(:press, :up, repeat: true) { step_across(-1) }
    on(:press, :down, repeat: true) { step_across(1) }
    on(:press, :confirm) { play_chosen }
  end

  def step_along(step)
    entries = @rows.flatten
    choose entries[(entries.index(@chosen) + step) % entries.size]
  end

  def step_across(step)
    row = @rows.index { |entries| entries.include?(@chosen) }
    column = @rows[row].index(@chosen)
    entries = @rows[(row + step) % @rows.size]
    choose entries[column] || entries.last
  end

  def choose(entry)
    play Sound.synth(preset: :click, volume: 0.15) unless entry == @chosen
    @chosen = entry
  end

  def play_chosen
    remember(@chosen.name)
    @chosen.launch
  end

  # A data folder that cannot be used must not keep anyone from playing.
  def last_played
    store[:last_played]
  rescue Wisp::FileError => e
    warn e.message
  end

  def remember(name)
    store[:last_played] = name
  rescue Wisp::FileError => e
    warn e.message
  end
end
