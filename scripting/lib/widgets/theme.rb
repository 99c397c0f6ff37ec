module Wisp
  # How buttons and menus look and sound. Change it with `theme` in the game block:
  #
  #   theme accent: :gold, button_pictures: { normal: "up.png", focused: "lit.png", pressed: "down.png" }
  class Theme
    SHARED = {
      text: "#e8ecf4", disabled_text: "#7c8498", accent: "#7fe3ff", backdrop: "#0b0e18d8",
      button: "#262d42", focused_button: "#38446a", pressed_button: "#1a2032",
      button_pictures: nil, button_border: 4, move_sound: nil, confirm_sound: nil
    }.freeze
    SMOOTH = { font: :sans, size: 24, heading_size: 64, padding: [36, 12], gap: 14, corner_radius: 10, edge: 2 }.freeze
    PIXEL = { font: :pixel, size: 8, heading_size: 16, padding: [10, 3], gap: 4, corner_radius: 0, edge: 1 }.freeze

    # @api private
    def initialize
      @values = {}
    end

    # @param name [Symbol]
    # @return [Object] the game's value, or else one that suits the canvas
    def [](name)
      @values.fetch(name) { SHARED.fetch(name) { (Native.pixel_perfect? ? PIXEL : SMOOTH).fetch(known(name)) } }
    end

    # @param values [Hash{Symbol => Object}]
    # @return [void]
    def change(values)
      values.each { |name, value| @values[known(name)] = value }
    end

    # @api private
    # @param name [Symbol]
    # @return [void]
    def sound(name)
      play self[name] if self[name]
    end

    private

    def known(name)
      names = SHARED.keys + SMOOTH.keys
      names.include?(name) ? name : Mistakes.unknown("keyword", name, names, "theme")
    end
  end
end
