module Remote
  # A hosted war on disk: an ordinary saved war, the seats' tokens, and a journal of the orders since it was saved.
  class Ledger
    VERSION = 1

    # @param name [Symbol] of its database
    def initialize(name = :hosted)
      @name = name
      @file = SaveFile.new(name)
    end

    # @return [Boolean] whether it holds anything, readable or not
    def used? = @file.used?

    # Replaces whatever it held.
    # @param war [War]
    # @param terms [Terms]
    # @return [void]
    def begin(war, terms)
      erase
      database.transaction do
        database.query("CREATE TABLE hosting (version, data)")
        database.query("CREATE TABLE journal (step INTEGER PRIMARY KEY, player, data)")
        amend(terms)
        save(war)
      end
    end

    # @param terms [Terms]
    # @return [void]
    def amend(terms)
      database.query("INSERT OR REPLACE INTO hosting (rowid, version, data) VALUES (1, ?, ?)", VERSION,
                     JSON.generate(terms.to_h))
    end

    # @param war [War]
    # @return [void]
    def save(war)
      @file.write(war)
      database.query("DELETE FROM journal")
    end

    # @param entries [Array<Array>] for each order, the history's position before it, its player, and itself
    # @return [void]
    def note(entries)
      database.transaction do
        entries.each do |step, player, order|
          database.query("INSERT OR REPLACE INTO journal VALUES (?, ?, ?)", step, player, Plain.dump(order))
        end
      end
    end

    # @return [Array(War, Terms)] as they were after the last order that was noted
    # @raise [SaveFile::Unreadable]
    def read
      war = @file.read
      terms = read_terms(war)
      database.query("SELECT * FROM journal WHERE step >= ? ORDER BY step", war.history.position).each do |entry|
        follows = entry[:step] == war.history.position
        raise SaveFile::Unreadable, "damaged" if !follows || Referee.obey(war, entry[:player], Plain.load(entry[:data]))
      end
      [war, terms]
    rescue SaveFile::Unreadable
      raise
    rescue StandardError
      raise SaveFile::Unreadable, "damaged"
    end

    private

    def database = @file.database

    def read_terms(war)
      row = database.query("SELECT * FROM hosting").fetch(0)
      raise SaveFile::Unreadable, "newer" if row[:version] > VERSION

      terms = Terms.new(**JSON.parse(row[:data], symbolize_names: true))
      terms.fits?(war) ? terms : raise(SaveFile::Unreadable, "damaged")
    end

    def erase
      @file.erase
      [:hosting, :journal].each { |table| database.query("DROP TABLE IF EXISTS #{table}") }
    rescue Wisp::FileError
      # It was no database at all, and has been deleted.
      @file = SaveFile.new(@name)
    end
  end
end
