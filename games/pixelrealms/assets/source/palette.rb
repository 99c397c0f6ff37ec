require_relative "../../../../assets/art/toolkit"

# The pictures of PixelRealms. Each ramp runs from a cool shadow to a warm light, and the sun is at the top left.
module RealmArt
  Canvas = Art::Canvas
  Noise = Art::Noise

  INK = "k".freeze
  WHITE = "K".freeze
  GREEN = "abcde".freeze
  PINE = "fghij".freeze
  WOOD = "lmnop".freeze
  RED = "qrstu".freeze
  GOLD = "vwxyz".freeze
  BLUE = "ABCDE".freeze
  STONE = "FGHIJ".freeze
  PURPLE = "LMNOP".freeze
  PINK = "#QRST".freeze
  IRON = "01234".freeze
  TEAL = "56789".freeze
  SKIN = "mUVWZ".freeze
  CREAM = "nXYZK".freeze
  SNOW = "GIJKK".freeze
  RUST = "qvwxy".freeze

  COLORS = {
    "kK" => %w[#2b1b3d #fffdf4],
    GREEN => %w[#1f5148 #2f7d4f #4fa84e #86cc52 #c8e86c],
    PINE => %w[#19334a #1f5560 #2d7c6c #55a880 #9bd6a0],
    WOOD => %w[#4a2a3a #77432f #a8673a #d49a58 #f0cd8e],
    RED => %w[#6b1f45 #ab2f45 #e04f45 #f88a5a #ffc48a],
    GOLD => %w[#a04f2c #dc8530 #f7b83e #ffe070 #fff7bc],
    BLUE => %w[#27357a #2f5fb8 #3f97e0 #74d0f0 #c6f4fa],
    STONE => %w[#3d3a5c #62668a #9197b3 #bfc6d6 #e6ecf2],
    PURPLE => %w[#35205a #5b3591 #8551bf #b283e3 #e3c2fa],
    PINK => %w[#70306c #b8508c #ec84b2 #fbb4d0 #ffe4ec],
    IRON => %w[#1b162e #302c4c #494a72 #6f76a3 #a8b2d6],
    TEAL => %w[#17455e #1d7385 #2aa6a5 #63d6bd #b8f5d8],
    "UVW" => %w[#cf7f62 #f4b088 #ffd6b0],
    "XYZ" => %w[#cfac7c #eed9ab #fdf2d4]
  }.freeze
  PALETTE = Art::Palette.new(COLORS)

  # The next darker ink of each.
  DARKER = [SKIN, CREAM, SNOW, *COLORS.keys.select { |ramp| ramp.size == 5 }]
           .flat_map { |ramp| ramp.chars.reverse.each_cons(2).to_a }.to_h.freeze
  SHADOW = ["f", 70].freeze
end
