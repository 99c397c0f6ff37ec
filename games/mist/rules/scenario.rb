# A map of the player's own making, with what stands on it and its rules. ScenarioFile reads and writes one.
class Scenario
  # The sides of a plan, in squares.
  WIDTHS = 5..31
  HEIGHTS = 5..25
  NAME_LETTERS = 24
  SPEECH_LETTERS = 120
  MOST_THINGS = 150
  MOST_DOORS = 6

  # There is always exactly one of each.
  ENDS = [:start, :exit].freeze
  PROPS = [:brazier, :spikes, :door, :crate].freeze
  ITEMS = [:oil, :potion, :gem, :key, :iron_key, *WEAPONS.keys].freeze
  KINDS = (ENDS + CREATURES.keys + PEOPLE + PROPS + LANDMARKS + ITEMS).freeze

  # What each rule may be, and what it is unless the scenario says otherwise.
  RULES = {
    hearts: 1..10, torch_seconds: 20..600, foe_speed: 50..150, potions: 0..Tuning::MOST_POTIONS, weapon: WEAPONS.keys,
    solver: [:own] + SOLVERS, scenery: REGIONS.keys, mist: [true, false]
  }.freeze
  USUAL_RULES = { hearts: 5, torch_seconds: 120, foe_speed: 100, potions: 1, weapon: :sword, solver: :own,
                  scenery: :ruins, mist: true }.freeze

  # @return [String]
  attr_accessor :name
  # @return [Grid]
  attr_reader :plan
  # @return [Hash{Array(Integer, Integer) => Symbol}] what stands on each square
  attr_reader :things
  # @return [Hash{Array(Integer, Integer) => String}] what the person on a square says
  attr_reader :speeches
  # @return [Hash{Symbol => Object}]
  attr_reader :rules

  # @param name [String]
  # @return [Scenario] one empty room
  def self.blank(name)
    plan = Grid.new(15, 11, FloorPlan::ROCK)
    plan.fill(FloorPlan::FLOOR, [1, 1, 13, 9])
    new(name, plan, { [1, 9] => :start, [13, 1] => :exit })
  end

  # @param name [String]
  # @param plan [Grid]
  # @param things [Hash]
  # @param speeches [Hash]
  # @param rules [Hash]
  def initialize(name, plan, things, speeches: {}, rules: {})
    @name = name
    @plan = plan
    @things = things
    @speeches = speeches
    @rules = USUAL_RULES.merge(rules)
  end

  # @return [Scenario] one that shares nothing with this
  def copy = Scenario.new(name, Grid.new(plan.to_a), things.dup, speeches: speeches.dup, rules: rules)

  # @param other [Object]
  # @return [Boolean]
  def ==(other) = other.is_a?(Scenario) && parts == other.parts

  # @return [Array<Object>]
  def parts = [name, plan, things, speeches, rules]

  # @param kind [Symbol]
  # @return [Array<Array(Integer, Integer)>]
  def squares_of(kind) = things.keys.select { |square| things[square] == kind }

  # @return [Array<Array(Integer, Integer)>] the squares of the start and the exit
  def ends = ENDS.map { |kind| things.key(kind) }

  # @param square [Array(Integer, Integer)]
  # @return [Boolean] whether it is within the outer wall
  def inside?(square) = square.first.between?(1, plan.width - 2) && square.last.between?(1, plan.height - 2)

  # @return [Hash] its rules in the shape of a row of Tuning::DIFFICULTIES
  def difficulty
    { health: rules[:hearts] * 2, burn: Tuning::FULL_TORCH / rules[:torch_seconds], pace: rules[:foe_speed] / 100.0,
      potions: rules[:potions], score: 1 }
  end

  # Changes one square. Whatever is put on a wall takes the wall down.
  # @param square [Array(Integer, Integer)]
  # @param tool [Symbol] :wall, :floor, :erase, or one of KINDS
  # @param speech [String] for a person
  # @return [Symbol, nil] why not, if it was refused
  def paint(square, tool, speech = "")
    refusal = refusal(square, tool)
    return refusal if refusal

    plan[*square] = tool == :wall ? FloorPlan::ROCK : FloorPlan::FLOOR unless tool == :erase
    return if tool == :floor

    remove(square)
    remove(things.key(tool)) if ENDS.include?(tool)
    things[square] = tool if KINDS.include?(tool)
    speeches[square] = speech if PEOPLE.include?(tool) && !speech.empty?
    nil
  end

  # Takes other walls. What they bury is lost, and the start and the exit move to its corners if they must.
  # @param walls [Grid] a maze's, so that its corners are floor
  # @return [void]
  def rebuild(walls)
    ends.each { |square| remove(square) } if [walls.width, walls.height] != [plan.width, plan.height]
    @plan = walls
    things.keys.reject { |square| plan[*square] == FloorPlan::FLOOR }.each { |square| remove(square) }
    corners = [[1, plan.height - 2], [plan.width - 2, 1]]
    ENDS.zip(corners, corners.reverse).each do |kind, corner, other|
      paint(ends.include?(corner) ? other : corner, kind) unless things.key(kind)
    end
  end

  private

  def remove(square)
    things.delete(square)
    speeches.delete(square)
  end

  def refusal(square, tool)
    return :border unless inside?(square)
    return if tool == :floor || things[square] == tool
    return :occupied if ENDS.include?(things[square])
    return :many_doors if tool == :door && squares_of(:door).size >= MOST_DOORS

    :many_things if (KINDS - ENDS).include?(tool) && !things.key?(square) && things.size >= MOST_THINGS
  end
end
