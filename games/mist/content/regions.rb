# The lands of the endless maze, in rings from its middle outward. After the last they come round again.
#
# generator:  what carves it, one of Maze.algorithms
# foes:       who lives there; one that is named twice is twice as common
# moonlight:  the light where no flame shines
# mist:       the colour of the mist
# growth:     how many patches of moss, bones, snow or embers lie in a chunk
REGIONS = {
  ruins: { generator: :backtracker, foes: [:hound, :bat], moonlight: "#283152", mist: "#7fa0d8", growth: 3 },
  wilds: { generator: :prim, foes: [:spider, :bat, :hound], moonlight: "#223a3e", mist: "#78c8a0", growth: 9 },
  crypt: { generator: :division, foes: [:wraith, :wraith, :bat], moonlight: "#322852", mist: "#b088e0", growth: 4 },
  frost: { generator: :wilson, foes: [:hound, :hound, :wraith], moonlight: "#26385a", mist: "#b8e0f8", growth: 8 },
  cinders: { generator: :kruskal, foes: [:spider, :hound, :wraith, :bat], moonlight: "#463040", mist: "#e08060",
             growth: 4 }
}.freeze

# In the order of their sheets.
PEOPLE = [:keeper, :pedlar, :knight].freeze
LANDMARKS = [:statue, :obelisk, :well].freeze

# What the pedlar asks, in gems.
WARES = { oil: 4, potion: 6 }.freeze
