# Takes units between the ground and an orbit, or along a lane. `from` and `to` are each a planet and a cell, which is
# nil in orbit. The `manner` is :launch, :land, :drop or :sail.
class FlyUnits < Mutator
  known_as :fly_units, :units, :manner, :from, :to, :costs

  # (see Mutator#execute)
  def execute(state) = apply(state, to, -1)

  # (see Mutator#undo)
  def undo(state) = apply(state, from, 1)

  # Each end of the flight is told only to those who could see it.
  # (see Mutator#report)
  def report(view, state)
    fliers = units.map { |id| state.unit(id) }
    arrived = fliers.select { |unit| view.sees?(unit) }
    left = fliers.select { |unit| view.sees?(unit.with(planet: from.first, cell: from.last)) }
    return if arrived.empty? && left.empty?

    { kind: :flew, manner: manner, from: left.any? ? from : nil, units: arrived.map(&:outline),
      gone: left.map(&:id) - arrived.map(&:id) }
  end

  private

  def apply(state, (planet, cell), sign)
    units.zip(costs) do |id, cost|
      change_unit(state, id, planet: planet, cell: cell, moves: state.unit(id).moves + (cost * sign))
    end
  end
end

# Changes what a ship carries, which is its owner's secret.
class SetCargo < Mutator
  known_as :set_cargo, :unit, :from, :to

  private

  def apply(state, cargo) = change_unit(state, unit, cargo: cargo)
end

# Takes a unit off the board, into a hold or a new home.
class EmbarkUnit < Mutator
  known_as :embark_unit, :unit

  # (see Mutator#execute)
  def execute(state) = state.put_unit(unit[:id], nil)

  # (see Mutator#undo)
  def undo(state) = state.put_unit(unit[:id], Record.of(Unit, unit))

  # (see Mutator#report)
  def report(view, _state)
    gone = Record.of(Unit, unit)
    { kind: :embarked, unit: gone.outline } if view.sees?(gone)
  end
end

# Puts a passenger back on the board.
class DisembarkUnit < Mutator
  known_as :disembark_unit, :unit

  # (see Mutator#execute)
  def execute(state) = state.put_unit(unit[:id], Record.of(Unit, unit))

  # (see Mutator#undo)
  def undo(state) = state.put_unit(unit[:id], nil)

  # (see Mutator#report)
  def report(view, _state)
    seen = view.unit(unit[:id])
    { kind: :disembarked, unit: seen.outline } if seen
  end
end

# Points a ship's directed scan at a hex below it, or with nil ends it.
class AimScan < Mutator
  known_as :aim_scan, :unit, :from, :to

  # (see Mutator#report)
  def report(view, state)
    ship = state.unit(unit)
    { kind: :scanned, planet: ship.planet, cell: to } if to && ship.owner == view.me
  end

  private

  def apply(state, cell) = change_unit(state, unit, scanning: cell)
end

# Marks the fall of shells on a hex. The harm, if any, is done by the battle that follows.
class Bombard < Mutator
  known_as :bombard, :player, :planet, :cell

  # (see Mutator#execute)
  def execute(_state) = nil

  # (see Mutator#undo)
  def undo(_state) = nil

  # (see Mutator#report)
  def report(view, _state)
    { kind: :bombarded, planet: planet, cell: cell } if view.me == player || view.scans?(planet, cell)
  end
end

# Moves a planet or a moon round its orbit, from one angle to another.
class RotatePlanet < Mutator
  known_as :rotate_planet, :planet, :from, :to

  # (see Mutator#report)
  def report(_view, _state) = { kind: :rotated, planet: planet, angle: to }

  private

  def apply(state, angle) = state.set(:orbits, state.orbits.merge(planet => angle).compact)
end
