module Wisp
  # How widgets and the predefined scenes look and sound. Change it with `theme` in the game block:
  #
  #   theme accent: :gold, button_pictures: { normal: "up.png", focused: "lit.png", pressed: "down.png" }
  class Theme
    # The colours, pictures and sounds.
    SHARED = {
      text: "#e8ecf4", disabled_text: "#7c8498", accent: "#7fe3ff", warning: "#ffa680", backdrop: "#0b0e18d8",
      button: "#262d42", focused_button: "#38446a", pressed_button: "#1a2032", field: "#0d111d",
      panel: "#161b2b", panel_edge: "#323b58", button_pictures: nil, button_border: 4, panel_picture: nil,
      panel_border: 8, move_sound: nil, confirm_sound: nil
    }.freeze
    # The measures for a smooth canvas. On a small one they shrink.
    SMOOTH = {
      font: :sans, size: 24, small_size: 18, title_size: 36, heading_size: 64, padding: [36, 12],
      small_padding: [16, 8], panel_padding: [24, 20], gap: 14, small_gap: 6, corner_radius: 10, edge: 2, bar: 8,
      field_width: 300
    }.freeze
    # The measures for a pixel-perfect canvas.
    PIXEL = {
      font: :pixel, size: 8, small_size: 8, title_size: 16, heading_size: 16, padding: [10, 3], small_padding: [5, 2],
      panel_padding: [6, 5], gap: 4, small_gap: 2, corner_radius: 0, edge: 1, bar: 3, field_width: 100
    }.freeze
    # @api private
    ROOMY_CANVAS = Vec2[960, 600]
    # @api private
    STATES = [:normal, :focused, :pressed].freeze

    # @api private
    def initialize
      @values = {}
    end

    # @param name [Symbol]
    # @return [Object] the game's value, or else one that suits the canvas
    def [](name)
      @values.fetch(name) { SHARED.fetch(name) { Native.pixel_perfect? ? PIXEL[known(name)] : smooth(known(name)) } }
    end

    # @param values [Hash{Symbol => Object}]
    # @return [void]
    def change(values)
      values.each { |name, value| check(known(name), value) }
      @values.merge!(values)
    end

    # @api private
    # @param name [Symbol]
    # @return [void]
    def sound(name)
      play self[name] if self[name]
    end

    # @api private
    # @param name [Symbol] of a padding, which may be one number
    # @return [Vec2]
    def pair(name)
      value = self[name]
      value.is_a?(Numeric) ? Vec2[value, value] : Vec2.from(value)
    end

    # @api private
    # @param size [Symbol]
    # @return [Hash{Symbol => Object}] the keywords of a `text` in this theme
    def lettering(size = :size) = { font: self[:font], size: self[size], color: self[:text] }

    # @api private
    # @param words [#to_s]
    # @return [Vec2] their width and height
    def measure(words) = Native.measure(words, self[:font], self[:size])

    private

    def smooth(name)
      value = SMOOTH[name]
      ratio = [canvas_size.x / ROOMY_CANVAS.x, canvas_size.y / ROOMY_CANVAS.y].min
      return value if ratio >= 1 || name == :font

      value.is_a?(Array) ? value.map { |part| (part * ratio).ceil } : (value * ratio).ceil
    end

    def known(name)
      return name if SHARED.key?(name) || SMOOTH.key?(name)

      Mistakes.unknown("keyword", name, SHARED.keys + SMOOTH.keys, "theme")
    end

    def check(name, value)
      Native.color(value) if SHARED[name].is_a?(String) && value
      Mistakes.wrong_type("theme: #{name}", "a number", value) if SMOOTH[name].is_a?(Numeric) && !value.is_a?(Numeric)
      check_pictures(value) if name == :button_pictures && value
    end

    def check_pictures(pictures)
      unless pictures.is_a?(Hash) && pictures.key?(:normal)
        Mistakes.wrong_type("theme: button_pictures", "a hash with at least normal:", pictures)
      end
      (pictures.keys - STATES).each { |state| Mistakes.unknown("state", state, STATES, "theme") }
    end
  end
end
