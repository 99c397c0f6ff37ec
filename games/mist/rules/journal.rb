# All that an endless run remembers of its maze, in SQLite: what was taken, broken, slain or lit, and where the hero
# walked. Notes gather in memory and are written in batches, since each write waits for the disk.
class Journal
  BATCH = 400
  TABLE = "CREATE TABLE IF NOT EXISTS notes (chunk_x INTEGER, chunk_y INTEGER, kind TEXT, number INTEGER, " \
          "batch INTEGER, PRIMARY KEY (chunk_x, chunk_y, kind, number)) WITHOUT ROWID".freeze

  # @return [Database]
  def self.database = Database.open("wilds")

  def initialize
    @batches = @waiting = 0
    @unwritten = {}
  end

  # @param place [Array(Integer, Integer)] a chunk
  # @param kind [Symbol] :changed for one of its things, :walked for one of its squares, or :revealed for all of it
  # @param number [Integer] which
  # @return [void]
  def note(place, kind, number)
    numbers = (@unwritten[[*place, kind]] ||= [])
    return if numbers.include?(number)

    numbers << number
    @waiting += 1
    write if @waiting >= BATCH
  end

  # @param place [Array(Integer, Integer)]
  # @param kind [Symbol]
  # @return [Array<Integer>] the numbers that were noted
  def read(place, kind)
    unwritten = @unwritten.fetch([*place, kind], [])
    return unwritten if @batches.zero?

    rows = query("SELECT number FROM notes WHERE chunk_x = ? AND chunk_y = ? AND kind = ?", *place, kind)
    rows.map { |row| row[:number] } | unwritten
  end

  # A saved game holds its journal as it then was. This forgets what was written afterwards.
  # @return [void]
  def roll_back
    query TABLE
    query "DELETE FROM notes WHERE batch >= ?", @batches
  end

  # @return [void]
  def write
    Journal.database.transaction do
      roll_back if @batches.zero?
      @unwritten.each do |key, numbers|
        numbers.each { |number| query "INSERT OR IGNORE INTO notes VALUES (?, ?, ?, ?, ?)", *key, number, @batches }
      end
    end
    @batches += 1
    @waiting = 0
    @unwritten = {}
  end

  private

  def query(sql, *values) = Journal.database.query(sql, *values)
end
