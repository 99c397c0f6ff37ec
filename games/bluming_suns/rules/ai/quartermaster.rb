# Chooses what the computer builds: whatever its army is shortest of, among what it can pay for.
class Quartermaster
  # How many of each it wants, against the others.
  MIX = { legion: 5, tank: 5, artillery: 3, colossus: 3, skimmer: 1, ranger: 1, bomber: 1 }.freeze
  # What it builds against an enemy of each domain, one for each that it sees.
  ANSWERS = { air: :flak, sea: :frigate }.freeze
  EARLY_TURNS = 4
  SCOUTS = 2

  # @param survey [Survey]
  def initialize(survey)
    @survey = survey
    @view = survey.view
  end

  # @param building [Building] an idle one of its own
  # @param others [Integer] how many more are waiting for work
  # @return [Hash{Symbol => Object}, nil] an order
  def order_for(building, others)
    @counts = (@view.my_units.map(&:type) + @view.my_buildings.filter_map(&:making)).tally
    budget = [@view.credits - (others * UnitType[:legion].cost), @view.credits / 2].max
    type = wishes(building).find { |name| UnitType[name].cost <= budget }
    type && { type: :build, building: building.id, unit: type }
  end

  private

  def count(type) = @counts.fetch(type, 0)

  def wishes(building)
    return [:legion, :militia] if @survey.threat(building.cell, 4) > 0 && building.type == :capitol

    splendid = @view.credits >= Captain::RICH ? [:colossus] : []
    answers(building) + helpers + splendid + MIX.keys.sort_by { |type| (count(type) + 1.0) / MIX[type] }
  end

  def answers(building)
    seen = @survey.foes.flat_map { |foe| foe.stack.map { |unit| unit.kind.domain } }.tally
    wanted = ANSWERS.select { |domain, type| seen.fetch(domain, 0) > count(type) }
    wanted.delete(:sea) unless @survey.planet.coast?(building.cell)
    wanted.values
  end

  def helpers
    return [:scout] if @view.turn <= EARLY_TURNS && count(:scout) < SCOUTS

    count(:engineer).zero? && @survey.deposits.any? && @view.turn.between?(2, EARLY_TURNS * 3) ? [:engineer] : []
  end
end
