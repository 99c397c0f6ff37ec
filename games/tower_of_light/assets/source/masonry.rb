module TowerArt
  # The ground, paths, pools and walls of each floor. They are drawn in the inks below, which each floor colours.
  module Masonry
    extend self

    GROUND = "RSTUV".freeze
    WALL = "WXYZ0".freeze
    POOL = "6789".freeze
    PATH = "jyz+".freeze
    FACE = 16
    VARIANTS = 8

    Style = Struct.new(:ground, :path, :wall, :pool, :colors)
    STYLES = {
      undercroft: Style.new(:flagstones, :cobbles, :bricks, :water, <<~COLORS),
        #453c50 #6b6068 #7d7274 #8c817d #a89c90   #15122b #262147 #54486b #8a7c8c #c4b4ad
        #12333f #1b5260 #2a7a80 #7fd6c4   #4a3a48 #80665e #9c7f6b #bd9f80
      COLORS
      garden: Style.new(:grass, :cobbles, :hedge, :water, <<~COLORS),
        #3f6e3c #5c9445 #6ba34a #7db552 #a8d96a   #0b1a1e #122b2b #1a4236 #27613f #46904e
        #1c3f70 #2a66a8 #4a9ad9 #c4f0ff   #7a6650 #ab9470 #c2ac82 #dbc99c
      COLORS
      library: Style.new(:planks, :carpet, :shelves, :water, <<~COLORS),
        #4a2c2a #754a35 #85573b #946443 #ad7c50   #1c1119 #2e1b22 #57332b #8a5836 #c48e52
        #12333f #1b5260 #2a7a80 #7fd6c4   #4a1230 #7d1f38 #9c2c40 #d9a03c
      COLORS
      forge: Style.new(:basalt, :plates, :rock, :lava, <<~COLORS),
        #2b2029 #463a42 #54464b #615153 #7d6660   #150e16 #271a22 #48292c #7a4034 #b56a42
        #8c1f2a #d9482a #f58a2a #ffe27a   #2e2c3d #575668 #6c6c7d #9c9aa3
      COLORS
      cathedral: Style.new(:marble, :carpet, :arches, :water, <<~COLORS),
        #5d5c7d #807f9c #8f8ea8 #b5b0bd #c9c4c9   #1b1a33 #302f52 #66648a #a09cb3 #e6dfd6
        #24508f #3a7cc4 #6ab4ec #e0f8ff   #1c2659 #27408c #3354a8 #e0b04a
      COLORS
      crown: Style.new(:sunstones, :plates, :bricks, :sky, <<~COLORS)
        #8a6f66 #b39c85 #c7b194 #d6c3a1 #ebddb8   #1b1a33 #3b3150 #5e4a60 #8a6f66 #c7b194
        #151843 #1d245c #2f3d85 #cfe6ff   #8a5526 #c48a32 #dba544 #f7dc82
      COLORS
    }.freeze

    # @param style [Style]
    # @return [Art::Palette]
    def palette(style) = Art::Palette.new(RAMPS.merge(GROUND + WALL + POOL + PATH => style.colors.split))

    # @param style [Style]
    # @return [Art::Canvas]
    def ground(style)
      Canvas.sheet(Array.new(VARIANTS) { |seed| tile { |x, y| GROUND[Textures.send(style.ground, x, y, seed)] } })
    end

    # @param style [Style]
    # @return [Art::Canvas]
    def path(style)
      Blob47.sheet do |mask|
        gaps = Blob47.gaps(mask)
        tile { |x, y| path_ink(style.path, depth(gaps, x, y), x, y) }
      end
    end

    # @param style [Style]
    # @return [Art::Canvas] three sets, to animate or to vary
    def pool(style)
      Blob47.sheet(variants: 3) do |mask, phase|
        gaps = Blob47.gaps(mask)
        tile { |x, y| style.pool == :sky ? sky_ink(gaps, x, y, phase) : pool_ink(style.pool, gaps, x, y, phase) }
      end
    end

    # @param style [Style]
    # @return [Art::Canvas] two sets
    def wall(style)
      Blob47.sheet(variants: 2) do |mask, seed|
        gaps = Blob47.gaps(mask)
        tile { |x, y| wall_ink(style.wall, gaps, x, y, seed) }
      end
    end

    # @return [Art::Canvas] the shadow of a wall to the north, to the west, and of both
    def shade
      Canvas.sheet([[7, 0], [0, 4], [7, 4]].map do |down, across|
        tile { |x, y| [OUTLINE, y < down / 2 ? 120 : 70] if y < down || x < across }
      end)
    end

    private

    def tile(&painter) = Canvas.new(TILE, TILE, &painter)

    def depth(gaps, x, y) = gaps.map { |gap| Blob47.offset(gap, x, y, TILE).max }.min || TILE

    def path_ink(kind, depth, x, y)
      case kind
      when :cobbles then PATH[Textures.cobbles(x, y)] if depth > 1 + (Noise.white(x / 3, y / 3) * 3)
      when :carpet then PATH[[0, 1, 3, 1][depth - 3] || Textures.weave(x, y)] if depth > 2
      else PATH[depth == 3 ? 0 : Textures.plates(x, y)] if depth > 2
      end
    end

    def pool_ink(kind, gaps, x, y, phase)
      near = gaps.map { |gap| Blob47.offset(gap, x, y, TILE) }
      shore = (near.map { |across, down| 1 / ((Math.hypot(across, down) + 0.1)**2) }.sum + 0.001)**-0.5
      return if shore < 1.6
      return GROUND[shore < 2.6 ? 4 : 0] if shore < 3.6
      return POOL[0] if shore < 4.6 || (y < 7 && gaps.include?([0, -1]))

      POOL[Textures.send(kind, x, y, phase)]
    end

    # Under a platform hangs its broken foundation.
    def sky_ink(gaps, x, y, seed)
      hang = gaps.include?([0, -1]) ? 9 + (Noise.white(x / 3, seed) * 9).floor : 0
      return y < 2 ? GROUND[0] : WALL[(Textures.bricks(x, y, seed) - (y / 7)).clamp(0, 4)] if y < hang
      return PATH[2] if depth(gaps, x, y) == 1
      return OUTLINE if depth(gaps, x, y) == 2

      POOL[Textures.stars(x, y, seed)]
    end

    # A wall is seen from above and a little from the south: its top is raised by the height of its face.
    def wall_ink(kind, gaps, x, y, seed)
      if gaps.include?([0, 1]) && y >= TILE - FACE
        return WALL[0] if y == TILE - 1 || depth(gaps - [[0, 1]], x, y) == 1

        ink = Textures.send(kind, x, y - (TILE - FACE), seed)
        return ink.is_a?(String) ? ink : WALL[ink]
      end
      WALL[Textures.top(kind, rim_depth(gaps, x, y), x, y, seed)]
    end

    def rim_depth(gaps, x, y)
      depths = gaps.map do |gap|
        across, down = Blob47.offset(gap, x, y, TILE)
        [across, gap[1] == 1 ? down - FACE : down].max
      end
      depths.min || TILE
    end
  end
end
