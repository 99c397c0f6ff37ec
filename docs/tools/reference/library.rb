module Reference
  # Reads the classes and methods of one file of scripting/lib, with their YARD comments. It relies on the layout that
  # RuboCop enforces: a definition starts its line, and its indentation says what it is in.
  class Library
    Scope = Struct.new(:indent, :name, :singleton, :hidden)
    OPENING = /\A(?:class|module) ([A-Z][\w:]*)/
    DEFINITION = /\Adef (self\.)?([^\s(;]+)(?:\((.*?)\)(?: =|\z| #|;))?/
    ATTRIBUTES = /\Aattr_(reader|writer|accessor) (.*)/
    ALIAS = /\Aalias (\S+) (\S+)/
    STRUCT = /\A([A-Z]\w*) = (?:Struct\.new|Data\.define)\((.*?)\)/

    # @param files [Array<String>]
    # @param owners [Hash{String => Owner}]
    # @return [void]
    def self.read(files, owners)
      files.sort.each { |file| new(owners).read(File.read(file)) }
    end

    # @param owners [Hash{String => Owner}]
    def initialize(owners)
      @owners = owners
      @scopes = []
      @comment = []
    end

    # @param source [String]
    # @return [void]
    def read(source)
      source.gsub(/,(?: # rubocop:.*)?\n +(?=[^# ])/, ", ").each_line do |line|
        code = line.strip
        next @comment << code.delete_prefix("#").strip if code.start_with?("#")

        indent = line[/\A */].size
        @scopes.pop while !code.empty? && @scopes.any? && @scopes.last.indent >= indent
        read_code(code, indent)
        @comment = []
      end
    end

    private

    def read_code(code, indent)
      case code
      when "class << self" then @scopes << Scope.new(indent, @scopes.last.name, true, internal? || @scopes.last.hidden)
      when "private" then @scopes.last.hidden = true
      when OPENING then @scopes << Scope.new(indent, open_owner(Regexp.last_match(1)).name, false, false)
      else read_member(code, indent)
      end
    end

    def read_member(code, indent)
      case code
      when "" then tags("!method").each { |name| read_method(nil, name, nil) }
      when STRUCT then read_struct(*Regexp.last_match.captures)
      when DEFINITION then read_method(*Regexp.last_match.captures) if @scopes.last&.indent == indent - 2
      when ALIAS then read_alias(*Regexp.last_match.captures)
      when ATTRIBUTES then read_attributes(*Regexp.last_match.captures)
      end
    end

    def open_owner(name)
      outer = @scopes.last
      owner = @owners[[outer&.name, name].compact.join("::")]
      owner.hidden ||= internal? || (outer && (outer.hidden || @owners[outer.name].hidden))
      owner.description = prose if owner.description.empty?
      owner
    end

    def read_struct(name, fields)
      owner = open_owner(name)
      owner.fields = fields.scan(/:(\w+)/).flatten
      names = owner.fields.map { |field| "`#{field}`" }
      owner.description = "#{owner.description} It has #{names.join(", ")}."
    end

    def read_attributes(kind, names)
      names.scan(/:(\w+)/).each do |(name)|
        shown = { "reader" => [name], "writer" => ["#{name}="], "accessor" => [name, "#{name}="] }.fetch(kind)
        add(shown.first, shown.join(", "), on_class: false)
      end
    end

    def read_alias(name, original)
      listed = @owners[@scopes.last.name].listed
      entry = listed.reverse.find { |each| !each.on_class && each.signature.split(/, |\(/).include?(original) }
      return if entry.nil? || internal? || name.start_with?("wisp_") || CUSTOMARY.include?(name)

      signature = entry.signature.include?("(") ? entry.signature.sub(original) { name } : name
      listed << Entry.new(**entry.to_h, name: name, signature: signature, description: "The same as `#{original}`.")
    end

    def read_method(on_class, name, parameters)
      add(name, parameters ? "#{name}(#{parameters})" : name, on_class: !on_class.nil?)
    end

    def add(name, signature, on_class:)
      scope = @scopes.last
      type, meaning = tags("return").first&.match(/\A\[(.*?)\](?: |\z)(.*)/)&.captures
      description = [prose, meaning && !meaning.empty? ? "Result: #{meaning}." : nil].compact.join(" ").strip
      @owners[scope.name].listed << Entry.new(
        name: name, on_class: on_class || scope.singleton, signature: signature, description: description,
        parameters: parameters, result: type, hidden: scope.hidden || internal? || name.start_with?("wisp_"),
        block_tags: all_tags.grep(/\A@yield/)
      )
    end

    def parameters
      matches = tags("param").filter_map { |tag| tag.match(/\A(\w+) \[(.*?)\](?: |\z)(.*)/) }
      matches.map { |match| Parameter.new(*match.captures) }
    end

    def internal? = @comment.include?("@api private")
    def prose = @comment.take_while { |line| !line.start_with?("@", "rubocop:") }.join(" ").squeeze(" ").strip

    def all_tags = @comment.slice_before { |line| line.start_with?("@") }.map { |lines| lines.join(" ") }
    def tags(name) = all_tags.filter_map { |tag| tag.delete_prefix("@#{name} ") if tag.start_with?("@#{name} ") }
  end
end
