# The surface of one world: flat-topped hexes that join east to west. It never changes; `with` gives a changed copy.
class Planet
  # Twice a hex's 128×111 pixels, since a HexGrid wants an even height.
  DOUBLE_HEX = [256, 222].freeze

  # `world` is a key of Worlds::ALL, and `seed` is for its looks. `gravity` is :low, :normal or :high, and `atmosphere`
  # is :breathable, :airless or :hostile.
  FACTS = { id: nil, world: nil, seed: 0, gravity: :normal, atmosphere: :breathable }.freeze

  attr_reader(*FACTS.keys)

  # @param data [Hash{Symbol => Object}] as `to_h` gives
  # @return [Planet]
  def self.from(data)
    hexes = HexGrid.new(Grid.new(data[:tiles]), wrap: true, size: DOUBLE_HEX)
    new(FACTS.merge(data.except(:tiles)), hexes, data[:tiles].flatten.uniq)
  end

  # @param facts [Hash{Symbol => Object}] each of FACTS
  # @param hexes [HexGrid] of tiles' codes
  # @param codes [Array<Integer>] all that occur in it
  def initialize(facts, hexes, codes)
    @facts = facts
    @id, @world, @seed, @gravity, @atmosphere = facts.values_at(*FACTS.keys)
    @hexes = hexes
    @codes = codes.each { |code| Tile[code] }
    @width = hexes.width
    @weights = {}
    freeze
  end

  # @return [Integer]
  attr_reader :width

  # @return [Integer]
  def height = @hexes.height

  # @param cell [Array(Integer, Integer)]
  # @return [Tile]
  def [](cell) = Tile[@hexes[cell[0], cell[1]]]

  # @param cell [Object]
  # @return [Boolean] whether it is one of this planet's cells, written the usual way
  def cell?(cell)
    cell.is_a?(Array) && cell.size == 2 && cell.all?(Integer) && cell[0].between?(0, width - 1) &&
      cell[1].between?(0, height - 1)
  end

  # @param cell [Array(Integer, Integer)]
  # @return [Integer] a quicker key for a hash than the cell is
  def key(cell) = (cell[1] * @width) + cell[0]

  # @param cell [Array(Integer, Integer)]
  # @return [Array<Array(Integer, Integer)>]
  def neighbors(cell) = @hexes.neighbors(cell)

  # @param cell [Array(Integer, Integer)]
  # @param side [Integer] from 0 to 5, clockwise from the north
  # @return [Array(Integer, Integer), nil] nil beyond a pole
  def neighbor(cell, side) = @hexes.neighbor(cell, side)

  # @param from [Array(Integer, Integer)]
  # @param to [Array(Integer, Integer)]
  # @return [Integer] in hexes, the short way round
  def distance(from, to) = @hexes.distance(from, to)

  # @param cell [Array(Integer, Integer)]
  # @return [Boolean] whether ships can be launched from it
  def coast?(cell) = neighbors(cell).any? { |other| self[other].water? }

  # @param kind [UnitType]
  # @return [Integer] the movement points that it has in a turn here
  def full_moves(kind) = kind.moves - (gravity == :high && kind.movement == :foot ? Tuning::HEAVY_GOING : 0)

  # @param kind [UnitType]
  # @return [Boolean] false if it needs air, to breathe or to fly in, and there is none
  def supports?(kind) = atmosphere != :airless || (kind.lungs != :bare && kind.domain != :air)

  # @param kind [UnitType]
  # @return [Boolean] whether the air here eats at it
  def corrodes?(kind) = atmosphere == :hostile && kind.lungs != :sealed

  # @param from [Array(Integer, Integer)]
  # @param to [Array(Integer, Integer)]
  # @param movements [Array<Symbol>] of those who go together
  # @param blocked [Array<Array(Integer, Integer)>]
  # @return [Wisp::Path, nil] the quickest way
  def path(from, to, movements, blocked = nil) = @hexes.path(from, to, costs: weights(movements), blocked: blocked)

  # @param from [Array(Integer, Integer)]
  # @param budget [Integer] movement points
  # @param movements [Array<Symbol>]
  # @param blocked [Array<Array(Integer, Integer)>]
  # @return [Hash{Array(Integer, Integer) => Numeric}] the cells within the budget, and the cost of each
  def reach(from, budget, movements, blocked = nil)
    @hexes.reach(from, budget, costs: weights(movements), blocked: blocked)
  end

  # The weight of every edge of the map, for units that go together: that of the slowest, by the code entered.
  # @param movements [Array<Symbol>]
  # @return [Hash{Integer => Integer, nil}]
  def weights(movements)
    @weights[movements.sort.join] ||= @codes.to_h do |code|
      costs = movements.map { |movement| Tile[code].cost(movement) }
      [code, costs.all? ? costs.max : nil]
    end.freeze
  end

  # @param cell [Array(Integer, Integer)]
  # @param code [Integer]
  # @return [Planet]
  def with(cell, code)
    hexes = to_hexes
    hexes[cell[0], cell[1]] = code
    Planet.new(@facts, hexes, @codes | [code])
  end

  # @return [HexGrid] a copy of the codes
  def to_hexes = @hexes.dup

  # @return [HexGrid] of the same shape, full of zeros
  def blank_hexes = HexGrid.new(width, height, wrap: true, size: DOUBLE_HEX)

  # @return [Hash{Symbol => Object}]
  def to_h = { **@facts, tiles: @hexes.to_grid.to_a }
end
