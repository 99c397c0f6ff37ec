module MistArt
  # Flames for torches, braziers and icons.
  module Fire
    extend self

    INKS = "FGHI".freeze
    BELLY = 0.25

    # @param width [Integer]
    # @param height [Integer]
    # @param phase [Float] the flame loops as this goes from 0 to 1
    # @return [Art::Canvas]
    def flame(width, height, phase)
      Canvas.new(width, height) do |x, y|
        rise = (height - 0.5 - y) / height
        across = (x - ((width - 1) / 2.0)) / (width / 2.0)
        warmth = heat(across, rise, phase * TURN)
        INKS[[(warmth * 5).floor, INKS.size - 1].min] if warmth > 0
      end
    end

    # @param across [Float] from -1 to 1
    # @param rise [Float] from 0 at the foot to 1 at the tip
    # @param angle [Float] the phase in radians
    # @return [Float] above 0 inside the flame
    def heat(across, rise, angle)
      sway = Math.sin(angle - (rise * 6)) * rise * 0.4
      tongues = Math.sin((across * 7) + angle) * Math.cos((rise * 7) - (angle * 2)) * rise * 0.35
      ((1 - (((across - sway) / girth(rise)).abs**1.4)) * (1 - (rise * 0.7))) + tongues - 0.02
    end

    # @param rise [Float]
    # @return [Float] how wide the flame is there, 1 at its belly
    def girth(rise) = rise < BELLY ? 0.65 + (rise * 1.4) : (1.12 - rise) / (1.12 - BELLY)
  end
end
