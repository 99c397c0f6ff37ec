# Decides what one of the computer's transports does next: fetch, load, launch, sail or land.
class Pilot
  # It waits on the ground for troops that are this near.
  WALK = 5
  # It goes to war with no fewer aboard than this, and fetches no fewer from another world.
  FEWEST = 4
  # How far from a building it looks for somewhere to land.
  BEACH = 3

  # @param strategy [Strategy]
  # @param ship [Unit]
  def initialize(strategy, ship)
    @strategy = strategy
    @view = strategy.view
    @ship = ship
    @hold = Hold.new(ship)
    @planet = @view.planet(ship.planet)
    @approach = Approach.new(@view, ship.planet)
  end

  # @return [Hash{Symbol => Object}, nil]
  def order
    return load || launch if @ship.cell
    return if @ship.moves.zero?
    return rescue_refugees if @hold.passengers.any? { |one| one[:type] == :refugees }

    laden? ? deliver : fetch
  end

  private

  def mine(type, **details) = { type: type, units: [@ship.id], **details }
  def sail(planet) = planet == @ship.planet ? nil : mine(:sail, way: @view.sky.way(@ship.planet, planet))
  def laden? = @hold.passengers.size >= [FEWEST, @ship.kind.hold].min
  def last_turn = Sol::DOOMED[@planet.id] - 1
  def fleeing? = @view.sky.evacuating?(@planet.id)

  def spare_within(steps)
    @strategy.spare(@planet.id).select { |unit| @planet.distance(unit.cell, @ship.cell) <= steps }
  end

  # Refugees go first, and then the most valuable.
  def load
    waiting = spare_within(1).sort_by { |unit| [unit.type == :refugees ? 0 : 1, -unit.kind.cost, unit.id] }
    waiting.select! { |unit| unit.type == :refugees } if fleeing? && @view.turn < last_turn
    boarding = waiting.first(@hold.room).select { |unit| unit.cell == waiting.first.cell }
    { type: :load, ship: @ship.id, units: boarding.map(&:id) } if boarding.any?
  end

  def launch
    return if @ship.moves.zero?

    ready = fleeing? ? @view.turn >= last_turn : !awaited? && (laden? || pickup)
    mine(:launch) if ready || @hold.room.zero?
  end

  # Troops muster at a factory, so only there is it worth waiting for those on their way.
  def awaited?
    factory = @view.my_buildings.find { |building| building.planet == @planet.id && building.type == :factory }
    factory&.cell == @ship.cell && spare_within(WALK).any?
  end

  def rescue_refugees
    home = @strategy.home
    sail(home) || land(ports.find { |cell| !@approach.against_landing([@ship], cell) }, unload: true)
  end

  def ports = @view.buildings(@planet.id).map(&:cell).select { |cell| @approach.port?(cell) }.reverse
  def land(cell, unload:) = cell && mine(:land, cell: cell, unload: unload)

  # The planet with the most troops to spare, for the distance, that other ships there do not have room for.
  def pickup
    safe = @view.my_units.map(&:planet).uniq.reject { |id| @view.sky.evacuating?(id) }
    counts = safe.to_h { |id| [id, stranded(id)] }
    best = counts.keys.max_by { |id| counts[id].fdiv(@view.sky.distance(@ship.planet, id) + 3) }
    best if best && counts[best] >= FEWEST
  end

  def stranded(planet)
    others = @strategy.transports.select { |ship| ship.id != @ship.id && ship.planet == planet && ship.cell }
    @strategy.spare(planet).size - others.sum { |ship| Hold.new(ship).room }
  end

  def fetch
    planet = pickup || @strategy.home
    return sail(planet) unless planet == @ship.planet

    crowd = @strategy.spare(planet).map(&:cell).tally.max_by(&:last)&.first
    sites = (crowd ? [crowd, *@planet.neighbors(crowd)] : []) + ports
    land(sites.find { |cell| !@approach.against_landing([@ship], cell) }, unload: false)
  end

  def deliver
    target = @strategy.target_for(@ship)
    return sail(target || @strategy.home) unless target == @ship.planet
    return land(beach { |cell| @approach.against_landing([@ship], cell) }, unload: true) if @ship.kind.lands

    riders = @hold.passengers.first(@hold.pods.size).map { |one| one[:id] }
    cell = beach { |site| @approach.against_descent(site, riders.size * 2) }
    cell && { type: :drop, ship: @ship.id, cargo: riders, cell: cell }
  end

  # Near the best prize and its own troops, from where a tank can reach it, and if possible out of the guns' range.
  def beach
    prize = @strategy.prizes(@planet.id).max_by { |building| Captain::WORTH[building.type] }
    radius = prize.shield ? Tuning::ANTI_SPACE_RANGE + 1 : BEACH
    sites = @planet.reach(prize.cell, radius * 3, [:tread]).keys.sort_by { |cell| unease(cell, prize, radius) }
    sites.find { |cell| !yield(cell) && !crowded?(cell) }
  end

  def unease(cell, prize, radius)
    away = @planet.distance(cell, prize.cell)
    friends = @view.stack_at(@planet.id, cell)&.owner == @view.me
    (prize.shield ? (away - radius).abs : away) - (friends ? 1.5 : 0) + (@planet.key(cell) / 10_000.0)
  end

  def crowded?(cell) = (@view.stack_at(@planet.id, cell)&.size || 0) + @ship.cargo.size >= Tuning::STACK_LIMIT
end
