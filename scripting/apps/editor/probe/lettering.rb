module EditorProbe
  # Notes which letters each tilemap was made from, also where they have gone through Grid.parse.
  module Lettering
    extend self

    USUAL_LEGEND = { "." => 0, "#" => 1 }.freeze
    Source = Struct.new(:owner, :rows, :legend, :spawns)

    @sources = {}

    # @return [void]
    def listen
      usual = Grid.method(:parse)
      Grid.define_singleton_method(:parse) do |text, legend = USUAL_LEGEND|
        usual.call(text, legend).tap { |grid| Lettering.note(grid, text.lines.map(&:chomp), legend) }
      end
    end

    # @param owner [Grid, Wisp::Tilemap]
    # @param rows [Array<String>]
    # @param legend [Hash{String => Integer}]
    # @return [void]
    def note(owner, rows, legend)
      @sources[owner.__id__] = Source.new(owner, rows, legend) if rows.any? && rows.all?(&:valid_encoding?)
    end

    # @param map [Wisp::Tilemap]
    # @param given [Object] a grid, letters or the name of a file
    # @param keywords [Hash{Symbol => Object}]
    # @return [void]
    def inherit(map, given, keywords)
      source = @sources[given.__id__]
      return note(map, source.rows, source.legend) if source
      return unless given.is_a?(String) && given.include?("\n") && keywords[:tiles].is_a?(Hash)

      note(map, given.lines.map(&:chomp), legend_of(keywords[:tiles], keywords.fetch(:spawn, {})))
      @sources[map.__id__]&.spawns = keywords.fetch(:spawn, {})
    end

    # @param map [Wisp::Tilemap]
    # @param world [Wisp::World]
    # @return [Hash]
    def describe(map, world)
      source = @sources[map.__id__]
      return {} unless source

      objects = source.spawns&.transform_values { |prefab| Wisp::PREFABS.name_of(Wisp::PREFABS.find(prefab)) }
      { rows: source.rows, legend: source.legend, by_letter: !objects.nil?,
        objects: objects || objects_by_letter(source.rows, map, world) }
    end

    private

    # Where `tilemap` is given the letters themselves, an object with no tile of its own stands on a dot.
    def legend_of(tiles, spawns)
      drawn = ["."] | tiles.keys
      (drawn | spawns.keys).to_h { |letter| [letter, drawn.include?(letter) ? letter.ord : ".".ord] }
    end

    # The prefab that code has spawned on every cell of a letter.
    def objects_by_letter(rows, map, world)
      spawned = world.all.select { |object| EditorProbe.made_in_a_batch?(object) }
      names = spawned.to_h { |object| [map.cell_at(object.wisp_position).to_a, Wisp::PREFABS.name_of(object.class)] }
      found = Hash.new { |all, letter| all[letter] = [] }
      rows.each_with_index { |row, y| row.chars.each_with_index { |letter, x| found[letter] << names[[x, y]] } }
      found.transform_values { |each| each.first if each.uniq.size == 1 }.compact
    end
  end
end

EditorProbe::Lettering.listen
