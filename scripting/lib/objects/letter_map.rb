module Wisp
  # A map that is drawn with letters, as `tilemap` takes it. A cell's value is its letter's `ord`.
  # @api private
  class LetterMap
    GROUND = ".".freeze

    # @param source [Object] what `tilemap` was given
    # @param tiles [Object]
    # @return [Boolean]
    def self.wanted?(source, tiles)
      source.is_a?(String) && (source.include?("\n") || (tiles.is_a?(Hash) && tiles.keys.any?(String)))
    end

    # @param text [String] a line for each row. Short rows and spaces are filled with dots
    # @param tiles [Hash{String => Tile, Array<Tile>, nil}]
    # @param things [Hash{String => Symbol, Class}] the prefab of each letter that is an object
    def initialize(text, tiles, things)
      check_legend("tiles", tiles, '{ "#" => tile(...) }')
      check_legend("spawn", things, '{ "o" => :coin }')
      @tiles = { GROUND => nil }.merge(tiles)
      @things = things
      lines = text.lines.map { |line| line.rstrip.tr(" ", GROUND) }
      raise ArgumentError, "tilemap: this map has no letters" if lines.all?(&:empty?)

      width = lines.map(&:size).max
      @rows = lines.map { |line| line.ljust(width, GROUND).chars }
    end

    # @return [Hash{Integer => Tile, Array<Tile>, nil}]
    def tiles = @tiles.transform_keys(&:ord)

    # @return [Grid] in which an object that has no tile of its own stands on a dot's
    def grid
      grid = Grid.new(@rows.first.size, @rows.size, GROUND.ord)
      each_letter do |letter, x, y|
        reject(letter, x, y) unless @tiles.key?(letter) || @things.key?(letter)
        grid[x, y] = letter.ord if @tiles.key?(letter)
      end
      grid
    end

    # @param world [World]
    # @param map [Tilemap]
    # @return [void]
    def spawn_things(world, map)
      each_letter { |letter, x, y| world.spawn(@things[letter], at: map.center_of([x, y])) if @things[letter] }
    end

    private

    def each_letter
      @rows.each_with_index do |row, y|
        row.each_with_index { |letter, x| yield letter, x, y }
      end
    end

    def check_legend(keyword, legend, example)
      return if legend.is_a?(Hash) && legend.keys.all? { |letter| letter.is_a?(String) && letter.size == 1 }

      raise ArgumentError, "tilemap: for a map of letters, #{keyword}: takes single letters, such as #{example}"
    end

    def reject(letter, x, y)
      known = (@tiles.keys | @things.keys).join(" ")
      raise ArgumentError, "tilemap: row #{y + 1} of the map has #{letter.inspect} as its letter number #{x + 1}, " \
                           "but tiles: and spawn: know only  #{known}"
    end
  end
end
