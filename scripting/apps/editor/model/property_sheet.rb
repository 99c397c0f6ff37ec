# What the inspector shows for the selection.
class PropertySheet
  TILE_KEYWORDS = {
    "tile" => { size: :pair, solid: :flag, one_way: :flag },
    "autotile" => { size: :pair, layout: [:blob47, :edge16, :corner16], solid: :flag, outside: :flag }
  }.freeze

  # @param bench [Bench]
  # @param everything [Boolean] whether to show the rarer properties too
  def initialize(bench, everything)
    @bench = bench
    @everything = everything
  end

  # @return [Array<Section>]
  def sections
    first, *others = @bench.selection
    return scene_scripts unless first
    return [shared_section(@bench.selection)] if others.any?

    own = Section.new(title: first.call.name, call: first.call, note: note_for(first), fields: fields_of(first),
                      definition: first.kind == :object ? definition(:prefab, first) : nil)
    [own] + first.parts.map { |part| part_section(first, part) } + tile_sections(first)
  end

  private

  def shared_section(things)
    names = things.map { |thing| names_for(thing) }.reduce(:&) - [:at]
    fields = keyword_fields(things.first, names).each do |field|
      name = field.label.to_sym
      field.lock = things.filter_map { |thing| @bench.placement(thing).lock(name) }.first
      field.write = ->(value) { things.flat_map { |thing| @bench.placement(thing).splices({ name => value }) } }
    end
    Section.new(title: "In common", fields: fields)
  end

  def definition(kind, thing) = thing[:name] && @bench.definitions.find(kind, thing[:name])

  def note_for(thing)
    return thing.lock if thing.lock || thing.kind != :tilemap || @bench.letter_map(thing)

    "Only a map that is written in letters is painted here. One from Tiled or LDtk is reloaded when you save it there."
  end

  def scene_scripts
    @bench.preview.things.select { |part| part.kind == :part && !part.parent }.map { |part| part_section(nil, part) }
  end

  def part_section(owner, part)
    shared = "Shared by every #{owner.title}" if owner&.kind == :object && !owner.call.holds?(part.call)
    Section.new(title: [part.call.name, part[:name]].compact.join(" "), call: part.call, fields: fields_of(part),
                note: part.lock || shared, definition: definition(:script, part),
                remove: part.lock ? nil : -> { Statements.remove(part.call) })
  end

  def tile_sections(thing)
    map = @bench.letter_map(thing)
    brushes = map ? map.brushes.select { |brush| TILE_KEYWORDS.key?(brush.call&.name) } : []
    brushes.map { |brush| Section.new(title: "#{brush.call.name}  #{brush.letter}", fields: tile_fields(brush.call)) }
  end

  def tile_fields(call)
    fields = [Field.for_argument(call, 0, :picture, :picture)]
    fields << Field.for_argument(call, 1, :frame, nil) if call[1]
    fields + TILE_KEYWORDS[call.name].map { |key, type| Field.for_argument(call, key, key, type) }
  end

  def fields_of(thing) = name_fields(thing) + leading_fields(thing) + keyword_fields(thing, names_for(thing))

  def names_for(thing)
    halves = Placement::HALVES.select { |whole, _parts| Schema.properties(thing)[whole]&.type == :pair }.values.flatten
    offered = @everything ? Schema.properties(thing).keys : []
    (Schema.usual(thing) + (thing[:accepts] || []).map(&:to_sym) + (thing.call.keywords - halves) + offered).uniq
  end

  def keyword_fields(thing, names)
    place = @bench.placement(thing)
    properties = Schema.properties(thing)
    live = @bench.preview.values(thing, names & properties.keys)
    names.map do |name|
      value = place.value(name, live)
      value = default_of(thing, name) if value.nil? && !place.written?(name)
      field_for(thing, name, name.to_s, properties[name] || Schema::Property.new(guessed_type(name, value)), value)
    end
  end

  def default_of(thing, name) = thing.kind == :object ? definition(:prefab, thing)&.default_of(name) : nil
  def guessed_type(name, value) = name.match?(/color|tint/) && !value.is_a?(Array) ? :color : Field.type_of(value)

  def field_for(thing, key, label, property, value)
    place = @bench.placement(thing)
    posed = thing.kind == :object && Placement::POSE.include?(key)
    Field.new(label: label, type: property.type, choices: property.choices, hint: property.hint, value: value,
              lock: place.lock(key), code: place.code(key), written: place.written?(key), call: thing.call,
              removable: key.is_a?(Symbol) && place.written?(key) && !posed,
              write: ->(wanted) { place.splices({ key => wanted }) })
  end

  def name_fields(thing)
    return [] unless thing.named? || (thing[:name].nil? && (Sites::COMPONENTS - ["world"]).include?(thing.call.name))

    write = lambda do |words|
      raise Refusal, "A name is letters, digits and _, such as health_bar." unless words.match?(/\A(?:[a-z_]\w*)?\z/)
      return Edits.set(thing.call, { 0 => words.empty? ? Edits::UNSET : words.to_sym }) if thing.named?

      words.empty? ? [] : Edits.prepend(thing.call, words.to_sym)
    end
    [Field.new(label: "name", type: :text, value: thing[:name].to_s, written: thing.named?, lock: thing.lock,
               code: thing[:name], call: thing.call, write: write, hint: "For scene[name].")]
  end

  def leading_fields(thing)
    places = (0...thing.call.positional.size).to_a.drop(thing.named? || thing.is?(Script) ? 1 : 0)
    places.map do |place|
      value = thing.call.literal(place)
      choices = thing.call.name == "spawn" ? @bench.preview.names(:prefabs) : Schema::KINDS[thing.call.name]
      property = Schema::Property.new(choices ? :choice : Field.type_of(value), choices)
      field_for(thing, place, leading_label(thing, property.type), property, value)
    end
  end

  def leading_label(thing, type)
    return "prefab" if thing.kind == :object
    return "picture" if type == :picture || thing.is?(Wisp::Picture) || thing.is?(Wisp::Sprite)
    return "text" if type == :text || (thing.kind == :component && thing[:words])

    { "world" => "kind", "body" => "type", "render" => "shape", "tilemap" => "map" }
      .fetch(thing.call.name, "value")
  end
end
