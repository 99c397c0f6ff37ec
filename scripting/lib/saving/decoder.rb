module Wisp
  # Turns the encoder's text back into values. It runs none of the game's code, apart from `hash` and a Data's `new`.
  # @api private
  class Decoder
    FLOATS = { "NaN" => Float::NAN, "Infinity" => Float::INFINITY, "-Infinity" => -Float::INFINITY }.freeze
    KEYED = %w[hash set].freeze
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
        @document = JSON.parse(text)
        check_format(@document.fetch("format"))
        @table = @document.fetch("table")
        @objects = @table.map { |entry| shell_for(*entry) }
      end
      fill
    end

    # @return [Object]
    def value = reading { decode(@document.fetch("value")) }

    # Gives every array, hash and object its saved contents. Called again, it undoes what has changed them since.
    # @return [void]
    def fill
      reading do
        (@order ||= filling_order).each do |index|
          Native.feed_watchdog
          fill_one(@objects[index], *@table[index])
        end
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

    # A key must be whole before it is hashed. What a container holds comes after it in the table, unless it was met
    # earlier somewhere else, so those with containers for keys are filled once more.
    def filling_order
      keyed, others = (0...@table.size).partition { |index| KEYED.include?(@table[index].first) }
      others + keyed.reverse + keyed.select { |index| keyed_by_container?(*@table[index]) }
    end

    def keyed_by_container?(kind, items, *)
      0.step(items.size - 1, kind == "set" ? 1 : 2) do |index|
        return true if items[index].is_a?(Array) && items[index].first == "ref"
      end
      false
    end

    def shell_for(kind, *details)
      case kind
      when "array" then []
      when "hash" then {}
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
      return if object.frozen?

      case kind
      when "array" then object.replace(list(first))
      when "set" then object.clear.merge(list(first))
      when "hash" then object.replace(pairs(first)).default = decode(rest.first)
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

    def decode(item)
      return item.is_a?(String) ? item.dup : item unless item.is_a?(Array)

      kind, first, second = item
      case kind
      when "ref" then @objects.fetch(first)
      when "symbol" then (first.is_a?(String) ? first : decode(first)).to_sym
      when "vec2" then Vec2[decode(first), decode(second)]
      when "float" then FLOATS.fetch(first)
      else decode_other(*item)
      end
    end

    def decode_other(kind, *details)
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
