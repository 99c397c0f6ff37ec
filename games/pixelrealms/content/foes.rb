# The creatures at level 1. Each goes round and round its `moves`, and the player always sees which comes next.
module Foes
  KINDS = {
    jelly: { max_hp: 5, attack: 3, defence: 1, coins: 3, moves: [:strike, :strike, :doze] },
    toadstool: { max_hp: 6, attack: 3, defence: 2, coins: 4, moves: [:strike, :wind_up, :heavy] },
    crab: { max_hp: 5, attack: 4, defence: 8, coins: 5, moves: [:guard, :strike, :strike] },
    goblin: { max_hp: 6, attack: 4, defence: 4, coins: 6, moves: [:steal, :strike, :strike] },
    wolf: { max_hp: 6, attack: 5, defence: 3, coins: 6, moves: [:flurry, :strike, :doze] },
    yeti: { max_hp: 9, attack: 5, defence: 4, coins: 9, moves: [:wind_up, :heavy, :strike] },
    knight: { max_hp: 12, attack: 5, defence: 8, coins: 14, moves: [:strike, :guard, :wind_up, :heavy] },
    treant: { max_hp: 16, attack: 5, defence: 6, coins: 25, moves: [:strike, :wind_up, :heavy, :mend, :strike] },
    serpent: { max_hp: 16, attack: 6, defence: 6, coins: 25, moves: [:flurry, :strike, :wind_up, :heavy, :strike] },
    golem: { max_hp: 17, attack: 6, defence: 9, coins: 25, moves: [:strike, :guard, :strike, :wind_up, :heavy] },
    dragon: { max_hp: 32, attack: 8, defence: 8, coins: 60,
              moves: [:strike, :flurry, :wind_up, :heavy, :strike, :guard] }
  }.freeze

  # The moves that hurt: how many blows each deals, and how it multiplies the creature's attack.
  BLOWS = {
    strike: { count: 1, power: 1.0 },
    flurry: { count: 2, power: 0.7 },
    heavy: { count: 1, power: 2.5 }
  }.freeze
  # The shares of its own health that :mend restores, and of the hero's coins that :steal takes.
  MENDED = 0.12
  STOLEN = 0.25

  # Who roams where: on sand and mountains, or else by climate.
  HAUNTS = {
    sand: [:crab, :crab, :jelly],
    mountain: [:yeti, :goblin, :wolf],
    meadow: [:jelly, :jelly, :toadstool, :toadstool, :goblin, :wolf],
    autumn: [:toadstool, :goblin, :goblin, :wolf],
    blossom: [:jelly, :toadstool, :goblin],
    frost: [:wolf, :wolf, :yeti, :jelly]
  }.freeze
  # These keep away from home.
  FIERCE = [:wolf, :yeti].freeze
end
