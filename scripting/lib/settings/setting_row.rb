module Wisp
  # Adds the widget that suits a setting's type.
  # @api private
  class SettingRow
    COLORS = [:white, :gray, :black, :red, :orange, :gold, :green, :cyan, :blue, :purple, :pink].freeze
    # For a float that has neither a range nor a step.
    USUAL_STEP = 0.1
    LONGEST_STRING = 100

    # @param holder [Component]
    # @param name [Symbol]
    # @param width [Numeric] that it may take
    def initialize(holder, name, width)
      @holder = holder
      @name = name
      @setting = Wisp.settings.find(name)
      theme = Wisp.theme
      control = __send__(:"add_#{@setting.type}")
      control.field_width = [control.field_width, (width / 2).floor].min
      width -= add_swatch(control, theme) if @setting.type == :color
      control.label.wrap = [width - control.field_width - theme[:gap] - (control.padding.x * 2), 1].max
    end

    private

    def value = Wisp.settings[@name]

    def add(verb, **properties, &changed)
      label = -> { SettingsScene.words(["settings.#{@name}", "wisp.settings.#{@name}"], @name) }
      changed ||= ->(chosen) { Wisp.settings[@name] = chosen }
      @holder.wisp_part(verb, @name, label, **{ value: -> { value } }.merge(properties), &changed)
    end

    def add_bool = add(:toggle)

    def add_string
      add(:text_input, max_length: LONGEST_STRING) do |words|
        Wisp.settings[@name] = words if @setting.range.nil? || @setting.range.include?(words)
      end
    end

    def add_choice
      choices = @setting.choices | [value]
      if @setting.is_a?(LanguageSetting)
        add(:choice, of: choices.to_h { |language| [language, Wisp.locale.name_of(language)] })
      else
        add(:choice, of: -> { choices.to_h { |each| [each, SettingsScene.words(["choices.#{@name}.#{each}"], each)] } })
      end
    end

    def add_color
      colors = [@setting.default, value] | COLORS
      add(:choice, of: -> { colors | [value] })
    end

    # Returns the width that it takes from the label.
    def add_swatch(control, theme)
      control.wisp_part(:rect, anchor: :right, x: -control.field_width - theme[:gap], size: theme[:size],
                               color: -> { value }, outline: theme[:text])
      theme[:size] + theme[:gap]
    end

    def add_int = add_number(@setting.range, @setting.step || 1)

    def add_float
      range = @setting.range
      return add(:slider, range: range.begin.to_f..range.end.to_f, step: @setting.step) if Slider.fits?(range)

      add_number(range, @setting.step || USUAL_STEP)
    end

    # Without two ends there is nothing to slide between, so it steps.
    def add_number(range, step)
      whole = Slider.fits?(range) && range.begin.is_a?(Integer)
      return add(:slider, range: range, step: step) if whole && range.end.is_a?(Integer)

      add(:choice, of: -> { neighbours(step) }) do |chosen|
        Wisp.settings[@name] = chosen if range.nil? || range.include?(chosen)
      end
    end

    def neighbours(step) = [(value - step).round(Slider::DECIMALS), value, (value + step).round(Slider::DECIMALS)].uniq
  end
end
