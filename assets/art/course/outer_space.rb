# The course's ships, rocks and skies.
module OuterSpace
  extend self
  include Shared

  Canvas = Art::Canvas
  Noise = Art::Noise

  # The left halves.
  LANDER = <<~ART.freeze
    ......vww
    ....vvwww
    ...vwwABB
    ...vwABDE
    ...vwABCD
    ...uvwABB
    ...tuuvvv
    ..qyYYyyy
    ..qyyqyyq
    ..pqqpqqp
    ..u.t..st
    .u.t..stt
    .ut......
    vvv......
  ART
  SHIP = <<~ART.freeze
    .......w
    ......vw
    ......vw
    .....uvB
    .....uBE
    .R...uBD
    .r..uvAC
    .r.uvvww
    .ruvvrww
    uvvvvrvv
    uvuuumuv
    tu..ttst
  ART
  FLAMES = ["......qY ......pq .......p", "......yw ......qY ......pq"].freeze
  LASER = ".D. DwD DwD DwD DED CEC .D. .C.".freeze
  GROUND = 158

  # @return [Hash{String => Art::Canvas}]
  def pictures
    { "space" => space, "moon" => moon, "pad" => pad, "ship" => ship, "rock" => asteroid,
      "lander" => Canvas.parse(LANDER).mirrored.padded.outlined("k"), "laser" => Canvas.parse(LASER) }
  end

  private

  def space
    Canvas.new(320, 180) do |x, y|
      twinkle = Noise.white(x, y, 3)
      next twinkle < 0.001 ? "v" : "s" if twinkle < 0.006

      band = Noise.falloff(y - 150 + (x * 0.4), 95)
      Noise.dither(%w[K L M N O], (Noise.cloudy(x / 44.0, y / 36.0, 4)**1.6) * band * 6, x, y, softness: 0.7)
    end
  end

  def moon
    canvas = space.ellipse([262, 40], [17, 17]) { |across, down| earth(across, down) }
    320.times do |x|
      canvas.rect([x, 104 + (ridge(x, 320, 8, 6) * 44).round], [1, 80], "M")
      canvas.rect([x, 130 + (ridge(x, 320, 15, 9) * 26).round], [1, 60], "s")
    end
    canvas.rect([0, GROUND], [320, 22]) { |x, y| Noise.dither(%w[v u t], ((y - GROUND) / 3.0)**0.4, x, y) }
    14.times { |number| crater(canvas, [(number * 23) + 8, 166 + (Noise.white(number, 1) * 11)], 3 + (number % 4)) }
    canvas
  end

  def earth(across, down)
    lit = Math.hypot(across + 0.45, down + 0.3) < 1.1
    return lit ? "w" : "t" if Noise.smooth((across * 2) + 7, (down * 6) + 7, 9) > 0.74
    return lit ? "4" : "1" if Noise.smooth((across * 2.6) + 4, (down * 2.6) + 4, 2) > 0.55

    lit ? "B" : "M"
  end

  def crater(canvas, center, radius)
    canvas.ellipse([center[0], center[1] + 1], [radius + 1, radius / 2.4], "u")
    canvas.ellipse(center, [radius, radius / 2.6], "s")
  end

  def pad
    frames = %w[5 3].map do |lamp|
      canvas = Canvas.new(44, 10).rect([1, 4], [42, 1], "w").rect([3, 8], [38, 1], "s")
      canvas.rect([1, 5], [42, 3]) { |x, y| (x + y) % 8 < 4 ? "y" : "a" }
      canvas.rect([1, 1], [2, 3], lamp).rect([41, 1], [2, 3], lamp).outlined("k")
    end
    Canvas.sheet(frames)
  end

  def ship
    hull = Canvas.parse(SHIP).mirrored
    frames = FLAMES.map do |flame|
      Canvas.new(18, 18).stamp(hull, 1, 1).outlined("k").stamp(Canvas.parse(flame).mirrored, 1, 14)
    end
    Canvas.sheet(frames)
  end

  def asteroid
    canvas = Canvas.new(24, 24).ellipse([11.5, 11.5], [11, 11]) do |across, down|
      next if Math.hypot(across, down) > 0.72 + (Noise.smooth((across * 2) + 5, (down * 2) + 5, 6) * 0.3)

      %w[b c d e][(1.9 - (across * 0.9) - (down * 1.2)).floor.clamp(0, 3)]
    end
    [[8, 9, 2.4], [15, 14, 2], [14, 6, 1.2], [8, 16, 1.2]].each do |x, y, radius|
      canvas.ellipse([x, y + 1], [radius, radius], "d").ellipse([x, y], [radius, radius], "b")
    end
    canvas.outlined("k")
  end
end
