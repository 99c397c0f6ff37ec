module Wisp
  # The version of a game's saves, and the steps that bring an older save up to it.
  # @api private
  class Migrations
    attr_reader :version

    def initialize
      @version = 1
      @steps = {}
    end

    # @param number [Integer]
    # @return [void]
    def version=(number)
      Mistakes.wrong_type("save_version", "a whole number", number) unless number.is_a?(Integer)
      least = @steps.keys.max || 1
      raise ArgumentError, "save_version must be #{least} or more, not #{number}" if number < least

      @version = number
    end

    # @param number [Integer] the version that the step leads to
    # @param step [Proc]
    # @return [void]
    def add(number, step)
      Mistakes.wrong_type("migration: to", "a whole number", number) unless number.is_a?(Integer)
      raise ArgumentError, "migration needs a block" unless step
      raise ArgumentError, "there is already a migration to version #{number}" if @steps.key?(number)
      raise ArgumentError, "saves start at version 1, so the first migration is to: 2" if number < 2
      raise ArgumentError, "a migration to: #{number} needs `save_version #{number}` before it" if number > @version

      @steps[number] = step
    end

    # The stored text stays as it is until the game saves again.
    # @param text [String]
    # @param title [String]
    # @return [String] of the present version
    def upgrade(text, title)
      # The encoder writes these first, which spares the usual save a second decoding.
      return text if text.start_with?(%({"format":#{Encoder::FORMAT},"version":#{@version},))

      decoder = LooseDecoder.new(text, title)
      found = version_of(decoder, title)
      steps = @steps.keys.sort.select { |number| number > found }
      return text if steps.empty?

      save = OldSave.new(decoder)
      steps.each { |number| run_step(number, save, title) }
      Encoder.new.text_for(save.data, @version)
    end

    private

    def version_of(decoder, title)
      found = decoder.version
      raise FileError, "#{title} is damaged: its version is #{found.inspect}" unless found.is_a?(Integer) && found > 0
      return found if found <= @version

      raise FileError, "#{title} has the version #{found}, from a newer game. This one reads up to #{@version}"
    end

    def run_step(number, save, title)
      @steps[number].call(save)
    rescue StandardError => e
      raise FileError, "#{title} could not be brought up to version #{number}: #{e.message}"
    end
  end
end
