module Wisp
  # A widget that holds a value, shown beside its label. Its block is called when the player changes the value.
  class Control < Widget
    # @return [Text] its words, to restyle
    attr_reader :label
    # @return [Object] setting it does not call the block
    attr_reader :value

    # @return [String]
    def text = @label.text

    # @param words [#to_s]
    # @return [void]
    def text=(words)
      @label.text = words
      @label.visible = !@label.text.empty?
    end

    # @return [Float] the width of the part that shows the value
    def field_width = @field.width

    # @param width [Numeric]
    # @return [void]
    def field_width=(width)
      @field.width = width
      @look = nil
    end

    # (see Widget#wisp_begin)
    # @api private
    def wisp_begin(action)
      super
      theme = Wisp.theme
      set(layout: :row, align: :center, gap: theme[:gap])
      wisp_add_face(:small_padding)
      @line_height = theme.measure("A").y
      @label = wisp_part(:text, "", grow: true, **theme.lettering)
      @field = wisp_part(:block, width: theme[:field_width])
      @field.wisp_part(:block, height: @line_height)
    end

    private

    def wisp_content = @value

    def wisp_change(value)
      return if value == @value

      self.value = value
      @action&.call(@value)
    end

    # -1 for left, 1 for right, and otherwise nil.
    def wisp_sideways(stroke) = { left: -1, right: 1 }[stroke.meaning]

    # Its face stays still while it is held, since the value already answers.
    def wisp_paint(state)
      super(state == :pressed ? :focused : state)
      @label.color = wisp_ink
    end

    def wisp_round(height) = Wisp.theme[:corner_radius].zero? ? 0 : height / 2
  end

  # What `toggle` adds: a switch.
  class Toggle < Control
    # @param value [Boolean]
    # @return [void]
    def value=(value)
      Mistakes.wrong_type("toggle: value", "true or false", value) unless [true, false, nil].include?(value)
      @value = value == true
    end

    # (see Widget#wisp_begin)
    # @api private
    def wisp_begin(action)
      super
      theme = Wisp.theme
      @value = false
      side = @line_height - (theme[:edge] * 2)
      knob = side - (theme[:edge] * 2)
      @field.width = side * 2
      @track = @field.wisp_part(:block, anchor: :right, size: [side * 2, side], padding: theme[:edge],
                                        corner_radius: wisp_round(side))
      @knob = @track.wisp_part(:block, size: knob, corner_radius: wisp_round(knob))
    end

    private

    def wisp_act = wisp_change(!@value)

    def wisp_paint(state)
      super
      @track.color = @value ? wisp_highlight : Wisp.theme[:field]
      @knob.set(anchor: @value ? :right : :left, color: Wisp.theme[@value ? :field : :disabled_text])
    end
  end

  # The verb.
  module Builders
    # A switch that is on or off.
    # @param name_and_text [Array] its label, or a lambda; a name may come first
    # @param properties [Hash{Symbol => Object}] `value:` is where it starts, or a lambda that it follows
    # @yieldparam on [Boolean] when the player flips it
    # @return [Toggle]
    def toggle(*name_and_text, **properties, &action)
      wisp_labelled(Toggle, :toggle, name_and_text, properties) { |made| made.wisp_begin(action) }
    end
  end
end
