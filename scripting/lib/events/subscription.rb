module Wisp
  # What `on` returns.
  class Subscription
    # @api private
    attr_reader :life, :name, :filters, :options
    # Whether a setup made it.
    # @api private
    attr_accessor :founded
    # @api private
    attr_writer :on_cancel

    # @api private
    # @param life [Life]
    # @param name [Symbol]
    # @param filters [Array<Object>]
    # @param options [Hash{Symbol => Object}]
    # @param handler [Proc]
    def initialize(life, name, filters, options, handler)
      @life = life
      @name = name
      @options = options
      @handler = handler
      @filters = filters
      @once = options[:once]
      @alive = true
      @endings = []
      life.keep(self)
    end

    # @return [Boolean] whether its handler can still run
    def alive? = @alive
    # @api private
    alias wisp_alive? alive?

    # @return [String]
    def inspect = "#<#{self.class} #{@name.inspect}>"

    # Ends it. It may be called twice.
    # @return [nil]
    def cancel
      return unless @alive

      @alive = false
      @life.release(self)
      @endings.each(&:cancel)
      @on_cancel&.call
      nil
    end

    # @api private
    # @param ending [Timer, Subscription] which will cancel it
    # @return [void]
    def end_with(ending)
      @endings << ending
    end

    # @api private
    # @param values [Array<Object>]
    # @return [void]
    def call(*values)
      return unless @alive

      cancel if @once
      @handler.lambda? && @handler.arity >= 0 ? @handler.call(*values.first(@handler.arity)) : @handler.call(*values)
    end

    # @api private
    # @param dt [Float]
    # @return [void]
    def update(dt)
      @once || @handler.lambda? ? call(dt) : @handler.call(dt)
    end

    # @api private
    # @return [String] what a saved game files it under
    def label = "on #{@name}"

    # @api private
    # @return [Boolean] what a saved game keeps of it
    def phase = @alive

    # @api private
    # @param _phase [Boolean]
    # @return [void]
    def resume_at(_phase)
      return if @alive || !@life.alive?

      @alive = true
      @life.hold(self)
      Listening.file(self)
    end
  end
end
