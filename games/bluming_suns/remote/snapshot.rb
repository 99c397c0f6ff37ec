module Remote
  # All that one player may know at one moment. It is taken from a View alone, so it can hold no secret.
  class Snapshot
    TABLES = [:players, :planets, :buildings, :units].freeze

    # @param view [View, nil] with none it is empty, and whatever follows it is all new
    def initialize(view = nil)
      known = State::FACTS.keys.select { |name| view.respond_to?(name) }
      @facts = known.to_h { |name| [name, view.send(name)] }
      @tables = TABLES.to_h { |table| [table, view ? view.send(table).to_h { |record| [record.id, record] } : {}] }
    end

    # @param earlier [Snapshot]
    # @return [Hash{Symbol => Hash}] the `facts` that differ; and by table, what has `changed` and the ids of the `gone`
    def changes_since(earlier)
      { facts: differences(earlier.facts, facts),
        changed: by_table { |table| changed(earlier.tables[table], tables[table]) },
        gone: by_table { |table| earlier.tables[table].keys - tables[table].keys } }
    end

    protected

    attr_reader :facts, :tables

    private

    def by_table = TABLES.to_h { |table| [table, yield(table)] }.reject { |_table, rows| rows.empty? }
    def differences(old, new) = new.reject { |name, value| old.key?(name) && old[name] == value }

    # A new record is whole. One that is known has its id, and the fields that differ.
    def changed(old, new)
      new.filter_map do |id, record|
        next if old[id].equal?(record) || old[id] == record

        fields = differences(old[id].to_h, record.to_h)
        { id: id, **fields } if fields.any?
      end
    end
  end
end
