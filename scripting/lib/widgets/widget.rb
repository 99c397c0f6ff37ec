module Wisp
  # What buttons, toggles, sliders and the like share: they take the focus, and answer the mouse, keys and a gamepad.
  class Widget < Block
    # @return [Boolean] a disabled widget is dim, and does nothing
    attr_accessor :enabled

    alias wisp_color= color=

    # @param color [Color, nil] in place of the theme's, while it is at rest
    # @return [void]
    def color=(color)
      Native.color(color) if color
      @look = nil unless color == @own_color
      @own_color = color
    end

    # Sends the keyboard and the gamepad to it.
    # @return [Widget] itself
    def focus
      wisp_interface.focus.give(self)
      self
    end

    # @return [Boolean] whether the keyboard and the gamepad go to it
    def focused? = wisp_interface.focus.widget.equal?(self)

    # @param focused [Boolean] false leaves the scene without a focus, unless it has a menu
    # @return [void]
    def focused=(focused)
      wisp_interface.focus.give(focused ? self : nil) if focused || focused?
    end

    # @return [Symbol] :normal, :focused or :pressed
    def state
      return :normal unless @enabled
      return :pressed if @keyed || wisp_life.stage.pointer.holding?(wisp_life)

      focused? || wisp_pointed_at? ? :focused : :normal
    end

    # Does what :confirm would.
    # @return [void]
    def activate
      return unless @enabled

      Wisp.theme.sound(:confirm_sound)
      wisp_act
    end

    # @api private
    # @param action [Proc, nil]
    # @return [void]
    def wisp_begin(action)
      @action = action
      @enabled = true
      on(:click) do |event|
        event.stop
        wisp_click(event.position) if @enabled
      end
      wisp_interface.add(self)
    end

    # @api private
    # @return [Boolean]
    def wisp_focusable? = @enabled && alive? && shown?

    # Whether the focus stays on it as the pointer moves over others.
    # @api private
    # @return [Boolean]
    def wisp_keeps_focus? = false

    # @api private
    # @param stroke [Focus::Stroke] a press while it has the focus
    # @return [Boolean] whether it used the press
    def wisp_key(stroke)
      return false unless stroke.meaning == :confirm
      return true if stroke.repeat

      @keyed = true
      activate
      true
    end

    # The left button has gone down on it.
    # @api private
    # @param _point [Vec2]
    # @return [Boolean] whether it wants `wisp_slide` until the button comes up
    def wisp_grab(_point) = false

    # Shows its state, if that has changed.
    # @api private
    # @return [void]
    def wisp_refresh
      @keyed &&= Native.held?(:confirm)
      look = [state, @enabled, wisp_content]
      return if look == @look

      @look = look
      wisp_paint(look.first)
    end

    private

    # A pointer that only rests here does not compete with the focus.
    def wisp_pointed_at?
      return false unless hovered? && Wisp.input.device == :mouse

      rival = wisp_interface.focus.widget
      rival.nil? || rival.wisp_keeps_focus?
    end

    def wisp_act = @action&.call
    def wisp_click(_point) = activate

    # Whatever else its looks depend on.
    def wisp_content = nil

    def wisp_ink = Wisp.theme[@enabled ? :text : :disabled_text]
    def wisp_highlight = Wisp.theme[@enabled ? :accent : :disabled_text]

    def wisp_add_face(padding)
      theme = Wisp.theme
      set(padding: theme[padding], corner_radius: theme[:corner_radius], outline_width: theme[:edge])
      pictures = theme[:button_pictures]
      @face = wisp_part(:image, pictures[:normal], border: theme[:button_border], fill: true) if pictures
    end

    def wisp_paint(state)
      theme = Wisp.theme
      if @face
        pictures = theme[:button_pictures]
        @face.picture = pictures[state] || pictures[:focused] || pictures[:normal] if pictures
        @face.tint = @own_color || :white
      else
        self.wisp_color = state == :normal ? @own_color || theme[:button] : theme[:"#{state}_button"]
        self.outline = state == :normal ? nil : theme[:accent]
      end
    end
  end

  # What widgets need of any component.
  class Component
    # @api private
    # @return [Interface]
    def wisp_interface = @wisp_life.stage.interface

    # @api private
    # @return [Array<Component>] its parent first, and the root last
    def wisp_holders = @parent ? [@parent] + @parent.wisp_holders : []

    # Adds a child.
    # @api private
    # @param verb [Symbol]
    # @param arguments [Array<Object>]
    # @param properties [Hash{Symbol => Object}]
    # @yield as the verb does
    # @return [Component]
    def wisp_part(verb, *arguments, **properties, &block)
      adding = Builders.instance_method(verb).bind(wisp_scene)
      @wisp_life.stage.nest(self) { adding.call(*arguments, **properties, &block) }
    end
  end
end
