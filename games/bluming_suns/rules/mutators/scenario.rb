# Takes the sun to its next stage. Stage 0 is a skirmish, which has no sky; then there is one for each turn up to 5.
class SwellSun < Mutator
  known_as :swell_sun, :from, :to

  # (see Mutator#report)
  def report(_view, _state) = { kind: :sun, stage: to }

  private

  def apply(state, stage) = state.set(:sun, stage)
end

# Changes a whole planet's tiles and air at once.
class ReplacePlanet < Mutator
  known_as :replace_planet, :from, :to

  # (see Mutator#report)
  def report(_view, _state) = { kind: :planet, planet: to }

  private

  def apply(state, planet) = state.put_planet(planet[:id], Planet.from(planet))
end

# Removes a building.
class RazeBuilding < Mutator
  known_as :raze_building, :building

  # (see Mutator#execute)
  def execute(state) = state.put_building(building[:id], nil)

  # (see Mutator#undo)
  def undo(state) = state.put_building(building[:id], Record.of(Building, building))

  # (see Mutator#report)
  def report(_view, _state) = { kind: :razed, building: building[:id] }
end

# Raises or drops a building's shield.
class SetShield < Mutator
  known_as :set_shield, :building, :from, :to

  # (see Mutator#report)
  def report(view, _state) = { kind: :shield, building: view.building(building).to_h }

  private

  def apply(state, shield) = change_building(state, building, shield: shield)
end

# Gives a unit to another owner.
class AdoptUnit < Mutator
  known_as :adopt_unit, :unit, :from, :to

  # (see Mutator#report)
  def report(view, _state)
    seen = view.unit(unit)
    { kind: :adopted, unit: seen.outline } if seen
  end

  private

  def apply(state, owner) = change_unit(state, unit, owner: owner)
end

# Changes what the people think of a house, and what its settlers add to its income. All hear of it.
# `from` and `to` are each its hearts and its bonus, and the `reason` is a key of Tuning::HEARTS.
class SetHearts < Mutator
  known_as :set_hearts, :player, :from, :to, :reason

  # (see Mutator#report)
  def report(_view, _state) = { kind: :hearts, player: player, amount: to.first - from.first, reason: reason }

  private

  def apply(state, (hearts, bonus)) = state.put_player(player, state.player(player).with(hearts: hearts, bonus: bonus))
end

# Tells all of an event of the scenario, which the mutators around it bring about.
class Proclaim < Mutator
  known_as :proclaim, :event, :details

  # (see Mutator#execute)
  def execute(_state) = nil

  # (see Mutator#undo)
  def undo(_state) = nil

  # (see Mutator#report)
  def report(_view, _state) = { kind: :proclaimed, event: event, **details }
end
