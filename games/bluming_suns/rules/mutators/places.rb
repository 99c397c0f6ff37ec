# Adds a planet, with all of its tiles.
class AddPlanet < Mutator
  known_as :add_planet, :planet

  # (see Mutator#execute)
  def execute(state) = state.put_planet(planet[:id], Planet.from(planet))

  # (see Mutator#undo)
  def undo(state) = state.put_planet(planet[:id], nil)
end

# Changes one tile, from one code to another.
class SetHexTerrain < Mutator
  known_as :set_hex_terrain, :planet, :cell, :from, :to

  # (see Mutator#report)
  def report(_view, _state) = { kind: :terrain, planet: planet, cell: cell, code: to }

  private

  def apply(state, code) = state.put_planet(planet, state.planet(planet).with(cell, code))
end

# Adds a building, whose id is the next that is free.
class CreateBuilding < Mutator
  known_as :create_building, :building

  # (see Mutator#execute)
  def execute(state)
    state.put_building(building[:id], Record.of(Building, building))
    state.set(:last_id, building[:id])
  end

  # (see Mutator#undo)
  def undo(state)
    state.put_building(building[:id], nil)
    state.set(:last_id, building[:id] - 1)
  end

  # (see Mutator#report)
  def report(_view, _state) = { kind: :raised, building: building }
end

# Gives a building to another owner. All hear of it.
class CaptureBuilding < Mutator
  known_as :capture_building, :building, :from, :to

  # (see Mutator#report)
  def report(view, _state) = { kind: :captured, building: view.building(building).to_h, from: from }

  private

  def apply(state, owner) = change_building(state, building, owner: owner)
end

# Changes what a building makes. `from` and `to` are each a type of unit, or nil, and the turns that are left.
class SetProduction < Mutator
  known_as :set_production, :building, :from, :to

  # (see Mutator#report)
  def report(view, state)
    { kind: :production, building: state.building(building).to_h } if state.building(building).owner == view.me
  end

  private

  def apply(state, (making, due)) = change_building(state, building, making: making, due: due)
end
