# A point of interest: a key of Landmarks::KINDS, and where it stands.
Landmark = Struct.new(:kind, :cell) do
  # @return [Hash{Symbol => Object}] its row of Landmarks::KINDS
  def facts = Landmarks::KINDS.fetch(kind)
end

# All that a seed decides: the terrain, the home campfire, the quest and every other landmark. It never changes.
class Realm
  # Landmarks keep this many steps apart.
  SPACING = 5
  # How many cells of a screen are tried for each.
  TRIES = 14

  attr_reader :terrain

  # Planning takes a moment, so the last realm is kept.
  # @param seed [String]
  # @return [Realm]
  def self.[](seed) = (@latest ||= Cache.new(1) { |each| new(each) })[seed]

  # @param seed [String]
  def initialize(seed)
    @terrain = Terrain.new(seed)
    @sites = QuestPlanner.new(@terrain).plan.to_h { |kind, cell| [kind, Landmark.new(kind, cell)] }
    @landmarks = Cache.new(1000) { |place| scatter(place) }
    @guides = Cache.new(1) { |goal| Guide.new(@terrain, stop_before(goal).cell, goal.cell) }
  end

  # @return [String]
  def seed = @terrain.seed

  # @return [Array<Integer>] the cell of the home campfire, where every run starts
  def home = site(:home).cell

  # @param kind [Symbol] :home, or a key of Landmarks::QUEST
  # @return [Landmark]
  def site(kind) = @sites.fetch(kind)

  # @param goal [Landmark] one of the quest's places
  # @return [Guide]
  def guide_to(goal) = @guides[goal]

  # @param place [Array<Integer>]
  # @return [Array<Landmark>] those of one screen
  def landmarks(place) = @landmarks[place]

  # Landmarks stand back from a screen's edge, so only the cell's own screen need be asked.
  # @param cell [Array<Integer>]
  # @return [Landmark, nil]
  def landmark_near(cell)
    landmarks(Cells.place_of(cell)).find { |landmark| Cells.gap(landmark.cell, cell) <= Tuning::DISCOVERY_REACH }
  end

  # @param cell [Array<Integer>]
  # @return [Integer] how strong the creatures are there
  def level_at(cell) = 1 + (Cells.distance(cell, home) / Tuning::STEPS_PER_LEVEL).floor

  private

  def stop_before(goal)
    stops = [:home, *Landmarks::QUEST.keys]
    site(stops[stops.index(goal.kind) - 1])
  end

  def scatter(place)
    random = Random.new(Seed.number(seed, *place))
    found = @sites.values.select { |site| Cells.place_of(site.cell) == place }
    kinds_for(found, random).each do |kind|
      cells = Array.new(TRIES) { any_cell(place, random) }
      cell = cells.find { |each| fits?(each, found) }
      found << Landmark.new(kind, cell) if cell
    end
    found
  end

  def any_cell(place, random)
    Cells.sum(Cells.corner_of(place), [random.rand(Cells::ACROSS), random.rand(Cells::ACROSS)])
  end

  # A guardian has a fire and a wizard for neighbours, so that the hero can get ready.
  def kinds_for(sites, random)
    return [] if sites.any? { |site| site.kind == :home }
    return [:campfire, :wizard] if sites.any?

    Array.new(random.rand(Landmarks::PER_SCREEN)) { Landmarks::COMMON.sample(random: random) }.uniq
  end

  def fits?(cell, others)
    others.none? { |other| Cells.gap(other.cell, cell) < SPACING } && QuestPlanner.roomy?(@terrain, cell)
  end
end
