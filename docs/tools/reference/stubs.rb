module Reference
  # Writes the same entries as the pages, as empty Ruby methods with YARD comments, for an editor to complete from.
  class Stubs
    NOTICE = ["# Written by ./dev docs, for editors: a game does not load this file.",
              "# Change the bindings or the comments of scripting/lib instead."].freeze
    WIDTH = 110
    LIMITS = / \((\S*\.\.\S*)\)\z/
    # What the reference gives one name to, as an argument and as a result.
    GIVEN = { "Color" => "Symbol, String, Array<Integer>", "Vec2" => "Vec2, Array(Numeric, Numeric)" }.freeze
    RETURNED = { "Color" => "Array<Integer>" }.freeze

    # @param by_topic [Hash{String => Array<Owner>}]
    # @param owners [Hash{String => Owner}] also those that are hidden
    # @param live [Hash{Symbol => Hash}]
    def initialize(by_topic, owners, live)
      @by_topic = by_topic
      @owners = owners
      @live = live
      @described = by_topic.values.flatten.map(&:name)
    end

    # @return [Hash{String => String}] the text of each file
    def all
      @by_topic.to_h do |topic, owners|
        ["#{topic}.rb", [*NOTICE, *owners.flat_map { |owner| ["", *definition(owner)] }, ""].join("\n")]
      end
    end

    private

    def definition(owner)
      parents = @live.dig(owner.name.to_sym, :parents) & @described
      superclass = parents.find { |parent| class?(parent) }
      mixins = parents.take_while { |parent| parent != superclass }.map { |mixin| "include #{mixin}" }
      heading = [heading_of(owner.name), superclass].compact.join(" < ")
      enclosed(owner.name, comment(owner.description) + nest(heading, [mixins, *members(owner)]))
    end

    def class?(path) = @live.dig(path.to_sym, :is_class)
    def heading_of(path) = "#{class?(path) ? "class" : "module"} #{path.split("::").last}"

    def enclosed(path, lines)
      outer = path.rpartition("::").first
      outer.empty? ? lines : enclosed(outer, nest(heading_of(outer), [lines]))
    end

    def nest(heading, paragraphs)
      body = paragraphs.reject(&:empty?).flat_map { |lines| ["", *lines.map { |line| "  #{line}".rstrip }] }
      [heading, *body.drop(1), "end"]
    end

    def members(owner)
      fields = owner.fields.map { |field| ["def #{field}; end"] }
      fields + owner.shown.flat_map { |entry| methods_of(owner, entry) }
    end

    def methods_of(owner, entry)
      source = borrowed_by(owner, entry)
      prose = comment(source.description)
      prefix = entry.on_class ? "self." : ""
      result = source.result && "# @return [#{type(source.result, RETURNED)}]"
      unless entry.signature.match?(/\A\S+=\z|\A[^(]+, /)
        return [[*prose, *parameter_tags(entry, source), *block_tags(source), *result,
                 "def #{prefix}#{entry.signature}; end"]]
      end

      entry.signature.split(", ").map do |name|
        next [*prose, *result, "def #{prefix}#{name}; end"] unless name.end_with?("=")

        [*prose, "# @param value [#{type(source.result || "Object", GIVEN)}]", "def #{prefix}#{name}(value); end"]
      end
    end

    # "(see World#spawn)" stands for all that is said there.
    def borrowed_by(owner, entry)
      holder, name = entry.description.match(/\A\(see ([\w:]*)#([^)]+)\)/)&.captures
      return entry unless name

      holder = holder.empty? ? owner.name : qualified(holder)
      entries = [holder, *@live.dig(holder.to_sym, :parents)].flat_map { |each| @owners.fetch(each, owner).listed }
      entries.find { |each| each.name == name } || abort("#{owner.name} #{entry.name}: there is no #{holder}##{name}")
    end

    def qualified(types)
      types.gsub(/(?<![\w:])[A-Z]\w*/) { |name| @described.include?("Wisp::#{name}") ? "Wisp::#{name}" : name }
    end

    def parameter_tags(entry, source)
      own = source.parameters.select { |parameter| entry.signature.match?(/[(*& ]#{parameter.name}\b/) }
      own.flat_map do |parameter|
        tag = "@param #{parameter.name} [#{type(parameter.type, GIVEN)}]"
        comment([tag, parameter.type[LIMITS, 1], parameter.description].join(" "), "  ")
      end
    end

    # Solargraph called the tag @yieldself until 2025.
    def block_tags(entry)
      entry.block_tags.to_a.flat_map do |tag|
        tag = tag.sub(/\[(.*?)\](?= |\z)/) { "[#{type(Regexp.last_match(1), RETURNED)}]" }
        comment(tag, "  ") + (tag.start_with?("@yieldreceiver") ? comment(tag.sub("receiver", "self")) : [])
      end
    end

    def type(text, meanings)
      expanded = text.sub(LIMITS, "").gsub(/\bColor\b|(?<=\A|, )Vec2(?=\z|, )/) { |name| meanings.fetch(name, name) }
      qualified(expanded)
    end

    def comment(text, hanging = "")
      lines = text.squeeze(" ").strip.scan(/\S.{0,#{WIDTH}}(?= |\z)|\S+/)
      lines.each_with_index.map { |line, index| "# #{hanging if index > 0}#{line}" }
    end
  end
end
