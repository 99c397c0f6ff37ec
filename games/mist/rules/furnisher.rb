# Decides what stands where in a labyrinth. The same seed gives the same things in the same places.
class Furnisher
  # No foe starts within so many squares of walking from the hero.
  SAFE_WALK = 7
  CORNERS = [[-15, -14], [15, -14], [-15, 16], [15, 16]].freeze
  # So many for each cell of the maze.
  SHARES = { brazier: 0.1, crate: 0.2, gem: 0.12, potion: 0.025, spikes: 0.06 }.freeze
  GATE_OFFSET = [0, -22].freeze
  GATE_BRAZIERS = [[-40, -14], [40, -14]].freeze
  HOARD = [[-9, 4], [9, 4], [0, -7]].freeze

  # @return [Array<Thing>]
  attr_reader :things

  # @param labyrinth [Labyrinth]
  # @param difficulty [Hash] a row of Tuning::DIFFICULTIES
  # @param seed [Integer]
  def initialize(labyrinth, difficulty, seed)
    @labyrinth = labyrinth
    @difficulty = difficulty
    @random = Random.new(seed)
    @things = []
    @from_start = walks_from(labyrinth.start)
    @free = (labyrinth.cells - labyrinth.halls.first.cells - [labyrinth.start]).shuffle(random: @random)
    furnish_halls
    hide_key
    hide_weapons
    reward_dead_ends
    add_foes
    add_traps
    add_props
    add_supplies
  end

  private

  def put(prefab, cell, offset = Vec2::ZERO, **options)
    @things << Thing.new(prefab, @labyrinth.center_of(cell) + offset, options)
  end

  def walks_from(cell) = @labyrinth.plan.flow([@labyrinth.square_of(cell)])
  def walk(flow, cell) = flow.distance(@labyrinth.square_of(cell))
  def share(per_cell) = (@labyrinth.cells.size * per_cell).round
  def dead_ends = @free & @labyrinth.maze.dead_ends
  def far_cells = @free.select { |cell| walk(@from_start, cell) >= SAFE_WALK }
  def gate_cell = [@labyrinth.halls.first.x + 1, 0]

  def furnish_halls
    gate_hall, *others = @labyrinth.halls
    put :gate, gate_cell, GATE_OFFSET
    put :warden, gate_hall.middle, [0, -16]
    GATE_BRAZIERS.each { |offset| put :brazier, gate_cell, offset, lit: true }
    others.zip(LANDMARKS.cycle.first(others.size)) { |hall, kind| put :landmark, hall.middle, kind: kind }
    others.each { |hall| put :brazier, hall.cells.first, CORNERS.first, lit: true }
    put :person, @free.delete(others.last.cells.last), CORNERS[1], kind: :pedlar if others.any?
    put :brazier, @labyrinth.start, CORNERS.first, lit: true
  end

  # The key lies far from both the start and the gate, so that neither is on the way to it.
  def hide_key
    from_gate = walks_from(gate_cell)
    places = dead_ends.empty? ? @free : dead_ends
    cell = places.max_by { |place| [walk(@from_start, place), walk(from_gate, place)].min }
    put :pickup, @free.delete(cell), kind: :key
  end

  # A vault is a dead end and its key lies outside every vault, so no door can ever bar the way to a key or the gate.
  def hide_weapons
    first, *others = FINDS
    put :pickup, @free.delete(@free.min_by { |cell| (walk(@from_start, cell) - SAFE_WALK).abs }), kind: first
    others.each do |weapon|
      vault = dead_ends.first
      put :pickup, @free.delete(vault || @free.first), kind: weapon
      lock(vault) if vault
    end
  end

  def lock(vault)
    outside = @labyrinth.maze.links(vault).first
    put :door, Vec2.from(vault).lerp(outside, 0.5).to_a, lie: outside.first == vault.first ? :across : :along
    CORNERS.each { |offset| put :pickup, vault, offset, kind: :gem }
    put :pickup, @free.pop, kind: :iron_key
  end

  def add_traps
    corridors = far_cells - dead_ends - @labyrinth.halls.flat_map(&:cells)
    corridors.last(share(SHARES[:spikes])).each do |cell|
      put :spikes, @free.delete(cell), phase: @random.rand
    end
  end

  def reward_dead_ends
    dead_ends.first(share(SHARES[:gem])).each do |cell|
      @free.delete(cell)
      HOARD.each { |offset| put :pickup, cell, offset, kind: :gem }
    end
  end

  def add_foes
    far_cells.first(share(@difficulty[:foes])).each_with_index do |cell, index|
      put WANDERERS[index % WANDERERS.size], cell
    end
  end

  def add_props
    cells = @free.shuffle(random: @random)
    cells.shift(share(SHARES[:brazier])).each { |cell| put :brazier, cell, CORNERS.first(2).sample(random: @random) }
    cells.shift(share(SHARES[:crate])).each do |cell|
      put :crate, cell, CORNERS.sample(random: @random), holds: Tuning::CRATES.sample(random: @random)
    end
  end

  # Oil is spread evenly from near to far, so that no stretch of the walk is dry.
  def add_supplies
    by_distance = @free.sort_by { |cell| [walk(@from_start, cell), *cell] }
    count = share(@difficulty[:oil])
    wells = Array.new(count) { |index| by_distance[((index + 0.5) * by_distance.size / count).floor] }
    wells.each { |cell| put :pickup, cell, kind: :oil }
    (@free - wells).last(share(SHARES[:potion])).each { |cell| put :pickup, cell, kind: :potion }
  end
end
