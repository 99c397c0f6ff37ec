module Wisp
  # What `on` returns.
  class Subscription
    # @api private
    attr_reader :life, :filters
    # @api private
    attr_writer :on_cancel

    # @api private
    # @param life [Life]
    # @param handler [Proc]
    # @param filters [Array<Object>]
    # @param once [Boolean]
    def initialize(life, handler, filters = [], once: false)
      @life = life
      @handler = handler
      @filters = filters
      @once = once
      @alive = true
      @endings = []
      life.keep(self)
    end

    # @return [Boolean] whether its handler can still run
    def alive? = @alive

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

    # What a saved game keeps of it.
    # @api private
    # @return [Boolean]
    def phase = true

    # @api private
    # @param _phase [Boolean]
    # @return [void]
    def resume_at(_phase) = nil
  end
end
