module Wisp
  # Runs a block as one transaction of a database, or of the store.
  # @api private
  module Transaction
    # @param database [Database, nil]
    # @yield
    # @return [Object] the block's value
    def self.run(database)
      Native.begin_transaction(database)
      begin
        yield
      rescue Exception # rubocop:disable Lint/RescueException -- it is raised again
        failed = true
        Native.rollback(database)
        raise
      ensure
        Native.commit(database) unless failed
      end
    end
  end

  # What `store` gives: values that last between runs. Reading gives a copy, so write a changed value back.
  class Store
    # @param key [Symbol, String]
    # @return [Object, nil]
    def [](key)
      text = Native.store_get(:values, key)
      text && Decoder.new(text, "store[#{key.inspect}]").value
    end

    # Writes at once.
    # @param key [Symbol, String]
    # @param value [Object]
    # @return [void]
    def []=(key, value)
      Native.store_set(:values, key, Encoder.new.text_for(value))
    end

    # @param key [Symbol, String]
    # @param fallback [Object]
    # @return [Object] the fallback if there is no such key
    def fetch(key, fallback) = key?(key) ? self[key] : fallback

    # @param key [Symbol, String]
    # @return [Boolean]
    def key?(key) = Native.store_has?(:values, key)

    # @return [Array<Symbol>] in alphabetical order
    def keys = Native.store_keys(:values).map(&:to_sym)

    # @param key [Symbol, String]
    # @return [nil]
    def delete(key) = Native.store_set(:values, key, nil)

    # Keeps all of the block's writes, or none if it raises.
    # @yield
    # @return [Object] the block's value
    def transaction(&block) = Transaction.run(nil, &block)
  end
end

# Statements and transactions.
class Database
  # Runs SQL, with a value for each `?`.
  # @param sql [String]
  # @param values [Array<Numeric, String, Symbol, Boolean, nil>]
  # @return [Array<Hash{Symbol => Object}>] the rows
  def query(sql, *values)
    columns, rows = Wisp::Native.query(self, sql, values)
    names = columns.map(&:to_sym)
    rows.map { |row| names.zip(row).to_h }
  end
  alias execute query

  # (see Wisp::Store#transaction)
  def transaction(&block) = Wisp::Transaction.run(self, &block)
end
