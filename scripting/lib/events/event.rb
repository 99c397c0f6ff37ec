module Wisp
  # What a handler is given. Each keyword of `emit` is one of its methods: `event.value`.
  class Event
    # @api private
    # @param name [Symbol]
    # @param source [Object]
    # @param data [Hash{Symbol => Object}]
    # @return [Event]
    def self.build(name, source, data)
      @classes ||= {}
      shaped = @classes[data.keys] ||= Class.new(self) do
        data.each_key { |key| define_method(key) { @data[key] } }
      end
      shaped.new(name, source, data)
    end

    # @return [Symbol]
    attr_reader :name
    # @return [Object, nil] who emitted it
    attr_reader :source

    # @api private
    # @param name [Symbol]
    # @param source [Object]
    # @param data [Hash{Symbol => Object}]
    def initialize(name, source, data)
      @name = name
      @source = source
      @data = data
      @stopped = false
    end

    # @param key [Symbol]
    # @return [Object, nil] nil for a keyword that was not given
    def [](key) = @data[key]

    # @return [Hash{Symbol => Object}]
    def to_h = @data.dup

    # Keeps it from the handlers that have yet to hear it.
    # @return [void]
    def stop
      @stopped = true
    end

    # @return [Boolean]
    def stopped? = @stopped

    # @return [String]
    def inspect = "the event #{@name.inspect} (#{@data.keys.join(", ")})"
  end
end
