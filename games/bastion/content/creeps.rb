# The creeps, as they are at a toughness of 1. A mission's later rounds multiply their HP.
#
#   undead:    only a gem with Divinity hurts it     armoured: hits do half their damage
#   heals:     the share of their HP that it gives back to those around it, with each pulse
#   splits:    what it falls apart into              summons:  what it calls up, with each pulse
#   steadfast: it cannot be frozen or thrown back, and no blow slays it outright
CREEPS = {
  basic: { hp: 2, speed: 35, gold: 10 },
  quick: { hp: 1.5, speed: 70, gold: 6 },
  bulky: { hp: 10, speed: 24, gold: 22, giant: true },
  undead: { hp: 5, speed: 40, gold: 12, undead: true },
  beetle: { hp: 4, speed: 30, gold: 13, armoured: true },
  shaman: { hp: 4, speed: 33, gold: 16, heals: 0.15, reach: 70, pulse: 2.5 },
  slime: { hp: 3, speed: 30, gold: 6, splits: [:droplet] * 3 },
  droplet: { hp: 0.8, speed: 46, gold: 1 },
  warlord: { hp: 30, speed: 20, gold: 100, boss: true, giant: true, steadfast: true, armoured: true },
  lich: { hp: 30, speed: 22, gold: 120, boss: true, giant: true, steadfast: true, undead: true, summons: :wight,
          pulse: 9 },
  wight: { hp: 1.5, speed: 40, gold: 0, undead: true },
  queen: { hp: 40, speed: 20, gold: 100, boss: true, giant: true, steadfast: true, splits: [:slime] * 4 }
}.freeze
