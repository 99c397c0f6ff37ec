require_relative "../../../../assets/art/toolkit"

# The pictures of Tower of Light. Each ramp runs from a cold shadow to a warm highlight.
module TowerArt
  Canvas = Art::Canvas
  Noise = Art::Noise
  Blob47 = Art::Blob47

  TILE = 24
  OUTLINE = "k".freeze
  RAMPS = {
    "k" => %w[#120c1c],
    "12345" => %w[#2b2b47 #4a5073 #7986a8 #b4c2d6 #f2f6fa], # steel
    "abcde" => %w[#6b3a22 #b06a26 #e8a832 #ffd966 #fff6c8], # gold, and the light
    "fghi" => %w[#4a1230 #8c1f3a #d43c45 #ff8266], # blood
    "lmnop" => %w[#241238 #45206b #7a35a8 #c04fd9 #ff9cf0], # chaos
    "qrst" => %w[#1c2659 #2c4a9e #4a8ae0 #9adcff], # mana
    "uvwx" => %w[#1c3d33 #2f6e3c #5aa647 #a8d96a], # leaves, and orcs
    "ABCD" => %w[#38212b #633a30 #96603e #c9955e], # wood, and taurens
    "EFGH" => %w[#8a4a42 #cf8560 #f2b88a #ffe2bd], # skin
    "IJKL" => %w[#5e5670 #9a8fa0 #d4c8c0 #f5eedc], # bone and linen
    "MNOP" => %w[#12333f #1d6470 #35a8a0 #8ff0d0], # the hero's teal
    "Q" => %w[#f57a2a]
  }.freeze
  PALETTE = Art::Palette.new(RAMPS)
  DARKER = RAMPS.keys.flat_map { |ramp| ramp.chars.reverse.each_cons(2).to_a }.to_h.freeze

  # @param half [Art::Canvas] the left half of something
  # @return [Art::Canvas] the whole, lit from the left
  def self.whole(half)
    figure = half.mirrored
    figure.map do |ink, x, y|
      in_shadow = x > half.width && (figure[x + 1, y].nil? || figure[x + 2, y].nil?)
      in_shadow ? DARKER.fetch(ink, ink) : ink
    end
  end

  # @param names [Array<Symbol>]
  # @param grids [String] left halves, side by side
  # @return [Hash{Symbol => Art::Canvas}]
  def self.halves(names, grids) = names.zip(Canvas.parse_row(grids).map { |half| whole(half) }).to_h

  # @param part [Art::Canvas]
  # @param size [Array<Integer>]
  # @param ground [Integer] the row below its last
  # @return [Art::Canvas] a frame with the part standing in its middle, outlined
  def self.standing(part, size, ground)
    Canvas.new(*size).stamp(part, (size[0] - part.width) / 2, ground - part.height).outlined(OUTLINE)
  end
end
