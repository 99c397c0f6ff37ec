# A war in an SQLite database: a table for each kind of record, and one for the history.
#
#   SaveFile.new(:war).database.query("SELECT * FROM units WHERE planet = ?", :mars)
class SaveFile
  # What reading raises. Its message is :damaged or :newer.
  class Unreadable < StandardError; end

  # Version 1 had no space: its records lack some fields, which take their defaults.
  VERSION = 2
  # Each row also has `data`: the whole record as JSON, which is what loading reads.
  TABLES = {
    players: [:id, :house, :controller, :credits],
    planets: [:id, :world],
    buildings: [:id, :type, :owner, :planet, :x, :y],
    units: [:id, :type, :owner, :planet, :x, :y, :health]
  }.freeze
  # The steps between two hexes, by their axial coordinates, and the least of that over three copies of the planet.
  NEAREST = <<~SQL.freeze
    WITH laps(lap) AS (VALUES (-1), (0), (1)),
         apart AS (SELECT units.*, x + lap * ?4 - ?2 AS dq, y - x / 2 - lap * ?4 / 2 - (?3 - ?2 / 2) AS dr
                   FROM units, laps WHERE planet = ?1 AND x IS NOT NULL)
    SELECT id, type, owner, x, y, min((abs(dq) + abs(dr) + abs(dq + dr)) / 2) AS distance
    FROM apart GROUP BY id ORDER BY distance, id LIMIT ?5
  SQL

  # @param name [Symbol]
  def initialize(name)
    @name = name
  end

  # @return [Database]
  def database = @database ||= Database.open(@name)

  # @return [Boolean] whether it holds anything, readable or not
  def used?
    database.query("SELECT name FROM sqlite_master").any?
  rescue StandardError
    true
  end

  # Replaces what it held, all at once or not at all.
  # @param war [War]
  # @return [void]
  def write(war)
    data = war.state.to_h
    database.transaction do
      database.query("PRAGMA user_version = #{VERSION}")
      TABLES.each { |table, columns| write_table(table, columns, data[table]) }
      recaps = war.seats.map { |seat| { player: seat.view.me, reports: seat.recap } }
      write_table(:war, [:digest], [{ digest: war.state.digest, facts: data[:facts], recaps: recaps }])
      write_history(war.history)
    end
  end

  # Empties it. A file that is no database at all is deleted.
  # @return [void]
  def erase
    @written = nil
    [*TABLES.keys, :war, :history].each { |table| database.query("DROP TABLE IF EXISTS #{table}") }
  rescue StandardError
    File.delete("databases/#{@name}.db")
  end

  # @return [War]
  def read
    raise Unreadable, "newer" if database.query("PRAGMA user_version").first[:user_version] > VERSION

    restore(records(:war).fetch(0))
  rescue Unreadable
    raise
  rescue StandardError
    raise Unreadable, "damaged"
  end

  # @param planet [Symbol]
  # @return [Array<Hash{Symbol => Object}>]
  def units_on(planet) = database.query("SELECT id, type, owner, x, y, health FROM units WHERE planet = ?", planet)

  # @param planet [Planet]
  # @param cell [Array(Integer, Integer)]
  # @param count [Integer]
  # @return [Array<Hash{Symbol => Object}>] each with its `distance`, the nearest first
  def nearest_units(planet, cell, count) = database.query(NEAREST, planet.id, *cell, planet.width, count)

  private

  def records(table) = database.query("SELECT data FROM #{table} ORDER BY rowid").map { |row| Plain.load(row[:data]) }

  def restore(summary)
    data = { facts: summary[:facts], **TABLES.keys.to_h { |table| [table, records(table)] } }
    raise Unreadable, "damaged" unless Plain.dump(data).hash == summary[:digest]

    war = War.new(State.from(data), database.query("SELECT data FROM history ORDER BY step").map { |row| row[:data] })
    summary[:recaps].each { |recap| war.seat(recap[:player]).recap = recap[:reports].dup }
    war
  end

  def write_table(table, columns, records)
    database.query("DROP TABLE IF EXISTS #{table}")
    database.query("CREATE TABLE #{table} (#{columns.join(", ")}, data)")
    insert = "INSERT INTO #{table} VALUES (#{"?, " * columns.size}?)"
    records.each do |record|
      x, y = record[:cell]
      database.query(insert, *record.merge(x: x, y: y).values_at(*columns), Plain.dump(record))
    end
  end

  # A history only grows, so what this object wrote last time is kept if the tape still leads through it.
  def write_history(history)
    kept = @written&.between?(1, history.position) && history[@written - 1].equal?(@last) ? @written : 0
    database.query("DROP TABLE IF EXISTS history") if kept.zero?
    database.query("CREATE TABLE IF NOT EXISTS history (step INTEGER PRIMARY KEY, data)")
    (kept...history.position).each do |step|
      database.query("INSERT OR REPLACE INTO history VALUES (?, ?)", step, history.json(step))
    end
    @written = history.position
    @last = history[@written - 1]
  end
end
