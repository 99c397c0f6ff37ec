# The platformer template's tiles, and the distance behind them.
module HillsGround
  extend self
  include Shared

  Canvas = Art::Canvas
  Noise = Art::Noise

  WIDTH = 320
  # Where the surface is at a tile's left and right sides: two gentle halves, a steep one, and the tiles under those.
  SLOPES = [[16, 8], [8, 0], [16, 0], [0, -8], [0, -16]].freeze
  PEBBLES = [[3, 3], [11, 6], [6, 11], [14, 13]].freeze
  PLANK = "eeeeeeeeeeeeeeed ddddddcddddddddc dbdddddddccddbdc cccccccccccccccb".freeze
  SPIKE = "..w.. ..v.. .wvt. .vut. .vut. wvuts vuuts".freeze
  PLANTS = ["..5....... ..4...5... 5.4...4..5 4.43.43..4 .343.33.4. .33333333.",
            ".w.....R.. wyw...RYR. .w.....R.. .3..5..3.. .34.4.43.. .3..3..3..",
            "..rrRr.. .rwrrrr. rrrrwrrm mmmmmmmm ...fe... ...fe..."].freeze
  FENCE = <<~ART.freeze
    .e.........e..
    edc.......edc.
    edceeeeeeeedce
    edccccccccedcc
    edc.......edc.
    edceeeeeeeedce
    edccccccccedcc
    edc.......edc.
  ART
  SIGN = <<~ART.freeze
    eeeeeeeeeeed
    edddddwddddc
    edwwwwwwdddc
    edddddwddddc
    cccccccccccb
    .....bb.....
    .....dc.....
    .....dc.....
    .....dc.....
  ART

  # @return [Hash{String => Art::Canvas}]
  def pictures
    { "tiles" => tiles, "tree" => Canvas.new(40, 46).stamp(tree), "sky" => sky, "mountains" => mountains,
      "forest" => forest }
  end

  private

  # Ten to a row: level ground, slopes up and down, and then planks and scenery.
  def tiles
    top, inner = [0, -32].map { |surface| (0..2).map { |seed| earth(surface, surface, seed) } }
    level = [edged(top[0], -1), top[0], top[1], top[2], edged(top[1], 1),
             edged(inner[0], -1), *inner, edged(inner[1], 1)]
    slopes = SLOPES.map { |left, right| earth(left, right, 0) } + SLOPES.map { |left, right| earth(right, left, 1) }
    Canvas.sheet(level + slopes + planks + scenery, columns: 10)
  end

  def earth(left, right, seed)
    Canvas.new(TILE, TILE) do |x, y|
      depth = y + 0.5 - Noise.mix(left, right, (x + 0.5) / TILE)
      fringe = [5, 6, 6, 5, 4, 5, 7, 6][x % 8]
      next if depth < 0
      next %w[1 5 4 4 3 3 3][depth.floor] if depth < fringe - 1
      next %w[2 a b][(depth - fringe + 1).floor] if depth < fringe + 2

      soil(x, y, seed)
    end
  end

  def soil(x, y, seed)
    PEBBLES.each_with_index do |(left, top), index|
      next if (index + seed) % 4 != 0 || seed == 2

      across, down = x - left + 1, y - top
      return [%w[c d d], %w[d d d], %w[b b b]][down][across] if across.between?(0, 2) && down.between?(0, 2)
    end
    Noise.white(x / 2, y, seed) < 0.015 ? "b" : "c"
  end

  # The side of a cliff: -1 for the left, 1 for the right.
  def edged(tile, side)
    grassy = tile[8, 0] == "1"
    tile.map do |ink, x, y|
      inward = side < 0 ? x : TILE - 1 - x
      inward -= grassy && y < 7 ? [2, 1][y].to_i : [0, 0, 1, 1, 1, 0, 0, 0][y % 8]
      rim(ink, inward, side) if inward >= 0
    end
  end

  def rim(ink, inward, side)
    return "12345".include?(ink) ? "1" : "a" if inward.zero?
    return ink unless ink == "c" && inward < 3

    side < 0 ? "d" : "b"
  end

  def planks
    board = Canvas.new(TILE, TILE).rect([0, 0], [TILE, 6], "a").stamp(Canvas.parse(PLANK), 0, 1)
    left = board.copy.rect([0, 0], [1, 6], "a").stamp(Canvas.parse("acba acba .aa."), 3, 6)
    [left, board, left.flipped]
  end

  def scenery
    plants = PLANTS.map { |plant| Canvas.parse(plant) }.map { |plant| Canvas.new(TILE, TILE).stamp(plant, 3, 10) }
    things = [standing(Canvas.parse(FENCE)), standing(Canvas.parse(SIGN)), bush]
    sunk = things.map { |thing| Canvas.new(TILE, TILE).stamp(thing, 0, 2) }
    spikes = Canvas.new(TILE, TILE)
    [1, 6, 10].each { |x| spikes.stamp(Canvas.parse(SPIKE), x, 9) }
    plants + sunk + [spikes.outlined("k")]
  end

  def sky
    canvas = Canvas.new(WIDTH, 180) { |x, y| Noise.dither(%w[C U V D W X E], y / 20.0, x, y, softness: 0.3) }
    [[52, 42, 1.0], [176, 24, 0.7], [262, 52, 1.2], [128, 50, 0.6]].each { |x, y, size| cloud(canvas, x, y, size) }
    canvas
  end

  def cloud(canvas, x, base, size)
    [[-20, 6], [19, 7], [8, 11], [-7, 14]].each do |across, radius|
      rise = radius * size * 0.3
      canvas.ellipse([x + (across * size), base - rise], [radius * size * 1.15, radius * size]) do |right, down|
        below = (down * radius * size) - rise
        (below > -2 || Math.hypot(right + 0.2, down + 0.2) > 1.02 ? "E" : "w") if below <= 0
      end
    end
  end

  def mountains
    peaks = [[30, 14], [104, 34], [170, 4], [246, 28]].flat_map { |x, y| [-WIDTH, 0, WIDTH].map { [x + _1, y] } }
    Canvas.new(WIDTH, 160) do |x, y|
      rough = (ridge(x, WIDTH, 4, 16) - 0.5) * 7
      peak, top = peaks.select { |at, high| y > high + ((x - at).abs * 0.8) + rough }.max_by(&:last)
      rock_face(x, y, peak, top) if peak
    end
  end

  def rock_face(x, y, peak, top)
    lit = x - peak < ((Noise.smooth(0, y / 5.0, top) - 0.5) * 10) + ((y - top) * 0.15)
    snow = y < 26 + (ridge(x, WIDTH, 9, 40) * 12)
    (snow ? %w[w E] : %w[G F])[lit ? 0 : 1]
  end

  def forest
    canvas = Canvas.new(WIDTH, 160)
    [[30, %w[J J], 2], [52, %w[I I], 6], [80, %w[H H], 8]].each do |foot, inks, seed|
      WIDTH.times do |x|
        crest = foot + (ridge(x, WIDTH, seed, 4) * 18).round
        canvas.rect([x, crest], [1, 160], inks.last)
        next unless (x % 8).zero? && Noise.white(x, seed) < 0.8

        height = 14 + seed + (Noise.white(x, seed, 1) * 12).round
        [-WIDTH, 0, WIDTH].each { |shift| pine(canvas, x + shift, crest + 4, height, inks) }
      end
    end
    canvas
  end
end
