# Brings a house into the war.
class AddPlayer < Mutator
  known_as :add_player, :player

  # (see Mutator#execute)
  def execute(state) = state.put_player(player[:id], Record.of(Player, player))

  # (see Mutator#undo)
  def undo(state) = state.put_player(player[:id], nil)
end

# Strikes a house from the list altogether. One that is merely beaten stays on it, and loses its place in the order.
class RemovePlayer < Mutator
  known_as :remove_player, :player

  # (see Mutator#execute)
  def execute(state) = state.put_player(player[:id], nil)

  # (see Mutator#undo)
  def undo(state) = state.put_player(player[:id], Record.of(Player, player))
end

# Says who takes turns, and in what order.
class SetPlayerOrder < Mutator
  known_as :set_player_order, :from, :to

  # (see Mutator#report)
  def report(_view, _state)
    fallen = (from - to).first
    { kind: :fallen, player: fallen } if fallen
  end

  private

  def apply(state, order) = state.set(:order, order)
end

# Passes the turn on. `from` and `to` are each a turn's number and a player.
class NextTurn < Mutator
  known_as :next_turn, :from, :to

  # (see Mutator#report)
  def report(view, _state)
    from.last == view.me ? { kind: :turn_ended, board: view.board } : { kind: :turn, turn: to.first, player: to.last }
  end

  private

  def apply(state, (turn, player))
    state.set(:turn, turn)
    state.set(:current, player)
  end
end

# Pays a house, or with an amount below 0 charges it. The `reason` is :income, :treasure or :spending.
class ChangeCredits < Mutator
  known_as :change_credits, :player, :amount, :reason

  # (see Mutator#execute)
  def execute(state) = apply(state, amount)

  # (see Mutator#undo)
  def undo(state) = apply(state, -amount)

  # (see Mutator#report)
  def report(view, _state)
    { kind: :credits, amount: amount, reason: reason } if view.me == player
  end

  private

  def apply(state, change)
    house = state.player(player)
    state.put_player(player, house.with(credits: house.credits + change))
  end
end

# Adds each house's figures to the power summary.
class RecordPower < Mutator
  known_as :record_power, :rows

  # (see Mutator#execute)
  def execute(state) = state.set(:power, state.power + rows)

  # (see Mutator#undo)
  def undo(state) = state.set(:power, state.power.first(state.power.size - rows.size))
end

# Ends the war.
class DeclareWinner < Mutator
  known_as :declare_winner, :from, :to

  # (see Mutator#report)
  def report(_view, _state) = { kind: :won, player: to }

  private

  def apply(state, winner) = state.set(:winner, winner)
end
