# What the computer makes of one planet, from its own view and from what it remembers of garrisons.
class Survey
  Foe = Struct.new(:cell, :might, :defence, :neutral, :stack)

  # The might that it expects in a building that it has never scanned.
  GUESSES = { capitol: 45, factory: 10, fort: 8, mine: 0, ruin: 0 }.freeze
  # The share of a garrison that it still believes in, a turn later.
  FADING = 0.93
  # Cover helps armour only, so a defender's might grows by less than the cover does.
  COVER_WORTH = 0.003
  THREAT_RADIUS = 6

  attr_reader :view, :planet, :foes, :targets, :capitols, :hosts

  # @param view [View]
  # @param planet [Symbol]
  def initialize(view, planet)
    @view = view
    @id = planet
    @garrisons = {}
  end

  # @return [void]
  def begin_turn
    @garrisons.transform_values! { |might| might * FADING }
    @claims = Hash.new(0)
    look
  end

  # Takes in the board as it is now.
  # @return [void]
  def look
    @planet = view.planet(@id)
    ours, theirs = view.stacks(@id).partition { |stack| stack.owner == view.me }
    @foes = theirs.map { |stack| size_up(stack) }
    @hosts = ours.select { |stack| stack.size > Tuning::STACK_LIMIT / 4 }
    @holdings, @targets = view.buildings(@id).partition { |building| building.owner == view.me }
    @capitols = @holdings.select { |building| building.type == :capitol }
    @targets.each { |building| note_garrison(building) }
    @threats = {}
    @needs = {}
    @front = nil
  end

  # @param units [Array<Unit>]
  # @return [Array<Array(Integer, Integer)>] the hexes that those cannot pass
  def obstacles(units)
    full = @hosts.select { |stack| stack.size + units.size > Tuning::STACK_LIMIT }
    @foes.map(&:cell) + full.map(&:cell)
  end

  # @param cell [Array(Integer, Integer)]
  # @param radius [Integer]
  # @return [Float] the might of the rival houses that is seen near it
  def threat(cell, radius = THREAT_RADIUS)
    @threats[(planet.key(cell) * (THREAT_RADIUS + 1)) + radius] ||=
      @foes.sum { |foe| !foe.neutral && planet.distance(cell, foe.cell) <= radius ? foe.might : 0 }
  end

  # @param building [Building] another's
  # @return [Float] the might that stands in the way of taking it
  def resistance(building)
    @needs[building.id] ||= begin
      garrison = @garrisons.fetch(building.id) { GUESSES[building.type] }
      [garrison * protection(building.cell), threat(building.cell, 2) * 0.7].max
    end
  end

  # @param cell [Array(Integer, Integer)]
  # @return [Float] how many times stronger a defender is there
  def protection(cell) = 1 + (Battle.defences(view, @id, cell)[:cover] * COVER_WORTH)

  # @param building [Building]
  # @return [Float] the might that has been sent to it this turn
  def claimed(building) = @claims[building.id]

  # @param building [Building]
  # @param might [Float]
  # @return [void]
  def claim(building, might) = @claims[building.id] += might

  # @return [Array(Integer, Integer), nil] where armies gather: its own building that is nearest to a rival capitol
  def front
    @front ||= begin
      rivals = @targets.select { |building| building.type == :capitol }
      @holdings.min_by { |own| rivals.map { |rival| planet.distance(own.cell, rival.cell) }.min || 0 }&.cell
    end
  end

  # @return [Array(Integer, Integer), nil] where troops wait for ships, on a world that no rival is on
  def muster
    return unless view.sky && undisputed? && (@targets.empty? || @capitols.any?)

    (@holdings.find { |building| building.type == :factory } || @holdings.first)&.cell
  end

  # @return [Array<Array(Integer, Integer)>] resources that have no building yet
  def deposits
    @deposits ||= planet.weights([:wheel]).flat_map { |code, cost| cost ? lodes(code) : [] }
    @deposits.reject { |cell| view.building_at(@id, cell) }
  end

  private

  def undisputed? = @targets.all? { |building| building.owner == NEUTRAL } && @foes.all?(&:neutral)
  def lodes(code) = Tile[code].resource ? planet.to_hexes.cells(code) : []

  def size_up(stack)
    might = stack.might
    Foe.new(stack.cell, might, might * protection(stack.cell), stack.owner == NEUTRAL, stack)
  end

  def note_garrison(building)
    @garrisons[building.id] = view.stack_at(@id, building.cell)&.might || 0 if view.scans?(@id, building.cell)
  end
end
