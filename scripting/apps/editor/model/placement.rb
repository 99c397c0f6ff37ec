# Reads and writes a thing's properties in whichever way its call spells them: `at:`, or `x:` and `y:`; `size:`, or
# `width:` and `height:`; and for an object's pose, `self.rotation = ` in the block of its `spawn`.
class Placement
  HALVES = { at: [:x, :y], size: [:width, :height] }.freeze
  POSE = [:rotation, :scale, :z, :alpha].freeze

  # @param thing [Thing]
  # @param preview [Preview]
  def initialize(thing, preview)
    @thing = thing
    @call = thing.call
    @preview = preview
    @first_values = {}
  end

  # @param name [Symbol, Integer]
  # @return [String, nil] why it cannot be changed
  def lock(name)
    return @thing.lock if @thing.lock

    computed = [name, *halves(name)].find { |key| computed?(key) }
    return unless computed

    start = tokens_of(computed)&.first&.start || @call.token.start
    "It is computed at #{@call.file.name}:#{@call.file.line_of(start)}."
  end

  # @param name [Symbol, Integer]
  # @return [Boolean] whether the call says it
  def written?(name) = [name, *halves(name)].any? { |key| tokens_of(key) }

  # @param name [Symbol, Integer]
  # @return [String, nil] as it is written
  def code(name)
    tokens = [name, *halves(name)].filter_map { |key| tokens_of(key) }.find(&:any?)
    tokens && @call.file.slice(tokens.first.start, tokens.last.stop).scrub
  end

  # @param name [Symbol, Integer]
  # @param live [Hash{Symbol => Object}, nil] what the game has, if that has been asked already
  # @return [Object] what is written, or else what the game has
  def value(name, live = nil)
    return Literal.read(tokens_of(name)) if tokens_of(name) && !computed?(name)
    return [0, 0] if name == :at && @thing.kind != :component && !written?(:at)

    with_written_halves(name, (live || @preview.values(@thing, [name]))[name]) if name.is_a?(Symbol)
  end

  # @param name [Symbol]
  # @return [Vec2] as it was before any drag. A number counts for both parts
  def pair(name)
    found = @first_values[name] ||= value(name) || 0
    found.is_a?(Numeric) ? Vec2[found, found] : Vec2.from(found)
  end

  # @param changes [Hash{Symbol, Integer => Object}]
  # @return [Array<Splice>]
  def splices(changes)
    reason = changes.keys.filter_map { |name| lock(name) }.first
    raise Refusal, "#{@thing.title} is locked. #{reason}" if reason

    posed, passed = changes.partition { |name, _value| posed?(name) }
    keywords = passed.flat_map { |name, value| spelled(name, value) }.to_h
    Edits.set(@call, keywords) + posed.flat_map { |name, value| Edits.assign(@call, name, value) }
  end

  private

  # The size of a text is that of its letters.
  def halves(name)
    return [] if @thing.kind != :component || (name == :size && @thing.is?(Wisp::Text))

    HALVES.fetch(name, [])
  end

  # A tween may have taken the game's value away from what is written.
  def with_written_halves(name, live)
    return live unless live.is_a?(Array) && halves(name).any?

    halves(name).zip(live).map do |key, part|
      written = Literal.read(tokens_of(key)) if tokens_of(key) && !computed?(key)
      written.is_a?(Numeric) ? written : part
    end
  end

  def posed?(name) = @thing.kind == :object && POSE.include?(name) && !@call[name]
  def tokens_of(name) = posed?(name) ? Edits.assignment(@call, name) : @call[name]&.tokens

  # A keyword may also arrive through `**options`.
  def computed?(name)
    tokens = tokens_of(name)
    tokens ? tokens.empty? || Literal.computed?(Literal.read(tokens)) : @thing[:passed].include?(name.to_s)
  end

  def spelled(name, value)
    keys = halves(name)
    return [[name, value]] if keys.none? { |key| @call[key] }
    return [name, *keys].map { |key| [key, value] } if Edits::UNSET.equal?(value)

    value = [value, value] if value.is_a?(Numeric)
    keys.zip(value, pair(name).to_a).filter_map { |key, part, old| [key, part] unless part == Literal.tidy(old) }
  end
end
