require_relative "../../../../assets/art/toolkit"

# Mist's pictures. They are painted as if fully lit, because the game multiplies them by its light.
module MistArt
  Canvas = Art::Canvas
  Noise = Art::Noise
  Blob47 = Art::Blob47

  TILE = 16
  TURN = Math::PI * 2
  OUTLINE = "k".freeze

  # Each ramp runs from dark to light.
  RAMPS = {
    "k" => %w[#14101f],                                                                # outline
    "01234567" => %w[#211e33 #34324c #4a4a66 #626482 #7e829c #9ea3b6 #c2c7d2 #e9edf0], # wall, steel
    "abcdefg" => %w[#544a54 #756a6c #8d817d #9d9189 #ada195 #c9bda9 #f2ead3],          # floor, bone
    "mnopq" => %w[#2a4842 #426a4e #5e8856 #82a660 #b5cf78],                            # moss
    "rstu" => %w[#521a34 #8e253c #c83c40 #f06e50],                                     # red cloth
    "vwxy" => %w[#42282c #704536 #a06a42 #cc9a5e],                                     # wood, leather
    "TS" => %w[#c98a6b #f7cba0],                                                       # skin
    "FGHIW" => %w[#d4541e #f7922a #ffcc4d #fff3b0 #ffffff],                            # fire, gold
    "ABCDE" => %w[#1c4560 #267c90 #41bcba #8fecd8 #e0fff4],                            # spirit light
    "JKLMN" => %w[#30204f #503680 #7a56b0 #b083e2 #e6c8ff],                            # wraith
    "OPQRUVXZ" => %w[#0b0e20 #131a36 #1d294e #2b3e6a #40598a #6080ac #92b2d0 #d2e6ee], # night
    "Y" => %w[#ff4530]                                                                 # hostile eyes
  }.freeze
  PALETTE = Art::Palette.new(RAMPS)

  # @param canvas [Art::Canvas]
  # @return [Art::Canvas] one pixel larger on every side, with an outline
  def self.inked(canvas) = canvas.padded.outlined(OUTLINE)

  # @param text [String] a grid of inks
  # @return [Art::Canvas] the grid with an outline
  def self.part(text) = inked(Canvas.parse(text))

  # @param canvas [Art::Canvas]
  # @param inks [String] the inks that shine
  # @param halo [String] the ink of the haze around them
  # @return [Art::Canvas] only what shines, to draw unlit over the canvas
  def self.glow(canvas, inks, halo) = canvas.only(inks).outlined([halo, 72])
end
