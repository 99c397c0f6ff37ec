module Wisp
  # What `choice` adds: one of several values, between two arrows.
  class Choice < Control
    # @return [Hash{Object => String}] the values, and what is shown for each
    attr_reader :of

    # @param options [Array, Hash{Object => String}] the values, or what to show for each
    # @return [void]
    def of=(options)
      options = options.to_h { |option| [option, Choice.words_for(option)] } if options.is_a?(Array)
      unless options.is_a?(Hash) && !options.empty?
        Mistakes.wrong_type("choice: of", "an array or a hash with something in it", options)
      end
      @of = options
      @value = options.keys.first unless options.key?(@value)
    end

    # @param value [Object] one of `of`
    # @return [void]
    def value=(value)
      Mistakes.unknown("choice", value, @of.keys.map(&:to_s)) unless @of.key?(value)
      @value = value
    end

    # @api private
    # @param value [Object]
    # @return [String] :very_hard is "Very hard"
    def self.words_for(value) = value.is_a?(Symbol) ? value.to_s.tr("_", " ").capitalize : value.to_s

    # (see Widget#wisp_begin)
    # @api private
    def wisp_begin(action)
      super
      half = (@line_height / 4).ceil
      @arrow_width = half
      @arrows = { left: [half, 0], right: [0, half] }.map do |side, (base, tip)|
        @field.wisp_part(:polygon, anchor: side, points: [[base, 0], [tip, half], [base, half * 2]])
      end
      @readout = @field.wisp_part(:text, "", anchor: :center, align: :center, **Wisp.theme.lettering)
    end

    # (see Widget#wisp_key)
    # @api private
    def wisp_key(stroke)
      way = wisp_sideways(stroke)
      return super unless way

      Wisp.theme.sound(:move_sound)
      wisp_turn(way)
      true
    end

    private

    def wisp_content = @of[@value]
    def wisp_act = wisp_turn(1)
    def wisp_turn(way) = wisp_change(@of.keys[(@of.keys.index(@value) + way) % @of.size])

    def wisp_click(point)
      Wisp.theme.sound(:confirm_sound)
      wisp_turn(Native.to_local(@field, point).x.between?(-@line_height, @field.width / 3) ? -1 : 1)
    end

    def wisp_paint(state)
      super
      @arrows.each { |arrow| arrow.color = state == :normal ? Wisp.theme[:disabled_text] : wisp_highlight }
      @readout.set(text: @of[@value].to_s.dup, color: wisp_ink, wrap: [@field.width - (@arrow_width * 3), 1].max)
    end
  end

  # The verb.
  module Builders
    # One of several values, changed with a click, :left and :right.
    # @param name_and_text [Array] its label, or a lambda; a name may come first
    # @param of [Array, Hash{Object => String}, Proc] the values, or what to show for each
    # @param properties [Hash{Symbol => Object}] `value:` is where it starts, or a lambda that it follows
    # @yieldparam value [Object] when the player changes it
    # @return [Choice]
    def choice(*name_and_text, of:, **properties, &action)
      wisp_labelled(Choice, :choice, name_and_text, { of: of }.merge(properties)) { |made| made.wisp_begin(action) }
    end
  end
end
