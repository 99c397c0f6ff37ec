# The colours of the whole game. Shadows lean to violet and lights to warm cream, whatever they fall on.
module Palette
  extend self

  INK = "#2a1a2e".freeze
  SHADOW = "#2c1f5e".freeze
  SUN = "#fff6cf".freeze
  CREAM = "#fff3d6".freeze
  FADED = "#c4b6cf".freeze
  GOLD = "#ffc93c".freeze
  RED = "#e8483f".freeze
  ALARM = "#ff8a78".freeze
  LEAF = "#9be564".freeze
  SKY = "#7fd8ff".freeze
  NIGHT = "#221a38".freeze
  SLATE = "#382f58".freeze
  STONE = "#bdb8c4".freeze
  STEEL = "#8e9bb5".freeze
  WOOD = "#a5673a".freeze
  COPPER = "#e08845".freeze
  ROYAL = "#3f7fe0".freeze
  BONE = "#f1ead2".freeze

  # `leaves` are of its three kinds of tree, and `motes` drift through its air.
  LANDS = {
    meadow: { grass: "#7cbf45", road: "#ecc983", water: "#3db4e6", shore: "#e6d79a", rock: "#b4b2bd",
              leaves: %w[#3f9e45 #5db53c #2f8a55], flowers: %w[#ffffff #ffd93c #ff7fa8], motes: "#fffbd0" },
    autumn: { grass: "#b5b044", road: "#e9c496", water: "#3aa6c4", shore: "#d9b978", rock: "#b5a8a8",
              leaves: %w[#ec7f28 #d9482f #f2b42c], flowers: %w[#e2502f #ffb02e #fff0c0], motes: "#f08a2c" },
    marsh: { grass: "#569870", road: "#b9a984", water: "#2f8f96", shore: "#6d7a52", rock: "#9aa3b5",
             leaves: %w[#2f7a68 #7a5fb0 #3d8f5c], flowers: %w[#d68cff #b6ffd8 #ffe98a], motes: "#d4ff8a" },
    snow: { grass: "#dbe9f6", road: "#b9a597", water: "#6cc6ee", shore: "#ffffff", rock: "#93a0be",
            leaves: %w[#2e7d78 #2a6a80 #3c8f78], flowers: %w[#8fd0ff #ff6a6a #ffffff], motes: "#ffffff" },
    desert: { grass: "#efc472", road: "#c98552", water: "#2cc4d0", shore: "#8fc04e", rock: "#d5865a",
              leaves: %w[#4aa545 #5aa860 #6fb33e], flowers: %w[#ff6f91 #fff3d6 #ff9a3c], motes: "#fff0c8" },
    volcano: { grass: "#6a566e", road: "#c4a290", water: "#ff7a1e", shore: "#3c2a3e", rock: "#54486a",
               leaves: %w[#c23a4a #e2602e #8f3560], flowers: %w[#ffb02e #ff6a3c #ffd9a0], motes: "#ffab3c" }
  }.freeze

  # @param color [String, Array<Integer>] "#rrggbb", or its parts
  # @return [Array<Integer>] red, green and blue
  def rgb(color) = color.is_a?(String) ? [1, 3, 5].map { |at| color[at, 2].to_i(16) } : color.first(3)

  # @param from [String, Array<Integer>]
  # @param to [String, Array<Integer>]
  # @param amount [Numeric] from 0 to 1
  # @return [Array<Integer>]
  def mix(from, to, amount) = rgb(from).zip(rgb(to)).map { |one, other| (one + ((other - one) * amount)).round }

  # @param color [String, Array<Integer>]
  # @param light [Numeric] from -1, deep shadow, through 0, the colour itself, to 1, full sun
  # @return [Array<Integer>]
  def shade(color, light) = light < 0 ? mix(color, SHADOW, -light) : mix(color, SUN, light)

  # @param color [String, Array<Integer>]
  # @param opacity [Numeric] from 0 to 1
  # @return [Array<Integer>]
  def sheer(color, opacity) = rgb(color) << (opacity.clamp(0, 1) * 255).round
end
