module Wisp
  # Turns Ruby values into JSON text. docs/formats.md describes the result.
  # What can be shared or hold itself goes into a table, and is named by its place there.
  # The loop is in scripting/bindings/encoding.cpp, which asks this class for the form of all but the simplest values.
  # @api private
  class Encoder
    FORMAT = 1
    ADVICE = "Leave it out with `transient`, or keep plain data in its place".freeze

    # @param kept [Array, nil] for a reload: what cannot be saved is put here, and named by its place
    # @yieldparam value [Entity, Scene, World]
    # @yieldreturn [Array, nil] how to refer to it
    def initialize(kept = nil, &reference)
      @kept = kept
      @reference = reference
    end

    # @param root [Object]
    # @param version [Integer, nil] the game's own, for a saved game
    # @return [String]
    def text_for(root, version = nil)
      %({"format":#{FORMAT},#{%("version":#{version},) if version}#{Native.encode(root, self)}})
    end

    # @param value [Object]
    # @param owner [Object, nil] whose variable led to it
    # @param name [Symbol, nil] of that variable
    # @return [String, Array, nil] JSON text, or a `form`; nil for a value that belongs in the table
    def inline_form(value, owner, name)
      return if value.is_a?(Variables::Bundle)

      @owner, @name = owner, name
      case value
      when String then JSON.generate(Native.utf8?(value) ? value : ["bytes", value.bytes])
      when Symbol then form(["symbol"], nil, [value.to_s])
      when Entity, Scene, World then (parts = @reference&.call(value)) ? JSON.generate(parts) : refuse(value)
      else rarer_form(value)
      end
    end

    # (see #inline_form)
    def table_form(value, owner, name)
      return ['["hash"', value.variables.to_a.flatten(1), [nil], value.owner] if value.is_a?(Variables::Bundle)

      @owner, @name = owner, name
      case value
      when SavedValue then saved_form(value)
      when Struct then record_form("struct", Struct, value)
      when Array, Hash, Set then collection_form(value)
      else (parts = engine_parts(value)) ? JSON.generate(parts) : plain_form(value)
      end
    end

    private

    # An array that begins with `plain`, goes on with one list of values, and ends with more values.
    def form(plain, list, more = nil, owner = nil) = [JSON.generate(plain).chop, list, more, owner]

    def rarer_form(value)
      case value
      when Range then form(["range"], nil, [value.begin, value.end, value.exclude_end?])
      when Time then JSON.generate(["time", value.to_i, value.usec])
      when Module then Classes.own?(value) ? JSON.generate(["class", value.name]) : refuse(value)
      when Data then record_form("data", Data, value)
      when SavedReference then JSON.generate(value.parts)
      when SavedValue then saved_form(value) if value.kind == "data"
      end
    end

    def collection_form(value)
      return form(["set"], value.to_a) if value.instance_of?(Set)
      return refuse(value) unless value.instance_of?(Hash)
      return refuse(value, "a hash with a default block") if value.default_proc

      form(["hash"], value.to_a.flatten(1), [value.default])
    end

    def engine_parts(object)
      case object
      when Grid then ["grid", object.to_a] if object.instance_of?(Grid)
      when Maze then ["maze", object.width, object.height, Native.passages(object), object.rooms]
      when Random then ["random", object.state]
      else Packing.pack(object)
      end
    end

    def plain_form(object)
      return refuse(object) unless Classes.plain?(object.class)

      pairs = Variables.names_of(object).map { |name| [name, object.instance_variable_get(name)] }
      form(["object", object.class.name], pairs.flatten(1), nil, object)
    end

    def saved_form(saved) = form([saved.kind, saved.class_name], saved.fields.to_a.flatten(1))

    # A game's class may have a `to_h` of its own.
    def record_form(kind, base, record)
      return refuse(record) unless Classes.own?(record.class)

      form([kind, record.class.name], base.instance_method(:to_h).bind(record).call.to_a.flatten(1))
    end

    def refuse(value, description = nil)
      return %(["kept",#{(@kept << value).size - 1}]) if @kept

      raise TypeError, "#{whose} cannot be saved: it holds #{description || Native.show(value)}. #{ADVICE}"
    end

    def whose
      return "this value" unless @owner

      title = @owner.is_a?(Entity) || @owner.is_a?(Scene) ? @owner.inspect : @owner.class.to_s
      @name.start_with?("@") ? "#{@name} of #{title}" : "the keyword #{@name}: of #{title}"
    end
  end
end
