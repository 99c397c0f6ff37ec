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
  spider: { health: 7, damage: 2, speed: 78, solver: :tremaux, sense: :sound, range: 32,
            wind_up: 0.55, strike: 0.22, rest: 0.8, mass: 1.5, poise: true, gems: 2,
            frame: [32, 32], feet: 9, radius: 7, shadow: 1, glow: "#b5cf78" },
  bat: { health: 2, damage: 1, speed: 96, solver: :greedy, sense: :sound, range: 64,
         wind_up: 0.45, strike: 0.42, rest: 0.5, mass: 0.6, poise: false, gems: 0,
         frame: [32, 32], feet: 16, radius: 5, shadow: 0, glow: "#ffcc4d" },
  warden: { health: 48, damage: 3, speed: 40, solver: :dijkstra, sense: :sight, range: 46,
            wind_up: 0.85, strike: 0.5, rest: 0.7, mass: 12, poise: true, gems: 6,
            frame: [64, 64], feet: 24, radius: 11, shadow: 2, glow: "#ff6a30" }
}.freeze

# The maze's foes are dealt from this list in turn.
WANDERERS = [:hound, :wraith, :bat, :spider, :hound, :bat, :wraith].freeze

# What the player may give to every foe, in place of its own.
SOLVERS = [:a_star, :dijkstra, :bfs, :greedy, :dfs, :tremaux, :wall_follower, :dead_end_fill].freeze
