# The gems, what they combine into, and how they grow.
module Gems
  # `damage`, `cooldown` and `range` multiply the tower's. The rest are effects:
  #
  #   burn:  this share of the hit again, over BURN_SECONDS, and through armour
  #   slow:  the share of its speed that a creep loses     curse: the share of extra damage that it takes
  #   warp:  pixels that it is thrown back                 holy:  hurts the undead, and stops healing
  PURE = {
    fire: { color: "#FF0000", damage: 0.8, cooldown: 0.7, burn: 0.4 },
    yeti: { color: "#0000FF", damage: 1.0, slow: 0.35 },
    titalium: { color: "#FFFFFF", damage: 1.6, cooldown: 1.15, pierce: true },
    soulforge: { color: "#00FFFF", damage: 1.1, curse: 0.3 },
    rift: { color: "#FF00FF", damage: 1.0, range: 1.2, warp: 30 },
    divinity: { color: "#00FF00", damage: 1.25, holy: true }
  }.freeze

  # A combined gem has the effects of both its parents, and a gift of its own.
  RECIPES = {
    frostfire: { of: [:fire, :yeti], gift: { shatter: 0.4 } },
    magma: { of: [:fire, :titalium], gift: { splash: 0.35 } },
    hellfire: { of: [:fire, :soulforge], gift: { burn: 0.9 } },
    comet: { of: [:fire, :rift], gift: { echo: 0.5 } },
    phoenix: { of: [:fire, :divinity], gift: { haste: 0.25 } },
    glacier: { of: [:yeti, :titalium], gift: { freeze: 0.8 } },
    wraith: { of: [:yeti, :soulforge], gift: { execute: 0.2 } },
    blizzard: { of: [:yeti, :rift], gift: { splash: 0.5 } },
    aurora: { of: [:yeti, :divinity], gift: { reach: 0.3 } },
    reaper: { of: [:titalium, :soulforge], gift: { execute: 0.25 } },
    judgement: { of: [:titalium, :divinity], gift: { slayer: 0.6 } },
    void: { of: [:soulforge, :rift], gift: { curse: 0.6 } },
    astral: { of: [:rift, :divinity], gift: { echo: 0.6 } }
  }.freeze

  # These do nothing alone. Combined with another gem, they stay in it as a charm.
  UTILITY = {
    quicksilver: { haste: 0.3 },
    farsight: { reach: 0.25 },
    merchant: { discount_percent: 10 },
    scavenger: { bounty_percent: 25 }
  }.freeze

  # What each of the five grades multiplies a tower's damage by.
  POWER = [2, 3.3, 5.5, 9, 15].freeze
  # What each grade beyond the first adds.
  GROWTH = { range: 0.04, slow: 0.04, curse: 0.05, warp: 6 }.freeze
  COMBINED_POWER = 1.15
  # Of a pure gem of the first grade. It doubles with each grade, and again for a combined gem.
  VALUE = 100
  # For each grade of the result.
  COMBINING_FEE = 65

  BURN_SECONDS = 2
  SLOW_SECONDS = 3
  CURSE_SECONDS = 4
  PURGE_SECONDS = 5
  SPLASH_RADIUS = 38
  # A creep that was frozen or thrown back is safe from both for so long, and is thrown back only so often.
  RESPITE_SECONDS = 3
  MOST_WARPS = 4
end
