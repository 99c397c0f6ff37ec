# What the keys and the buttons of the top bar do.
module Commands
  MENU = { "Cut\tCtrl+X" => :cut, "Copy\tCtrl+C" => :copy, "Paste\tCtrl+V" => :paste,
           "Duplicate\tCtrl+D" => :duplicate, "Delete\tDel" => :delete, "Send back\tCtrl+Up" => :move_earlier,
           "Bring forward\tCtrl+Down" => :move_later, "Open its code\tCtrl+E" => :open_selection }.freeze

  private

  def offer_commands(point)
    offered = @bench.selection.empty? ? [:paste, :open_selection] : MENU.values
    offered -= [:paste] unless @bench.paste?
    options = MENU.select { |_said, command| offered.include?(command) }
    push :options, at: point, options: options, chosen: ->(command) { send(command) }
  end

  # The code also goes to the desktop's clipboard, for a text editor.
  def copy
    input.copy(@bench.copy.scrub)
    say "Copied. Ctrl+V pastes it, also into another scene."
  end

  def cut = input.copy(@bench.cut.scrub)
  def paste = @bench.paste

  def nudge(way)
    act { @bench.nudge(Vec2.from(way) * (@shift ? @view.grid_size : @view.step)) }
  end

  def duplicate = @bench.duplicate
  def delete = @bench.delete
  def move_earlier = @bench.reorder(-1)
  def move_later = @bench.reorder(1)
  def fit = @view.fit
  def zoom_in = @view.viewport.step_zoom(1)
  def zoom_out = @view.viewport.step_zoom(-1)
  def undo = say("Undid: #{@bench.undo || "nothing"}")
  def redo_step = say("Redid: #{@bench.redo || "nothing"}")

  def select_all
    parent = @bench.selection.first&.parent
    @bench.selection = @bench.things.select { |thing| thing.parent.equal?(parent) }
  end

  def back_out
    return @view.tool = :select if @view.tiles && @view.tool != :select

    @bench.selection = [@bench.selection.first&.parent].compact
  end

  def open_scene(name)
    @view.playing = nil
    @bench.open_scene(name)
  end

  def save
    saved = @bench.workspace.save
    say saved.empty? ? "There is nothing to save." : "Saved #{saved.join(", ")}"
  end

  def open_selection
    call = @bench.selection.first&.call
    body = @bench.definitions.find(:scene, @bench.preview.scene.to_s) unless call
    place = call || body
    place ? open_source(place.file.name, place.line) : open_source(@bench.workspace.script, 1)
  end

  # The line is that of the text in the editor, so the file must have it too.
  def open_source(file, line)
    workspace = @bench.workspace
    open = -> { say "Opened #{file}:#{line} in #{TextEditor.open(workspace.path(file), line)}" }
    return open.call unless workspace.unsaved.include?(file)

    push :question, title: "Save before opening #{file}?", line: "Your text editor shows only what has been saved.",
                    answers: { "Save and open" => -> { workspace.save && open.call }, "Cancel" => nil }
  end

  def toggle_play
    @view.playing = @view.playing ? nil : @bench.play
    wisp_stage.interface.focus.give(nil)
  end

  def edit_here
    return unless @view.playing

    @bench.adopt(@view.playing)
    @view.playing = nil
  end

  def run_game(mouse)
    @view.tick_game(mouse)
    act { @view.playing = nil } if @view.playing.ask("ended?")
  rescue Guest::Failure => e
    act { @view.playing = nil }
    say "The game stopped. #{e.message}", Look::WARNING
  end

  # Under the launcher, `quit` goes back to it, and `exit` does not.
  def leave = ask_before { quit }
  def close_window = ask_before { exit }

  def ask_before(&ending)
    commit_typing(even_if_focused: true)
    workspace = @bench.workspace
    return ending.call if workspace.unsaved.empty?

    answers = { "Save and quit" => -> { workspace.save.then { ending.call } },
                "Discard" => -> { workspace.forget_drafts.then { ending.call } }, "Cancel" => nil }
    push :question, title: "Save before quitting?", answers: answers,
                    line: "There are unsaved changes in #{workspace.unsaved.join(", ")}."
  end

  def watch_disk
    assets = @bench.workspace.changed_assets
    @thumbnails.forget if assets.any?
    taken = @bench.workspace.look_at_disk + assets
    if taken.any?
      act { @bench.refresh }
      say "Reloaded #{taken.join(", ")}"
    end
    ask_about_conflict(@bench.workspace.conflicts.first) if @bench.workspace.conflicts.any?
  end

  def ask_about_conflict(file)
    keep = lambda do |side|
      @bench.workspace.resolve(file, side)
      @bench.refresh
    end
    push :question, title: "#{file} has changed on the disk",
                    line: "It also has unsaved changes here. If you keep yours, the next save replaces the other.",
                    answers: { "Keep mine" => -> { keep.call(:mine) }, "Load theirs" => -> { keep.call(:theirs) } }
  end
end
