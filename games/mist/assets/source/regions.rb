module MistArt
  # Each region of the endless maze has the same stones in colours of its own.
  module Regions
    extend self

    # The ramps that replace those of the walls, the floor and the moss.
    RECOLORINGS = {
      ruins: {},
      wilds: { "01234567" => %w[#14241f #22392f #33513d #476b4b #64875c #8aa877 #b4c99c #e4efcd],
               "abcdefg" => %w[#3d4030 #5a5d3c #707346 #808450 #94965c #b6b378 #e8e4b0],
               "mnopq" => %w[#174a30 #2a7238 #469a3c #7cc248 #f2e070] },
      crypt: { "01234567" => %w[#1d1230 #2f1e48 #452c60 #5e3f7a #7c5896 #a07cb4 #c8a8d4 #f0e0f4],
               "abcdefg" => %w[#40344c #5c4c68 #73627e #82728c #95859c #b6a8b8 #ece0e0],
               "mnopq" => %w[#6a5a60 #968478 #bcac94 #dcd0b4 #f8f2dc] },
      frost: { "01234567" => %w[#14284a #20416c #2f5e8e #447eae #68a2cc #98c8e4 #c8e8f4 #f4ffff],
               "abcdefg" => %w[#44587c #607ca0 #7c9aba #8eacc8 #a4c0d8 #c8dcec #f0faff],
               "mnopq" => %w[#8cacd4 #bcd8f0 #dceefc #f0faff #ffffff] },
      cinders: { "01234567" => %w[#1a0e16 #2c171e #422226 #5c302e #7c4236 #a45c3e #d08450 #f8c888],
                 "abcdefg" => %w[#8a2c14 #44302f #574341 #634e4a #735c54 #967664 #dcb890],
                 "mnopq" => %w[#5a1410 #a82c14 #e0581c #f8942c #ffe070] }
    }.freeze

    # @param folder [String]
    # @param sheets [Hash{Symbol => Art::Canvas}]
    # @return [void]
    def save(folder, sheets)
      RECOLORINGS.each do |region, ramps|
        palette = Art::Palette.new(RAMPS.merge(ramps))
        sheets.each { |name, sheet| palette.save(sheet, "#{folder}/regions/#{region}_#{name}.png") }
      end
    end
  end
end
