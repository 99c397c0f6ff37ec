# The power summary: who is winning, in numbers. The heralds publish it to all at the start of each round.
module Power
  extend self

  MEASURES = [:score, :units, :might, :buildings, :income].freeze
  POINTS_PER_BUILDING = 10
  POINTS_PER_CREDIT = 4

  # @param state [State]
  # @param turn [Integer]
  # @return [Array<Hash{Symbol => Integer}>] for each house: `turn`, `player`, and each of MEASURES
  def rows(state, turn)
    armies = state.units.group_by(&:owner)
    state.players.reject { |player| player.id == EMPEROR }.map do |player|
      army = armies.fetch(player.id, [])
      row = { turn: turn, player: player.id, units: army.size, might: army.sum(&:might).round,
              buildings: state.buildings.count { |building| building.owner == player.id },
              income: Economy.income(state, player.id) }
      row.merge(score: row[:might] + (row[:buildings] * POINTS_PER_BUILDING) + (row[:income] * POINTS_PER_CREDIT))
    end
  end

  # @param source [State, View]
  # @return [Array<Hash{Symbol => Integer}>] the latest rows, the leader first
  def standings(source)
    latest = source.power.last[:turn]
    source.power.select { |row| row[:turn] == latest }.sort_by { |row| [-row[:score], row[:player]] }
  end
end
