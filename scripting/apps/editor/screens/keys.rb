# Who gets a key: a text field, the game that is being played, or one of the Commands.
module Keys
  WITH_CTRL = { z: :undo, y: :redo_step, s: :save, d: :duplicate, a: :select_all, e: :open_selection, q: :leave,
                c: :copy, x: :cut, v: :paste, up: :move_earlier, down: :move_later }.freeze
  ALONE = { delete: :delete, backspace: :delete, escape: :back_out, f: :fit, equals: :zoom_in, minus: :zoom_out }.freeze
  ARROWS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] }.freeze

  private

  # Keys are read before the widgets have had them, so that saving and playing also work from a text field.
  def read_keys
    events = Wisp::Native.input_events
    events.each_with_index do |(stroke, button), index|
      next if stroke == :release || button.start_with?("mouse_")

      @shift = was_held?(:shift, events.drop(index))
      read_key(as_labelled(button), stroke, was_held?(:ctrl, events.drop(index)))
    end
  end

  # A quick Ctrl+Z may be over within one slow frame, so the events since then are taken back.
  def was_held?(modifier, later)
    stroke, = later.find { |_stroke, _button, names| names.include?(modifier) }
    stroke ? stroke != :press : Wisp::Native.held?(modifier)
  end

  # Ctrl+Z is the key that says Z, wherever the user's keyboard has it.
  def as_labelled(button)
    label = input.label(button)
    label.match?(/\A[A-Z]\z/) ? label.downcase.to_sym : button
  end

  def read_key(key, stroke, ctrl)
    if [:f5, :f6].include?(key) || (ctrl && key == :s) then press_anywhere(key) if stroke == :press
    elsif in_field? then stop_typing if key == :escape
    elsif !@view.playing then press_key(key, ctrl)
    end
  end

  def press_anywhere(key)
    commit_typing(even_if_focused: true)
    act { send({ f5: :toggle_play, f6: :edit_here, s: :save }[key]) } unless @view.busy?
  end

  def press_key(key, ctrl)
    return key == :escape && @view.cancel if @view.busy?

    command = (ctrl ? WITH_CTRL : ALONE)[key]
    command = :redo_step if command == :undo && @shift
    return act { send(command) } if command

    ARROWS.key?(key) ? nudge(ARROWS[key]) : take_tool(key)
  end

  def take_tool(key)
    tool, = Bars::TOOLS.find { |_tool, (_title, letter)| letter == key }
    act { @view.tool = tool } if tool && @view.tiles
  end

  def in_field? = wisp_stage.interface.focus.widget.is_a?(Wisp::TextInput)

  def leave_field
    commit_typing(even_if_focused: true)
    wisp_stage.interface.focus.give(nil)
  end

  # The keyboard belongs to the view, except in a text field.
  def keep_keys
    focus = wisp_stage.interface.focus
    return if focus.widget.nil? || (in_field? && !@view.playing)

    focus.give(input.pressed?(:tab) && !@view.playing ? next_field : nil)
  end

  def next_field
    step = Wisp::Native.held?(:shift) ? -1 : 1
    place = @typings.index { |each| each.widget.name == @last_typed }
    place && @typings[(place + step) % @typings.size].widget
  end
end
