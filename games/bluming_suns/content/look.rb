# How the game looks: its colours and fonts, and where each picture lies in its sheet.
module Look
  GOLD = "#e6c06a".freeze
  DIM_GOLD = "#9a7a3c".freeze
  IVORY = "#f0e6d0".freeze
  FADED = "#b3a496".freeze
  NIGHT = "#140c16".freeze
  GOOD = "#8fdc78".freeze
  BAD = "#ff7a66".freeze
  # By player, from the neutral one to the Emperor. Each house also has a crest of its own shape.
  HOUSE_COLORS = %w[#b8b2a4 #58b0ff #ff5458 #ffc030 #c078ff #58e0b0].freeze
  # By the turn in which a step is taken; each waypoint also shows the number.
  TURN_COLORS = %w[#9cff88 #ffe070 #ffa050 #d890ff].freeze

  HEX = Vec2[128, 111]
  COLUMN = 96

  TILESETS = {
    terraformed: [:desert, :steppe, :plain, :tundra, :ice, :shallow_sea, :deep_sea],
    terran: [:ocean, :grassland, :steppe, :desert, :tundra, :ice],
    airless: [:mare, :highland, :ice_flat, :salt_flat, :craterland],
    scorched: [:blasted_plain, :cratered_plain, :dry_seabed, :blistering_sea],
    special: [:martian_plain, :venusian_jungle, :oil_marsh, :sulfur_waste, :cantaloupe, :tholin_waste]
  }.freeze
  # A ground's four tiles, laid at these points, make a pattern that repeats.
  PATTERN = [192, 222].freeze
  PATTERN_TILES = [[0, 0], [96, 55], [0, 111], [96, 166]].freeze

  LANDFORMS = (Terrain::FEATURES.keys - [:forest]).freeze
  TREES = [:broadleaf, :conifer, :palm].freeze
  VARIANTS = 3
  # The dabs that each kind of line is painted with, from the lowest: a colour and a radius.
  BRUSHES = {
    river: [["#3c6a3020", 15], ["#b0b078", 9], ["#3a8ca4", 7]],
    ravine: [["#d0ccc840", 14], ["#57535f", 9.5], ["#25212e", 4]],
    dry_ravine: [["#c9a97c40", 14], ["#553024", 9.5], ["#2a1412", 4]],
    road: [["#2c201414", 9], ["#7a6444", 5.8], ["#d2bc8c", 4.4]]
  }.freeze
  # The fringe of each kind of low ground: from the middle of its hex to the middle of the land's.
  WATER_SHORE = %w[#3fa8b000 #3fa8b00c #3fa8b01c #3fa8b030 #3fa8b048 #44b0b260 #48b4b478 #50bcb890 #5cc4baa8
                   #68c8bcc0 #78d0c0d0 #d8f4e8 #8c8058 #cdb67c #e0cc94f0 #dcc888b0 #dcc88870 #dcc88840 #dcc88820
                   #dcc88808 #dcc88800 #dcc88800 #dcc88800 #dcc88800 #dcc88800].freeze
  SHORES = {
    mare: %w[#14101c00 #14101c00 #14101c10 #14101c30 #14101c60 #14101c90 #55525c #d8d4d0c0 #c8c4c060 #c8c4c020
             #c8c4c000 #c8c4c000 #c8c4c000],
    blistering_sea: %w[#ffb03000 #ffb03000 #ffb03020 #ffb03060 #ffc850b0 #fff0a0 #a02810 #1c1014 #1c1014c0 #1c101460
                       #1c101420 #1c101400 #1c101400]
  }.freeze

  ICONS = [:crest0, :crest1, :crest2, :crest3, :crest4, :crest5, :credits, :turn, :attack, :armour, :move, :scan,
           :build, :power, :replay, :help, :menu, :next, :sentry, :halt, :disband, :health, :agility, :stealth, :heart,
           :crown, :space, :launch, :land, :hold, :drop, :bombard, :gravity, :air].freeze
  GLOBES = [*Sol::ORBITS.keys, :withered_earth, :scorched_earth, :scorched_moon].freeze
  # How many directions a globe can be lit from.
  NIGHTS = 32
  # Then a chevron for each side of a hex.
  MARKS = [:dot, :cross, :glow, :puff].freeze
end
