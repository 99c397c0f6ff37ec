# The enemies of one floor: where they appear, and how they close in.
class Horde
  # A cell that an enemy stands on counts as a few steps, so the others go round it and surround the hero.
  CROWDED = 9
  COSTS = { CROWDED => 4 }.freeze

  attr_reader :enemies

  # @param floor [Floor]
  # @param random [Random]
  def initialize(floor, random)
    @floor = floor
    @random = random
    @enemies = []
    @last_id = 0
    # For each that was slain, the turns until another takes its place.
    @returns = []
  end

  # @param cell [Array<Integer>]
  # @return [Enemy, nil]
  def at(cell) = @enemies.find { |enemy| enemy.cell == cell }

  # Adds enemies, far from the hero and out of view.
  # @param count [Integer]
  # @param hero_cell [Array<Integer>]
  # @return [void]
  def summon(count, hero_cell)
    walk = @floor.grid.flow([hero_cell])
    ground = @floor.grid.cells(Terrain::GROUND)
    wanted = @enemies.size + count
    while @enemies.size < wanted
      cell = ground.sample(random: @random)
      next if walk.distance(cell) < Tuning::SPAWN_DISTANCE || @floor.in_sight?(hero_cell, cell) || at(cell)

      @enemies << Enemy.new(@last_id += 1, Enemies.on(@floor.number).sample(random: @random), cell, @floor.power)
    end
  end

  # @param enemy [Enemy]
  # @return [void]
  def bury(enemy)
    @enemies.delete(enemy)
    @returns << Tuning::RESPAWN_TURNS[@floor.number - 1]
  end

  # The enemies' turn. Each one either strikes or steps.
  # @param hero_cell [Array<Integer>]
  # @yieldparam enemy [Enemy] one that is beside the hero
  # @return [void]
  def act(hero_cell, &strike)
    beside, apart = @enemies.partition { |enemy| Terrain.steps(enemy.cell, hero_cell) == 1 }
    beside.each(&strike)
    walkers = apart.select { |enemy| enemy.stride(@floor.in_sight?(hero_cell, enemy.cell)) }
    close_in(walkers, hero_cell)
    replace_the_slain(hero_cell)
  end

  private

  def replace_the_slain(hero_cell)
    @returns.map! { |turns| turns - 1 }
    due = @returns.count(0)
    @returns.delete(0)
    summon(due, hero_cell) if due > 0
  end

  def close_in(walkers, hero_cell)
    return if walkers.empty?

    ground = @floor.grid.crop([0, 0, *Architect::SIZE])
    @enemies.each { |enemy| ground[*enemy.cell] = CROWDED }
    scent = ground.flow([hero_cell], costs: COSTS)
    walkers.sort_by { |enemy| [scent.distance(enemy.cell), enemy.id] }.each do |enemy|
      ahead = scent.next(enemy.cell)
      enemy.cell = ahead unless at(ahead)
    end
  end
end
