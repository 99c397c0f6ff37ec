module Wisp
  # The curves of tweens. Each takes a fraction of the time, and gives a fraction of the way.
  module Ease
    OVERSHOOT = 1.70158
    STEEPNESS = 10
    WOBBLES = 3
    # A ball lands so far through the time, each time with less speed.
    LANDINGS = [0, 1 / 11.0, 3 / 11.0, 7 / 11.0, 15 / 11.0].freeze

    # How each starts. The others are made from these.
    STARTS = {
      quad: ->(t) { t * t },
      cubic: ->(t) { t * t * t },
      sine: ->(t) { 1 - Math.cos(t * Math::PI / 2) },
      expo: ->(t) { t.zero? ? 0 : 2.0**(STEEPNESS * (t - 1)) },
      back: ->(t) { t * t * (((OVERSHOOT + 1) * t) - OVERSHOOT) },
      elastic: ->(t) { STARTS[:expo].call(t) * Math.cos((1 - t) * WOBBLES * 2 * Math::PI) },
      bounce: lambda do |t|
        before, after = LANDINGS.each_cons(2).find { |_before, landing| t <= landing }
        (t - before) * (after - t) / ((1 - LANDINGS[-2]) * (LANDINGS[-1] - 1))
      end
    }.freeze

    CURVES = STARTS.each_with_object({ linear: ->(t) { t } }) do |(name, start), curves|
      curves[:"in_#{name}"] = start
      curves[:"out_#{name}"] = ->(t) { 1 - start.call(1 - t) }
      curves[:"in_out_#{name}"] = ->(t) { t < 0.5 ? start.call(t * 2) / 2.0 : 1 - (start.call(2 - (t * 2)) / 2.0) }
    end.freeze

    # @param name [Symbol, Proc]
    # @return [Proc]
    def self.find(name)
      name.is_a?(Proc) ? name : CURVES.fetch(name) { Mistakes.unknown("ease", name, CURVES.keys) }
    end
  end
end
