# The towers. Those with an `attack` take a gem, and the others help in their own way.
TOWERS = {
  shooting: { cost: 100, attack: :shot, damage: 1, cooldown: 2, range: 100 },
  circular: { cost: 130, attack: :pulse, damage: 0.6, cooldown: 2.2, range: 75 },
  line: { cost: 150, attack: :beam, damage: 0.8, cooldown: 3, range: 150, width: 36 },
  chain: { cost: 150, attack: :arc, damage: 0.75, cooldown: 2.5, range: 95, jumps: 3, leap: 70, fade: 0.7 },
  market: { cost: 120, income: 20, limit: 1 },
  belfry: { cost: 130, range: 90, haste: 0.25 }
}.freeze
