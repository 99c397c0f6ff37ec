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

  # What each body circles, how far out, its angle at the start, and how far it goes in a turn.
  # The gas giants are here too, but have no surface and no lanes.
  Orbit = Struct.new(:around, :radius, :start, :pace)
  # Angles are whole numbers, with this many to a degree.
  PER_DEGREE = 10
  ORBITS = {
    mercury: [:sun, 108, 2150, 240], venus: [:sun, 172, 1100, 140], earth: [:sun, 330, 380, 15],
    moon: [:earth, 92, 3300, 120], mars: [:sun, 450, 2820, 12], ceres: [:sun, 540, 3560, 9],
    jupiter: [:sun, 880, 3370, 5], io: [:jupiter, 140, 2300, 80], europa: [:jupiter, 158, 3200, 80],
    ganymede: [:jupiter, 176, 1400, 80], callisto: [:jupiter, 194, 500, 80],
    saturn: [:sun, 930, 190, 4], enceladus: [:saturn, 130, 3400, 70], titan: [:saturn, 156, 1700, 70],
    neptune: [:sun, 1290, 3520, 3], triton: [:neptune, 96, 1300, 90], pluto: [:sun, 1390, 170, 2]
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
  # Once the sun has swollen, the lanes that touch these cost a point more, for their beacons are burnt out.
  FRIED = [:mercury, :venus].freeze
  SWELLING = 2
end
