# Draws this example's pictures: wisp eval docs/examples/imports/assets/draw.rb
require_relative "../../../../assets/art/toolkit"

PALETTE = Art::Palette.new(
  "gGH" => %w[#3d8f4a #5cb85a #9be06c], "dDE" => %w[#5e3b30 #7d5039 #9a6a48], "rRS" => %w[#2e2c47 #45436a #605e8c],
  "pPQ" => %w[#b83a7a #f06aa8 #ffc4e0], "cC" => %w[#2aa8d0 #b8f4ff], "hi" => %w[#74b9b8 #86c7d2], "k" => %w[#1c1a2e]
)

# @yield [x, y] for the letter of each pixel
# @return [Art::Canvas]
def tile(&painter) = Art::Canvas.new(16, 16, &painter)
# @param inks [String] dark, middle and light
# @param x [Integer]
# @param y [Integer]
# @return [String]
def speckled(inks, x, y) = inks[{ 0 => 0, 9 => 2 }.fetch(((x / 2 * 7) + (y / 2 * 13) + (x / 2 * (y / 2))) % 17, 1)]

# @return [Art::Canvas]
def grass
  tile do |x, y|
    next "H" if y == 0

    edge = 4 + (x / 2 % 2)
    next "G" if y < edge

    y == edge ? "g" : speckled("dDE", x, y)
  end
end

# @return [Art::Canvas]
def plank = tile { |x, y| (y == 4 || x == 15 ? "d" : "EDDD"[y]) if y < 5 }
# @return [Art::Canvas]
def gem_stone = tile { |x, y| (x + y < 15 ? "C" : "c") if (x - 7.5).abs + ((y - 7.5).abs * 0.8) < 5 }.outlined("k")

# @return [Art::Canvas]
def bush
  tile.tap do |canvas|
    canvas.ellipse([8, 14], [7, 6], "g")
    canvas.ellipse([7, 13], [5, 4], "G")
  end
end

# @return [Art::Canvas]
def door
  tile.tap do |canvas|
    canvas.ellipse([8, 12], [8, 12], "E")
    canvas.ellipse([8, 13], [6, 11], "k")
  end
end

# @param width [Integer]
# @param height [Integer]
# @return [Art::Canvas]
def slime(width, height)
  canvas = tile
  canvas.ellipse([8, 15 - height], [width, height], "p")
  canvas.ellipse([7.5, 14.5 - height], [width - 1, height - 1], "P")
  [8, 11].each { |x| canvas.rect([x, 13 - height], [1, 2], "k") }
  canvas.rect([5, 13 - height], [2, 1], "Q")
  canvas.outlined("k")
end

# @param x [Integer]
# @param waves [Integer]
# @param height [Integer]
# @return [Float]
def ridge(x, waves, height) = height + (Math.sin(x * waves * Math::PI / 80) * 11)

tiles = [grass, tile { |x, y| speckled("dDE", x, y) }, tile { |x, y| speckled("rRS", x, y) }, plank, bush, gem_stone,
         door, tile]
hills = Art::Canvas.new(160, 64) do |x, y|
  next "h" if y > ridge(x, 1, 34)

  "i" if y > ridge(x + 20, 2, 14)
end
PALETTE.save(Art::Canvas.sheet(tiles), "tiles.png")
PALETTE.save(Art::Canvas.sheet([[6, 5], [7, 4], [7, 4], [6, 5], [5, 7]].map { |size| slime(*size) }), "slime.png")
PALETTE.save(hills, "hills.png")
