# How the pictures are cut into frames. The art scripts draw by this table, and the scenes read by it.
module Sheets
  # The pictures have so many pixels for each of the canvas, so they stay sharp in a large window.
  DENSITY = 2
  # A frame's size on the canvas, and the point of it that stands on the ground.
  Cut = Struct.new(:extent, :feet) do
    # @return [Array<Integer>] in the picture's own pixels
    def frame = extent.map { |side| side * DENSITY }

    # @return [Vec2] from the feet to the middle of the frame
    def lift = (Vec2.from(extent) / 2) - feet
  end

  CUTS = {
    creeps: Cut.new([64, 64], [32, 56]), bosses: Cut.new([100, 100], [50, 90]), towers: Cut.new([56, 80], [28, 66]),
    props: Cut.new([54, 68], [27, 56]), tufts: Cut.new([24, 24], [12, 18]), gates: Cut.new([140, 128], [70, 104]),
    gems: Cut.new([36, 36], [18, 18]), large_gems: Cut.new([64, 64], [32, 32]), icons: Cut.new([28, 28], [14, 14]),
    portraits: Cut.new([40, 40], [20, 20]), puff: Cut.new([56, 56], [28, 28]), rune: Cut.new([44, 44], [22, 22])
  }.freeze

  WALK_FRAMES = 8
  IDLE_FRAMES = 2
  TOWER_FRAMES = 6
  TREES = 3
  ROCKS = 3
  TUFTS = 8
  FLOATERS = 3
  PUFF_FRAMES = 7
  # How far above a tower's feet its gem floats.
  SOCKETS = { shooting: 47, circular: 33, line: 46, chain: 50 }.freeze
  ICONS = [:heart, :coin, :star, :no_star, :skull, :gear, :flag, :book, :dice, :axe, :sword, :clock, :target,
           :gem, :up].freeze

  # @param gem [Gem]
  # @return [Integer] its frame in both sheets of gems
  def self.gem_index(gem) = (Gem.kinds.index(gem.kind) * Gem::TOP_GRADE) + gem.grade - 1

  # @param boss [Boolean]
  # @return [Array<Symbol>] the rows of the sheet of bosses, or of that of the other creeps
  def self.creep_rows(boss) = CREEPS.keys.select { |kind| CREEPS[kind].key?(:boss) == boss }
end
