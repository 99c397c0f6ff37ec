# The methods of String that take a Regexp. Those that mruby has in C keep their speed for plain strings: a Regexp as
# the first argument sends the call to the private method named at the end of this class.
class String
  def =~(other)
    raise TypeError, "wrong argument type String (expected Regexp)" if other.is_a?(String)

    other =~ self
  end

  def match(pattern, position = 0, &block) = wisp_regexp(pattern).match(self, position, &block)
  def match?(pattern, position = 0) = wisp_regexp(pattern).match?(self, position)

  def scan(pattern)
    results = []
    wisp_literal(pattern).wisp_each_match(self) do |found|
      result = found.size > 1 ? found.captures : found[0]
      block_given? ? yield(result) : results << result
    end
    block_given? ? self : results
  end

  def sub(pattern, replacement = Wisp::NONE, &block) = wisp_replace(pattern, replacement, false, &block) || dup

  def gsub(pattern, replacement = Wisp::NONE, &block)
    return to_enum(:gsub, pattern) if !block && Wisp::NONE.equal?(replacement)

    wisp_replace(pattern, replacement, true, &block) || dup
  end

  def sub!(pattern, replacement = Wisp::NONE, &block) = wisp_become(wisp_replace(pattern, replacement, false, &block))

  def gsub!(pattern, replacement = Wisp::NONE, &block)
    return to_enum(:gsub!, pattern) if !block && Wisp::NONE.equal?(replacement)

    wisp_become(wisp_replace(pattern, replacement, true, &block))
  end

  def partition(separator)
    found = wisp_literal(separator).match(self) unless separator.is_a?(String)
    return [found.pre_match, found[0], found.post_match] if found

    wisp_around(separator.is_a?(String) && index(separator), separator) || [dup, "", ""]
  end

  def rpartition(separator)
    at = rindex(separator)
    wisp_around(at, at && (separator.is_a?(String) ? separator : $~[0])) || ["", "", dup]
  end

  def slice!(*place)
    taken = self[*place]
    return wisp_become(nil) unless taken

    self[*place] = ""
    taken
  end

  # @api private
  def wisp_frozen = frozen? ? self : dup.freeze

  # @api private
  def wisp_byte_of(position)
    self[0, position < 0 ? size + position : position].bytesize if position.between?(-size, size)
  end

  # The first byte of the character after the one at this byte.
  # @api private
  def wisp_next_byte(byte)
    byte += 1
    byte += 1 while getbyte(byte)&.between?(0x80, 0xBF)
    byte
  end

  private

  def wisp_regexp(pattern) = pattern.is_a?(Regexp) ? pattern : Regexp.compile(pattern)
  def wisp_around(at, middle) = at && [self[0, at], middle.dup, self[(at + middle.size)..]]

  def wisp_literal(pattern)
    return Regexp.compile(Regexp.escape(pattern)) if pattern.is_a?(String)

    pattern.is_a?(Regexp) ? pattern : Wisp::Mistakes.wrong_type("a pattern", "a string or a Regexp", pattern)
  end

  def wisp_become(changed)
    raise FrozenError, "can't modify frozen String: #{inspect}" if frozen?

    changed && replace(changed)
  end

  # Gives nil if nothing matches.
  def wisp_replace(pattern, replacement, all, &block)
    plain = pattern.is_a?(String) && replacement.is_a?(String) && !pattern.empty? && !replacement.include?("\\")
    return wisp_replace_plain(pattern, replacement, all) if plain

    result = last = nil
    done = 0
    wisp_literal(pattern).wisp_each_match(self) do |found|
      last = found
      from, to = found.wisp_places
      (result ||= "") << found.string.byteslice(done, from - done) << wisp_replacement(found, replacement, &block)
      done = to
      break unless all
    end
    result && (result << last.post_match)
  end

  def wisp_replacement(found, replacement)
    return found.wisp_expand(replacement) if replacement.is_a?(String)
    return replacement[found[0]].to_s if replacement.is_a?(Hash)
    raise TypeError, "no implicit conversion of #{replacement.class} into String" unless Wisp::NONE.equal?(replacement)
    raise ArgumentError, "wrong number of arguments (given 1, expected 2)" unless block_given?

    yield(found[0]).to_s
  end

  def wisp_replace_plain(pattern, replacement, all)
    result = nil
    done = 0
    while (at = byteindex(pattern, done))
      (result ||= "") << byteslice(done, at - done) << replacement
      done = at + pattern.bytesize
      break unless all
    end
    result && (result << byteslice(done, bytesize))
  end

  def wisp_slice(pattern, group = 0) = pattern.match(self)&.[](group)
  def wisp_index(pattern, position = 0) = pattern.match(self, position)&.begin(0)

  def wisp_rindex(pattern, position = size)
    from = wisp_byte_of([position, size].min)
    MatchData.note(from && pattern.wisp_search(wisp_frozen, from, backward: true))&.begin(0)
  end

  def wisp_assign(pattern, group = 0, replacement) # rubocop:disable Style/OptionalArguments -- as []= is called
    from, to = pattern.match(self)&.offset(group)
    raise IndexError, "regexp not matched" unless from

    self[from, to - from] = replacement
  end

  def wisp_start_with?(*prefixes)
    prefixes.any? { |prefix| prefix.is_a?(Regexp) ? index(prefix) == 0 : start_with?(prefix) }
  end

  def wisp_split(pattern, limit = 0)
    return [] if empty?

    fields = []
    done = cuts = 0
    pattern.wisp_each_match(self) do |found|
      from, to = found.wisp_places
      break if limit > 0 && cuts == limit - 1
      next if from == to && from == done

      fields.push(byteslice(done, from - done), *found.captures.compact)
      done = to
      cuts += 1
    end
    fields << byteslice(done, bytesize)
    fields.pop while limit == 0 && fields.last == ""
    fields
  end

  { :[] => :wisp_slice, :slice => :wisp_slice, :[]= => :wisp_assign, :index => :wisp_index, :rindex => :wisp_rindex,
    :split => :wisp_split, :start_with? => :wisp_start_with? }.each do |method, substitute|
    Wisp::Native.divert_patterns(method, substitute)
  end
end

# A symbol matches as its text does.
class Symbol
  def =~(other) = to_s =~ other
  def match(pattern, position = 0, &block) = to_s.match(pattern, position, &block)
  def match?(pattern, position = 0) = to_s.match?(pattern, position)
end
