require_relative "icons"
require_relative "cards"
require_relative "popups"
require_relative "tile_picker"
require_relative "bars"
require_relative "outline"
require_relative "field_rows"
require_relative "inspector"
require_relative "tile_cards"
require_relative "palette"
require_relative "code_panel"
require_relative "keys"
require_relative "commands"

# The editor's window. Its panels are made again from the Bench after everything that the user does.
class Editor < Scene
  include Look
  include Icons
  include Bars
  include Outline
  include Inspector
  include Palette
  include CodePanel
  include Keys
  include Commands

  # A smaller window shows all of this, shrunk.
  LEAST_SIZE = Vec2[1240, 640]
  FRAMES_BETWEEN_LOOKS = 45

  attr_reader :bench, :view

  # @param script [String] the path of the game's first file
  # @param opening [String] the name of a scene; empty for the game's first
  # @return [void]
  def setup(script: ARGV[0], opening: ARGV[1].to_s)
    abort "Name the game to edit: wisp edit GAME" unless script
    recovered = []
    @bench = Bench.new(script, opening.empty? ? nil : opening.to_sym) { |workspace| recovered = workspace.recover }
    @view = View.new(@bench)
    @thumbnails = Thumbnails.new(@bench, Cards::FACE)
    @tab, @folded, @typings, @frames = :components, [], [], 0
    @code_shown = true
    build_window
    listen
    greet(recovered, opening)
  end

  # @param _dt [Float]
  # @return [void]
  def update(_dt)
    fit_window
    commit_typing
    close_window if Wisp::Native.quit_requested?
    was_playing = @view.playing
    read_keys
    run_view if was_playing.equal?(@view.playing)
    watch_disk if ((@frames += 1) % FRAMES_BETWEEN_LOOKS).zero? && !@view.playing && !@view.busy?
    watch_right_button unless @view.playing
    keep_keys
    @view.follow_preview
    refresh_panels
    follow_code
    tell_of_drafts
  end

  private

  def build_window
    column(fill: true) do
      build_top_bar
      rule height: 1
      row(grow: true, height: 1, align: :stretch, gap: 1, color: EDGE) do
        build_outline
        build_middle
        build_inspector
      end
      rule height: 1
      build_status_bar
    end
    block(fill: true) { on(:draw) { |canvas| draw_drop_mark(canvas) } }
  end

  def build_middle
    column(grow: true, width: 1, gap: 1) do
      row(:view_tools, height: 36, padding: [8, 0], gap: 2, color: PANEL, clip: true)
      @stage_area = block(:view, grow: true, height: 1, color: NIGHT, clip: true) do
        on(:draw) { |canvas| @view.draw(canvas) }
        on(:drop) { |event| drop_in_view(event) }
        column(:notice, anchor: :center, align: :center, gap: 10, z: 1)
      end
      build_code_panel
      build_palette
    end
  end

  def listen
    # Without a listener, these keys would move the focus onto the buttons.
    on(:press, :left, :right, :up, :down, :tab) { nil }
    on(:resume) { |work| work == :quit ? close_window : act { work&.call } }
  end

  def greet(recovered, opening)
    @stale = true
    say "Brought back unsaved changes to #{recovered.join(", ")}. Undo drops them.", WARNING if recovered.any?
    say "There is no scene called #{opening}.", WARNING unless ["", @bench.preview.scene.to_s].include?(opening)
  end

  # Runs what the user asked for. A refusal is shown, and never ends the editor.
  def act
    @stale = true
    say ""
    yield
  rescue Refusal, Guest::Failure, Wisp::FileError => e
    say e.message, WARNING
  end

  def fit_window
    window = Wisp::Native.window_size
    size = window.x > 0 ? window * [*(LEAST_SIZE / window).to_a, 1].max : canvas_size
    Wisp::Native.resize_canvas(size.to_a.map { |side| side.round.clamp(1, 8192) })
    area = @stage_area.bounds
    return if area == @area

    @area = area
    @view.viewport.size = Vec2.from(area.last(2))
    @view.fit
    @stale = true
  end

  def run_view
    mouse = input.mouse - @area.first(2)
    return run_game(mouse) if @view.playing

    pressed = place_of_press
    leave_field if pressed
    @view.tick(mouse, in_view?(mouse), pressed)
  rescue Refusal, Guest::Failure, Wisp::FileError => e
    act { raise e }
  end

  def in_view?(point) = point.x.between?(0, @area[2]) && point.y.between?(0, @area[3]) && !dragged

  # In a slow frame, the pointer may have gone far since.
  def place_of_press
    press = Wisp::Native.input_events.find { |stroke, button| stroke == :press && button == :mouse_left }
    point = press && ((press.last || input.mouse) - @area.first(2))
    point if point && in_view?(point)
  end

  def drop_in_view(event)
    return unless event.item.is_a?(Palette::Item) && !@view.playing

    act { event.item.add.call(@view.viewport.to_canvas(event.position - @area.first(2))) }
  end

  def tell_of_drafts
    drafts = @bench.workspace.drafts
    say drafts.trouble, WARNING if drafts.trouble
    drafts.trouble = nil
  end

  # A drag with the right button pans, and a click opens the menu.
  def watch_right_button
    @right_press = input.mouse if input.pressed?(:mouse_right)
    return unless input.released?(:mouse_right) && @right_press && !@view.busy?

    open_menu if @right_press.distance_to(input.mouse) <= View::SLOP
  end

  def open_menu
    row = thing_under_pointer
    return unless row || @stage_area.hovered?

    @view.select_pointed unless row
    @bench.selection = [row] if row && !@bench.selection.include?(row)
    offer_commands(input.mouse)
  end

  def refresh_panels
    @last_typed = typing&.widget&.name
    shown = [@bench.preview, @bench.selection, @view.trouble]
    return unless @stale || shown != @shown

    follow_selection if @bench.selection.map(&:key) != @shown_keys
    @stale, @shown, @shown_keys = false, shown, @bench.selection.map(&:key)
    [:bars, :scenes, :tree, :inspector, :palette, :code, :notice].each { |panel| send(:"refresh_#{panel}") }
  end

  def follow_selection
    tiles = @view.tiles
    @tab_for_tiles = true
    return @view.tool = :select unless tiles

    letters = tiles.paints.map(&:letter)
    @view.letter = letters.first || tiles.eraser.letter unless letters.include?(@view.letter)
  end

  def refresh_notice
    title, line = notice
    self[:notice].clear.add do
      next unless title

      text title, size: 17, font: :bold, color: INK
      text line, size: SIZE, color: FAINT, wrap: [@area[2] - 80, 520].min, align: :center, line_spacing: 1.25
      file, number = place_of_error
      button("Open #{file}:#{number}") { act { open_source(file, number) } } if file
      aside "If it relies on another scene: Play, go there, and choose Edit this scene.", color: DIM if later_scene?
    end
  end

  def later_scene? = @bench.preview.error && ![nil, @bench.preview.scene].include?(@bench.preview.first_scene)

  def place_of_error
    file, number = (@bench.preview.error || @view.trouble)&.match(/\A(.+?\.rb):(\d+)/)&.captures
    [file, number.to_i] if @bench.workspace.texts.key?(file)
  end

  def notice
    preview = @bench.preview
    return if @view.playing
    return ["This scene has an error", preview.error || @view.trouble] if preview.error || @view.trouble
    return ["This game has no scene", "Make one with New, above the list of scenes."] unless preview.scene
    return if preview.needs.empty?

    ["This scene needs #{preview.needs.map { |name| "#{name}:" }.join(" ")}",
     "Press Play, go to the scene in the game, and choose Edit this scene. The editor remembers what it was given."]
  end
end
