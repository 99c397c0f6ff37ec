# A realm's seed is any short text. This turns it into numbers.
module Seed
  extend self

  LONGEST = 16
  PRIME = 2_147_483_647
  MULTIPLIER = 1_000_003
  BEGINNINGS = %w[Amber Bramble Clover Dew Elder Fern Gold Hazel Ivy Lark Maple Moss Plum Robin Thistle Willow].freeze
  ENDINGS = %w[brook dale fell ford glen haven hollow mead mere reach shire vale wick wood].freeze

  # Spaces that cannot be told apart on the screen must not make different realms.
  # @param words [String] as they were typed, pasted or saved
  # @return [String]
  def tidy(words) = words.gsub("\u00A0", " ").strip

  # @param text [String]
  # @param salts [Array<Integer>] such as a place: each list of them gives an unrelated number
  # @return [Integer]
  def number(text, *salts)
    (text.bytes + salts).reduce(1) { |sum, part| ((sum * MULTIPLIER) + part) % PRIME }
  end

  # @return [String] a name such as "Fernvale 7"
  def invent = "#{BEGINNINGS.sample}#{ENDINGS.sample} #{rand(1..99)}"
end
