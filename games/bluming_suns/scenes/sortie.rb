# Asks before a landing, a launch of drop pods or a bombardment, and says what is known of the risk.
class Sortie < Scene
  include Style

  WIDTH = 520
  PORTRAITS = 9

  # @param view [View]
  # @param order [Hash{Symbol => Object}] one that is sound
  # @param give [Proc] is given the order, if the player agrees
  # @return [void]
  def setup(view:, order:, give:)
    @view = view
    @order = order
    @give = give
    @ships = (order[:units] || [order[:ship]]).map { |id| view.unit(id) }
    @planet = view.planet(@ships.first.planet)
    window t("sortie.#{order[:type]}.title", planet: t("planets.#{@planet.id}")) do
      brief
      menu(layout: :row) { build_answers }
    end
    on(:press, :cancel) { close }
  end

  private

  def cell = @order[:cell]
  def building = @view.building_at(@planet.id, cell)
  def place = building ? t("buildings.#{building.type}.name") : t("terrain.#{@planet[cell].ground}")

  def brief
    row(gap: 0) { party.first(PORTRAITS).each { |type| portrait type, @view.me, 58 } }
    words t("sortie.#{@order[:type]}.text", place: gold(place), count: riders.size), wrap: WIDTH, align: :center
    warnings.each { |warning| words t("sortie.#{warning}"), wrap: WIDTH, align: :center, color: Look::BAD, size: 15 }
  end

  def riders
    aboard = @ships.flat_map { |ship| Hold.new(ship).passengers }
    aboard.select! { |one| @order[:cargo].include?(one[:id]) } if @order[:type] == :drop
    aboard.map { |one| UnitType[one[:type]] }
  end

  def party = (@order[:type] == :drop ? [] : @ships.map(&:type)) + riders.map(&:name)

  def warnings
    risks = @order[:type] == :bombard ? { outrage: building } : risks_of_descent
    { unseen: !@view.scans?(@planet.id, cell), **risks }.select { |_warning, applies| applies }.keys
  end

  def risks_of_descent
    { guns: guns?, no_air: !riders.all? { |kind| @planet.supports?(kind) },
      bad_air: riders.any? { |kind| @planet.corrodes?(kind) } }
  end

  def guns?
    @view.units_near(@planet.id, cell, Tuning::ANTI_SPACE_RANGE).any? do |unit|
      unit.kind.role == :anti_space && unit.owner != @view.me
    end
  end

  def build_answers
    unloading = @order[:type] == :land && riders.any?
    item(:unload, t("sortie.land.unload")) { agree(unload: true) } if unloading
    item(:yes, t("sortie.#{@order[:type]}.yes")) { agree }
    item(:no, t("sortie.cancel")) { close }
  end

  def agree(**more)
    @give.call(@order.merge(more)) unless @closed
    close
  end
end
