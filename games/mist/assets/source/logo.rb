module MistArt
  # The game's name in moonlit stone. The I is a torch.
  module Logo
    extend self

    SIZE = [200, 84].freeze
    TOP = 22
    FOOT = 75
    DEPTH = 4
    TORCH = [97, 24].freeze

    M_SHAPE = [[4, 22], [25, 22], [42, 54], [57, 22], [78, 22], [78, 25], [73, 26], [71, 29], [72, 68], [74, 71],
               [79, 72], [79, 75], [54, 75], [54, 72], [58, 71], [60, 68], [60, 33], [40, 77], [38, 77], [17, 35],
               [16, 68], [18, 71], [23, 72], [23, 75], [3, 75], [3, 72], [8, 71], [10, 68], [11, 29], [9, 26],
               [4, 25]].freeze
    I_SHAPE = [[85, 26], [109, 26], [109, 30], [106, 34], [103, 36], [103, 68], [105, 71], [110, 72], [110, 75],
               [84, 75], [84, 72], [89, 71], [91, 68], [91, 36], [88, 34], [85, 30]].freeze
    T_SHAPE = [[152, 20], [156, 22], [194, 22], [198, 20], [198, 37], [195, 37], [192, 30], [188, 27], [181, 27],
               [181, 68], [183, 71], [188, 72], [188, 75], [162, 75], [162, 72], [167, 71], [169, 68], [169, 27],
               [162, 27], [158, 30], [155, 37], [152, 37]].freeze
    # The strokes of the S, each as its points and its brush.
    S_STROKES = [[[[144, 30], [137, 19], [119, 22], [120, 35]], [2, 1.6, 2, 4.2]],
                 [[[120, 35], [121, 47], [144, 47], [145, 61]], [4.2, 6.6, 6.6, 4.4]],
                 [[[145, 61], [145, 75], [124, 78], [118, 66]], [4.4, 2, 1.6, 2]]].freeze
    S_SERIFS = [[[143, 24], [147, 21], [147, 38], [144, 38], [141, 29]],
                [[115, 58], [118, 58], [122, 69], [120, 73], [115, 76]]].freeze
    CRACKS = [[[23, 30], [25, 35], [23, 38]], [[71, 48], [67, 51], [68, 54], [65, 57]],
              [[128, 42], [130, 46], [128, 49]], [[169, 44], [173, 46], [174, 50], [177, 51]],
              [[102, 60], [98, 62], [97, 65]]].freeze

    # @return [Art::Canvas]
    def picture
      shape = letters
      stone = shape.map { |_, x, y| stone_ink(shape, x, y) }
      CRACKS.each { |crack| stone.line(crack.map { |x, y| [x, y + 1] }, "Z").line(crack, "R") }
      logo = Canvas.new(*SIZE)
      DEPTH.downto(1) { |drop| logo.stamp(shape.map { drop == 1 ? "R" : "Q" }, 0, drop) }
      logo.stamp(stone).outlined("O").stamp(Fire.flame(18, 26, 0.1).outlined("s"), TORCH[0] - 9, 0)
    end

    # @return [Art::Canvas]
    def letters
      shape = Canvas.new(*SIZE)
      ([M_SHAPE, I_SHAPE, T_SHAPE] + S_SERIFS).each { |points| shape.polygon(points, "W") }
      S_STROKES.each { |points, radii| shape.curve(points, "W", radii: radii) }
      shape
    end

    # @param shape [Art::Canvas]
    # @param x [Integer]
    # @param y [Integer]
    # @return [String] pale above and misty below, bevelled, and warm near the flame
    def stone_ink(shape, x, y)
      warmth = Noise.falloff(Math.hypot(x - TORCH[0], y - TORCH[1]), 36)
      toward = x < TORCH[0] ? 1 : -1
      return warmth > 0.5 ? "I" : "H" if warmth > 0.1 && !(shape[x, y - 1] && shape[x + toward, y])
      return Noise.dither("ZgIH", (warmth - 0.5) * 7, x, y) if warmth > 0.55

      moonlit_ink(shape, x, y)
    end

    # @param shape [Art::Canvas]
    # @param x [Integer]
    # @param y [Integer]
    # @return [String]
    def moonlit_ink(shape, x, y)
      drift = Noise.smooth(x / 16.0, y / 3.0, 4) - 0.5
      level = 4.3 - ((y - TOP) * 2.6 / (FOOT - TOP)) + (drift * 0.9)
      Noise.dither("RUVXZW", [level, 4].min + bevel(shape, x, y), x, y)
    end

    # @param shape [Art::Canvas]
    # @param x [Integer]
    # @param y [Integer]
    # @return [Integer] how much lighter the pixel is for lying on an edge
    def bevel(shape, x, y)
      return 1 unless shape[x, y - 1] && shape[x - 1, y]

      shape[x, y + 1] && shape[x + 1, y] && shape[x + 2, y] ? 0 : -1
    end
  end
end
