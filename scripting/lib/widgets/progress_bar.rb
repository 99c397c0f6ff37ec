module Wisp
  # What `progress_bar` adds.
  class ProgressBar < Block
    # @return [Numeric] from 0 to `max`
    attr_reader :value
    # @return [Numeric] the value at which it is full; 1 by default
    attr_reader :max
    # @return [Text] the words over it, to restyle
    attr_reader :label

    # @param value [Numeric]
    # @return [void]
    def value=(value)
      @value = wisp_number(:value, value)
    end

    # @param max [Numeric]
    # @return [void]
    def max=(max)
      @max = wisp_number(:max, max)
    end

    # @return [Float] how full it is, from 0 to 1
    def share = @max > 0 ? (@value.to_f / @max).clamp(0.0, 1.0) : 0.0

    # @return [Color] of the part that is filled
    def bar_color = @bar.color

    # @param color [Color]
    # @return [void]
    def bar_color=(color)
      @bar.color = color
    end

    # @return [String]
    def text = @label.text

    # @param words [#to_s] shown over it
    # @return [void]
    def text=(words)
      @label.text = words
    end

    # @api private
    # @return [void]
    def wisp_begin
      theme = Wisp.theme
      @value = 0
      @max = 1
      round = theme[:corner_radius] / 2
      set(color: theme[:field], corner_radius: round, padding: theme[:edge])
      @bar = wisp_part(:block, anchor: :left, color: theme[:accent], corner_radius: round)
      @label = wisp_part(:text, "", anchor: :center, outline: theme[:field], outline_width: theme[:edge],
                                    **theme.lettering(:small_size))
      set(width: theme[:field_width], height: theme.measure("A").y)
      wisp_interface.add_fitter(self)
    end

    # @api private
    # @return [Boolean] whether it changed
    def wisp_fit
      inside = Native.laid_out_size(self) - (padding * 2)
      size = [[(inside.x * share).round, 0].max, [inside.y, 0].max]
      return false if size == @filled

      @bar.size = @filled = size
      true
    end

    private

    def wisp_number(name, given)
      return given if given.is_a?(Numeric) && given.to_f.finite?

      Mistakes.wrong_type("progress_bar: #{name}", "a number", given)
    end
  end

  # The verb.
  module Builders
    # A bar that shows how much of something there is.
    # @param name_and_value [Array] a number or a lambda; a name may come first
    # @param properties [Hash{Symbol => Object}] `max:`, `bar_color:` and `text:` among them
    # @return [ProgressBar]
    def progress_bar(*name_and_value, **properties)
      name, value = wisp_name_and(:progress_bar, name_and_value) { properties.fetch(:value, 0) }
      wisp_build(ProgressBar, :progress_bar, name, properties.merge(value: value), nil, &:wisp_begin)
    end
  end
end
