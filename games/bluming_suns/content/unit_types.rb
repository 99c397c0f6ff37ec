# A kind of unit. Each weapon fires in one phase of a battle, and is its accuracy and its strength.
class UnitType
  DOMAINS = { naval: :sea, air: :air, space: :space }.freeze
  # The accuracy, strength, agility and armour of the foe that might is measured against.
  TYPICAL = 5.0
  # `sold` is :always, :space (only in the scenario) or :never. `lands` and `launches` say where it can, away from a
  # port. `lungs` is :bare (needs air), :suited (hurt by hostile air) or :sealed. `pods` are what its racks come with.
  TRAITS = { sold: :always, role: nil, hold: 0, pods: [].freeze, lands: nil, launches: nil, lungs: :sealed }.freeze

  TRAITS.each_key { |name| define_method(name) { @traits[name] } }

  attr_reader :name, :cost, :turns, :movement, :moves, :armour, :agility, :scan, :spot, :stealth, :weapons, :domain,
              :might

  # @param name [Symbol]
  # @param build [Array(Integer, Integer)] credits and turns
  # @param move [Array(Symbol, Integer)] how it moves, and its movement points
  # @param guard [Array(Integer, Integer)] armour and agility
  # @param sense [Array(Integer, Integer, Integer)] Scan Distance, Spot and Stealth
  # @param traits [Hash{Symbol => Object}] where it differs from TRAITS
  # @param weapons [Hash{Symbol => Array(Integer, Integer)}]
  def initialize(name, build:, move:, guard:, sense: [2, 1, 1], traits: {}, **weapons)
    @name = name
    @cost, @turns = build
    @movement, @moves = move
    @armour, @agility = guard
    @scan, @spot, @stealth = sense
    @traits = Plain.frozen(TRAITS.merge(traits))
    @weapons = Plain.frozen(weapons)
    @domain = DOMAINS.fetch(@movement, :ground)
    @might = (Math.sqrt(firepower * toughness) * 10).round
    freeze
  end

  ALL = {} # rubocop:disable Style/MutableConstant -- filled below, and frozen after the space types

  # @param name [Symbol]
  # @return [UnitType]
  def self.[](name) = ALL.fetch(name)

  # @return [Boolean] whether it can take a lane
  def ship? = domain == :space && moves > 0

  # @return [Boolean] whether a ship can carry it
  def passenger? = domain == :ground

  # @return [Boolean] whether it takes the buildings that it enters
  def captures? = domain == :ground && role != :pod && role != :refugee

  private

  def share(value) = value / (value + TYPICAL)
  def toughness = 1 / ((1 - share(@agility)) * (1 - share(@armour)))

  def firepower
    @weapons.sum { |phase, (accuracy, strength)| share(accuracy) * share(strength) * (phase == :air ? 0.2 : 1) }
  end
end

bare = { lungs: :bare }
suited = { lungs: :suited }
{
  militia: { build: [6, 1], move: [:foot, 6], guard: [2, 3], air: [1, 1], direct: [3, 2], close: [3, 2],
             traits: bare },
  legion: { build: [12, 1], move: [:foot, 6], guard: [4, 4], air: [2, 2], direct: [4, 3], close: [5, 4],
            traits: suited },
  ranger: { build: [16, 1], move: [:foot, 8], guard: [3, 6], sense: [3, 2, 2], air: [2, 2], direct: [7, 4],
            close: [4, 3], traits: bare },
  engineer: { build: [14, 1], move: [:wheel, 8], guard: [2, 2], close: [2, 2], traits: suited },
  scout: { build: [12, 1], move: [:wheel, 12], guard: [3, 6], sense: [4, 2, 1], air: [2, 2], direct: [4, 3],
           traits: suited },
  tank: { build: [26, 2], move: [:tread, 10], guard: [10, 3], air: [1, 2], direct: [7, 9], close: [5, 6] },
  artillery: { build: [22, 2], move: [:wheel, 8], guard: [4, 2], indirect: [9, 16], traits: suited },
  flak: { build: [18, 1], move: [:tread, 8], guard: [5, 3], sense: [3, 2, 1], air: [9, 8], direct: [3, 3] },
  skimmer: { build: [28, 2], move: [:hover, 12], guard: [6, 7], air: [2, 2], direct: [7, 8], close: [3, 3] },
  colossus: { build: [60, 3], move: [:foot, 8], guard: [20, 2], sense: [3, 1, 1], indirect: [5, 8], air: [3, 4],
              direct: [7, 12], close: [7, 14] },
  fighter: { build: [30, 2], move: [:air, 18], guard: [3, 8], sense: [4, 2, 1], air: [9, 7], direct: [3, 3] },
  bomber: { build: [38, 3], move: [:air, 14], guard: [5, 4], sense: [3, 1, 1], indirect: [7, 12], air: [2, 2] },
  aerostat: { build: [20, 2], move: [:air, 10], guard: [3, 2], sense: [6, 3, 1], air: [3, 3] },
  frigate: { build: [26, 2], move: [:naval, 14], guard: [7, 4], sense: [4, 3, 1], air: [5, 5], direct: [5, 6],
             close: [5, 7] },
  dreadnought: { build: [55, 3], move: [:naval, 10], guard: [18, 1], sense: [3, 1, 1], indirect: [8, 15], air: [4, 4],
                 direct: [6, 10] },
  submarine: { build: [28, 2], move: [:naval, 10], guard: [4, 7], sense: [2, 2, 3], close: [9, 16] },
  turret: { build: [20, 2], move: [:fixed, 0], guard: [12, 1], sense: [3, 2, 1], air: [4, 4], direct: [7, 8],
            close: [5, 5] }
}.each { |name, figures| UnitType::ALL[name] = UnitType.new(name, **figures) }
