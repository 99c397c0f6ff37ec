module Wisp
  # What `slider` adds: a number within a range.
  class Slider < Control
    # How many steps a range of floats has, unless `step:` says otherwise.
    # @api private
    USUAL_STEPS = 20
    # Sums of steps are rounded to so many decimals, so that three tenths are 0.3.
    # @api private
    DECIMALS = 9

    # @return [Range]
    attr_reader :range
    # @return [Numeric]
    attr_reader :step

    # @param value [Numeric] kept within the range
    # @return [void]
    def value=(value)
      Mistakes.wrong_type("slider: value", "a number", value) unless value.is_a?(Numeric) && value.to_f.finite?
      value = value.clamp(@range.begin, @range.end)
      @value = @step.is_a?(Integer) && @range.begin.is_a?(Integer) ? value.round : value.to_f
    end

    # @api private
    # @param range [Range]
    # @return [Boolean] whether a slider can show it
    def self.fits?(range)
      ends = range.is_a?(Range) ? [range.begin, range.end] : [nil]
      ends.all? { |limit| limit.is_a?(Numeric) && limit.to_f.finite? } && range.begin < range.end && !range.exclude_end?
    end

    # @api private
    # @param range [Range]
    # @param step [Numeric, nil]
    # @return [void]
    def wisp_scale(range, step)
      raise ArgumentError, "slider: range must rise, as 0..10 does, not #{range.inspect}" unless Slider.fits?(range)

      @range = range
      @step = step || (range.begin.is_a?(Integer) && range.end.is_a?(Integer) ? 1 : wisp_span / USUAL_STEPS)
      raise ArgumentError, "slider: step must be above 0, not #{step.inspect}" unless @step.is_a?(Numeric) && @step > 0

      self.value = range.begin
      wisp_add_parts(Wisp.theme)
    end

    # (see Widget#wisp_key)
    # @api private
    def wisp_key(stroke)
      way = wisp_sideways(stroke)
      wisp_move_to(@value + (way * @step)) if way
      !way.nil? || stroke.meaning == :confirm
    end

    # (see Widget#wisp_grab)
    # @api private
    def wisp_grab(point) = Native.to_local(@track, point).x.between?(-@knob.width, @track.width + @knob.width)

    # @api private
    # @param point [Vec2]
    # @return [void]
    def wisp_slide(point)
      share = (Native.to_local(@track, point).x - (@knob.width / 2)) / wisp_travel
      wisp_move_to(@range.begin + (share * wisp_span))
    end

    private

    def wisp_span = (@range.end - @range.begin).to_f
    def wisp_travel = [@track.width - @knob.width, 1].max
    def wisp_click(_point) = nil
    def wisp_act = nil

    def wisp_move_to(wanted)
      steps = ((wanted - @range.begin) / @step.to_f).round
      nearest = wanted >= @range.end ? @range.end : @range.begin + (steps * @step)
      nearest = nearest.round(DECIMALS).clamp(@range.begin, @range.end)
      Wisp.theme.sound(:move_sound) unless nearest == @value
      wisp_change(nearest)
    end

    def wisp_words(value)
      return "#{(value * 100).round}%" if @range.begin.zero? && @range.end == 1 && @step < 1
      return value.round.to_s if value == value.round

      value.round([-Math.log10(@step).floor, 0].max + 1).to_s
    end

    def wisp_add_parts(theme)
      samples = [@range.begin, @range.end, @range.end - @step, @range.begin + @step]
      @readout_width = samples.map { |sample| theme.measure(wisp_words(sample)).x }.max.ceil + theme[:gap]
      round = wisp_round(theme[:bar])
      @track = @field.wisp_part(:block, anchor: :left, height: theme[:bar], color: theme[:field], corner_radius: round)
      @filled = @track.wisp_part(:block, height: theme[:bar], corner_radius: round)
      side = @line_height - (theme[:edge] * 2)
      @knob = @track.wisp_part(:block, anchor: :left, size: [round.zero? ? side.div(2) : side, side],
                                       corner_radius: wisp_round(side))
      @readout = @field.wisp_part(:text, "", anchor: :right, **theme.lettering)
    end

    def wisp_paint(state)
      super
      @track.width = [@field.width - @readout_width, 0].max
      reached = (wisp_travel * (@value - @range.begin) / wisp_span).round
      @knob.set(x: reached, color: wisp_ink)
      @filled.set(width: reached + @knob.width.div(2), color: wisp_highlight)
      @readout.set(text: wisp_words(@value), color: wisp_ink)
    end
  end

  # The verb.
  module Builders
    # A number that is dragged, or stepped with :left and :right. A range of integers gives integers.
    # @param name_and_text [Array] its label, or a lambda; a name may come first
    # @param range [Range]
    # @param step [Numeric, nil] by default 1 for integers, and otherwise a twentieth of the range
    # @param properties [Hash{Symbol => Object}] `value:` is where it starts, or a lambda that it follows
    # @yieldparam value [Numeric] when the player moves it
    # @return [Slider]
    def slider(*name_and_text, range: 0.0..1.0, step: nil, **properties, &action)
      wisp_labelled(Slider, :slider, name_and_text, properties) do |made|
        made.wisp_begin(action)
        made.wisp_scale(range, step)
      end
    end
  end
end
