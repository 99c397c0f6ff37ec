module Wisp
  # Sentences for mistakes, with the nearest name that would have worked.
  # @api private
  module Mistakes
    extend self

    # About thirty years, in seconds.
    LONGEST_TIME = 1_000_000_000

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

    # @param given [Symbol]
    # @param choices [Array<Symbol>]
    # @return [String] a sentence to append, or nothing
    def suggestion(given, choices)
      nearest = Native.nearest_name(given, choices.map(&:to_s).reject { |name| name.start_with?("wisp_", "__") })
      nearest ? ". Did you mean `#{nearest}`?" : ""
    end

    # @param receiver [Object]
    # @param name [Symbol]
    # @return [String]
    def no_method(receiver, name)
      return "undefined method `#{name}` for nil. Was a variable never set, or misspelt?" if receiver.nil?

      advice = suggestion(name, receiver.methods)
      owner = [Scene, Entity].find { |kind| kind.method_defined?(name) }
      advice = ". It works in #{owner == Scene ? "a scene" : "an object"}" if owner && advice.empty?
      "undefined method or variable `#{name}` for #{describe(receiver)}#{advice}"
    end

    private

    def describe(receiver)
      return receiver.inspect if [Entity, Scene, Module, Event].any? { |kind| receiver.is_a?(kind) }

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
    advice = Wisp::Mistakes.suggestion(name, constants + Object.constants)
    raise NameError.new("uninitialized constant #{path}#{advice}", name)
  end
end

# A handler runs long after the method that declared it has returned.
class LocalJumpError
  # @api private
  # @return [String]
  def wisp_message = "#{message}. To leave a handler early, use `next`"
end
