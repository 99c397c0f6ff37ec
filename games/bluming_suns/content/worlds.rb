# The kinds of planet. `lows` fill the lowest share of the surface, deepest first. `lands` has a row for each climate
# from the poles to the equator, from dry to wet. `heights` crown the highest land, and `cover` grows on the wettest.
module Worlds
  GREEN = { heights: [:hills, :mountain], cover: :forest, channel: :river }.freeze
  BARE = { heights: [:crater, :bare_mountain], channel: :ravine }.freeze
  SEAS = [:deep_sea, :shallow_sea].freeze

  ALL = {
    terraformed: { **GREEN, lows: SEAS, low_share: 0.36,
                            lands: [[:ice], [:tundra], [:steppe, :plain, :plain], [:steppe, :plain, :plain],
                                    [:desert, :steppe, :plain]] },
    terran: { **GREEN, lows: [:ocean], low_share: 0.4,
                       lands: [[:ice], [:tundra], [:steppe, :grassland, :grassland], [:steppe, :grassland, :grassland],
                               [:desert, :steppe, :grassland]] },
    airless: { **BARE, lows: [:mare], low_share: 0.3, spice: :cryovolcano,
                       lands: [[:ice_flat], [:craterland, :highland],
                               [:salt_flat, :highland, :highland, :craterland]] },
    scorched: { heights: [:scorched_hills, :scorched_mountain], channel: :dry_ravine, spice: :scorched_crater,
                lows: [:blistering_sea], low_share: 0.22,
                lands: [[:cratered_plain, :blasted_plain, :blasted_plain, :dry_seabed]] },
    mars: { **GREEN, lows: SEAS, low_share: 0.2, spice: :scorched_crater,
                     lands: [[:ice], [:martian_plain, :tundra], [:martian_plain, :martian_plain, :steppe],
                             [:desert, :martian_plain, :martian_plain, :plain]] },
    venus: { **GREEN, lows: SEAS, low_share: 0.38,
                      lands: [[:steppe, :plain], [:plain, :plain, :venusian_jungle], [:plain, :venusian_jungle]] },
    titan: { **GREEN, lows: SEAS, low_share: 0.25, spice: :cryovolcano,
                      lands: [[:ice], [:tundra, :oil_marsh], [:desert, :steppe, :tundra, :oil_marsh]] },
    io: { heights: [:scorched_hills, :scorched_mountain], channel: :dry_ravine, spice: :scorched_crater,
          lows: [:blistering_sea], low_share: 0.14, lands: [[:salt_flat, :sulfur_waste, :sulfur_waste,
                                                             :blasted_plain]] },
    triton: { **BARE, lows: [:mare], low_share: 0.12, spice: :cryovolcano,
                      lands: [[:ice_flat], [:ice_flat, :cantaloupe], [:salt_flat, :highland, :cantaloupe]] },
    pluto: { **BARE, lows: [:mare], low_share: 0.12, spice: :cryovolcano,
                     lands: [[:ice_flat], [:highland, :ice_flat], [:tholin_waste, :tholin_waste, :ice_flat]] }
  }.freeze
end
