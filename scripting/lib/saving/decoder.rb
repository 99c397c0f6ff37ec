module Wisp
  # Turns the encoder's text back into values. It runs none of the game's code, apart from `hash` and a Data's `new`.
  # Its loops are in scripting/bindings/decoding.cpp.
  # @api private
  class Decoder
    FLOATS = { "NaN" => Float::NAN, "Infinity" => Float::INFINITY, "-Infinity" => -Float::INFINITY }.freeze
    REFERENCES = %w[object scene world].freeze

    # @return [Integer] the game's own, for a saved game
    def version = @document.fetch("version", 1)

    # @param text [String]
    # @param title [String] for messages
    # @yieldparam reference [Array] to an object, a world or a scene
    def initialize(text, title, &resolver)
      @title = title
      @resolver = resolver
      @classes = {}
      reading do
        @document = Native.parse_saved(text)
        check_format(@document.fetch("format"))
        @table = @document.fetch("table")
        @objects = Native.shells(@table) { |entry| shell_for(*entry) }
      end
      fill
    end

    # @return [Object]
    def value = reading { decode(@document.fetch("value")) }

    # Gives every array, hash and object its saved contents. Called again, it undoes what has changed them since.
    # @return [void]
    def fill = reading { Native.fill_table(@table, @objects, self) }

    # @param object [Object]
    # @param entry [Array] of the table, for anything but an array or a hash
    # @return [void]
    def fill_other(object, entry) = fill_one(object, *entry)

    # @param item [Array] anything but a plain reference, symbol or point
    # @return [Object]
    def decode_other(item)
      kind, first, second = item
      case kind
      when "ref" then @objects.fetch(first)
      when "symbol" then decode(first).to_sym
      when "vec2" then Vec2[decode(first), decode(second)]
      when "float" then FLOATS.fetch(first)
      else decode_rare(*item)
      end
    end

    private

    def reading
      yield
    rescue FileError => e
      raise FileError, e.message.start_with?(@title) ? e.message : "#{@title} cannot be opened: #{e.message}"
    rescue StandardError, SystemStackError => e
      raise FileError, "#{@title} is damaged: #{e.message}"
    end

    def check_format(format)
      return if format == Encoder::FORMAT
      raise ArgumentError, "its format is #{format.inspect}" unless format.is_a?(Integer) && format > 0

      raise FileError, "it has the format #{format}, from a newer Wisp. This one reads up to #{Encoder::FORMAT}"
    end

    def shell_for(kind, *details)
      case kind
      when "set" then Set.new
      when "grid" then Grid.new(details.first)
      when "maze" then Native.maze_from(*details)
      when "random" then Random.new(0)
      else Packing.unpack(kind, details) || blank_of(kind, details.first)
      end
    end

    def blank_of(kind, class_name)
      type = class_of(class_name)
      return type.allocate if kind == "object" && Classes.plain?(type)
      raise FileError, "#{type} is no longer the kind of class that was saved" unless kind == "struct" && type < Struct

      type.allocate.tap { |struct| Struct.instance_method(:initialize).bind(struct).call }
    end

    def fill_one(object, kind, first, *rest)
      case kind
      when "set" then object.clear.merge(list(first))
      when "struct" then fill_struct(object, pairs(rest.first))
      when "object" then Variables.restore(object, pairs(rest.first))
      when "hex_grid" then Packing.refill(object, first)
      when "random" then object.state = first
      when "grid" then fill_grid(object, first)
      end
    end

    def fill_struct(struct, fields)
      fields.each { |name, value| struct[name] = value if struct.members.include?(name) }
    end

    def fill_grid(grid, rows)
      grid.each_cell { |x, y| grid[x, y] = rows[y][x] } unless grid.to_a == rows
    end

    def list(items) = items.map { |item| decode(item) }

    def pairs(items)
      found = {}
      0.step(items.size - 1, 2) { |index| found[decode(items[index])] = decode(items[index + 1]) }
      found
    end

    def decode(item) = Native.decode(item, @objects, self)

    def decode_rare(kind, *details)
      first, second, third = details
      case kind
      when "bytes" then first.pack("C*")
      when "range" then Range.new(decode(first), decode(second), third)
      when "time" then Time.at(first, second)
      when "class" then class_of(first)
      when "data" then data_of(first, pairs(second))
      else refer(kind, details)
      end
    end

    def refer(kind, details)
      raise ArgumentError, "it has a value of the kind #{kind.inspect}" unless @resolver && REFERENCES.include?(kind)

      @resolver.call([kind, *details])
    end

    def class_of(name) = @classes[name] ||= Classes.find(name)

    def data_of(class_name, fields)
      type = class_of(class_name)
      raise FileError, "#{type} is no longer the kind of class that was saved" unless type < Data

      type.new(*type.members.map { |name| fields[name] })
    end
  end
end
