module Wisp
  # The page of the settings scene on which the player rebinds keys and gamepad buttons.
  # @api private
  class ControlsPage
    # One button of an action: whether it is on the gamepad, and which of those it is.
    Slot = Struct.new(:action, :pad, :index)

    COLUMNS = { key: [false, 0], other_key: [false, 1], pad: [true, 0] }.freeze
    # Of the page's width, for each of the columns.
    CELL_SHARE = 0.235
    # How long it waits for a press. A gamepad has no other way out, since all of its buttons can be bound.
    PATIENCE_SECONDS = 6

    # @param page [Block]
    # @param width [Numeric] that its rows may take
    def initialize(page, width)
      @page = page
      @theme = Wisp.theme
      @cell_width = (width * CELL_SHARE).floor
      @name_width = width - ((@cell_width + @theme[:small_gap]) * COLUMNS.size)
      @cells = {}
      spacer = add_headings
      rows = page.wisp_part(:scroll, grow: true, snap: true, wisp_spacer: spacer)
      Wisp.input.actions.each { |action| add_row(rows.content, action) }
      page.on(:press, :delete, :backspace, :pad_x) { clear_focused }
      page.wisp_life.stage.links << self
    end

    # @return [Boolean]
    def alive? = @page.alive?

    # @return [void]
    def refresh
      return unless @page.visible

      @conflicts = Wisp.settings.controls.conflicts
      @cells.each { |cell, slot| show(cell, slot) }
    end

    # @return [Array(String, Symbol)] what to tell the player, and its colour in the theme
    def note
      return [prompt, :accent] if @waiting
      return [t("wisp.controls.hint"), :disabled_text] if @conflicts.nil? || @conflicts.empty?

      focused = @cells[@page.wisp_interface.focus.widget]
      button = ([focused && button_in(focused)] & @conflicts.keys).first || @conflicts.keys.first
      actions = @conflicts[button].map { |action| name_of(action) }.join(", ")
      [t("wisp.controls.conflict", button: label_of(button), actions: actions), :warning]
    end

    private

    # Returns the gap at their right, over the rows' scroll bar.
    def add_headings
      top = @page.wisp_part(:block, layout: :row, gap: @theme[:small_gap])
      top.wisp_part(:block, grow: true)
      style = @theme.lettering(:small_size).merge(color: @theme[:disabled_text], anchor: :center, wrap: @cell_width)
      COLUMNS.each_key do |column|
        top.wisp_part(:block, width: @cell_width).wisp_part(:text, t("wisp.controls.#{column}"), **style)
      end
      top.wisp_part(:block, width: @theme[:bar], visible: false)
    end

    def add_row(rows, action)
      row = rows.wisp_part(:block, layout: :row, align: :center, gap: @theme[:small_gap])
      row.wisp_part(:text, -> { name_of(action) }, grow: true, wrap: @name_width, **@theme.lettering)
      padding = Vec2[@theme[:small_gap], @theme.pair(:small_padding).y]
      COLUMNS.each do |column, (pad, index)|
        slot = Slot.new(action, pad, index)
        cell = row.wisp_part(:button, :"#{action}_#{column}", width: @cell_width, padding: padding) { listen(slot) }
        cell.label.wrap = @cell_width - (padding.x * 2)
        @cells[cell] = slot
      end
    end

    def show(cell, slot)
      button = button_in(slot)
      clashing = @conflicts.key?(button)
      words = button ? "#{"! " if clashing}#{label_of(button)}" : "-"
      cell.text = slot.equal?(@waiting) ? "..." : words
      cell.label.color = @theme[clashing ? :warning : :text]
    end

    def prompt = t("wisp.controls.press_#{@waiting.pad ? "pad" : "key"}", action: name_of(@waiting.action))
    def name_of(action) = SettingsScene.words(["actions.#{action}", "wisp.actions.#{action}"], action)
    def label_of(button) = SettingsScene.words(["wisp.buttons.#{button}"], Native.button_label(button))
    def on_pad?(button) = Controls.device_of(button) == :pad

    # The action's buttons on the slot's kind of device, and its others.
    def split(slot) = Wisp.input.buttons(slot.action).partition { |button| on_pad?(button) == slot.pad }
    def button_in(slot) = split(slot).first[slot.index]

    def listen(slot)
      @waiting = slot
      @timer = @page.after(PATIENCE_SECONDS) { stop_listening }
      @page.wisp_interface.capture = lambda do |button|
        put(slot, button) if button != :escape && on_pad?(button) == slot.pad
        stop_listening
      end
    end

    def stop_listening
      @timer.cancel
      @waiting = @page.wisp_interface.capture = nil
    end

    def clear_focused
      slot = @cells[@page.wisp_interface.focus.widget]
      put(slot, nil) if slot
    end

    # A button that the action already has changes places with the one in the slot.
    def put(slot, button)
      own, others = split(slot)
      own[own.index(button)] = own[slot.index] if own.include?(button)
      own[slot.index] = button
      Wisp.settings.controls.rebind(slot.action, own.compact + others)
    end
  end
end
