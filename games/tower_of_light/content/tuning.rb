# The numbers that decide how hard the climb is. README.md has the win rates that they give.
module Tuning
  FLOORS = 6
  SIGHT = 6

  BEACONS = 3
  BEACON_SPACING = 10
  BEACON_EXPERIENCE = 100
  ENEMIES_PER_BEACON = 2
  POWER_PER_BEACON = 0.25

  # Floor by floor: the enemies before any beacon, and the turns until a slain one is replaced.
  FIRST_ENEMIES = [2, 2, 3, 4, 6, 8].freeze
  RESPAWN_TURNS = [30, 36, 32, 28, 26, 24].freeze
  # The level that a careful hero has by each floor's second beacon.
  ADVISED_LEVELS = [2, 2, 3, 4, 4, 5].freeze
  # The fewest steps from the hero at which one appears.
  SPAWN_DISTANCE = 14
  # An enemy runs for so many turns after it last saw the hero. Otherwise it steps every other turn.
  ALERT_TURNS = 3
  # A running enemy stops for breath once in so many steps, so the hero can get away, but not for long.
  STAMINA = 8

  REST_PERCENT = 5
  POTION_PERCENT = 60
  # Of each kind. Any more stay on the ground.
  MOST_POTIONS = 4
  # The chance that a slain enemy leaves each potion.
  DROP_CHANCES = { health: 0.3, mana: 0.15 }.freeze
  # A spell costs this share of the damage that it deals.
  SPELL_COST = 0.55
  # Intellect adds to most weapons as strength does, so relics give more to the classes that have less of it.
  RELIC_FACTORS = { knight: 2, paladin: 1.25, mage: 1 }.freeze
end
