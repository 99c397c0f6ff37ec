module Wisp
  # The events that a game has declared. While it is empty, any event may be used.
  # @api private
  class EventTable
    BUILT_IN = [:update, :draw, :press, :release, :click, :hover, :unhover, :drop, :collide, :separate, :resume,
                :load].freeze

    def initialize
      @fields = {}
    end

    # @param name [Symbol]
    # @param fields [Hash{Symbol => Object}] a class, or anything else that `case` can match, or an array of them
    # @return [void]
    def declare(name, fields)
      check_own(name)
      raise ArgumentError, "the event :#{name} is already declared" if @fields.key?(name)

      @fields[name] = fields.transform_values { |types| types.is_a?(Array) ? types : [types] }
    end

    # @param name [Symbol]
    # @return [void]
    def check_name(name)
      check_own(name)
      Mistakes.unknown("event", name, @fields.keys + BUILT_IN) unless @fields.empty? || @fields.key?(name)
    end

    # @param name [Symbol]
    # @param data [Hash{Symbol => Object}]
    # @return [void]
    def check(name, data)
      check_name(name)
      fields = @fields[name]
      return unless fields

      data.each_key { |key| Mistakes.unknown("keyword", key, fields.keys, "emit :#{name}") unless fields.key?(key) }
      fields.each { |key, types| check_field(name, key, types, data) }
    end

    # @param name [Symbol]
    # @param data [Hash{Symbol => Object}]
    # @return [Hash{Symbol => Object}] with nil for each declared field that was left out
    def complete(name, data)
      fields = @fields[name]
      fields && fields.size > data.size ? fields.to_h { |key, _types| [key, data[key]] } : data
    end

    private

    def check_own(name)
      Mistakes.wrong_type("the name of an event", "a symbol", name) unless name.is_a?(Symbol)
      raise ArgumentError, ":#{name} is one of the engine's own events: choose another name" if BUILT_IN.include?(name)
    end

    def check_field(name, key, types, data)
      return if types.any? { |type| type === data[key] } # rubocop:disable Style/CaseEquality
      raise ArgumentError, "emit :#{name} needs the keyword #{key}:" unless data.key?(key)

      Mistakes.wrong_type("emit :#{name}: #{key}", types.map(&:inspect).join(" or "), data[key])
    end
  end
end
