module Wisp
  # Sentences for mistakes, with the nearest name that would have worked.
  # @api private
  module Mistakes
    extend self

    # About thirty years, in seconds.
    LONGEST_TIME = 1_000_000_000
    NIL_ADVICE = ". Was a variable never set, or misspelt?".freeze
    LONGEST_WORD = 24
    CURLY = ["“", "”", "‘", "’"].freeze
    # Every value also answers to the words that work everywhere, which nobody means to call on a number.
    VALUE_METHODS = [:class, :dup, :freeze, :frozen?, :inspect, :is_a?, :nil?, :respond_to?, :to_s].freeze
    # What other languages and engines say, and what is said here.
    FOREIGN_WORDS = {
      True: "Ruby writes `true`", False: "Ruby writes `false`", None: "Ruby writes `nil`", null: "Ruby writes `nil`",
      this: "Ruby writes `self`", elif: "Ruby spells it `elsif`", elseif: "Ruby spells it `elsif`",
      continue: "Ruby writes `next`", pass: "In Ruby, an empty block needs no word",
      len: "Ruby writes `list.size`", str: "Ruby writes `value.to_s`", int: "Ruby writes `value.to_i`",
      abs: "Ruby writes `number.abs`", range: "Ruby counts with `3.times do |i| ... end`, or with a range such as 1..3",
      f: "To put a value into text, write \"Score: \#{value}\"",
      var: "A variable needs no word before it", let: "A variable needs no word before it",
      import: "Ruby writes `require_relative \"file\"`, and the engine needs no import",
      pgzrun: "Wisp needs no import", pygame: "Wisp needs no import",
      random: "For chance, write `rand(1..6)`; it needs no import",
      sleep: "A game must not stop. Write `after(1) { ... }`, or `sequence { wait 1; ... }`",
      dt: "The handler must name it: `on(:update) do |dt|`", keyboard: "Ask `input.down?(:left)`",
      screen: "Add `text` or `rect` to the scene, or draw in `on(:draw) { |canvas| ... }`",
      Actor: "Make an object with `spawn`, in a world"
    }.freeze

    # @param what [String]
    # @param given [Object]
    # @param choices [Array<Symbol>]
    # @param caller_name [String, nil]
    # @return [void]
    def unknown(what, given, choices, caller_name = nil)
      given = Native.show(given) unless given.is_a?(Symbol) || given.is_a?(String)
      sentence = Native.unknown_name(what, given, choices)
      raise ArgumentError, caller_name ? "#{caller_name}: #{sentence}" : sentence
    end

    # @param subject [String]
    # @param expected [String]
    # @param given [Object]
    # @return [void]
    def wrong_type(subject, expected, given)
      raise TypeError, "#{subject} must be #{expected}, not #{Native.show(given)}"
    end

    # @param subject [String]
    # @param given [Object]
    # @return [Numeric] a length of time that is fit for use
    def seconds(subject, given)
      wrong_type(subject, "a number of seconds", given) unless given.is_a?(Numeric)
      return given if given >= 0 && given <= LONGEST_TIME

      raise ArgumentError, "#{subject} must be from 0 to #{LONGEST_TIME} seconds, not #{given}"
    end

    # @param verb [String, Symbol]
    # @return [void]
    def refuse_while_drawing(verb)
      return unless Native.drawing?

      raise StateError, "#{verb} changes the game, and drawing must not. Move it to an :update handler"
    end

    # @param given [Symbol, String]
    # @param choices [Array<Symbol, String>]
    # @return [String, nil] the choice that it is a slip for: about one letter in three may be wrong
    def nearest(given, choices)
      names = choices.map(&:to_s).reject { |name| name.start_with?("wisp_", "__") || name == given.to_s }
      found = Native.nearest_name(given, names)
      return found if found.nil? || given.size > LONGEST_WORD

      found if edits(given.to_s.downcase, found.downcase) <= (given.size + 1) / 3
    end

    # @param receiver [Object]
    # @param name [Symbol]
    # @return [String]
    def no_method(receiver, name)
      return "undefined method `#{name}` for nil#{NIL_ADVICE}" if receiver.nil?

      advice = value_advice(receiver, name) || method_advice(name, receiver.class, receiver.singleton_methods)
      advice = suggestion("@#{name}") if receiver.is_a?(Living) && receiver.instance_variables.include?(:"@#{name}")
      "undefined method or variable `#{name}` for #{describe(receiver)}#{advice}"
    end

    # @param name [Symbol] that a class lacks
    # @param kind [Class]
    # @param others [Array<Symbol>] more names that may have been meant
    # @return [String] a sentence to append, or nothing
    def method_advice(name, kind, others)
      return ". These are curly quotes, from a word processor. Type straight ones: \" or '" if name.start_with?(*CURLY)

      plain = kind == Object || kind < Living
      advice = FOREIGN_WORDS[name] || misplaced(name) if plain
      return ". #{advice}" if advice

      own = others + (kind.instance_methods - Object.instance_methods)
      suggestion(nearest(name, own) || nearest(name, plain ? Object.instance_methods : VALUE_METHODS))
    end

    # @param name [Symbol]
    # @param choices [Array<Symbol>]
    # @return [String] a sentence to append, or nothing
    def constant_advice(name, choices)
      FOREIGN_WORDS.key?(name) ? ". #{FOREIGN_WORDS[name]}" : suggestion(nearest(name, choices))
    end

    private

    def suggestion(name) = name ? ". Did you mean `#{name}`?" : ""

    def misplaced(name)
      return "It works in a scene: inside `scene :main do ... end`, not in a spawn" if Scene.method_defined?(name)
      return "It works in an object: inside `spawn do ... end`, or a prefab" if Entity.method_defined?(name)
      return "It works in the game block: inside `game \"Title\" do ... end`" if Project.method_defined?(name)

      "It works on a world: `world.#{name}`" if World.method_defined?(name) && !Component.method_defined?(name)
    end

    def value_advice(receiver, name)
      if receiver.is_a?(Vec2) && [:x=, :y=].include?(name)
        ". A Vec2 cannot be changed. Set the object's own `self.#{name.to_s.chop}`, or give it a whole new Vec2"
      elsif receiver.is_a?(Array) && receiver.size == 2 && Vec2.method_defined?(name)
        ". That is an array. To make it a point, write Vec2[x, y]"
      elsif receiver.is_a?(Hash) && receiver.key?(name)
        ". To read from a hash, write [:#{name}]"
      end
    end

    # How many letters must be added, dropped, changed or swapped to turn one word into the other.
    def edits(one, other, known = {})
      return one.size + other.size if one.empty? || other.empty?
      return edits(one[1..], other[1..], known) if one[0] == other[0]

      known[[one, other]] ||= begin
        skips = [[1, 0], [0, 1], [1, 1]]
        skips << [2, 2] if one.size > 1 && one[0, 2] == other[0, 2].reverse
        1 + skips.map { |mine, its| edits(one[mine..], other[its..], known) }.min
      end
    end

    def describe(receiver)
      return "the top of the file" if receiver.instance_of?(Object) && receiver.to_s == "main"
      return receiver.inspect if [Entity, Scene, Module, Event, Project].any? { |kind| receiver.is_a?(kind) }

      Native.show(receiver)
    end
  end
end

# mruby's own messages do not say what the receiver was.
module Kernel
  private

  def method_missing(name, *arguments, **) # rubocop:disable Style/MissingRespondToMissing -- it answers nothing
    raise NoMethodError.new(Wisp::Mistakes.no_method(self, name), name, arguments)
  end
end

# The same for a constant.
class Module
  private

  def const_missing(name)
    path = equal?(Object) || !self.name ? name : "#{self.name}::#{name}"
    advice = Wisp::Mistakes.constant_advice(name, constants + Object.constants)
    raise NameError.new("uninitialized constant #{path}#{advice}", name)
  end
end

# A handler runs long after the method that declared it has returned.
class LocalJumpError
  # @api private
  # @return [String]
  def wisp_message = "#{message}. To leave a handler early, use `next`"
end
