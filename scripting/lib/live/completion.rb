module Wisp
  # The names that could finish a line of the console. It runs none of the game's code, since a replay would not.
  # @api private
  module Completion
    extend self

    MOST = 200
    # The engine's own methods that only give something.
    GETTERS = [:scene, :world, :camera, :input, :settings, :store, :locale, :root, :body, :sprite, :light, :tilemap,
               :position, :velocity, :parent, :first, :last, :all].freeze
    # As text, so that a game does not pay for compiling them.
    NAME = "[@$]?[[:word:]]+[?!]?".freeze
    LINK = "#{NAME}(?:\\(:\\w+\\))?".freeze

    # @param before [String] the line up to the word
    # @param word [String] as far as it has been typed
    # @param target [String] see Inspector
    # @return [String] a name on each line
    def complete(before, word, target)
      names = candidates(before, word, Inspector.find(target) || Object.new).map(&:to_s).uniq
      public_name = /\A(?!@?wisp_|__)#{NAME}\z/
      fitting = names.select { |name| name.start_with?(word) && name.match?(public_name) }
      fitting.sort.first(MOST).join("\n")
    rescue StandardError
      ""
    end

    private

    def candidates(before, word, holder)
      found = before.match(/(?<chain>#{LINK}(?:(?:\.|::)#{LINK})*)(?<joint>\.|::)\z/)
      return members(follow(found[:chain], holder), found[:joint], word) if found
      return symbols if before.end_with?(":")
      return [] if before.end_with?(".") || word.empty?

      Native.own_variables(holder) + Globals.capture.keys + Console.locals.keys + Object.constants + holder.methods
    end

    # What every object can do would bury the rest, so that is offered only once a letter has been typed.
    def members(value, joint, word)
      return value.constants if joint == "::"

      word.empty? ? value.methods - Object.instance_methods : value.methods
    end

    def symbols = PREFABS.names + SCENES.names + SCRIPTS.names + Wisp.input.actions + Wisp.settings.names

    def follow(chain, holder)
      first, *rest = chain.split(/\.|::/)
      rest.reduce(start_of(first, holder)) { |value, link| link_of(value, link) }
    end

    def start_of(name, holder)
      return holder if name == "self"
      return holder.instance_variable_get(name.to_sym) if name.start_with?("@")
      return Native.global(name.to_sym) if name.start_with?("$")

      Console.locals.fetch(name.to_sym) { link_of(name.match?(/\A[A-Z]/) ? Object : holder, name) }
    end

    # A method of the game's is taken for the reader of the variable that has its name.
    def link_of(value, link)
      name, *filter = link.scan(/#{NAME}/).map(&:to_sym)
      return value.const_get(name) if value.is_a?(Module) && value.constants.include?(name)
      return value.instance_variable_get(:"@#{name}") if Native.own_variables(value).include?(:"@#{name}")
      return value[name] if value.is_a?(Struct)
      raise ArgumentError unless GETTERS.include?(name) && !Classes.own?(value.method(name).owner)

      value.__send__(name, *filter)
    end
  end
end
