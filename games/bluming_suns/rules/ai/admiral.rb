# Decides what a group of the computer's warships does next: fight, bombard, scan, escort an invasion or guard the home.
class Admiral
  # @param strategy [Strategy]
  # @param ships [Array<Unit>] in one place, all able to move
  def initialize(strategy, ships)
    @strategy = strategy
    @view = strategy.view
    @ships = ships
    @planet = ships.first.planet
  end

  # @return [Hash{Symbol => Object}, nil] an order for some or all of them
  def order
    return order_for(@ships, :launch) if @ships.first.cell

    scan || engage || sail || bombard
  end

  private

  def order_for(ships, type, **details) = { type: type, units: ships.map(&:id), **details }
  def rivals(planet) = @view.fleets(planet).select { |fleet| fleet.owner != @view.me && fleet.owner != EMPEROR }
  def might = @ships.sum(&:might)

  def scan
    surveyor = @ships.find { |ship| ship.kind.role == :scan }
    return unless surveyor && @strategy.victim.planet == @planet

    order_for([surveyor], :scan, cell: @strategy.victim.cell)
  end

  def engage
    prey = rivals(@planet).select { |fleet| fleet.might * Captain::EDGE < might }.max_by(&:size)
    order_for(@ships, :engage, house: prey.owner) if prey
  end

  def sail
    post = @strategy.invading? && rivals(@strategy.home).empty? ? @strategy.victim.planet : @strategy.home
    order_for(@ships, :sail, way: @view.sky.way(@planet, post)) unless post == @planet
  end

  # It spares buildings, for the sake of hearts and minds.
  def bombard
    cruisers = @ships.select { |ship| ship.kind.role == :bombard }
    return if cruisers.empty?

    approach = Approach.new(@view, @planet)
    foes = @view.stacks(@planet).reject do |stack|
      stack.owner == @view.me || @view.building_at(@planet, stack.cell) || approach.against_fire(stack.cell)
    end
    order_for(cruisers, :bombard, cell: foes.max_by(&:might).cell) if foes.any?
  end
end
