# Loads and unloads the ships of one stack. Units are moved about freely, and the orders are given on leaving.
class Holds < Scene
  include Style

  SLOT = 52
  COLUMNS = 12
  WIDTH = 800
  SHIPS_HEIGHT = 230

  # @param view [View]
  # @param stack [Stack] with at least one ship that has a hold
  # @param selected [Array<Integer>] the ids of the units in hand; a ship among them is the first to be loaded
  # @param give [Proc] is given the list of orders
  # @return [void]
  def setup(view:, stack:, selected:, give:)
    @view = view
    @stack = stack
    @ships = stack.select { |unit| unit.kind.hold > 0 }
    @ship = first_choice(selected)
    # Where each unit is to be: the id of a ship, or nil for outside.
    @units = outside + @ships.flat_map { |ship| ship.cargo.map { |one| passenger(ship, one) } }
    @before = @ships.flat_map { |ship| ship.cargo.map { |one| [one[:id], ship.id] } }.to_h
    @berths = @before.dup
    window(t("holds.title"), gap: 8) { build(give) }
    on(:press, :cancel) { close }
    show
    @ship_list.reveal(self[:"ship_#{@ship.id}"])
  end

  private

  def first_choice(selected)
    in_hand = @ships.select { |ship| selected.include?(ship.id) }
    ships = in_hand.any? ? in_hand : @ships
    ships.find { |ship| Hold.new(ship).room > 0 } || ships.first
  end

  def passenger(ship, one) = Unit.from_outline({ **one, owner: ship.owner, planet: ship.planet, cell: ship.cell })
  def aboard(ship) = @units.select { |unit| @berths[unit.id] == ship&.id }
  def hold_of(ship) = Hold.new(ship.with(cargo: aboard(ship).map(&:outline)))

  def outside
    near = @stack.cell ? @view.units_near(@stack.planet, @stack.cell, 1) : @stack.units
    near.select { |unit| unit.owner == @view.me && unit.kind.passenger? }
  end

  def build(give)
    @ship_list = scroll(max_height: SHIPS_HEIGHT, width: WIDTH) { @hulls = column(gap: 4) }
    aside t(@stack.cell ? "holds.ashore" : "holds.adrift")
    scroll(max_height: (SLOT + 4) * 2, width: WIDTH) { @shore = block(layout: :grid, columns: COLUMNS + 2, gap: 3) }
    words -> { @remark || t("holds.advice") }, size: 15, color: -> { @remark ? Look::BAD : Look::FADED }
    menu layout: :row do
      item(:load_all, t("holds.load_all")) { load_all }
      item(:unload_all, t("holds.unload_all")) { @ships.each { |ship| aboard(ship).each { |unit| move(unit) } } }
      item(:done, t("holds.done"), focused: true) { finish(give) }
      item(t("sortie.cancel")) { close }
    end
  end

  def show
    @hulls.clear.add { @ships.each { |ship| show_ship(ship) } }
    @shore.clear.add { aboard(nil).empty? ? empty_slot : aboard(nil).each { |unit| slot(unit) } }
  end

  def show_ship(ship)
    chosen = ship == @ship
    row :"ship_#{ship.id}", width: WIDTH - 16, gap: 3, padding: 4, corner_radius: 4,
                            color: chosen ? "#6a243480" : "#0e070f80", outline: chosen ? Look::GOLD : "#3d2410" do
      portrait ship.type, ship.owner, 62
      block(size: [130, 20]) { heading t("units.#{ship.type}.name"), size: 15, color: Look::IVORY }
      aboard(ship).each { |unit| slot(unit) }
      hold_of(ship).room.times { empty_slot }
      on(:click) { pick(ship) }
    end
  end

  def pick(ship)
    @ship = ship
    sound :select
    show
  end

  def empty_slot = block(size: SLOT, color: "#0e070f", outline: "#3d2410", corner_radius: 4)

  def slot(unit)
    block :"unit_#{unit.id}", size: SLOT, color: "#341a26", outline: "#b98a38", corner_radius: 4,
                              tooltip: t("units.#{unit.type}.name") do
      portrait unit.type, unit.owner, SLOT - 4, at: [2, 0]
      on(:click) do |event|
        event.stop
        move(unit)
      end
    end
  end

  # Refugees first, and then into whichever ship has room.
  def load_all
    aboard(nil).sort_by { |unit| [unit.type == :refugees ? 0 : 1, unit.id] }.each { |unit| move(unit) }
  end

  def move(unit)
    ship = @berths[unit.id] ? nil : [@ship, *@ships].find { |one| hold_of(one).fits?([unit]) }
    refusal = @berths[unit.id] ? against_leaving(unit) : (:hold_full unless ship)
    @remark = refusal && t("refusals.#{refusal}")
    stow(unit, ship) unless refusal
    sound refusal ? :refuse : :stow
    show
  end

  # Units go aboard in the order of the clicks, which is the order in which drop pods take them.
  def stow(unit, ship)
    @berths[unit.id] = ship&.id
    @units = @units - [unit] + [unit]
  end

  def against_leaving(unit)
    @before[unit.id] && Orders.new(@view).refusal({ type: :unload, ship: @before[unit.id], cargo: [unit.id] })
  end

  def finish(give)
    moved = @units.reject { |unit| @berths[unit.id] == @before[unit.id] }
    give.call(unloadings(moved) + loadings(moved)) unless @closed
    close
  end

  def unloadings(moved)
    by_ship = moved.group_by { |unit| @before[unit.id] }.except(nil)
    by_ship.map { |ship, units| { type: :unload, ship: ship, cargo: units.map(&:id) } }
  end

  def loadings(moved)
    by_ship_and_hex = moved.select { |unit| @berths[unit.id] }.group_by { |unit| [@berths[unit.id], unit.cell] }
    by_ship_and_hex.map { |(ship, _cell), units| { type: :load, ship: ship, units: units.map(&:id) } }
  end
end
