# The templates' one palette, and what several of them draw alike. Light falls from the top left.
module Shared
  PALETTE = Art::Palette.new(
    "k" => %w[#1f1830],
    "12345" => %w[#1d4745 #2a6b4a #43944b #6dba52 #aede6c],          # leaves
    "6" => %w[#5fac4f],                                              # a shade of the lawn
    "abcdef" => %w[#3d2838 #5e3b3f #85533f #b07a4c #d9ac6e #f5d9a4], # earth, wood and skin
    "stuvw" => %w[#3f4466 #656d8f #97a0b8 #ccd3df #fff8ec],          # stone
    "opqyY" => %w[#a8382f #e3622f #f99b3e #ffd151 #fff3a3],          # fur and gold
    "mrR" => %w[#7d2650 #d63a56 #ff7a85],
    "ABCDE" => %w[#27498c #3474bd #4fa8de #8fd8ee #d2f4f7],          # water and sky
    "UVWX" => %w[#62b8e4 #78c8ea #a6e2f1 #bcebf4],                   # the sky between those
    "PQST" => %w[#44307a #7448b5 #ab7be0 #dcb8f7],
    "KLMNOZ" => %w[#0f1029 #191b42 #272860 #433a7e #634a92 #96609f], # night
    "FGHIJ" => %w[#86b2dc #a6cdea #3f8582 #59a097 #7fbfb2]           # far away
  )
  TILE = 16
  SHADOW = ["k", 70].freeze
  Canvas = Art::Canvas
  Noise = Art::Noise

  private

  def framed(drawing, size = TILE) = drawing.centered(size).outlined("k")

  # On the floor of a frame, with a row to spare for the outline.
  def standing(drawing, size = TILE)
    Canvas.new(size, size).stamp(drawing, (size - drawing.width) / 2, size - drawing.height - 1).outlined("k")
  end

  # A mass of leaves: clumps of [x, y, radius], from the back to the front.
  def foliage(canvas, clumps, ramp)
    clumps.each_with_index do |(x, y, radius), seed|
      canvas.ellipse([x, y], [radius, radius * 0.85]) do |across, down|
        leaf = Noise.smooth((across * radius / 2.2) + 9, (down * radius / 1.6) + 9, seed)
        next if Math.hypot(across, down) > 0.8 + (leaf * 0.35)

        light = 0.42 - (across * 0.2) - (down * 0.42) + ((leaf - 0.5) * 0.5)
        ramp[(light * ramp.size).floor.clamp(0, ramp.size - 1)]
      end
    end
    canvas
  end

  def tree
    trunk = Canvas.parse("..cdcb.. ..cdcb.. ..dccb.. ..dcbb.. ..dccb.. ..cdcb.. ..dccb.. .ddccbb. dc.cb.bb")
    canvas = Canvas.new(40, 48).stamp(trunk, 16, 37).rect([18, 30], [4, 8], "b")
    foliage(canvas, [[11, 28, 8], [28, 28, 8], [20, 30, 8]], %w[1 1 2 3])
    foliage(canvas, [[10, 20, 8], [29, 19, 8], [20, 21, 9]], %w[1 2 3 4])
    foliage(canvas, [[25, 11, 8], [15, 11, 9]], %w[2 3 4 5]).outlined("k")
  end

  def bush = foliage(Canvas.new(TILE, TILE), [[5, 10, 4], [10, 10, 4.4], [7.5, 7, 5]], %w[1 2 3 4 5]).outlined("k")

  def rock
    standing Canvas.parse("...vvvu..... ..vwvvuut... .vvvuuuutt.. .vuuuuuttut. uuuuuttstuut uuttttssttts .tsssssssss.")
  end

  # Two strips that repeat from side to side add up to hills that do too.
  def ridge(x, width, seed, humps)
    broad = Noise.smooth(x.to_f * humps / width, 0, seed, period: humps)
    (broad * 0.75) + (Noise.smooth(x.to_f * humps * 3 / width, 0, seed + 1, period: humps * 3) * 0.25)
  end

  def pine(canvas, x, foot, height, inks)
    canvas.rect([x - height, foot - height], [height * 2, height]) do |column, row|
      down = row - foot + height
      reach = (down * 0.2) + (down % 5 * 0.45)
      inks[column < x ? 0 : 1] if (column - x).abs <= reach
    end
  end
end
