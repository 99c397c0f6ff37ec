# Works out whether a scenario can be won: the exit, a key if it has any, and every Warden must be within reach.
# An iron key opens one door, so it tries the doors in every order.
class Survey
  # @return [Symbol, nil] what is out of reach: :exit, :key or :warden
  attr_reader :trouble
  # @return [Array<Array(Integer, Integer)>] where that is
  attr_reader :squares

  # @param scenario [Scenario]
  def initialize(scenario)
    @scenario = scenario
    @doors = scenario.squares_of(:door)
    @iron_keys = scenario.squares_of(:iron_key)
    @tried = {}
    @trouble, @squares = try([]).first || [nil, []]
  end

  private

  # Gives the shortest list of troubles that is left, once these doors and perhaps others are open.
  def try(opened)
    @tried[opened] ||= begin
      walks = walks_with(opened)
      spare_key = @iron_keys.count { |square| walks.distance(square) } > opened.size
      doors = spare_key ? (@doors - opened).select { |door| beside?(walks, door) } : []
      [troubles(walks), *doors.map { |door| try((opened + [door]).sort) }].min_by(&:size)
    end
  end

  def walks_with(opened)
    plan = Grid.new(@scenario.plan.to_a)
    (@doors - opened).each { |door| plan[*door] = FloorPlan::ROCK }
    plan.flow([@scenario.ends.first])
  end

  def beside?(walks, door)
    x, y = door
    [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]].any? { |square| walks.distance(square) }
  end

  def troubles(walks)
    [:exit, :key, :warden].filter_map do |kind|
      all = @scenario.squares_of(kind)
      lost = all.reject { |square| walks.distance(square) }
      [kind, lost] if lost.any? && (kind != :key || lost == all)
    end
  end
end
