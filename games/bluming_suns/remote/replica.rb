module Remote
  # A player's copy of the war: a State with only what the host has told of, and so with an ordinary View of it.
  class Replica
    # For each table, the state's way to put a record, and how to make one.
    TABLES = {
      players: [:put_player, ->(data) { Record.of(Player, data) }],
      planets: [:put_planet, ->(data) { Planet.from(data) }],
      buildings: [:put_building, ->(data) { Record.of(Building, data) }],
      units: [:put_unit, ->(data) { Record.of(Unit, data) }]
    }.freeze

    attr_reader :view

    # @param player [Integer]
    def initialize(player)
      @state = State.new
      @view = View.new(@state, player)
      @rows = TABLES.transform_values { {} }
    end

    # @param update [Hash{Symbol => Object}] with what Snapshot#changes_since gives
    # @return [void]
    def apply(update)
      @state.changing do
        update[:facts].each { |name, value| @state.set(name, value) }
        update[:gone].to_a.reverse_each { |table, ids| ids.each { |id| put(table, id, nil) } }
        update[:changed].each { |table, rows| rows.each { |row| change(table, row) } }
      end
    end

    # @param welcome [Hash{Symbol => Object}] whatever it does not list is forgotten
    # @return [void]
    def replace(welcome)
      gone = @rows.to_h { |table, rows| [table, rows.keys - welcome[:changed].fetch(table, []).map { |row| row[:id] }] }
      apply(welcome.merge(gone: gone))
    end

    private

    def change(table, fields)
      old = @rows[table][fields[:id]]
      row = old.to_h.merge(fields)
      put(table, row[:id], row) unless row == old
    end

    def put(table, id, row)
      writer, maker = TABLES.fetch(table)
      row ? @rows[table][id] = row : @rows[table].delete(id)
      @state.send(writer, id, row && maker.call(row))
    end
  end
end
