# The strips of the window: the commands at the top, the view's tools, and the status at the bottom.
module Bars
  GRID_SIZES = [2, 4, 8, 16, 32, 64].freeze
  TOOLS = { select: ["Select", :v], brush: ["Brush", :b], rectangle: ["Rectangle", :r], fill: ["Fill", :g],
            erase: ["Erase", :e] }.freeze

  private

  def build_top_bar
    row(height: 46, padding: [12, 0], color: Look::BAR) do
      image File.join(Disk.wisp_folder, "assets/icon.png"), size: 22
      text :game_title, "", size: 14, font: :bold, color: Look::INK
      text :saved_state, "", size: Look::SMALL, x: 4
      spring
      add_file_buttons
      row(:play_buttons, anchor: :center)
    end
  end

  def add_file_buttons
    workspace = @bench.workspace
    button(:undo, "Undo", enabled: -> { workspace.undo? && !@view.playing }, tooltip: "Ctrl+Z") { act { undo } }
    button(:redo, "Redo", enabled: -> { workspace.redo? && !@view.playing }, tooltip: "Ctrl+Y") { act { redo_step } }
    button(:save, "Save", enabled: -> { @unsaved }, tooltip: "Ctrl+S") { act { save } }
  end

  def refresh_bars
    @unsaved = @bench.workspace.unsaved.any?
    self[:game_title].text = shortened(@bench.preview.title, 260, 14, :bold)
    self[:saved_state].set(text: @unsaved ? "Unsaved changes" : "Saved", color: @unsaved ? Look::WARNING : Look::DIM)
    self[:save].color = @unsaved ? Look::CHOSEN : nil
    Wisp::Native.title("#{@bench.preview.title}#{" (unsaved)" if @unsaved} - Wisp editor")
    self[:play_buttons].clear.add { add_play_buttons }
    self[:view_tools].clear.add { @view.playing ? add_playing_note : add_view_tools }
  end

  def add_play_buttons
    playing = @view.playing
    said, color = playing ? ["■  Stop", "#9c3a3a"] : ["▶  Play", Look::GO]
    button(:play, said, color: color, width: 92, tooltip: "F5") { act { toggle_play } }
    button(:edit_here, "Edit this scene", tooltip: "F6") { act { edit_here } } if playing
  end

  def add_playing_note = aside("Playing. Nothing that happens now is kept.", x: 4)

  def add_view_tools
    add_tile_tools if @view.tiles
    switch(:grid, "Grid", @view.grid) { act { @view.grid = !@view.grid } }
    switch(:snap, "Snap", @view.snap) { act { @view.snap = !@view.snap } }
    add_grid_size
    switch(:lights, "Lights", @view.lights) { act { @view.lights = !@view.lights } }
    switch(:code_switch, "Code", @code_shown) { act { @code_shown = !@code_shown } }
    spring
    add_zoom
  end

  def add_zoom
    quiet_button(:zoom_out, "−") { @view.viewport.step_zoom(-1) }
    block(width: 40) { aside -> { "#{(@view.viewport.zoom * 100).round}%" }, anchor: :center }
    quiet_button(:zoom_in, "+") { @view.viewport.step_zoom(1) }
    quiet_button(:fit, "Fit", tooltip: "F") { @view.fit }
  end

  def add_grid_size
    made = quiet_button(:grid_size, "#{@view.grid_size} px") do
      options = GRID_SIZES.to_h { |size| ["#{size} px", size] }
      push :options, at: below(made), options: options, chosen: ->(size) { @view.grid_size = size }
    end
  end

  def add_tile_tools
    TOOLS.each do |tool, (title, key)|
      switch(tool, title, @view.tool == tool, tooltip: key.to_s.upcase) { act { @view.tool = tool } }
    end
    block(width: 13) { rule size: [1, 18], anchor: :center }
  end

  def build_status_bar
    row(height: 26, padding: [12, 0], color: Look::BAR) do
      text :status, "", size: Look::SMALL
      spring
      text -> { @view.pointer_place&.to_a&.map(&:round)&.join(", ") || "" }, size: 11, font: :mono, color: Look::FAINT
    end
  end

  def say(message, color = Look::FAINT)
    self[:status].set(text: shortened(message, canvas_size.x - 140, Look::SMALL), color: color)
  end
end
