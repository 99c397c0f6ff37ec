# Checks the orders of a war between worlds, for Orders. A unit in orbit has no cell.
#
#   { type: :launch, units: [7] }                   { type: :land, units: [7], cell: [3, 4], unload: true }
#   { type: :sail, units: [7], way: [:moon, :ceres] }          { type: :engage, units: [7], house: 2 }
#   { type: :load, ship: 7, units: [8, 9] }         { type: :unload, ship: 7, cargo: [8] }
#   { type: :drop, ship: 7, cargo: [8], cell: [3, 4] }         { type: :bombard, units: [7], cell: [3, 4] }
#   { type: :scan, units: [7], cell: [3, 4] }       { type: :adopt, refugees: 12 }      # and all on its hex
module SpaceOrders
  TYPES = [:launch, :land, :sail, :engage, :load, :unload, :drop, :bombard, :scan, :adopt].freeze

  private

  def check_space(order) = @view.sky ? send(:"check_#{order[:type]}", order) : :malformed
  def approach(unit) = Approach.new(@view, unit.planet)
  def spent?(units) = units.any? { |unit| unit.moves.zero? && unit.kind.moves > 0 }

  def check_fleet(ids)
    check_units(ids) || (:not_in_orbit if units_of(ids).first.cell) || (:spent if spent?(units_of(ids)))
  end

  # The block is asked once the order is known to be for a fleet and a hex below it.
  def check_aimed(ids, cell)
    refusal = check_fleet(ids)
    return refusal if refusal

    units = units_of(ids)
    @view.planet(units.first.planet).cell?(cell) ? yield(units, approach(units.first)) : :malformed
  end

  def check_launch(order)
    refusal = check_units(order[:units])
    return refusal if refusal

    units = units_of(order[:units])
    return :in_orbit unless units.first.cell

    approach(units.first).against_launch(units) || (:spent if spent?(units))
  end

  def check_land(order)
    return :malformed unless [nil, true, false].include?(order[:unload])

    check_aimed(order[:units], order[:cell]) { |units, approach| approach.against_landing(units, order[:cell]) }
  end

  def check_sail(order)
    way = order[:way]
    refusal = check_units(order[:units])
    return refusal || :malformed if refusal || !list?(way, Tuning::LONGEST_QUEUE)

    units = units_of(order[:units])
    return :not_in_orbit if units.first.cell
    return :no_drive unless units.all? { |unit| unit.kind.ship? }

    :no_lane unless [units.first.planet, *way].each_cons(2).all? { |from, to| @view.sky.cost(from, to) }
  end

  def check_engage(order)
    refusal = check_fleet(order[:units])
    return refusal if refusal

    units = units_of(order[:units])
    return :no_target if order[:house] == @view.me || !@view.fleet(units.first.planet, order[:house])

    :unarmed unless units.any? { |unit| unit.kind.ship? && unit.kind.weapons.any? }
  end

  def check_bombard(order)
    check_aimed(order[:units], order[:cell]) do |units, approach|
      next :cannot_bombard unless units.all? { |unit| unit.kind.role == :bombard }
      next :own_hex if @view.stack_at(units.first.planet, order[:cell])&.owner == @view.me

      approach.against_fire(order[:cell])
    end
  end

  def check_scan(order)
    check_aimed(order[:units], order[:cell]) do |units|
      :cannot_scan unless units.size == 1 && units.first.kind.role == :scan
    end
  end

  def check_load(order)
    refusal = check_units([order[:ship]]) || check_units(order[:units])
    return refusal if refusal

    ship = @view.unit(order[:ship])
    units = units_of(order[:units])
    return :cannot_board unless units.all? { |unit| unit.kind.passenger? && unit.cargo.empty? }
    return :too_far unless alongside?(ship, units.first)

    :hold_full unless Hold.new(ship).fits?(units)
  end

  def alongside?(ship, unit)
    return false unless ship.planet == unit.planet && ship.cell.nil? == unit.cell.nil?

    ship.cell.nil? || @view.planet(ship.planet).distance(ship.cell, unit.cell) <= 1
  end

  # The block is asked once the order is known to be for a ship and some of its cargo.
  def check_cargo(order)
    ids = order[:cargo]
    refusal = check_units([order[:ship]])
    return refusal || :malformed if refusal || !list?(ids, Tuning::STACK_LIMIT)

    ship = @view.unit(order[:ship])
    aboard = ship.cargo.select { |one| ids.include?(one[:id]) }
    aboard.size == ids.size ? yield(ship, aboard.map { |one| UnitType[one[:type]] }) : :not_aboard
  end

  # In orbit only those who can fly down by themselves may step out, and pods.
  def check_unload(order)
    check_cargo(order) do |ship, kinds|
      next kinds.all?(&:launches) ? nil : :not_landed unless ship.cell
      next :crowded if @view.stack_at(ship.planet, ship.cell).size + kinds.size > Tuning::STACK_LIMIT

      approach(ship).against_unloading(kinds, ship.cell)
    end
  end

  def check_drop(order)
    check_cargo(order) do |ship, kinds|
      check_aimed([ship.id], order[:cell]) do |_units, approach|
        next :no_pods if ship.kind.pods.empty? || Hold.new(ship).pods.size < kinds.size
        next :cannot_board if kinds.any? { |kind| kind.role == :pod }

        approach.against_descent(order[:cell], kinds.size * 2) || approach.against_unloading(kinds, order[:cell])
      end
    end
  end

  def check_adopt(order)
    refugee = @view.unit(order[:refugees])
    return :no_refugees unless refugee&.type == :refugees && refugee.owner == NEUTRAL
    return :out_of_reach unless Hearts.within_reach?(@view, refugee)

    :too_poor if Hearts.price(@view.stack_at(refugee.planet, refugee.cell)) > @view.credits
  end
end
