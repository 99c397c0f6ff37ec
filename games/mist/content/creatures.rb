# Everything that hunts the hero.
#
# solver:  how it finds its way, one of Grid.algorithms
# sense:   :sight notices the torch, and :sound notices footsteps and blows
# range:   how near it comes before it attacks
# wind_up, strike, rest: the seconds of warning, of the blow, and of the opening that follows
# poise:   if true, a hit does not interrupt it
CREATURES = {
  hound: { health: 5, damage: 1, speed: 66, solver: :a_star, sense: :sight, range: 48,
           wind_up: 0.5, strike: 0.32, rest: 0.6, mass: 1, poise: false, gems: 1,
           frame: [40, 32], feet: 11, radius: 7, shadow: 1, glow: "#ff4530" },
  wraith: { health: 4, damage: 1, speed: 42, solver: :bfs, sense: :sight, range: 110,
            wind_up: 0.75, strike: 0.4, rest: 1.1, mass: 0.8, poise: false, gems: 1,
            frame: [32, 32], feet: 17, radius: 6, shadow: 0, glow: "#41bcba" },
  warden: { health: 36, damage: 3, speed: 40, solver: :dijkstra, sense: :sight, range: 46,
            wind_up: 0.85, strike: 0.5, rest: 0.7, mass: 12, poise: true, gems: 6,
            frame: [64, 64], feet: 24, radius: 11, shadow: 2, glow: "#ff6a30" }
}.freeze

# The maze's foes are dealt from this list in turn.
WANDERERS = [:hound, :wraith, :hound].freeze
