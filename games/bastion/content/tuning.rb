# The numbers that belong to no one tower, gem or creep. Distances are in pixels, times in seconds and prices in gold.
module Tuning
  CELL = 40
  COLUMNS = 25
  ROWS = 17
  # A battle advances in steps of this many a second, whatever the speed at which it is watched.
  TICKS = 20
  SPEEDS = [1, 2, 4].freeze

  STARTING_GOLD = 200
  STARTING_HP = 100
  WAVE_PAUSE = 5

  CLEARING_COSTS = { tree: 25, rock: 40 }.freeze
  RUNE_RANGE = 1.2
  TOWER_REFUND_PERCENT = 70

  BAG_SIZE = 15
  OFFER_SIZE = 3
  UTILITY_EVERY = 5
  # Each reroll in one buy phase costs this much more than the last.
  REROLL_COST = 15
  STOCK_SIZE = 4
  MARKET_PERCENT = 75
  # The market's best grade rises after so many rounds.
  MARKET_GRADE_EVERY = 5
  GEM_REFUND_PERCENT = 30

  SHOT_SPEED = 360
  ARMOUR = 0.5
  HOLY_ON_UNDEAD = 1.5
  SOULFORGE_ON_UNDEAD = 0.5

  POINTS = { bounty: 2, round: 50, flawless_round: 50, hp: 30, gold: 1 }.freeze

  # @param seconds [Numeric]
  # @return [Integer]
  def self.ticks(seconds) = (seconds * TICKS).round
end
