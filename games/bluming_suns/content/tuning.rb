# The numbers that shape a war.
module Tuning
  STACK_LIMIT = 20
  UNIT_LIMIT = 500 # for each house
  LONGEST_QUEUE = 200 # steps
  FULL_HEALTH = 100

  STARTING_CREDITS = 40
  UPKEEP = 1 # for each unit, each turn
  REPAIR = 30 # health for each turn in one of the house's buildings
  RUIN_TREASURE = 30

  ROUNDS = 2
  PHASES = [:indirect, :air, :direct, :close].freeze
  HEAVIEST_BLOW = 70 # what a hit would do to a unit without armour
  BLOW_SPREAD = (80..120) # per cent

  # Cover is added to a defender's armour, in per cent. An engineer can raise those that have a cost.
  BUILDINGS = {
    capitol: { income: 14, cover: 60, scan: 4, builds: true },
    factory: { income: 2, cover: 25, scan: 2, builds: true, cost: 70 },
    fort: { income: 0, cover: 100, scan: 4, cost: 20 },
    mine: { income: 5, cover: 10, scan: 1, cost: 25 },
    ruin: { income: 0, cover: 30, scan: 1 }
  }.freeze
  # What each adds to the income of a mine.
  RESOURCES = { ore: 3, fuel: 4, crystal: 6 }.freeze

  LAUNCH_COST = 1 # movement points; a landing takes all that are left
  SHIELD_RADIUS = 1
  ANTI_SPACE_RANGE = 3
  POD_SHIELDING = 300 # per cent added to a drop pod's armour as it falls
  DIRECTED_SCAN = 4 # hexes around the one that is chosen
  HEAVY_GOING = 2 # movement points that those on foot lose to high gravity
  CORROSION = 15 # health that hostile air takes each turn, outside a building

  ADOPTION_COST = 5 # credits for each unit of refugees
  ADOPTION_REACH = 2 # hexes
  # Hearts won for each unit of refugees that is adopted and that is settled; and lost for each that dies, and for
  # shelling a building.
  HEARTS = { adopted: 1, settled: 1, forsaken: 2, shelling: 1 }.freeze

  HOUSES = [:halcyon, :vesper, :aurelian, :thorne].freeze
  # Columns and rows.
  MAP_SIZES = { small: [32, 20], medium: [44, 26], large: [60, 34] }.freeze
  STARTING_ARMY = [:turret, :turret, :legion, :legion, :tank, :artillery].freeze
  # What a computer's house adds to its income each turn.
  HANDICAPS = { squire: -6, baron: 0, archduke: 25 }.freeze
end
