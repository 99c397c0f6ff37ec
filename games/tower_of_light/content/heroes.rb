# What a hero is made of: a race gives the first statistics, and a class adds to them at every level.
module Heroes
  RACES = {
    orc: { strength: 10, intellect: 8, swing: 1, thrust: 1, magic: 0, health: 0, mana: 0 },
    tauren: { strength: 12, intellect: 6, swing: 1, thrust: 2, magic: 0, health: 0, mana: 0 },
    human: { strength: 9, intellect: 9, swing: 1, thrust: 1, magic: 1, health: 0, mana: 0 },
    elf: { strength: 6, intellect: 12, swing: 0, thrust: 1, magic: 2, health: 0, mana: 0 }
  }.freeze

  # The bonus of each level, from 1 to 6. They add up.
  CLASSES = {
    knight: { health: [10, 15, 20, 25, 30, 40], mana: [0, 0, 0, 0, 0, 0],
              strength: [2, 4, 6, 8, 10, 12], intellect: [0, 0, 0, 0, 0, 0] },
    mage: { health: [8, 12, 16, 20, 24, 30], mana: [20, 40, 60, 80, 100, 120],
            strength: [2, 3, 4, 5, 6, 7], intellect: [8, 16, 24, 32, 40, 48] },
    paladin: { health: [10, 13, 16, 20, 28, 40], mana: [10, 20, 30, 40, 50, 70],
               strength: [5, 7, 9, 11, 13, 15], intellect: [5, 9, 13, 17, 21, 25] }
  }.freeze
  CASTERS = [:mage, :paladin].freeze

  # The experience at which each level begins.
  LEVELS = [0, 300, 900, 2700, 6500, 14_000].freeze
end
