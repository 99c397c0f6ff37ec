# The topdown template's ground, and what grows on it.
module GladeGround
  extend self
  include Shared

  Canvas = Art::Canvas
  Noise = Art::Noise

  TUFTS = ["6.6 .6.", "5...5 .5.5. .6.6.", "..3.. 3.3.3 .333.", ".w. wyw .w. .3.", ".R. RYR .R. .3.", "vu ut"].freeze

  # @return [Hash{String => Art::Canvas}]
  def pictures
    { "grass" => grass, "path" => path, "water" => water, "tree" => with_shadow(tree, [20, 44], [13, 3]),
      "bush" => with_shadow(bush, [8, 13], [7, 2]), "rock" => with_shadow(rock, [8, 13], [7, 2]) }
  end

  private

  def with_shadow(drawing, center, radii)
    Canvas.new(drawing.width, drawing.height).ellipse(center, radii, SHADOW).stamp(drawing)
  end

  def grass
    tiles = [nil, *TUFTS].each_with_index.map do |tuft, seed|
      tile = Canvas.new(TILE, TILE) { |x, y| Noise.white(x / 2, y, seed) < 0.03 ? "6" : "4" }
      next tile unless tuft

      tile.stamp(Canvas.parse(tuft), 2 + seed, 8 - seed).stamp(Canvas.parse(TUFTS.first), 11 - seed, 12)
    end
    Canvas.sheet(tiles)
  end

  # How far a pixel is inside its terrain, with rounded corners and a ragged edge; and whether that edge is above it.
  def depth(mask, x, y)
    gaps = Art::Blob47.gaps(mask)
    round = 7.0
    offsets = gaps.map { |gap| Art::Blob47.offset(gap, x, y, TILE) }
    sides, corners = offsets.partition { |offset| offset.include?(0) }
    from_sides = round - Math.sqrt(sides.sum { |offset| [round - offset.max, 0].max**2 })
    ragged = Noise.smooth(x / 4.0, y / 4.0, 2, period: 4) * 1.8
    [[from_sides, *corners.map { |offset| Math.hypot(*offset) }].min - ragged, y < TILE / 2 && gaps.any? { _1[1] < 0 }]
  end

  def path
    Art::Blob47.sheet(variants: 2) do |mask, variant|
      Canvas.new(TILE, TILE) do |x, y|
        inside, = depth(mask, x, y)
        next inside > 0.4 ? "3" : nil if inside < 1.4
        next "d" if inside < 2.4

        { 0 => "d", 1 => "f", 2 => "f" }.fetch((Noise.white(x / 2, y, variant + 4) * 130).floor, "e")
      end
    end
  end

  def water
    Art::Blob47.sheet(variants: 4) do |mask, frame|
      tile = Canvas.new(TILE, TILE) { |x, y| shore(mask, x, y, frame) || ripple(x, y, frame) }
      tile.map { |ink| ink unless ink == "." }
    end
  end

  def shore(mask, x, y, frame)
    inside, below_bank = depth(mask, x, y)
    return inside > -0.6 ? "3" : "." if inside < 0.4
    return "2" if inside < 1.3

    above, = depth(mask, x, [y - 3, 0].max)
    return above < 0.3 ? "c" : "b" if below_bank && above < 1.3

    "E" if [inside, below_bank ? above : inside].min < 2.0 + [0, 0.4, 0.8, 0.4][frame]
  end

  def ripple(x, y, frame)
    lit = [[3, 4, 0], [10, 11, 2]].any? do |left, row, phase|
      age = (frame + phase) % 4
      y == row && (x - left - age).between?(0, [1, 3, 2, -1][age])
    end
    lit ? "D" : "C"
  end
end
