# Lists a game's folder and its data folder, as if they were one. Names come in order.
module Dir
  class << self
    def exist?(folder) = !Wisp::Native.list_folder(folder).nil?
    def entries(folder) = [".", ".."] + children(folder)
    def each_child(folder, &block) = children(folder).each(&block)
    def empty?(folder) = children(folder).empty?

    def children(folder)
      entries = Wisp::Native.list_folder(folder)
      entries ? entries.keys : raise(Wisp::FileError, "there is no folder \"#{folder}\" in the game")
    end

    # `*` is any letters, `?` one, `[a-c]` one of those, `{png,jpg}` either, and `**/` any folders.
    def glob(patterns, base: nil, &block)
      found = [patterns].flatten.flat_map { |pattern| choices_in(pattern) }.flat_map do |pattern|
        search(base, pattern.start_with?("/") ? "/" : "", pattern.split("/").reject(&:empty?)).sort
      end
      block ? found.uniq.each(&block) && nil : found.uniq
    end

    def [](*patterns, base: nil) = glob(patterns, base: base)

    private

    def choices_in(pattern)
      braces = pattern.match(/\{([^{}]*)\}/)
      return [pattern] unless braces

      braces[1].split(",", -1).flat_map { |choice| choices_in(braces.pre_match + choice + braces.post_match) }
    end

    def search(base, folder, parts)
      part, *rest = parts
      return [] unless part
      return search(base, "#{folder}#{part}/", rest) if rest.any? && !part.match?(/[*?\[]/)

      entries = matching(folder.start_with?("/") ? folder : File.join(base || ".", folder), matcher_for(part))
      return entries.keys.map { |name| folder + name } if rest.empty?

      search_below(base, folder, entries.select { |_, is_folder| is_folder }.keys, parts)
    end

    def matching(folder, matcher) = (Wisp::Native.list_folder(folder) || {}).select { |name, _| matcher.match?(name) }

    def search_below(base, folder, names, parts)
      any_depth = parts.first == "**"
      here = any_depth ? search(base, folder, parts.drop(1)) : []
      here + names.flat_map { |name| search(base, "#{folder}#{name}/", any_depth ? parts : parts.drop(1)) }
    end

    # A name that starts with a dot is hidden, unless the pattern does too.
    def matcher_for(part)
      pieces = part.scan(/\[[^\]]+\]|\*+|./m).map do |piece|
        next ".*" if piece.start_with?("*")
        next "." if piece == "?"

        piece.size > 1 ? piece.sub("[!", "[^") : Regexp.escape(piece)
      end
      /\A#{"(?!\\.)" unless part.start_with?(".")}#{pieces.join}\z/m
    end
  end
end
