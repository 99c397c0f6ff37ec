# What every wizard sells. Each purchase of a ware adds `rise` to its price.
module Wares
  KINDS = {
    potion: { price: 8, rise: 0 },
    blade: { price: 18, rise: 12, blessing: { attack: 2 } },
    shield: { price: 14, rise: 10, blessing: { defence: 4 } },
    heart: { price: 14, rise: 10, blessing: { max_hp: 3 } }
  }.freeze
  # No potion is sold to a hero who carries this many. Those that are found are always kept.
  ENOUGH_POTIONS = 5
end
