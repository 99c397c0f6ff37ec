# The solar system in 5200 AD: its bodies, how they move, and the lanes between them.
module Sol
  SMALL = [20, 12].freeze
  MEDIUM = [24, 14].freeze
  LARGE = [28, 16].freeze

  # Each has a surface: a key of Worlds::ALL, a size, and its gravity and atmosphere.
  PLANETS = {
    mercury: [:airless, SMALL, :low, :airless], venus: [:venus, LARGE, :high, :breathable],
    earth: [:terran, LARGE, :high, :breathable], moon: [:airless, SMALL, :low, :airless],
    mars: [:mars, MEDIUM, :normal, :breathable], ceres: [:airless, SMALL, :low, :airless],
    io: [:io, SMALL, :normal, :hostile], europa: [:triton, SMALL, :low, :airless],
    ganymede: [:terraformed, MEDIUM, :normal, :breathable], callisto: [:terraformed, MEDIUM, :normal, :breathable],
    titan: [:titan, MEDIUM, :normal, :breathable], enceladus: [:airless, SMALL, :low, :airless],
    triton: [:triton, SMALL, :low, :hostile], pluto: [:pluto, SMALL, :low, :airless]
  }.freeze

  # What each body circles, how far out, its angle at the start, and the degrees that it goes in a turn.
  # The gas giants are here too, but have no surface and no lanes.
  Orbit = Struct.new(:around, :radius, :start, :pace)
  ORBITS = {
    mercury: [:sun, 105, 215, 24], venus: [:sun, 175, 130, 14], earth: [:sun, 285, 42, 5], moon: [:earth, 78, 320, 20],
    mars: [:sun, 400, 278, 3], ceres: [:sun, 490, 352, 2],
    jupiter: [:sun, 790, 326, 1], io: [:jupiter, 86, 215, 16], europa: [:jupiter, 122, 35, 12],
    ganymede: [:jupiter, 160, 135, 8], callisto: [:jupiter, 198, 325, 8],
    saturn: [:sun, 880, 17, 1], enceladus: [:saturn, 104, 340, 10], titan: [:saturn, 146, 160, 10],
    neptune: [:sun, 1190, 356, 1], triton: [:neptune, 76, 130, 12], pluto: [:sun, 1340, 16, 1]
  }.transform_values { |figures| Orbit.new(*figures).freeze }.freeze

  # The movement points that each takes, either way.
  LANES = {
    [:mercury, :venus] => 2, [:venus, :earth] => 2, [:earth, :moon] => 1, [:earth, :mars] => 3, [:moon, :ceres] => 1,
    [:mars, :ceres] => 2, [:mars, :io] => 2, [:ceres, :ganymede] => 2, [:ceres, :callisto] => 2, [:ceres, :titan] => 2,
    [:io, :ganymede] => 1, [:io, :europa] => 1, [:europa, :callisto] => 1, [:europa, :enceladus] => 2,
    [:titan, :enceladus] => 1, [:callisto, :triton] => 3, [:enceladus, :triton] => 2, [:titan, :pluto] => 4,
    [:triton, :pluto] => 2
  }.freeze

  HOMES = [:mars, :ganymede, :callisto, :titan].freeze
  # The turn on which the sun takes each, and on which it ends life on each.
  ENGULFED = { mercury: 2, venus: 3 }.freeze
  DOOMED = { **ENGULFED, earth: 5 }.freeze
  # From the turn that the sun first swells, the lanes that touch these cost double, for their beacons are burnt out.
  FRIED = [:mercury, :venus].freeze
  SWELLING = 2
end
