module Wisp
  # Turns Ruby values into JSON text. docs/formats.md describes the result.
  # What can be shared or hold itself goes into a table, and is named by its place there.
  # @api private
  class Encoder
    FORMAT = 1
    ADVICE = "Leave it out with `transient`, or keep plain data in its place".freeze

    # @yieldparam value [Entity, Scene, World]
    # @yieldreturn [Array, nil] how to refer to it
    def initialize(&reference)
      @reference = reference
      @places = {}
      @symbols = {}
      @waiting = []
      @whose = "this value"
    end

    # @param root [Object]
    # @param version [Integer, nil] the game's own, for a saved game
    # @return [String]
    def text_for(root, version = nil)
      value = encode(root)
      table = []
      until table.size == @waiting.size
        object, @whose = @waiting[table.size]
        Native.feed_watchdog
        table << entry_for(object)
      end
      JSON.generate({ format: FORMAT, version: version }.compact.merge(value: value, table: table))
    end

    private

    def encode(value)
      case value
      when nil, true, false, Integer then value
      when Float then value.finite? ? value : ["float", value.to_s]
      when String then text(value)
      when Symbol then symbol(value)
      when Vec2 then ["vec2", encode(value.x), encode(value.y)]
      when Entity, Scene, World then @reference&.call(value) || refuse(value)
      else encode_other(value)
      end
    end

    def encode_other(value)
      case value
      when Range then ["range", encode(value.begin), encode(value.end), value.exclude_end?]
      when Time then ["time", value.to_i, value.usec]
      when Module then ["class", name_of(value, value)]
      when Data then ["data", name_of(value.class, value), fields(Data, value)]
      when SavedReference then value.parts
      when SavedValue then value.kind == "data" ? saved_entry(value) : ["ref", place_of(value)]
      else ["ref", place_of(value)]
      end
    end

    def place_of(value)
      identity = value.__id__
      @places.fetch(identity) do
        @waiting << [value, @whose]
        @places[identity] = @waiting.size - 1
      end
    end

    def entry_for(object)
      case object
      when Variables::Bundle then ["hash", variables(object.owner, object.variables), nil]
      when SavedValue then saved_entry(object)
      when Struct then ["struct", name_of(object.class, object), fields(Struct, object)]
      when Array then ["array", list(exactly(Array, object))]
      when Hash then ["hash", pairs(exactly(Hash, object)), default_of(object)]
      when Set then ["set", list(exactly(Set, object).to_a)]
      else engine_entry(object) || plain_entry(object)
      end
    end

    def engine_entry(object)
      case object
      when Grid then ["grid", exactly(Grid, object).to_a]
      when Maze then ["maze", object.width, object.height, Native.passages(object), object.rooms]
      when Random then ["random", object.state]
      else Packing.pack(object)
      end
    end

    def plain_entry(object)
      refuse(object) unless Classes.plain?(object.class)
      values = Variables.names_of(object).to_h { |name| [name, object.instance_variable_get(name)] }
      ["object", object.class.name, variables(object, values)]
    end

    def saved_entry(saved) = [saved.kind, saved.class_name, pairs(saved.fields)]

    # A game's class may have a `to_h` of its own.
    def fields(base, record) = pairs(base.instance_method(:to_h).bind(record).call)

    def variables(owner, values)
      title = owner.is_a?(Entity) || owner.is_a?(Scene) ? owner.inspect : owner.class.to_s
      values.flat_map do |name, value|
        @whose = name.start_with?("@") ? "#{name} of #{title}" : "the keyword #{name}: of #{title}"
        [encode(name), encode(value)]
      end
    end

    def symbol(name) = @symbols[name] ||= ["symbol", text(name.to_s)]
    def list(items) = items.map { |item| encode(item) }
    def pairs(hash) = list(hash.to_a.flatten(1))
    def text(string) = Native.utf8?(string) ? string : ["bytes", string.bytes]
    def name_of(kind, value) = Classes.own?(kind) ? kind.name : refuse(value)
    def exactly(kind, value) = value.instance_of?(kind) ? value : refuse(value)

    def default_of(hash)
      hash.default_proc ? refuse(hash, "a hash with a default block") : encode(hash.default)
    end

    def refuse(value, description = Native.show(value))
      raise TypeError, "#{@whose} cannot be saved: it holds #{description}. #{ADVICE}"
    end
  end
end
