SEED = "Fernvale 7".freeze

# Gives the numbers that it was told to, and then 0.5 for ever.
class Loaded
  def initialize(*numbers)
    @numbers = numbers
  end

  def rand = @numbers.shift || 0.5
end

def quiet_run(**figures)
  run = Run.new(Realm[SEED], hero: Hero.new(**figures))
  run.encounter_rate = 0
  run
end

def find_landmark(realm, kind)
  places = Cells.around(Cells.place_of(realm.home), 3).sort_by { |place| place.map(&:abs).sum }
  places.lazy.flat_map { |place| realm.landmarks(place) }.find { |landmark| landmark.kind == kind }
end

# Puts the hero two steps from a landmark, and gives the direction of the step that brings it close.
def approach(run, landmark)
  Cells::DIRECTIONS.each do |direction, (across, down)|
    run.cell = Cells.difference(landmark.cell, [across * 2, down * 2])
    return direction if run.realm.terrain.walkable?(run.cell)
  end
end

def start_exploring(run = quiet_run)
  settings[:encounter_rate] = 0.0
  run.tally[:steps] += 1
  start :explore, run: run
  step 2
  run
end

def start_fighting(kind, run = quiet_run, level: 1)
  run.fight = Fight.new(run.hero, Foe.new(kind, level), run.random)
  start_exploring(run)
  wait_until { scene.name == :combat && !scene.busy? }
  run
end

# A cell of the screen from which one step crosses its edge, or nil if that edge is all water.
def crossing_cell(terrain, place, direction)
  offset = Cells::DIRECTIONS[direction]
  cells = Cells.around(Cells.sum(Cells.corner_of(place), Terrain::MIDDLE), Cells::ACROSS / 2)
  cells.find do |cell|
    beyond = Cells.sum(cell, offset)
    at_edge = Cells.place_of(cell) == place && Cells.place_of(beyond) != place
    at_edge && terrain.walkable?(cell) && terrain.walkable?(beyond)
  end
end
