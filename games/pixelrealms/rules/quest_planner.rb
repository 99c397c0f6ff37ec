# Chooses where a realm's home and its quest's places lie, so that each can be walked to from the one before.
class QuestPlanner
  # Home must have a way to at least half of the cells in a ring this many steps away.
  OPEN_COUNTRY = 14
  # Each place lies about this many degrees further round home than the last.
  TURN = (25..50)
  # A place may lie this many steps from where it was wanted.
  SLACK = 7
  # A leg may be this many times as long as the crow flies.
  LONGEST_DETOUR = 1.9
  # When water is in the way, these turns are tried instead.
  SWERVES = [0, 15, -15, 30, -30, 45, -45, 65, -65, 90, -90].freeze
  # A landmark keeps this many cells from the edge of its screen.
  INSET = 2

  # @param terrain [Terrain]
  # @param cell [Array<Integer>]
  # @return [Boolean] whether a landmark would stand well there
  def self.roomy?(terrain, cell)
    cell.all? { |part| (part % Cells::ACROSS).between?(INSET, Cells::ACROSS - 1 - INSET) } &&
      Cells.around(cell).all? { |each| terrain.walkable?(each) }
  end

  # @param terrain [Terrain]
  def initialize(terrain)
    @terrain = terrain
    @random = Random.new(Seed.number(terrain.seed))
  end

  # A screen with no good home, or from which the quest cannot be laid out, is passed over for the next to the east.
  # @return [Hash{Symbol => Array<Integer>}] the cells of :home, a :wizard near it, and the quest's places
  def plan
    column = 0
    column += 1 until (sites = plan_from([column, 0]))
    sites
  end

  private

  def plan_from(place)
    middle = Cells.sum(Cells.corner_of(place), Terrain::MIDDLE)
    home = nearest(middle) { |cell| Cells.around(cell).all? { |each| @terrain.ground_at(each) == :land } }
    return unless home

    steps = Region.new(@terrain, [home], margin: 1).steps_from(home)
    wizard = open?(home, steps) && nearest(middle) { |cell| Cells.gap(cell, home) >= 5 && steps.call(cell) }
    quest = wizard && lay_quest(home)
    { home: home, wizard: wizard, **quest } if quest
  end

  def open?(home, steps)
    ring = Cells.around(home, OPEN_COUNTRY).select { |cell| Cells.gap(cell, home) == OPEN_COUNTRY }
    ring.count(&steps) * 2 >= ring.size
  end

  def lay_quest(home)
    bearing = @random.rand(360)
    way_round = [-1, 1].sample(random: @random)
    last = home
    Landmarks::QUEST.transform_values do |distance|
      last = next_site(home, last, bearing, distance)
      return nil unless last

      bearing = Vec2.from(Cells.difference(last, home)).angle + (@random.rand(TURN) * way_round)
      last
    end
  end

  def next_site(home, last, bearing, distance)
    SWERVES.each do |swerve|
      wanted = (Vec2.from_angle(bearing + swerve, distance) + home).to_a.map(&:round)
      steps = Region.new(@terrain, [last, wanted], margin: 1).steps_from(last)
      longest = Cells.distance(last, wanted) * LONGEST_DETOUR
      site = nearest(wanted) { |cell| steps.call(cell)&.between?(0, longest) }
      return site if site
    end
    nil
  end

  def nearest(wanted)
    @offsets ||= Cells.around([0, 0], SLACK).sort_by { |x, y| [(x * x) + (y * y), x, y] }
    cells = @offsets.map { |offset| Cells.sum(wanted, offset) }
    cells.find { |cell| yield(cell) && QuestPlanner.roomy?(@terrain, cell) }
  end
end
