# Adds a unit, whose id is the next that is free. Whatever it comes loaded with has the ids after that.
class CreateUnit < Mutator
  known_as :create_unit, :unit

  # (see Mutator#execute)
  def execute(state)
    state.put_unit(unit[:id], Record.of(Unit, unit))
    state.set(:last_id, unit[:id] + state.unit(unit[:id]).cargo.size)
  end

  # (see Mutator#undo)
  def undo(state)
    state.put_unit(unit[:id], nil)
    state.set(:last_id, unit[:id] - 1)
  end

  # (see Mutator#report)
  def report(view, _state)
    seen = view.unit(unit[:id])
    { kind: :created, unit: seen.outline } if seen
  end
end

# Removes a unit.
class DestroyUnit < Mutator
  known_as :destroy_unit, :unit

  # (see Mutator#execute)
  def execute(state) = state.put_unit(unit[:id], nil)

  # (see Mutator#undo)
  def undo(state) = state.put_unit(unit[:id], Record.of(Unit, unit))

  # (see Mutator#report)
  def report(view, _state)
    lost = Record.of(Unit, unit)
    { kind: :destroyed, unit: lost.outline } if view.fighting? || view.sees?(lost)
  end
end

# One shot of a battle, at a unit. An amount of 0 is a miss.
class DamageUnit < Mutator
  known_as :damage_unit, :unit, :amount, :by, :round, :phase

  # (see Mutator#execute)
  def execute(state) = apply(state, -amount)

  # (see Mutator#undo)
  def undo(state) = apply(state, amount)

  # (see Mutator#report)
  def report(view, state)
    target = state.unit(unit)
    return { kind: :shot, **@data, health: target.health } if view.fighting?

    { kind: :health, unit: target.outline } if amount > 0 && view.sees?(target)
  end

  private

  def apply(state, change) = change_unit(state, unit, health: state.unit(unit).health + change)
end

# Mends a unit, or wears it down.
class RepairUnit < Mutator
  known_as :repair_unit, :unit, :from, :to

  # (see Mutator#report)
  def report(view, _state)
    seen = view.unit(unit)
    { kind: :health, unit: seen.outline } if seen
  end

  private

  def apply(state, health) = change_unit(state, unit, health: health)
end

# Sets movement points. `from` and `to` have a number for each of the units.
class SetMoves < Mutator
  known_as :set_moves, :units, :from, :to

  private

  def apply(state, points) = units.zip(points) { |id, moves| change_unit(state, id, moves: moves) }
end

# Assigns a path, or clears one. `from` has each unit's old queue and whether it stood sentry; all get the one `to`.
class AssignOrders < Mutator
  known_as :assign_orders, :units, :from, :to

  # (see Mutator#execute)
  def execute(state) = units.each { |id| assign(state, id, to) }

  # (see Mutator#undo)
  def undo(state) = units.zip(from) { |id, before| assign(state, id, before) }

  private

  def assign(state, id, (orders, sentry)) = change_unit(state, id, orders: orders, sentry: sentry)
end

# Takes units through the first step of their queue, onto the next hex. Each pays its own of the `costs`.
class MoveUnits < Mutator
  known_as :move_units, :units, :from, :step, :costs

  # (see Mutator#execute)
  def execute(state)
    rest = state.unit(units.first).orders.drop(1).freeze
    units.zip(costs) { |id, cost| shift(state, id, step[:cell], -cost, rest) }
  end

  # (see Mutator#undo)
  def undo(state)
    whole = ([step] + state.unit(units.first).orders).freeze
    units.zip(costs) { |id, cost| shift(state, id, from, cost, whole) }
  end

  # A unit that walks into the fog is told of only as gone, and one that comes out only as arrived.
  # (see Mutator#report)
  def report(view, state)
    movers = units.map { |id| state.unit(id) }
    arrived, hidden = movers.partition { |unit| view.sees?(unit) }
    gone = hidden.select { |unit| view.sees?(unit, from) }
    return if arrived.empty? && gone.empty?

    seen_leaving = movers.any? { |unit| view.sees?(unit, from) }
    { kind: :moved, from: seen_leaving ? from : nil, units: arrived.map(&:outline), gone: gone.map(&:id) }
  end

  private

  def shift(state, id, cell, change, orders)
    change_unit(state, id, cell: cell, moves: state.unit(id).moves + change, orders: orders)
  end
end

# Opens a battle. Until it ends, both sides see all who are in it.
class BeginBattle < Mutator
  known_as :begin_battle, :sides, :attackers, :defenders, :cover, :ambush, :arena

  # (see Mutator#execute)
  def execute(state) = apply(state, sides, 1)

  # (see Mutator#undo)
  def undo(state) = apply(state, nil, -1)

  # (see Mutator#report)
  def report(view, state)
    return unless view.fighting?

    outlines = [attackers, defenders].map { |ids| ids.map { |id| state.unit(id).outline } }
    { kind: :battle, attackers: outlines.first, defenders: outlines.last, cover: cover, ambush: ambush,
      arena: arena }
  end

  private

  def apply(state, battle, change)
    state.set(:battle, battle)
    state.set(:battles, state.battles + change)
  end
end

# Closes a battle. The `outcome` is :won, :lost or :held, for the attacker.
class EndBattle < Mutator
  known_as :end_battle, :sides, :outcome

  # (see Mutator#execute)
  def execute(state) = state.set(:battle, nil)

  # (see Mutator#undo)
  def undo(state) = state.set(:battle, sides)

  # (see Mutator#report)
  def report(view, _state)
    { kind: :battle_over, outcome: outcome } if sides.include?(view.me)
  end
end
