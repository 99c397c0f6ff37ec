module MistArt
  # The trails of the spear and the hammer.
  module Blows
    extend self

    # Where the streak starts and ends in each frame, and half its thickness.
    THRUSTS = [[2, 26, 2], [4, 47, 3], [22, 47, 2], [38, 47, 1]].freeze
    QUAKE_SIZE = 80
    # The ring's radius and thickness in each frame.
    RINGS = [[14, 6], [24, 6], [32, 4], [36, 3], [38, 2]].freeze

    # @return [Art::Canvas]
    def thrust
      frames = THRUSTS.map do |from, to, half|
        canvas = Canvas.new(48, 12).polygon([[from, 6], [to - 8, 5 - half], [to, 6], [to - 8, 7 + half]], "X")
        canvas.polygon([[from + 4, 6], [to - 7, 6 - half], [to, 6], [to - 7, 6 + half]], "W")
      end
      Canvas.sheet(frames)
    end

    # @return [Art::Canvas]
    def quake
      middle = (QUAKE_SIZE - 1) / 2.0
      frames = RINGS.each_with_index.map do |(radius, thickness), frame|
        ring = Canvas.new(QUAKE_SIZE, QUAKE_SIZE) do |x, y|
          depth = (radius - Math.hypot(x - middle, y - middle)) / thickness
          "WIHG"[(depth * 4).floor] if depth >= 0 && depth < 1
        end
        ring.dissolved(frame * 0.16)
      end
      Canvas.sheet(frames)
    end
  end
end
