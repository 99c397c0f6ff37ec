module Wisp
  # The scenes, the prefabs or the scripts of a game, by name. `class FireBall` is :fire_ball.
  # @api private
  class Catalog
    Keywords = Struct.new(:accepted, :required, :open)
    HOOKS = { update: "dt", draw: "canvas" }.freeze

    attr_reader :classes

    # @param what [String] for messages
    # @yieldreturn [Class] what they all inherit from
    def initialize(what, &base)
      @what = what
      @base = base
      @classes = []
      @names = {}
      @by_name = nil
      @keywords = {}
      @predefined = {}
      @hooks = {}
    end

    # @param subclass [Class]
    # @return [void]
    def add(subclass)
      @classes << subclass
      @by_name = nil
    end

    # Makes a class whose `setup` is the block.
    # @param name [Symbol]
    # @param setup [Proc]
    # @param base [Class]
    # @return [Class]
    def define(name, setup, base = @base.call)
      Mistakes.wrong_type("the name of a #{@what}", "a symbol", name) unless name.is_a?(Symbol)
      raise ArgumentError, "#{@what} :#{name} needs a block" unless setup
      raise ArgumentError, "there is already a #{@what} called :#{name}" if names.include?(name)

      defined = Class.new(base)
      defined.define_method(:setup, &setup)
      @names[defined] = name
      @by_name = nil
      defined
    end

    # Names one of the engine's own. It is not among `names`, and gives way to a game's of the same name.
    # @param name [Symbol]
    # @param subclass [Class]
    # @return [void]
    def predefine(name, subclass)
      @classes.delete(subclass)
      @names[subclass] = name
      @predefined[name] = [subclass]
    end

    # @param subclass [Class]
    # @return [Symbol, nil]
    def name_of(subclass)
      @names[subclass] ||= subclass.name && snake_case(subclass.name.split("::").last)
    end

    # @return [Array<Symbol>] in the order of their definition
    def names = by_name.keys

    # @param wanted [Symbol, Class]
    # @return [Class]
    def find(wanted)
      return wanted if wanted.is_a?(Class) && wanted <= @base.call

      found = by_name[wanted] || @predefined[wanted]
      return found.first if found&.size == 1
      raise ArgumentError, "#{wanted.inspect} may be #{found.join(" or ")}: give the class instead" if found

      Mistakes.wrong_type("a #{@what}", "a symbol or a subclass of #{@base.call}", wanted) unless wanted.is_a?(Symbol)
      Mistakes.unknown(@what, wanted, names | @predefined.keys)
    end

    # @param key [Symbol, Class, nil]
    # @return [Boolean]
    def knows?(key) = key.is_a?(Class) || by_name.key?(key)

    # (see #knows?)
    def has?(key) = knows?(key) || @predefined.key?(key)

    # For a reload. The engine's own stay.
    # @return [void]
    def forget_games
      @classes.clear
      @by_name = nil
    end

    # @param subclass [Class]
    # @param arguments [Hash]
    # @return [Hash] those that its `setup` still takes
    def accepted(subclass, arguments)
      keywords = (@keywords[subclass] ||= keywords_of(subclass))
      keywords.open || arguments.empty? ? arguments : arguments.slice(*keywords.accepted)
    end

    # @param subclass [Class]
    # @param arguments [Hash]
    # @return [Boolean] whether they include all that its `setup` needs
    def enough?(subclass, arguments)
      (@keywords[subclass] ||= keywords_of(subclass)).required.all? { |name| arguments.key?(name) }
    end

    # What a saved game calls it.
    # @param subclass [Class]
    # @return [Symbol, Class, nil]
    def key_of(subclass)
      name = name_of(subclass)
      name && (by_name[name] || @predefined[name])&.size != 1 ? subclass : name
    end

    # Raises unless the class's `setup` takes these keywords.
    # @param subclass [Class]
    # @param arguments [Hash]
    # @return [void]
    def check(subclass, arguments)
      keywords = (@keywords[subclass] ||= keywords_of(subclass))
      return if arguments.empty? && keywords.required.empty?

      title = title_of(subclass)
      unknown = keywords.open ? [] : arguments.keys - keywords.accepted
      Mistakes.unknown("keyword", unknown.first, keywords.accepted, title) if unknown.any?
      missing = keywords.required - arguments.keys
      raise ArgumentError, "#{title} needs the keyword #{missing.first}:" if missing.any?
    end

    # @param subclass [Class]
    # @return [Array<Symbol>] which of :update and :draw it defines
    def hooks(subclass)
      @hooks[subclass] ||= HOOKS.keys.select { |name| hook?(subclass, name) }
    end

    # @param name [String]
    # @return [Symbol]
    def snake_case(name)
      letters = name.chars
      letters.each_with_index.map do |letter, index|
        starts_word = index > 0 && capital?(letter) && (!capital?(letters[index - 1]) || small?(letters[index + 1]))
        starts_word ? "_#{letter}" : letter
      end.join.downcase.to_sym
    end

    private

    def by_name
      @by_name ||= @classes.select { |subclass| name_of(subclass) }.group_by { |subclass| name_of(subclass) }
    end

    def title_of(subclass)
      name = name_of(subclass)
      name ? "#{@what} :#{name}" : "a #{@what} without a name"
    end

    # A method at the top level of a file belongs to every object, and is not meant for the engine.
    def hook?(subclass, name)
      return false unless subclass.method_defined?(name)

      method = subclass.instance_method(name)
      return false if Object.ancestors.include?(method.owner)
      return true if [1, -1, -2].include?(method.arity)

      raise ArgumentError, "the engine calls `#{name}` of #{title_of(subclass)} in every frame. " \
                           "Write `def #{name}(#{HOOKS[name]})`, or give the method another name"
    end

    def keywords_of(subclass)
      hooks(subclass)
      kinds = subclass.instance_method(:setup).parameters.group_by(&:first)
      if kinds.key?(:req)
        name = kinds[:req].first.last
        raise ArgumentError, "the setup of #{title_of(subclass)} takes only keywords: write `#{name}:` with a colon"
      end

      required = kinds.fetch(:keyreq, []).map(&:last)
      Keywords.new(required + kinds.fetch(:key, []).map(&:last), required, kinds.key?(:keyrest))
    end

    def capital?(letter) = letter != letter.downcase
    def small?(letter) = letter && letter != letter.upcase
  end

  # They are not constants of the classes themselves, where they would hide a game's own.
  # @api private
  SCENES = Catalog.new("scene") { Scene }
  # @api private
  PREFABS = Catalog.new("prefab") { Entity }
  # @api private
  SCRIPTS = Catalog.new("script") { Script }
end
