# The graph of planets and lanes, as it is at one stage of the sun's swelling.
class Sky
  @known = {}

  # @param sun [Integer] the stage
  # @return [Sky]
  def self.[](sun) = @known[sun] ||= new(sun)

  # @param planet [Symbol]
  # @return [Boolean] whether life there is going to end, or has
  def self.doomed?(planet) = Sol::DOOMED.key?(planet)

  # @return [Array<Symbol>] the planets that the sun has not taken
  attr_reader :planets

  # @return [Hash{Array(Symbol, Symbol) => Integer}] the open lanes, with their costs
  attr_reader :lanes

  # @param sun [Integer]
  def initialize(sun)
    @sun = sun
    @planets = Sol::PLANETS.keys.reject { |id| Sol::ENGULFED.key?(id) && sun >= Sol::ENGULFED[id] }.freeze
    @lanes = Sol::LANES.select { |ends, _cost| (ends - @planets).empty? }.to_h do |ends, cost|
      [ends, sun >= Sol::SWELLING && (ends & Sol::FRIED).any? ? cost + 1 : cost]
    end.freeze
    @exits = @planets.to_h { |id| [id, {}] }
    @lanes.each { |(one, other), cost| @exits[one][other] = @exits[other][one] = cost }
    @ways = {}
    freeze
  end

  # @param planet [Symbol]
  # @return [Boolean] whether it is doomed, and the sun has not yet come to rest
  def evacuating?(planet) = Sky.doomed?(planet) && @sun < Regency::BEGINS

  # @param from [Symbol]
  # @param to [Object]
  # @return [Integer, nil] of the lane between them, if there is one
  def cost(from, to) = @exits.dig(from, to)

  # @param from [Symbol]
  # @param to [Symbol]
  # @return [Array<Symbol>, nil] the planets on the quickest way, without the first
  def way(from, to) = ways_from(from)[to]&.last

  # @param from [Symbol]
  # @param to [Symbol]
  # @return [Integer] the cost of the quickest way
  def distance(from, to) = ways_from(from).fetch(to).first

  # @param ships [Array<Unit>] in one orbit
  # @param way [Array<Symbol>]
  # @return [Array<Integer>] for each planet on it, how many turns from now they get there
  def turns(ships, way)
    left = ships.map(&:moves)
    turn = 0
    [ships.first.planet, *way].each_cons(2).map do |from, to|
      price = cost(from, to) || 0
      unless ships.zip(left).all? { |ship, moves| Voyage.can_pay?(ship.kind, moves, price) }
        turn += 1
        left = ships.map { |ship| ship.kind.moves }
      end
      left = left.map { |moves| moves - price }
      turn
    end
  end

  private

  # Dijkstra's search. It gives the cost and the way to every planet.
  def ways_from(start)
    @ways[start] ||= begin
      best = { start => [0, []] }
      waiting = [start]
      relax(waiting.delete(waiting.min_by { |id| best[id].first }), best, waiting) until waiting.empty?
      Plain.frozen(best)
    end
  end

  def relax(planet, best, waiting)
    spent, way = best[planet]
    @exits.fetch(planet, {}).each do |beyond, price|
      next if best.key?(beyond) && best[beyond].first <= spent + price

      best[beyond] = [spent + price, way + [beyond]]
      waiting << beyond
    end
  end
end
