# The numbers of the game, apart from those of creatures, landmarks and wares.
module Tuning
  # The land. Heights run from 0 to 1000.
  HEIGHTMAP_SIDE = 257
  ROUGHNESS = 0.7
  STEPS_ACROSS = 16
  # Each kind of ground, and the height at which it begins.
  GROUNDS = { water: 0, sand: 410, land: 432, mountain: 630 }.freeze
  # Each climate, and the warmth at which it begins.
  CLIMATES = { frost: 0, meadow: 370, autumn: 560, blossom: 670 }.freeze

  # The hero.
  HERO = { max_hp: 10, attack: 10, defence: 10 }.freeze
  POTIONS = 2
  POTION_HP = 5

  # Exploring.
  ENCOUNTER_RATE = 0.1
  # In steps, a diagonal counting as one.
  DISCOVERY_REACH = 1
  # Creatures gain a level for every so many steps from home.
  STEPS_PER_LEVEL = 20
  # The share of a fallen hero's coins that the home campfire keeps for the next.
  INHERITANCE = 0.5

  # Fighting.
  CRITICAL_CHANCE = 0.1
  CRITICAL_FACTOR = 2
  COVER_FACTOR = 3
  COVER_TURNS = 3
  POTION_DROP_CHANCE = 0.1
  # What each level adds to a creature, as a share of its first figures.
  GROWTH = { max_hp: 0.4, attack: 0.34, defence: 0.3, coins: 0.35 }.freeze
end
