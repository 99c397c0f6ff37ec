# The sources of every picture in Blooming Suns.
module SunsArt
  # The colours that everything shares. Light is warm and shade is violet, as under an old red sun.
  module Palette
    extend self

    INK = [22, 14, 26].freeze
    GOLDS = %w[#3d2410 #7a5220 #b98a38 #e6c06a #fff0b8].freeze
    SHADE = [0.5, 0.47, 0.58].freeze
    SUNLIGHT = [0.72, 0.7, 0.52].freeze

    # :livery is left pale, to be tinted with a house's colour as it is drawn.
    MATERIALS = {
      livery: "#e4e4e4", steel: "#a9b0bc", iron: "#565a6a", black: "#2c2a36", brass: "#e0ae48", ivory: "#f0e6d0",
      stone: "#cfc2a8", rock: "#8a7c70", brick: "#a86a4c", wood: "#7a5434", cloth: "#8a7a58", moss: "#5c7448",
      skin: "#e0a880", paving: "#9c9080", smoke: "#d8d4dc", rust: "#c06a38",
      glass: "#8fe8ff", fire: "#ffc860", gem: "#e48cff", acid: "#b8ff70"
    }.freeze
    GLOWING = [:glass, :fire, :acid].freeze

    # @param color [String, Array<Numeric>]
    # @return [Array<Numeric>] red, green and blue, and the alpha if it has one
    def rgb(color) = color.is_a?(Array) ? color : color[1..].scan(/../).map { |pair| pair.to_i(16) }

    # @param from [String, Array<Numeric>]
    # @param to [String, Array<Numeric>]
    # @param share [Numeric]
    # @return [Array<Numeric>]
    def mix(from, to, share) = rgb(from).zip(rgb(to)).map { |a, b| a + ((b - a) * share.clamp(0, 1)) }

    # @param colors [Array<String, Array>] evenly spaced
    # @param share [Numeric]
    # @return [Array<Numeric>]
    def ramp(colors, share)
      place = share.clamp(0, 0.9999) * (colors.size - 1)
      mix(colors[place.floor], colors[place.floor + 1], place % 1)
    end

    # @param color [String, Array<Numeric>]
    # @param opacity [Numeric] from 0 to 1
    # @return [Array<Integer>] a colour for the engine
    def fade(color, opacity = 1) = [*rgb(color).first(3), opacity * 255].map { |part| part.round.clamp(0, 255) }
  end

  # @param frames [Array<Image>] all of one size
  # @param columns [Integer]
  # @return [Image]
  def self.sheet(frames, columns = frames.size)
    width, height = frames.first.width, frames.first.height
    image = Image.new(width * columns, height * frames.size.fdiv(columns).ceil)
    frames.each_with_index { |frame, index| image.draw(frame, at: [index % columns * width, index / columns * height]) }
    image
  end

  # @param image [Image]
  # @return [Image]
  def self.mirrored(image)
    copy = Image.new(image.width, image.height)
    image.width.times { |x| copy.draw(image.crop([x, 0, 1, image.height]), at: [image.width - 1 - x, 0]) }
    copy
  end

  # @param image [Image]
  # @return [Image] half as wide and high
  def self.halved(image)
    size = [image.width / 2, image.height / 2]
    Image.new(*size).paint { |canvas| canvas.image image, size: size }
  end
end
