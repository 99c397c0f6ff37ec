# An empty hall with the hero in it, and only the enemies that a test puts there.
def arena(race = :human, calling = :paladin, weapon: :mace)
  run = Run.new(race, calling, "arena")
  run.floor.grid.fill(Terrain::GROUND, [1, 1, 39, 26])
  run.floor.weapons.clear
  run.floor.potions.clear
  run.horde.enemies.clear
  run.hero.cell = [10, 14]
  run.hero.equip(:main_hand, weapon)
  run.floor.survey(run.hero.cell)
  run
end

def place(run, kind, cell)
  Enemy.new(100 + run.horde.enemies.size, kind, cell).tap { |enemy| run.horde.enemies << enemy }
end

def types(events) = events.map { |event| event[:type] }
