# Chooses what the computer builds: whatever its army is shortest of, among what it can pay for.
class Quartermaster
  # How many of each it wants, against the others.
  MIX = { legion: 5, tank: 5, artillery: 3, colossus: 3, skimmer: 1, ranger: 1, bomber: 1 }.freeze
  # What it builds against an enemy of each domain, one for each that it sees.
  ANSWERS = { air: :flak, sea: :frigate }.freeze
  EARLY_TURNS = 4
  SCOUTS = 2
  # Between the worlds it wants only what any ship can take and any world can bear.
  SPACE_MIX = { tank: 6, legion: 3, artillery: 2, colossus: 2, marine: 1 }.freeze
  # It keeps one of each of these for so many credits of income.
  FLEET = { corvette: 35, cruiser: 70, carrier: 80, surveyor: 90 }.freeze
  # What it keeps back for adopting refugees.
  ALMS = 10
  MOST_TRANSPORTS = 9
  # It builds no more troops on a world where this many are waiting for a ship.
  MOST_WAITING = 8
  # It does not keep an army that leaves it less than this share of its income.
  LEAST_SURPLUS = 0.15

  # @param survey [Survey]
  # @param strategy [Strategy, nil] nil in a skirmish
  def initialize(survey, strategy)
    @survey = survey
    @strategy = strategy
    @view = survey.view
  end

  # @param building [Building] an idle one of its own
  # @param others [Integer] how many more are waiting for work
  # @return [Hash{Symbol => Object}, nil] an order
  def order_for(building, others)
    aboard = @view.my_units.flat_map(&:cargo).map { |passenger| passenger[:type] }
    @counts = (@view.my_units.map(&:type) + aboard + @view.my_buildings.filter_map(&:making)).tally
    budget = [@view.credits - (others * UnitType[:legion].cost), @view.credits / 2].max
    budget = [budget, @view.credits - ALMS].min if @strategy && @view.turn < Regency::BEGINS - 1
    type = wishes(building).find { |name| UnitType[name].cost <= budget }
    type && { type: :build, building: building.id, unit: type }
  end

  private

  def count(type) = @counts.fetch(type, 0)

  def wishes(building)
    return [:legion, :militia] if @survey.threat(building.cell, 4) > 0 && building.type == :capitol
    return space_wishes(building) if @strategy

    splendid = @view.credits >= Captain::RICH ? [:colossus] : []
    answers(building) + helpers + splendid + MIX.keys.sort_by { |type| (count(type) + 1.0) / MIX[type] }
  end

  def space_wishes(building)
    troops = SPACE_MIX.keys.sort_by { |type| (count(type) + 1.0) / SPACE_MIX[type] }
    troops.unshift(:colossus) if @view.credits >= Captain::RICH
    return troops if @strategy.prizes(building.planet).any? && building.planet != @strategy.home

    income = Economy.income(@view, @view.me)
    ships = transport_wishes + FLEET.keys.select { |type| count(type) < income / FLEET[type] }
    idle = @strategy.spare(building.planet).size >= MOST_WAITING
    idle || Economy.surplus(@view, @view.me) < income * LEAST_SURPLUS ? ships : ships + troops
  end

  def transport_wishes
    waiting = @view.my_units.map(&:planet).uniq.sum { |id| Sky.doomed?(id) ? 0 : @strategy.spare(id).size }
    ships = @strategy.transports.select { |ship| ship.kind.lands == :anywhere }
    room = ships.sum { |ship| Hold.new(ship).room } + ((count(:lander) - ships.size) * UnitType[:lander].hold)
    waiting > room && count(:lander) < MOST_TRANSPORTS ? [:lander] : []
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
