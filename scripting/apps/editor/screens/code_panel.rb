# The strip under the view: the lines of Ruby that make the selection, which follow a drag as it happens.
module CodePanel
  ROWS = 6
  ROW = 17
  LINES_ABOVE = 2
  GUTTER = 46
  LONGEST = 240
  COLORS = { keyword: "#d6a2f5", string: "#9fdc8c", heredoc: "#9fdc8c", other_literal: "#9fdc8c", number: "#ffc078",
             symbol: "#6fd6e3", label: "#8fbef0", constant: "#f2dc8b", variable: "#f5a3a3", comment: Look::DIM,
             name: Look::INK }.freeze
  # `lines` are the numbers of those that are lit.
  Excerpt = Struct.new(:file, :lines)

  private

  def build_code_panel
    @letter_width = width_of("m" * 100, Look::SMALL, :mono) / 100
    block(:code, height: (ROWS * ROW) + 10, color: Look::NIGHT, clip: true)
  end

  # Once a frame.
  def follow_code
    panel = self[:code]
    panel.visible = @code_shown
    return unless @code_shown

    refresh_code if @view.pending != @pending
    return unless @excerpt && panel.hovered? && !input.wheel.y.zero?

    scroll_code(@first_line + (input.wheel.y <=> 0))
  end

  def refresh_code
    @pending = @view.pending
    before, @excerpt = @excerpt, excerpt
    return self[:code].clear unless @excerpt

    in_sight = before&.file&.name == @excerpt.file.name && (@excerpt.lines.first - @first_line).between?(0, ROWS - 1)
    scroll_code(in_sight ? @first_line : @excerpt.lines.first - LINES_ABOVE)
  end

  def excerpt
    return excerpt_of_drag if @pending.any?

    name, offset = @bench.changed_at
    return excerpt_at(@bench.workspace.file(name), offset) if name

    excerpt_of_error || excerpt_of_selection || excerpt_of_scene
  end

  def excerpt_at(file, start, stop = start) = Excerpt.new(file, file.line_of(start)..file.line_of(stop))

  def excerpt_of_drag
    first = Splice.in_order(@pending).first
    excerpt_at(SourceFile.new(first.file, @bench.workspace.texts_after(@pending)[first.file]), first.start)
  end

  def excerpt_of_error
    name, line = place_of_error
    Excerpt.new(@bench.workspace.file(name), line..line) if name
  end

  def excerpt_of_selection
    letters = @view.tiles&.text
    return Excerpt.new(letters.file, letters.line...(letters.line + letters.rows.size)) if letters

    call = @bench.selection.first&.call
    call && excerpt_at(call.file, call.token.start, call.last.start)
  end

  def excerpt_of_scene
    body = @bench.preview.scene && @bench.definitions.find(:scene, @bench.preview.scene)
    body && excerpt_at(body.file, body.opener.start)
  end

  def scroll_code(first)
    file = @excerpt.file
    @first_line = first.clamp(1, [file.line_count - ROWS + 1, 1].max)
    numbers = (@first_line..file.line_count).first(ROWS)
    self[:code].clear.add do
      column(fill: true, padding: [0, 5]) { numbers.each { |number| add_code_line(file, number) } }
      block(anchor: :top_right, at: [-4, 3], color: Look::NIGHT) { add_link(file.name, @excerpt.lines.first) }
    end
  end

  def add_code_line(file, number)
    block(:"line_#{number}", height: ROW, color: @excerpt.lines.cover?(number) ? Look::BAR : nil) do
      rect size: [3, ROW], color: Look::WARNING if unsaved_line?(file, number)
      text number.to_s, at: [GUTTER - 12 - (number.to_s.size * @letter_width), 1], **code_style(:comment)
      add_runs(Colouring.line(file, number))
      on(:click) { act { select_at_line(file.name, number) } }
    end
  end

  def add_runs(runs)
    column = 0
    runs.each do |run|
      said = run.text.scrub.tr("\t\r", "  ")[0, LONGEST]
      shown = column < LONGEST && !said.strip.empty?
      text said, at: [GUTTER + (column * @letter_width), 1], **code_style(run.kind) if shown
      column += said.size
    end
  end

  def code_style(kind) = { font: :mono, size: Look::SMALL, color: COLORS.fetch(kind, Look::FAINT) }

  def unsaved_line?(file, number)
    saved = @bench.workspace.saved[file.name].to_s
    line = file.slice(*file.bytes_of(number))
    saved != file.text && !saved.include?(line + file.line_end) && !saved.end_with?(line)
  end

  def select_at_line(name, number)
    found = @bench.things.find { |thing| thing.call.file.name == name && thing.call.line == number }
    @bench.selection = [found] if found
  end
end
