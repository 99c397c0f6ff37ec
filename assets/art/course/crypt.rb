# The course's stonework, and what lives in it.
module Crypt
  extend self
  include Shared

  Canvas = Art::Canvas
  Noise = Art::Noise

  GHOST = <<~ART.freeze
    ....wwww....
    ..wwwwwwwv..
    .wwwwwwwwwv.
    .wwkkwwkkwv.
    wwwkrwwkrwvv
    wwwkkwwkkwvv
    wwwwwwwwwwvv
    wwwwwkkwwvvu
    vwwwwkkwwvvu
    vvwwwwwwvvuu
  ART
  HEMS = ["vvvvvvvvvuuu v..vv..vu..u", "vvvvvvvvvuuu .vv..vv..uu."].freeze
  KEY = ".YYy........ Yy.yyYYYYyyy Y...yqqqqyqy yy.yq....y.y .yqq.....q.q".freeze
  FIRES = <<~ART.freeze
    ...q.... ....q... ..p..q..
    ..qyq... ...qq.p. ...qy...
    ..qyyq.. ..qyyq.. ..qyyq..
    .pyYYyp. .pyYYyp. .qyYYyp.
    .qYwwYq. .qYwYyq. .qyYwYq.
  ART
  BOWL = "uvvuuutt .uutttt. ...ts... ...ts... ..utts..".freeze
  FACE = 6 # the rows of a wall that face the viewer

  # @return [Hash{String => Art::Canvas}]
  def pictures
    ghosts = HEMS.map { |hem| framed(Canvas.parse("#{GHOST} #{hem}")) }
    torches = Canvas.parse_row(FIRES).map { |fire| standing(Canvas.parse(BOWL)).stamp(fire, 4, 5) }
    { "walls" => Art::Blob47.sheet { |mask| wall(mask) }, "floor" => Canvas.sheet((0..3).map { |seed| floor(seed) }),
      "ghost" => Canvas.sheet(ghosts), "torch" => Canvas.sheet(torches), "key" => framed(Canvas.parse(KEY)),
      "pillar" => pillar }
  end

  private

  def brick(x, y, inks)
    return inks[0] if y % 3 == 2 || (x + (y / 3 * 4)) % 8 == 7

    (y % 3).zero? && Noise.white(x / 4, y) > 0.5 ? inks[2] : inks[1]
  end

  def wall(mask)
    gaps = Art::Blob47.gaps(mask)
    Canvas.new(TILE, TILE) do |x, y|
      offsets = gaps.map { |gap| [*Art::Blob47.offset(gap, x, y, TILE), gap[1] > 0] }
      next "k" if offsets.any? { |across, down| [across, down].max == 1 }
      next brick(x, y - TILE + FACE, %w[M s t]) if gaps.include?([0, 1]) && y >= TILE - FACE

      next "v" if rim?(offsets)

      Noise.white(x / 2, y / 2, mask) > 0.93 ? "t" : "u"
    end
  end

  def rim?(offsets) = offsets.any? { |across, down, below| across <= 2 && down <= (below ? FACE + 1 : 2) }

  def floor(seed)
    Canvas.new(TILE, TILE) do |x, y|
      next "M" if y % 8 == 7 || (x + (y / 8 * 8)) % TILE == 15

      Noise.white(x, y, seed) < seed * 0.015 ? "O" : "N"
    end
  end

  # It has a cap at each end, so it can stand or hang.
  def pillar
    canvas = Canvas.new(28, 160).rect([3, 1], [22, 158]) do |x, y|
      next "3" if Noise.smooth(x / 4.0, y / 7.0, 3) > 0.8

      y % 16 == 7 ? "t" : "uvvwvvuvvuuvutuuttuttt"[x - 3]
    end
    [1, 151].each { |top| canvas.rect([1, top], [26, 8]) { |x, y| x > 21 ? "t" : "wvvvuuts"[y - top] } }
    canvas.outlined("k")
  end
end
