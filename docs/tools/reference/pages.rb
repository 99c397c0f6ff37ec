module Reference
  # Lays the classes out as Markdown pages, by topic.
  class Pages
    # A class is on the page that names it, its parent or a part of its name. Any other is on the last.
    TOPICS = {
      "everywhere" => ["Words that work everywhere",
                       %w[Kernel Project Input Store Settings Controls Locale Database Save]],
      "scenes" => ["Scenes, events and time",
                   %w[Scene Living Builders Script Event Subscription Timer Ease Canvas Drawing]],
      "components" => ["Components and widgets", %w[Component Theme]],
      "objects" => ["Objects and their parts", %w[Entity Visual Body Contact Joint Light Emitter Particles]],
      "worlds" => ["Worlds", %w[World Camera Tile Tilemap MapObject RayHit Effect Chunk FogOfWar]],
      "grids" => ["Grids, mazes and terrain", %w[Grid Maze Path FlowField Hex Noise Heightmap Spatial]],
      "testing" => ["Testing", %w[Test Assertions Hearing Failure]],
      "library" => ["Values, sound, files and the rest", []]
    }.freeze
    NOTICE = "<!-- Written by ./dev docs. Change the bindings or the comments of scripting/lib instead. -->".freeze

    # @param owners [Hash{String => Owner}]
    # @param live [Hash{Symbol => Hash}]
    def initialize(owners, live)
      @live = live
      described = owners.values.reject { |owner| owner.hidden || owner.description.empty? }
      @owners = described.reject { |owner| owner.name == "Wisp" || ruby_own?(owner) }
    end

    # @return [Hash{String => Array<Owner>}] the classes of each page
    def by_topic = @by_topic ||= @owners.sort_by(&:name).group_by { |owner| topic_of(owner) }

    # @return [Hash{String => String}] the text of each file
    def all
      pages = by_topic.to_h { |topic, owners| ["#{topic}.md", page(topic, owners)] }
      pages.merge("README.md" => index)
    end

    private

    # The library also mends Ruby's own classes, which Ruby's manual describes.
    def ruby_own?(owner)
      return false if %w[Kernel File JSON Random].include?(owner.name)

      Object.const_defined?(owner.name.split("::").first)
    end

    def parents_of(owner)
      @live.dig(owner.name.to_sym, :parents).to_a.select { |name| @owners.any? { |other| other.name == name } }
    end

    def topic_of(owner)
      names = [owner.name, *parents_of(owner)].map { |name| name.split("::").last }
      named = names.filter_map { |name| topic_with { |word| word == name } }.first
      named || topic_with { |word| names.first.include?(word) } || TOPICS.keys.last
    end

    def topic_with(&matches) = TOPICS.keys.find { |topic| TOPICS[topic].last.any?(&matches) }

    def link(name)
      owner = @owners.find { |each| each.name == name }
      "[#{name}](#{topic_of(owner)}.md##{name.downcase.delete(":")})"
    end

    def index
      rows = TOPICS.keys.select { |topic| by_topic.key?(topic) }.map do |topic|
        "| [#{TOPICS[topic].first}](#{topic}.md) | #{by_topic[topic].map { |owner| link(owner.name) }.join(", ")} |"
      end
      [NOTICE, "# Reference", "",
       "Units are pixels, seconds and degrees, and y points down. A `Vec2` may be given as `[x, y]`. A `Color` is a",
       "name such as `:gold`, `\"#rrggbb\"`, `\"#rrggbbaa\"` or `[r, g, b, a]` from 0 to 255, and is read as the last.",
       "", "| page | classes |", "| --- | --- |", *rows, ""].join("\n")
    end

    def page(topic, owners)
      [NOTICE, "# #{TOPICS[topic].first}", *owners.flat_map { |owner| section(owner) }, ""].join("\n")
    end

    def section(owner)
      parents = parents_of(owner).map { |name| link(name) }
      about = [owner.description, ("It also has the methods of #{parents.join(", ")}." if parents.any?)].compact
      rows = owner.shown
      table = rows.empty? ? [] : ["", "| method | type | what it does |", "| --- | --- | --- |"]
      ["", "## #{owner.name}", "", about.join(" ").strip, *table, *rows.map { |entry| row(owner, entry) }]
    end

    def row(owner, entry)
      signature = entry.on_class ? "#{owner.name}.#{entry.signature}" : entry.signature
      signature = signature.sub("initialize", "#{owner.name}.new")
      parameters = entry.parameters.map do |parameter|
        "<br>`#{parameter.name}` `#{parameter.type}` #{parameter.description}".strip
      end
      result = [nil, "void"].include?(entry.result) ? "" : "`#{entry.result}`"
      cells = ["`#{signature}`", result, (entry.description + parameters.join).delete_prefix("<br>")]
      "| #{cells.map { |cell| cell.gsub("|", "\\|") }.join(" | ")} |"
    end
  end
end
