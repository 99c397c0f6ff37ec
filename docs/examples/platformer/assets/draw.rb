# Draws this folder's pictures: wisp eval docs/examples/platformer/assets/draw.rb
require_relative "../../../../assets/art/toolkit"

PALETTE = Art::Palette.new(
  "kw" => %w[#2a2140 #fff7e8], "rR" => %w[#c9601c #ff9d3c], "s" => %w[#ffcfa0], "bB" => %w[#3b3560 #2fb5a8],
  "yY" => %w[#e0951f #ffd84d], "gGL" => %w[#2f7d4f #55b455 #9be06a], "dDE" => %w[#6b4238 #8f5a42 #b57c54],
  "pP" => %w[#7b3fa0 #b56ad9]
)
SIDE = 16

HEAD = "..RRRRR... .RRRRRRR.. .rrrrrrrrr .dssksks.. .dssksks.. ..ssssss.. ..BBBBB... .sBBBBBs.. ..bbbbb...".freeze
LEGS = ["..bb.bb... ..bb.bb... ..ddddddd.", ".bbb..bb.. .db...bb.. .d....ddd.", "...bbb.... ...bbb.... ...dddd...",
        ".bbb.bbbd. dd.....dd. .........."].freeze

private

# Stands a figure on the bottom of a frame, with room for its outline.
def framed(figure)
  Art::Canvas.new(SIDE, SIDE).stamp(figure, (SIDE - figure.width) / 2, SIDE - 1 - figure.height).outlined("k")
end

def save(name, frames) = PALETTE.save(Art::Canvas.sheet(frames), "#{__dir__}/#{name}.png")

def coin(half_width)
  disc = Art::Canvas.new(SIDE, SIDE)
  disc.ellipse([8, 8], [half_width, 5], "y")
  disc.ellipse([7.5, 7.5], [half_width - 0.5, 4], "Y")
  disc.rect([7, 5], [1, 3], "w")
  disc.outlined("k")
end

def earth
  Art::Canvas.new(SIDE, SIDE) do |x, y|
    pebble = ((x / 2 * 7) + (y / 2 * 13) + (x / 2 * (y / 2))) % 17
    { 0 => "d", 5 => "E" }.fetch(pebble, "D")
  end
end

def grass
  blades = "kkkkkkkkkkkkkkkk LLLLLLLLLLLLLLLL GLGGGLLGGGGLGGGG GGGGGGGGGGGGGGGG gGGggGGGgGGggGGg dggddgggdggddggd"
  earth.stamp(Art::Canvas.parse(blades))
end

def plank
  boards = "kkkkkkkkkkkkkkkk EEEEEEEdEEEEEEEd DDDDDDDdDDDDDDDd kkkkkkkkkkkkkkkk"
  Art::Canvas.new(SIDE, SIDE).stamp(Art::Canvas.parse(boards))
end

def flag(cloth)
  pole = Art::Canvas.new(10, 14)
  pole.rect([0, 0], [1, 14], "w")
  framed(pole.stamp(Art::Canvas.parse(cloth), 1, 0))
end

slimes = ["...PPPP... .PPwPPPPP. .PkPPkPPP. PPkPPkPPPP PPPPPPPPPp pPPPPPPPpp .pppppppp.",
          "..PPwPPPPP.. .PkPPkPPPPP. PPkPPkPPPPPp pPPPPPPPPPpp .pppppppppp."]
flags = ["RRRR..... RRRRRRR.. RRRRRRRRR rrrrrrr.. rrrr.....", "RRR...... RRRRRRRRR RRRRRRRR. rrrrrr... rrr......"]

save("hero", LEGS.map { |legs| framed(Art::Canvas.parse("#{HEAD} #{legs}")) })
save("slime", slimes.map { |slime| framed(Art::Canvas.parse(slime)) })
save("coin", [4.5, 3.5, 1.5, 3.5].map { |half_width| coin(half_width) })
save("flag", flags.map { |cloth| flag(cloth) })
save("tiles", [grass, earth, plank])
