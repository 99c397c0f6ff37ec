# A map and the rounds that are fought on it. MissionFile reads one.
class Mission
  # Creeps that come one after another, `gap` seconds apart.
  Wave = Struct.new(:creeps, :gap)

  # The waves of one combat phase. `toughness` multiplies the HP of their creeps.
  Round = Struct.new(:toughness, :waves) do
    # @return [Array<Symbol>]
    def creeps = waves.flat_map(&:creeps)

    # @return [Boolean]
    def undead? = creeps.any? { |kind| CREEPS[kind][:undead] }
  end

  LANDS = [:meadow, :autumn, :marsh, :snow, :desert, :volcano].freeze
  # The cells that the cave and the keep cover, counted from their doors.
  GATE_CELLS = [[-1, -1], [0, -1], [1, -1], [-1, 0], [1, 0]].freeze

  attr_reader :id, :land, :gold, :gems, :road, :rounds

  # @param cell [Array(Integer, Integer)]
  # @return [Array(Float, Float)] its middle, in pixels
  def self.center(cell) = cell.map { |index| (index + 0.5) * Tuning::CELL }

  # @param id [String] its file's name, without the ending
  # @param facts [Hash{String => Object}] the lines at the top of its file
  # @param grounds [Array<Array<Symbol>>] row by row
  # @param road [Road]
  # @param rounds [Array<Round>]
  def initialize(id, facts:, grounds:, road:, rounds:)
    @id = id
    @facts = facts
    @land = facts.fetch("land", :meadow)
    @gold = facts.fetch("gold", Tuning::STARTING_GOLD)
    @gems = facts.fetch("gems", [])
    @grounds = grounds
    @road = road
    @rounds = rounds
    [road.cells.first, road.cells.last].each { |door| cover_gate(*door) }
  end

  # @param fact [String] "name" or "story"
  # @param language [Symbol]
  # @return [String]
  def words(fact, language) = @facts["#{fact}.#{language}"] || @facts.fetch(fact, "")

  # @param cell [Array(Integer, Integer)]
  # @return [Symbol, nil] :grass, :rune, :tree, :rock, :water, :road or :gate; nil off the map
  def ground(cell)
    column, row = cell
    @grounds[row][column] if column.between?(0, Tuning::COLUMNS - 1) && row.between?(0, Tuning::ROWS - 1)
  end

  # @param grounds [Array<Symbol>]
  # @return [Array<Array(Integer, Integer)>] the cells of these kinds, in reading order
  def cells(*grounds)
    @grounds.each_with_index.flat_map do |kinds, row|
      kinds.each_index.filter_map { |column| [column, row] if grounds.include?(kinds[column]) }
    end
  end

  # @param rounds [Integer]
  # @return [Integer] in the first so many rounds; by default, in all
  def wave_count(rounds = @rounds.size) = @rounds.first(rounds).sum { |round| round.waves.size }

  # @param round [Integer] from 1
  # @return [Array<Symbol>] the kinds of creep that it is the first to bring. Nothing is new in the first round
  def newcomers(round) = round == 1 ? [] : @rounds[round - 1].creeps.uniq - @rounds.first(round - 1).flat_map(&:creeps)

  private

  def cover_gate(column, row)
    GATE_CELLS.each do |across, down|
      covered = ground([column + across, row + down])
      @grounds[row + down][column + across] = :gate if covered && covered != :road
    end
  end
end
