# The numbers that shape a run. Distances are in pixels, times in seconds, and health in half hearts.
module Tuning
  SIZES = { small: [7, 5], medium: [10, 8], large: [14, 11] }.freeze

  # `foes` and `oil` are so many for each cell of the maze. `burn` is fuel a second, and `pace` speeds every foe.
  DIFFICULTIES = {
    easy: { health: 12, foes: 0.12, oil: 0.08, burn: 1.0, pace: 0.85, potions: 2, score: 1 },
    normal: { health: 10, foes: 0.18, oil: 0.05, burn: 1.6, pace: 1.0, potions: 1, score: 2 },
    hard: { health: 8, foes: 0.25, oil: 0.05, burn: 2.0, pace: 1.2, potions: 1, score: 3 }
  }.freeze

  # The share of dead ends that are opened, so that there are loops to escape through.
  BRAID = 0.3

  FULL_TORCH = 100.0
  LOW_TORCH = 25
  OIL = 25
  # A hooded torch burns so much as fast, and lights so much as far.
  HOODED = 0.5
  TORCH_REACH = 92..200
  EMBER_REACH = 44
  # Without a flame, the mist takes half a heart so often.
  CHILL_SECONDS = 3.0

  HEART = 2
  MOST_HEALTH = 20
  POTION = 4
  MOST_POTIONS = 3

  # A crate holds one of these.
  CRATES = [:gem, :gem, :gem, :gem, :oil, nil, nil, nil].freeze
  # Their frames in the sheet of decor.
  MUSHROOMS = 16..19

  SCORES = { gem: 25, kill: 40, escape: 500 }.freeze
end
