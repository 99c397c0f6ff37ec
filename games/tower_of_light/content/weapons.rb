# Everything that can be held. Its dice count in the main hand alone; its bonuses count in any slot.
module Weapons
  DAMAGE_KINDS = [:swing, :thrust, :magic].freeze
  BONUSES = [:health, :mana, :strength, :intellect].freeze

  OF_ENEMIES = {
    mace: { swing: "1d6+1" },
    dagger: { thrust: "1d6+1" },
    blade_of_light: { thrust: "2d6+1", magic: "1d3+1" },
    sword_of_chaos: { thrust: "2d6+1", magic: "1d3+1" },
    staff: { swing: "2d6+2", magic: "1d6+1" },
    summoning_staff: { swing: "2d6+2", magic: "1d6+1" },
    hammer_of_wrath: { swing: "2d6+1", magic: "2d6+1" },
    ebon_blade: { swing: "2d6+2", magic: "2d6+2" },
    divine_hammer: { thrust: "2d6+4", magic: "2d6+2" },
    demon_claws: { swing: "2d6+4", magic: "2d6+2" },
    lightbringer: { swing: "1d6+2", thrust: "3d6+2", mana: 10, strength: 10, intellect: 10 },
    edge_of_chaos: { swing: "1d6+2", thrust: "3d6+2", mana: 10, strength: 10, intellect: 10 }
  }.freeze

  # A hero starts with one of these. Each has a bonus, so it is worth keeping in the off hand.
  STARTERS = {
    woodsmans_axe: { swing: "1d8+3", strength: 2, health: 4 },
    pilgrims_spear: { thrust: "1d6+4", health: 6 },
    old_sabre: { swing: "2d4+2", strength: 3, health: 3 },
    iron_flail: { swing: "2d6+2", health: 5 }
  }.freeze

  # One lies in a far corner of each floor, in this order. The scythe deals two kinds, and adds strength to each.
  RELICS = {
    saints_buckler: { swing: "1d3", health: 5 },
    gardeners_scythe: { swing: "1d8", thrust: "1d6" },
    book_of_arms: { swing: "1d3", health: 4, strength: 6, intellect: 2 },
    smiths_gauntlet: { swing: "1d6", strength: 12 },
    dawn_chalice: { swing: "1d3", health: 5, strength: 13 },
    fallen_star: { thrust: "1d6", health: 4, strength: 16 }
  }.freeze

  ALL = OF_ENEMIES.merge(STARTERS, RELICS).freeze
  DICE = ALL.transform_values do |weapon|
    weapon.slice(*DAMAGE_KINDS).transform_values { |notation| Wisp::Dice.new(notation) }
  end.freeze

  # @param name [Symbol]
  # @return [Hash{Symbol => Wisp::Dice}] for each kind of damage that it deals
  def self.dice(name) = DICE.fetch(name)

  # @param name [Symbol]
  # @param calling [Symbol, nil] the class of its bearer
  # @return [Hash{Symbol => Integer}] what it adds to its bearer
  def self.bonuses(name, calling = nil)
    factor = RELICS.key?(name) ? Tuning::RELIC_FACTORS.fetch(calling, 1) : 1
    ALL.fetch(name).slice(*BONUSES).transform_values { |amount| (amount * factor).round }
  end
end
