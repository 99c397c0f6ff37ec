module TowerArt
  # The beacon, the portal, and the small pictures that effects are made of.
  module Wonders
    extend self

    FRAMES = 6

    PLINTH = TowerArt.whole(Canvas.parse(<<~GRID))
      .d.......
      .cd......
      .bcddeeee
      ..abccddd
      ....abbcc
      .....bccd
      ......bct
      .......bc
      .......bc
      ........b
      .........
    GRID

    # @return [Art::Canvas] frames of 24 by 40
    def beacon
      Canvas.sheet(Array.new(FRAMES) { |frame| flame(frame).stamp(TowerArt.standing(PLINTH, [24, 40], 38)) })
    end

    # @return [Art::Canvas] frames of 40 by 48: one shut, and then the open ones
    def portal
      Canvas.sheet([gate("kllm", 0)] + Array.new(FRAMES) { |frame| gate("rstde5", frame) })
    end

    # @return [Art::Canvas] the ring that a beacon burns into the ground
    def rune
      Canvas.new(56, 36).ellipse([27.5, 17.5], [27, 17]) do |across, down|
        reach = Math.hypot(across, down)
        spoke = Math.cos(Math.atan2(down, across) * 8)
        next "d" if reach > 0.93 || (reach - 0.5).abs < 0.04

        reach.between?(0.5, 0.56 + ([spoke, 0].max * 0.33)) ? "e" : ["d", 50]
      end
    end

    # @return [Art::Canvas] a column of light that fades upward
    def beam
      Canvas.new(24, 200) do |x, y|
        strength = (Noise.falloff(x - 11.5, 12)**2) * (y / 200.0) * [(200 - y) / 8.0, 1].min
        [strength > 0.5 ? "e" : "d", (strength * 8).round * 28] if strength > 0.07
      end
    end

    # @return [Art::Canvas] a soft glow, to be added to the picture
    def halo
      Canvas.new(48, 48) do |x, y|
        steps = ((Noise.falloff(Math.hypot(x - 23.5, y - 23.5), 24)**2) * 8).round
        ["5", steps * 20] if steps > 0
      end
    end

    # @return [Art::Canvas] four frames of a blade's arc
    def slash
      Canvas.sheet(Array.new(4) do |frame|
        Canvas.new(32, 32) do |x, y|
          along = Math.atan2(y - 16, x - 6) + 1.2
          inside = 19 - Math.hypot(x - 6, y - 16)
          swept = along.between?((frame - 1.5) * 0.7, (frame + 1.5) * 0.7)
          "5ed"[(inside / 2).floor] if swept && inside.between?(0, Math.sin(along * 1.3) * (6 - frame))
        end
      end)
    end

    # @return [Art::Canvas] under an enemy, and under the hero
    def shadows
      shadow = Canvas.new(24, 12).ellipse([11.5, 5.5], [9, 3.5], [OUTLINE, 110])
      ring = Canvas.new(24, 12).ellipse([11.5, 5.5], [11.5, 5]) { |dx, dy| "d" if Math.hypot(dx, dy) > 0.84 }
      Canvas.sheet([shadow, ring.stamp(shadow)])
    end

    # @return [Art::Canvas] four corners around a cell
    def reticle
      Canvas.new(26, 26) do |x, y|
        near, far = [[x, 25 - x].min, [y, 25 - y].min].sort
        "5" if near == 1 && far < 6
      end.outlined(OUTLINE)
    end

    private

    def flame(frame)
      turn = frame * 2 * Math::PI / FRAMES
      Canvas.new(24, 40) do |x, y|
        rise = (30 - y) / 24.0
        next unless rise.between?(0, 1)

        width = (Math.sin((rise**0.55) * Math::PI) * 6.5) + (Math.sin((y * 0.8) + turn) * 0.8)
        heat = width - (x - 11.5 - (Math.sin((y * 0.35) + turn) * rise * 3)).abs
        "cde5"[(heat / 1.3).floor.clamp(0, 3)] if heat > 0
      end
    end

    def gate(ramp, frame)
      arch = Canvas.new(40, 48) do |x, y|
        reach = Math.hypot(x - 19.5, [y - 22, 0].min * 0.9)
        next if reach > 17 || y > 45
        next step(x, y) if y > 40

        reach > 11.5 ? voussoir(reach, x, y) : swirl(ramp, frame, x, y)
      end
      arch.outlined(OUTLINE)
    end

    def step(x, y) = [41, 44].include?(y) ? "L" : "KJ"[x / 30]

    def voussoir(reach, x, y)
      along = y > 22 ? y : (Math.atan2(y - 22, x - 19.5) * 14).round
      return "I" if (along % 6).zero?
      return "b" if reach < 12.6

      (reach > 15.8 ? "LK" : "KJ")[x / 24]
    end

    def swirl(ramp, frame, x, y)
      reach = Math.hypot(x - 19.5, (y - 26) * 0.7)
      arms = Math.sin((Math.atan2(y - 26, x - 19.5) * 2) + (reach * 0.7) - (frame * 2 * Math::PI / FRAMES))
      Noise.dither(ramp, (ramp.size - 1) * (1 - (reach / 14) + (arms * 0.2)), x, y)
    end
  end
end
