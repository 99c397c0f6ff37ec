# Carries out, for War, the orders that SpaceOrders has passed.
module SpaceCommands
  # @param units [Array<Unit>] in one place
  # @param manner [Symbol] :launch, :land, :drop or :sail
  # @param to [Array(Symbol, Array)] a planet, and a cell or nil for its orbit
  # @param cost [Integer, nil] nil takes all the movement that is left
  # @return [void]
  def fly(units, manner, to, cost: nil)
    spotters = units.select(&:scanning)
    spotters.each { |unit| record AimScan.new(unit: unit.id, from: unit.scanning, to: nil) }
    record FlyUnits.new(units: units.map(&:id), manner: manner, from: [units.first.planet, units.first.cell], to: to,
                        costs: units.map { |unit| [cost || unit.moves, unit.moves].min })
  end

  private

  def obey_land(order) = Descent.new(self, units_in(order)).land(order[:cell].dup, unload: order[:unload])
  def obey_load(order) = Stevedore.new(self, order[:ship]).load(units_in(order))
  def obey_unload(order) = Stevedore.new(self, order[:ship]).unload(order[:cargo])
  def obey_drop(order) = Descent.new(self, [@state.unit(order[:ship])]).drop(order[:cargo], order[:cell].dup)
  def obey_bombard(order) = Clash.new(self, units_in(order)).bombard(order[:cell].dup)
  def obey_adopt(order) = Hearts.adopt(self, @state.unit(order[:refugees]))

  def obey_launch(order)
    assign(units_in(order), [])
    fly(units_in(order), :launch, [units_in(order).first.planet, nil], cost: Tuning::LAUNCH_COST)
    Stevedore.recover_pods(self, units_in(order))
  end

  def obey_sail(order)
    assign(units_in(order), order[:way].map { |planet| { kind: :sail, planet: planet } })
    Voyage.new(self, order[:units].dup).run
  end

  def obey_engage(order)
    ships = units_in(order)
    assign(ships, [])
    Clash.new(self, ships).engage(order[:house])
  end

  def obey_scan(order)
    ship = units_in(order).first
    assign([ship], [], sentry: true)
    exhaust([ship])
    record AimScan.new(unit: ship.id, from: ship.scanning, to: order[:cell].dup)
  end
end
