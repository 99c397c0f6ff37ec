# The blank template: a wisp, a star and the night behind them.
module Night
  extend self
  include Shared

  Canvas = Art::Canvas
  Noise = Art::Noise

  WIDTH = 320
  HEIGHT = 180
  FLAMES = <<~ART.freeze
    .....D..... ......D.... .......D... .....D.....
    .....DD.... .....DD.... ......DD... ....DD.....
    ....DED.... ....DED.... ....DDED... ....DED..D.
    .D.DEEDD... ...DEEED.D. .D.DEEED... ...DEEED...
  ART
  BODY = <<~ART.freeze
    ..DEEwEED..
    .DEEwwwEED.
    .DEwwwwwED.
    DEwwLwwLwED
    DEwwLwwLwED
    DEwTwwwwTED
    CDEwwwwwEDC
    .CDEEEEEDC.
    ..CCDDDCC..
  ART
  STAR = <<~ART.freeze
    .....Y.....
    ....YYy....
    ....YYy....
    YYYYYwyyyyq
    .yYYwwYyyq.
    ..yYYYyyq..
    ..yyyyyyq..
    .yyyyqyyqq.
    .yyq...qqq.
    .q.......q.
  ART

  # @return [Hash{String => Art::Canvas}]
  def pictures
    star = Canvas.parse(STAR)
    { "wisp" => wisp, "star" => star.centered(Shared::TILE).outlined("o"), "night" => night }
  end

  private

  def wisp
    frames = Canvas.parse_row(FLAMES).map do |flame|
      Canvas.new(11, 13).stamp(flame).stamp(Canvas.parse(BODY), 0, 4).centered(TILE).outlined("B")
    end
    Canvas.sheet(frames)
  end

  def night
    canvas = Canvas.new(WIDTH, HEIGHT) { |x, y| sky(x, y) }
    canvas.ellipse([262, 36], [13, 13]) do |across, down|
      next "u" if Math.hypot(across + 0.3, down + 0.25) > 1.08

      Noise.smooth((across * 3) + 5, (down * 3) + 5, 3) > 0.68 ? "v" : "w"
    end
    hills(canvas, top: 112, rise: 36, ink: "N", seed: 5)
    hills(canvas, top: 138, rise: 22, ink: "M", seed: 11, pines: 11)
    hills(canvas, top: 160, rise: 16, ink: "K", seed: 23, pines: 26)
  end

  def sky(x, y)
    twinkle = Noise.white(x, y, 7)
    return twinkle < 0.001 ? "v" : "t" if twinkle < 0.007 * (1 - (y / 110.0))

    halo = Noise.falloff(Math.hypot(x - 262, y - 36), 46) * 2
    Noise.dither(%w[K L M N O Z], [((y / 132.0)**1.9) * 5, halo].max, x, y, softness: 0.6)
  end

  def hills(canvas, top:, rise:, ink:, seed:, pines: nil)
    WIDTH.times do |x|
      crest = top + (ridge(x, WIDTH, seed, 5) * rise).round
      canvas.rect([x, crest], [1, HEIGHT], ink)
      next unless pines && Noise.white(x, seed) < 0.3 * Noise.smooth(x / 30.0, 0, seed)**2

      pine(canvas, x, crest + 3, (pines * (0.7 + Noise.white(x, 1))).round, [ink, ink])
    end
    canvas
  end
end
