# The computer's plan across the planets: where troops are spare, where they are wanted, and whom to invade.
class Strategy
  # The might that it sends to take a world of the Free Cities, and a rival's colony.
  FOR_FREE_WORLD = 40
  FOR_COLONY = 110
  # An invasion sails when it has this share of its victim's whole might, or as much as a few ships can hold.
  INVASION_SHARE = 0.6
  LARGEST_INVASION = 300
  # With this much might already on a rival's home world, more is sent as it comes.
  BEACHHEAD = 70
  FARTHEST_COLONY = 6
  # These houses want the throne by the sword. They leave their rivals' colonies alone, and adopt few refugees.
  WARLORDS = [:vesper, :thorne].freeze
  # With this many times its victim's might it leaves colonies alone, and goes for the capitol.
  DOMINANCE = 1.2

  attr_reader :view

  # @param view [View]
  def initialize(view)
    @view = view
    @targets = {}
  end

  # @return [void]
  def begin_turn
    @foreign = view.buildings.reject { |building| building.owner == view.me }.group_by(&:planet)
    laden = transports.select { |ship| load_of(ship) > 0 }
    @targets = @targets.slice(*laden.map(&:id)).select { |_ship, planet| @foreign.key?(planet) }
    @victim = choose_victim unless invading?
    invade(laden.reject { |ship| ship.cell || @targets[ship.id] })
  end

  # @return [Boolean]
  def warlord? = WARLORDS.include?(view.player(view.me).house)

  # @return [Symbol] the planet of its capitol
  def home = (view.my_buildings.find { |building| building.type == :capitol } || view.my_buildings.first).planet

  # @return [Building] the capitol that it means to take next
  attr_reader :victim

  # @return [Boolean] whether troops are on their way to that capitol's planet, or on it
  def invading?
    return false unless @victim && view.building(@victim.id).owner == @victim.owner

    @targets.value?(@victim.planet) || ashore(@victim.planet) >= BEACHHEAD
  end

  # @return [Array<Unit>] its ships that can bring troops to a world
  def transports = view.my_units.select { |unit| transport?(unit) }

  # @param unit [Unit]
  # @return [Boolean]
  def transport?(unit) = unit.kind.hold > 0 && (!unit.kind.lands.nil? || Hold.new(unit).pods.any?)

  # @param ship [Unit] with troops aboard
  # @return [Symbol, nil] where to land them; nil while they are to wait for an invasion
  def target_for(ship)
    @targets[ship.id] ||= colony_for(ship) || (@victim.planet if invading? && suits?(ship, @victim.planet))
  end

  # @param planet [Symbol]
  # @return [Array<Building>] those there that are not its own
  def prizes(planet) = @foreign.fetch(planet, [])

  # @param planet [Symbol]
  # @return [Array<Unit>] those on the ground that it would ship out: all from a doomed world, none from a contested one
  def spare(planet)
    troops = troops_on(planet)
    return troops if view.sky.evacuating?(planet)
    return [] if planet == home ? besieged? : prizes(planet).any?

    troops.select { |unit| soldier?(unit) && !at_capitol?(unit) }
  end

  private

  def troops_on(planet) = view.my_units.select { |unit| unit.planet == planet && unit.cell && unit.kind.passenger? }
  def soldier?(unit) = unit.might > 0 && unit.kind.moves > 0 && unit.type != :engineer
  def besieged? = rivals_on?(home) || view.stacks(home).any? { |stack| ![view.me, NEUTRAL].include?(stack.owner) }
  def at_capitol?(unit) = view.building_at(unit.planet, unit.cell)&.type == :capitol
  def load_of(ship) = ship.cargo.sum { |one| UnitType[one[:type]].might }
  def dominant? = warlord? || might_of(view.me) >= might_of(@victim.owner) * DOMINANCE
  def might_of(house) = Power.standings(view).find { |row| row[:player] == house }[:might]

  def ashore(planet) = troops_on(planet).sum { |unit| soldier?(unit) ? unit.might : 0 }

  def bound_for(planet)
    transports.sum { |ship| @targets[ship.id] == planet ? load_of(ship) : 0 }
  end

  def choose_victim
    capitols = view.buildings.select { |one| one.type == :capitol && (view.order - [view.me]).include?(one.owner) }
    capitols.min_by { |capitol| (might_of(capitol.owner) + 100) * (view.sky.distance(home, capitol.planet) + 4) }
  end

  def invade(waiting)
    ships = waiting.select { |ship| ship.planet == home && suits?(ship, @victim.planet) }
    needed = [might_of(@victim.owner) * INVASION_SHARE, LARGEST_INVASION].min
    ships.each { |ship| @targets[ship.id] = @victim.planet } if ships.sum { |ship| load_of(ship) } >= needed
  end

  def suits?(ship, id)
    airless = view.planet(id).atmosphere == :airless
    return false if ship.kind.lands == (airless ? :atmosphere : :airless)

    Hold.new(ship).passengers.all? { |one| view.planet(id).supports?(UnitType[one[:type]]) }
  end

  def colony_for(ship)
    near = view.sky.planets.select { |id| view.sky.distance(ship.planet, id) <= FARTHEST_COLONY && suits?(ship, id) }
    near.select { |id| wanted?(id) }.min_by { |id| view.sky.distance(ship.planet, id) + (rivals_on?(id) ? 3 : 0) }
  end

  def rivals_on?(planet) = prizes(planet).any? { |building| building.owner != NEUTRAL }

  def wanted?(planet)
    return false if planet == home || view.sky.evacuating?(planet) || prizes(planet).empty?
    return false if prizes(planet).any? { |building| building.type == :capitol }
    return false if rivals_on?(planet) && dominant?

    ashore(planet) + bound_for(planet) < (rivals_on?(planet) ? FOR_COLONY : FOR_FREE_WORLD)
  end
end
