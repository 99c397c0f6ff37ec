# The points of interest. Each gives its `coins` on discovery, and a potion with the chance in `potion`.
module Landmarks
  # `weight` is how often one turns up, `blessing` raises the hero's figures, and a `foe` offers a fight for a `prize`.
  KINDS = {
    home: { coins: 0..0, potion: 0.0, heals: true },
    campfire: { weight: 5, coins: 1..3, potion: 0.1, heals: true },
    wizard: { weight: 5, coins: 2..5, potion: 0.2, trades: true },
    knight: { weight: 3, coins: 3..6, potion: 0.2, foe: :knight, prize: { attack: 2 } },
    ruins: { weight: 3, coins: 9..16, potion: 0.3 },
    cottage: { weight: 2, coins: 2..4, potion: 1.0 },
    stones: { weight: 2, coins: 1..3, potion: 0.1, blessing: { defence: 2 } },
    spring: { weight: 2, coins: 1..3, potion: 0.1, blessing: { max_hp: 1 } },
    windmill: { weight: 2, coins: 3..6, potion: 0.2, view: 2 },
    leaf_shrine: { coins: 5..9, potion: 1.0, foe: :treant, level: 2, gem: :leaf, prize: { max_hp: 4 } },
    tide_shrine: { coins: 5..9, potion: 1.0, foe: :serpent, level: 4, gem: :tide, prize: { defence: 6 } },
    ember_shrine: { coins: 5..9, potion: 1.0, foe: :golem, level: 6, gem: :ember, prize: { attack: 4 } },
    castle: { coins: 5..9, potion: 1.0, foe: :dragon, level: 8, prize: {} }
  }.freeze

  # A kind appears here as often as its weight says.
  COMMON = KINDS.flat_map { |kind, facts| [kind] * facts.fetch(:weight, 0) }.freeze
  CHALLENGERS = KINDS.values.filter_map { |facts| facts[:foe] }.freeze
  PER_SCREEN = (1..3)

  # The quest's places in their order, and about how many steps from home each lies.
  QUEST = { leaf_shrine: 38, tide_shrine: 68, ember_shrine: 98, castle: 128 }.freeze
  GEMS = [:leaf, :tide, :ember].freeze
end
