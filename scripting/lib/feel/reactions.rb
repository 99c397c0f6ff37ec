module Wisp
  # How a component answers a blow or a reward. Each leaves it as it was.
  class Component
    # Rattles it, dying away. `root.shake` rattles the whole scene.
    # @param pixels [Numeric]
    # @param seconds [Numeric]
    # @return [Timer]
    def shake(pixels = 4, seconds: 0.3) = wisp_jolt(Jolt.shake(self, :at, pixels, seconds), seconds)

    # Makes it swell and settle again.
    # @param scale [Numeric] at its largest; below 1 it shrinks instead
    # @param seconds [Numeric]
    # @return [Timer]
    def pulse(scale = 1.3, seconds: 0.25) = wisp_jolt(Jolt.pulse(self, scale), seconds)

    # An image is tinted, and a text or a shape takes the colour. A block or a world is covered by it, fading.
    # @param color [Color]
    # @param seconds [Numeric]
    # @return [Timer]
    def flash(color = :white, seconds: 0.15)
      return wisp_jolt(Jolt.flash(self, :tint, color), seconds) if is_a?(Picture)
      return wisp_jolt(Jolt.flash(self, :color, color), seconds) unless is_a?(Box)

      Mistakes.seconds("the time of a flash", seconds)
      cover = wisp_part(:block, fill: true, color: color, z: Interface::FRONT - 1)
      cover.corner_radius = corner_radius if is_a?(Block)
      cover.tween(cover, seconds, alpha: 0) { cover.remove }
    end

    private

    def wisp_jolts = @wisp_jolts ||= {}
    def wisp_jolt(jolt, seconds) = jolt.start(wisp_life, seconds, wisp_jolts)
  end
end

# The same for an object. Only its picture changes, so bodies, rules and saved games are unaffected.
class Entity
  # Rattles its sprite, dying away.
  # @param pixels [Numeric]
  # @param seconds [Numeric]
  # @param part [Symbol, nil] the name of a sprite or a shape; by default its first sprite, or else its first shape
  # @return [Wisp::Timer]
  def shake(pixels = 3, seconds: 0.3, part: nil)
    wisp_jolt(part, seconds) { |visual| Wisp::Jolt.shake(visual, :offset, pixels, seconds) }
  end

  # Makes its sprite swell and settle again.
  # @param scale [Numeric] at its largest; below 1 it shrinks instead
  # @param seconds [Numeric]
  # @param part [Symbol, nil] as for `shake`
  # @return [Wisp::Timer]
  def pulse(scale = 1.3, seconds: 0.25, part: nil)
    wisp_jolt(part, seconds) { |visual| Wisp::Jolt.pulse(visual, scale) }
  end

  # Covers its sprite with a colour for a moment, as for a hit.
  # @param color [Color]
  # @param seconds [Numeric]
  # @param part [Symbol, nil] as for `shake`
  # @return [Wisp::Timer]
  def flash(color = :white, seconds: 0.1, part: nil)
    wisp_jolt(part, seconds) { |visual| Wisp::Jolt.flash(visual, visual.is_a?(Wisp::Sprite) ? :flash : :color, color) }
  end

  private

  def wisp_jolt(part, seconds)
    jolt = yield wisp_visual(part)
    @wisp_jolts ||= {}
    jolt.start(wisp_life, seconds, @wisp_jolts[part] ||= {})
  end

  def wisp_visual(name)
    visuals = Wisp::Native.visuals(self)
    return Wisp::Native.first_sprite(self) || visuals.first || wisp_missing(:sprite) unless name

    visuals.find { |visual| visual.name == name } || Wisp::Mistakes.unknown("part", name, visuals.filter_map(&:name))
  end
end
