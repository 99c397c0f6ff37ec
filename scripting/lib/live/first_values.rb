module Wisp
  # Finds what an edit has changed. The game is restored twice, with its old files and with its new ones, and each time
  # the first values of everything are noted. Those that differ replace the live ones.
  # @api private
  class FirstValues
    # A hash with names for keys, a struct or a plain object. It is compared, and changed, part by part.
    Branch = Struct.new(:object, :parts)
    # Anything else that is more than a number or a name. It is replaced whole.
    Leaf = Struct.new(:object, :digest)
    LARGEST_BRANCH = 200
    DEEPEST = 32

    # What each setup spawned: {[place, spawner, prefab] => [[birthplace, id], ...]}
    attr_reader :births
    # @return [FirstValues, nil] those of the old files
    attr_reader :before

    # @param before [FirstValues, nil]
    def initialize(before = nil)
      @before = before
      @outlines = {}
      @known = {}
      @branches = {}
      @births = {}
      @changes = []
    end

    # @param key [Object] names the holder, alike in both restores
    # @param live [Hash] its saved values, which `merge` changes
    # @param first [Hash] what its setup has just given it
    # @return [void]
    def note(key, live, first)
      return if @outlines.key?(key)

      outline = @outlines[key] = outline_of(first)
      old = @before&.outline(key)
      @changes << [live, old, outline] if old
    end

    # @param key [Object]
    # @return [Hash, nil]
    def outline(key) = @outlines[key]

    # Puts the first values that have changed in place of the live ones.
    # @return [void]
    def merge
      @counterparts = {}
      @replaced = []
      @changes.each { |live, old, new| merge_parts(live, old, new) }
      seen = {}
      @replaced.each { |value| redirect(value, seen, 0) }
    end

    private

    # Branches are all found before any leaf is hashed, so that a leaf does not count a change in a branch that it
    # points to as its own.
    def outline_of(values)
      return values if values.each_value.all? { |value| simple?(value) }

      leaves = []
      parts = parts_of(values, leaves, 0)
      leaves.each { |leaf| leaf.digest = Native.fingerprint([leaf.object], @branches, @before ? 1 : 2) }
      parts
    end

    def parts_of(values, leaves, depth)
      values.transform_values do |value|
        next value if simple?(value)

        @known[value.__id__] || (depth < DEEPEST && branch?(value) ? branch(value, leaves, depth) : leaf(value, leaves))
      end
    end

    def branch(value, leaves, depth)
      @branches[value.__id__] = true
      node = @known[value.__id__] = Branch.new(value)
      node.parts = parts_of(fields_of(value), leaves, depth + 1)
      node
    end

    def leaf(value, leaves) = (leaves << (@known[value.__id__] = Leaf.new(value))).last

    def simple?(value)
      case value
      when Numeric, Symbol, nil, true, false, Vec2 then true
      else false
      end
    end

    def branch?(value)
      return false if value.frozen?
      return value.size <= LARGEST_BRANCH && value.keys.all? { |key| name?(key) } if value.instance_of?(Hash)

      value.is_a?(Struct) || made_of_variables?(value)
    end

    def name?(key) = key.is_a?(Symbol) || key.is_a?(String)
    def made_of_variables?(value) = Classes.plain?(value.class) && !value.class.name.start_with?("Wisp::", "Spatial")

    def fields_of(value)
      return value if value.is_a?(Hash)
      return value.members.to_h { |name| [name, value[name]] } if value.is_a?(Struct)

      Variables.names_of(value).to_h { |name| [name, value.instance_variable_get(name)] }
    end

    def merge_parts(live, old, new)
      return if simple_outline?(new) && old == new

      old.each_key { |name| live.delete(name) unless new.key?(name) } if live.is_a?(Hash)
      new.each do |name, node|
        next replace(live, name, node) unless old.key?(name)

        merge_part(live, name, old[name], node)
      end
    end

    def simple_outline?(outline) = outline.each_value.none? { |node| node.is_a?(Branch) || node.is_a?(Leaf) }

    def merge_part(live, name, old, new)
      return merge_branch(read(live, name), old, new) if same_kind?(old, new)

      same = new.is_a?(Leaf) ? old.is_a?(Leaf) && old.digest == new.digest : simple?(old) && old.eql?(new)
      replace(live, name, new) unless same
    end

    # A reload makes each class anew, so only its name is the same.
    def same_kind?(old, new) = old.is_a?(Branch) && new.is_a?(Branch) && class_name(old) == class_name(new)
    def class_name(branch) = branch.object.class.name

    # The game may have put something else there since, which then stays.
    def merge_branch(live, old, new)
      return if !live.instance_of?(new.object.class) || live.frozen? || @counterparts.key?(new.object.__id__)

      @counterparts[new.object.__id__] = live
      merge_parts(live, old.parts, new.parts)
    end

    def replace(live, name, node)
      value = simple?(node) ? node : node.object
      @replaced << value unless simple?(value)
      write(live, name, value)
    end

    def read(holder, name)
      holder.is_a?(Hash) || holder.is_a?(Struct) ? holder[name] : holder.instance_variable_get(name)
    end

    def write(holder, name, value)
      holder.is_a?(Hash) || holder.is_a?(Struct) ? holder[name] = value : holder.instance_variable_set(name, value)
    end

    # A new value may point back to a new branch, whose live counterpart is the one that stays.
    def redirect(value, seen, depth)
      return if simple?(value) || value.frozen? || seen.key?(value.__id__) || depth > DEEPEST

      seen[value.__id__] = true
      if value.is_a?(Array)
        value.map! { |item| redirected(item, seen, depth) }
      elsif value.is_a?(Hash) || branch?(value)
        fields_of(value).to_a.each { |name, item| write(value, name, redirected(item, seen, depth)) }
      end
    end

    def redirected(item, seen, depth)
      return item if simple?(item)

      @counterparts.fetch(item.__id__) { item.tap { redirect(item, seen, depth + 1) } }
    end
  end
end
