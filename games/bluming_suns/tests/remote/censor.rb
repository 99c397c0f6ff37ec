# Plays one seat over the wire, and reads all that the host sends it. It works out what that house may see from the
# rules as they are written, without the View, and notes each message that names any other unit.
class Censor
  # From here on no number in a message is anything but a unit's or a building's id.
  FIRST_ID = 777_000_000
  ID = /\b7770\d{5}\b/

  Watcher = Struct.new(:planet, :cell, :scan, :spot)

  def self.with_telltale_ids(war)
    data = war.state.to_h
    raise_id = ->(row) { row.merge(id: row[:id] + FIRST_ID) }
    data[:units] = data[:units].map { |unit| raise_id.call(unit).merge(cargo: unit[:cargo].map(&raise_id)) }
    data[:facts][:last_id] += FIRST_ID
    War.new(State.from(data)).tap { |copy| copy.record SetPlayerOrder.new(from: [], to: war.state.order) }
  end

  attr_reader :faults, :foes_named, :kinds

  def initialize(table, player)
    @table = table
    @state = table.war.state
    @player = player
    @faults = []
    @foes_named = []
    @kinds = []
    @allowed = visible
    @in_sight = @allowed
    table.war.history.subscribe(self)
    listen_in
    @seat = table.seat(player)
    @general = General.new(@seat.view)
  end

  def foes_hidden = @state.units.map(&:id) - visible
  def to_move? = @state.current == @player && !@table.host.over?

  def play_turn
    catch_up if to_move?
    while to_move?
      order = @general.next_order
      next unless order

      @faults << "#{order} was refused" if @seat.submit(order)
      catch_up
    end
  end

  # The history calls this. Both sides of a battle see all who are in it, and what leaves sight is named as it goes.
  def notice(mutator, _direction)
    @in_sight = visible
    @allowed |= @in_sight
    @allowed |= mutator.attackers + mutator.defenders if mutator.is_a?(BeginBattle) && mutator.sides.include?(@player)
  end

  def read(text)
    message = Plain.load(text)
    return unless [:welcome, :update].include?(message[:type]) || text.match?(ID)

    named = text.scan(ID).map(&:to_i).uniq.reject { |id| @state.building(id) }
    @faults << "hidden units #{named - @allowed} are in #{text[0, 400]}" if (named - @allowed).any?
    @foes_named |= named.reject { |id| @state.unit(id)&.owner == @player }
    @kinds |= message.fetch(:reports, []).map { |report| report[:kind] }
    @allowed = @in_sight
  end

  private

  # A message is read as it leaves the host, when the state is still the one that it was made from.
  def listen_in
    censor = self
    player = @player
    Remote::Guest.prepend(Module.new do
      define_method(:write) do |**message|
        censor.read(JSON.generate(message)) if self.player == player
        super(**message)
      end
    end)
  end

  def catch_up
    @table.await do
      @seat.take_news.each { |report| @faults << "the host refused: #{report}" if report[:kind] == :refused }
      !@seat.busy? && @seat.view.current == @state.current
    end
    ours, theirs = [@seat.view, @table.war.view(@player)].map { |view| knowledge(view) }
    @faults << "the replica differs on turn #{@state.turn}" if to_move? && ours != theirs
  end

  def knowledge(view)
    [view.turn, view.order, view.power, view.players, view.units, view.buildings, view.board, view.sky,
     view.planets.map { |planet| [planet.to_h, view.scanned(planet.id).to_grid.to_a] }]
  end

  def visible
    ours, theirs = @state.units.partition { |unit| unit.owner == @player }
    eyes = watchers(ours).group_by(&:planet)
    seen = theirs.select { |unit| unit.cell ? on_ground?(unit, eyes) : in_orbit?(unit, ours) }
    (ours + seen).map(&:id) + ours.flat_map(&:cargo).map { |passenger| passenger[:id] }
  end

  def watchers(ours)
    sites = @state.buildings.select { |building| building.owner == @player }
    sites.map { |site| Watcher.new(site.planet, site.cell, site.kind[:scan], 1) } +
      ours.select(&:cell).map { |unit| Watcher.new(unit.planet, unit.cell, unit.kind.scan, unit.kind.spot) } +
      ours.select(&:scanning).map { |ship| scan_of(ship) }
  end

  def scan_of(ship) = Watcher.new(ship.planet, ship.scanning, Tuning::DIRECTED_SCAN, ship.kind.spot)

  def on_ground?(unit, eyes)
    planet = @state.planet(unit.planet)
    eyes.fetch(unit.planet, []).any? do |eye|
      eye.spot >= unit.kind.stealth && planet.distance(eye.cell, unit.cell) <= eye.scan
    end
  end

  def in_orbit?(ship, ours)
    spots = ours.select { |unit| unit.planet == ship.planet && unit.cell.nil? }.map { |unit| unit.kind.spot }
    [1, *spots].max >= ship.kind.stealth
  end
end
