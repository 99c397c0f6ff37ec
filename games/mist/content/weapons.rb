# What the hero can fight with.
#
# reach, arc: how far a blow goes, and how many degrees wide it is
# delay:      the seconds from the press to the blow; `seconds` is the whole swing
# shove:      the knockback, in pixels a second for a foe of mass 1
# trail:      the Flourish that shows it, so far `ahead` of the hero
# fuel:       a weapon with this throws embers, and each takes so much from the torch
WEAPONS = {
  sword: { damage: 2, reach: 28, arc: 150, delay: 0.05, seconds: 0.34, shove: 170, trail: :slash, ahead: 11 },
  spear: { damage: 3, reach: 48, arc: 36, delay: 0.1, seconds: 0.52, shove: 110, trail: :thrust, ahead: 28 },
  hammer: { damage: 5, reach: 34, arc: 360, delay: 0.3, seconds: 0.75, shove: 380, trail: :quake, ahead: 0 },
  firebrand: { damage: 3, reach: 150, fuel: 2, delay: 0.08, seconds: 0.48, shove: 120 }
}.freeze

# The first lies in the open, near the start. The others are locked in vaults.
FINDS = [:spear, :hammer, :firebrand].freeze
