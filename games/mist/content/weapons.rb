# What the hero can fight with.
#
# reach, arc: how far a blow goes, and how many degrees wide it is
# delay:      the seconds from the press to the blow; `seconds` is the whole swing
# shove:      the knockback, in pixels a second for a foe of mass 1
WEAPONS = {
  sword: { damage: 2, reach: 28, arc: 150, delay: 0.05, seconds: 0.34, shove: 170 }
}.freeze
