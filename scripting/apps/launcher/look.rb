# The launcher's colours, and the small parts that its screens share.
module Look
  INK = "#eef4fb".freeze
  FAINT = "#9aa7c2".freeze
  GLOW = "#7fe3ff".freeze
  WARNING = "#ffa680".freeze
  NIGHT = "#090d17".freeze
  PANEL = "#121a2c".freeze
  EDGE = "#27335a".freeze

  THEME = {
    text: INK, accent: GLOW, disabled_text: "#6d7896", button: "#1a2440", focused_button: "#26365f",
    pressed_button: "#141c33", field: NIGHT, panel: PANEL, panel_edge: EDGE, backdrop: "#05070ee0",
    size: 18, padding: [22, 10], small_padding: [14, 8], panel_padding: [32, 26], gap: 12, corner_radius: 12, bar: 6,
    move_sound: Sound.synth(wave: :sine, frequency: 880, duration: 0.04, volume: 0.08),
    confirm_sound: Sound.synth(wave: :sine, frequency: 660, slide: 90, duration: 0.09, volume: 0.14)
  }.freeze

  private

  def width_of(words, size, font = :sans) = Wisp::Native.measure(words, font, size).x

  # Ends in an ellipsis where it is too wide. A path keeps its end instead, which says more.
  def shortened(words, width, size, font: :sans, keep: :start)
    words = words.scrub.tr("\n\t", "  ")
    return words if width_of(words, size, font) <= width

    cut = ->(count) { keep == :start ? "#{words[0, count].rstrip}…" : "…#{words[words.size - count, count]}" }
    too_many = (0..words.size).to_a.bsearch { |count| width_of(cut.call(count), size, font) > width }
    cut.call([too_many - 1, 0].max)
  end

  # Breaks into at most so many lines.
  def wrapped(words, width, size, lines:)
    rows = []
    words.split.each do |word|
      fits = rows.any? && (rows.size == lines || width_of("#{rows.last} #{word}", size) <= width)
      fits ? rows[-1] += " #{word}" : rows << word
    end
    rows.map { |row| shortened(row, width, size) }.join("\n")
  end

  def add_dialog_heading(title, line)
    block layout: :column, gap: 4 do
      text title, size: 28, font: :bold, color: INK
      text line, size: 16, color: FAINT
    end
  end

  def add_folder_icon(color, **properties)
    block size: [22, 17], **properties do
      rect size: [10, 6], corner_radius: 2, color: color
      rect at: [0, 3], size: [22, 14], corner_radius: 2, color: color
    end
  end

  # The one button of a screen that most users want.
  def add_main_button(words, **properties, &action)
    button(words, color: "#1d5f86", **properties, &action).label.font = :bold
  end
end
