# The Regency, which rules once the Emperor is gone, and meets every few turns to vote on who shall be crowned.
# `source` is the state or any view, since all that it counts is known to all.
module Regency
  extend self

  BEGINS = 5
  SESSIONS = (10..50).step(5).to_a.freeze
  VOTES_PER_WORLD = 4
  # It takes this many votes to be crowned, except at the last session, when the most are enough.
  CROWN = 50

  # @param buildings [Array<Building>]
  # @return [Hash{Symbol => Integer}] each world's lord: whoever has more of its buildings than anyone else
  def lords(buildings)
    buildings.reject { |building| building.type == :ruin }.group_by(&:planet).to_h do |planet, there|
      first, second = there.map(&:owner).tally.sort_by { |_owner, count| -count }
      [planet, first.last == second&.last ? NEUTRAL : first.first]
    end
  end

  # @param source [State, View]
  # @return [Hash{Integer => Integer}] the votes of each house that still stands
  def votes(source)
    worlds = lords(source.buildings).values
    source.order.to_h { |house| [house, source.player(house).hearts + (worlds.count(house) * VOTES_PER_WORLD)] }
  end

  # @param turn [Integer]
  # @return [Integer] the turn at whose start it next meets
  def next_session(turn) = SESSIONS.find { |session| session > turn } || SESSIONS.last

  # A tie goes to the more powerful house.
  # @param war [War]
  # @return [void]
  def sit(war)
    state = war.state
    tally = votes(state)
    ranking = Power.standings(state).map { |row| row[:player] }
    leader = tally.keys.max_by { |house| [tally[house], -ranking.index(house)] }
    crowned = tally[leader] >= CROWN || state.turn == SESSIONS.last
    war.record Proclaim.new(event: :vote, details: { votes: tally.to_a, crowned: crowned ? leader : nil })
    war.record DeclareWinner.new(from: nil, to: leader) if crowned
  end
end
