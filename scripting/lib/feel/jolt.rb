module Wisp
  # A brief change to one property of a component or a sprite, which then goes back to what it was. What the game
  # sets meanwhile, by hand or with a tween, is what it goes back to.
  # @api private
  class Jolt
    # Turns in each second of a shake. They differ, so that it does not follow a line.
    SHAKE_RATES = Vec2[17, 11]
    # The share of a pulse that is spent swelling.
    SWELL = 0.3

    attr_reader :progress

    # @param target [Component, Visual]
    # @param property [Symbol] a point
    # @param pixels [Numeric]
    # @param seconds [Numeric]
    # @return [Jolt]
    def self.shake(target, property, pixels, seconds)
      check_number("the pixels of a shake", pixels)
      new(target, property) do |rest, progress|
        turn = SHAKE_RATES * (progress * seconds * 2 * Math::PI)
        rest + (Vec2[Math.cos(turn.x), Math.sin(turn.y) / 2] * (pixels * (1 - progress)))
      end
    end

    # @param target [Component, Visual]
    # @param scale [Numeric]
    # @return [Jolt]
    def self.pulse(target, scale)
      check_number("the scale of a pulse", scale)
      new(target, :scale) do |rest, progress|
        swollen = progress < SWELL ? progress / SWELL : ((1 - progress) / (1 - SWELL))**2
        rest * (1 + ((scale - 1) * swollen))
      end
    end

    # @param target [Component, Visual]
    # @param property [Symbol] a colour
    # @param color [Color]
    # @return [Jolt]
    def self.flash(target, property, color)
      channels = Native.color(color)
      new(target, property) { channels }
    end

    # @param subject [String]
    # @param given [Object]
    # @return [void]
    def self.check_number(subject, given)
      Mistakes.wrong_type(subject, "a number", given) unless given.is_a?(Numeric) && given.to_f.finite?
    end

    # @param target [Component, Visual]
    # @param property [Symbol]
    # @yield [rest, progress] gives the value to show, from the usual one and a share of the time
    def initialize(target, property, &shape)
      @target = target
      @property = property
      @shape = shape
      @progress = 0.0
    end

    # It takes the place of a jolt of the same property, so that they never add up.
    # @param life [Life]
    # @param seconds [Numeric]
    # @param running [Hash{Symbol => Jolt}] the owner's
    # @return [Timer]
    def start(life, seconds, running)
      @timer = Tween.new(life, self, seconds, Ease.find(:linear), { progress: 1.0 })
      running[@property]&.stop
      running[@property] = self
      @rest = @shown = @target.__send__(@property)
      self.progress = 0.0
      @timer
    end

    # @return [void]
    def stop
      self.progress = 1.0 unless wisp_gone? || @progress >= 1
      @timer.cancel
    end

    # @param progress [Float] from 0 to 1
    # @return [void]
    def progress=(progress)
      @progress = progress
      now = @target.__send__(@property)
      @rest = now unless now == @shown
      @target.__send__(:"#{@property}=", progress < 1 ? @shape.call(@rest, progress) : @rest)
      @shown = @target.__send__(@property)
    end

    # @return [Boolean]
    def wisp_gone? = @target.wisp_gone?
  end
end
