# What a hex can be made of, and what it costs to enter. Saves hold places in these lists, so add only at the ends.
module Terrain
  MOVEMENTS = [:foot, :wheel, :tread, :hover, :naval, :air].freeze

  # Movement points for each of MOVEMENTS; nil is no way through.
  GOING = {
    open: [2, 2, 2, 2, nil, 2],
    loose: [2, 3, 2, 2, nil, 2],
    frozen: [3, 4, 3, 2, nil, 2],
    broken: [3, 5, 3, 3, nil, 2],
    wooded: [3, 5, 4, 5, nil, 2],
    mire: [4, 7, 5, 2, nil, 2],
    peaks: [7, nil, nil, nil, nil, 2],
    shallows: [nil, nil, nil, 2, 2, 2],
    deeps: [nil, nil, nil, nil, 2, 2],
    molten: [nil, nil, nil, 4, nil, 2],
    road: [1, 1, 1, 2, nil, 2],
    harbour: [1, 1, 1, 2, 2, 2]
  }.freeze

  GROUNDS = {
    ocean: :deeps, grassland: :open, steppe: :open, desert: :loose, tundra: :loose, ice: :frozen,
    plain: :open, shallow_sea: :shallows, deep_sea: :deeps,
    mare: :open, highland: :loose, ice_flat: :frozen, salt_flat: :open, craterland: :broken,
    blasted_plain: :open, cratered_plain: :loose, dry_seabed: :loose, blistering_sea: :molten,
    martian_plain: :open, venusian_jungle: :wooded, oil_marsh: :mire, sulfur_waste: :loose, cantaloupe: :broken,
    tholin_waste: :loose
  }.freeze

  # The going and the cover of each.
  FEATURES = {
    forest: [:wooded, 25], hills: [:broken, 35], mountain: [:peaks, 70],
    crater: [:broken, 35], cryovolcano: [:peaks, 50], bare_mountain: [:peaks, 70],
    scorched_hills: [:broken, 35], scorched_mountain: [:peaks, 70], scorched_crater: [:broken, 35]
  }.freeze

  # What each adds to the cost, for each of MOVEMENTS, where no road bridges it.
  CHANNELS = { river: [1, 3, 2, 0, 0, 0], ravine: [2, 4, 3, 1, 0, 0], dry_ravine: [1, 3, 2, 1, 0, 0] }.freeze
end
