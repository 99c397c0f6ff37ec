module Wisp
  # The handlers, timers and scripts of one object, component or script, which all end when it does.
  # @api private
  class Life
    NONE = [].freeze

    attr_reader :owner, :stage, :world, :number, :subject, :scripts
    # Whether its owner's setup is running.
    attr_accessor :setting_up

    # @param owner [Object]
    # @param stage [Stage, nil] nil for an object that is already gone
    # @param world [World, nil]
    # @param subject [Life, nil] for a script, the life of what it is attached to
    def initialize(owner, stage, world = nil, subject = nil)
      @owner = owner
      @stage = stage
      @world = world
      @subject = subject || self
      @number = Wisp.next_number
      @alive = !stage.nil?
      @kept = {}
      @founding = []
      @scripts = []
    end

    # @return [Boolean]
    def alive? = @alive

    # @return [Boolean] whether what is added now would be added again by a restore
    def founding? = @setting_up || @stage.setting_up || (!@subject.equal?(self) && @subject.founding?)

    # @param verb [Symbol]
    # @return [void]
    def check_open(verb)
      Mistakes.refuse_while_drawing(verb)
      raise StateError, "#{verb} cannot be used on #{@owner.inspect}, which is gone" unless @alive
    end

    # @param thing [Subscription, Timer]
    # @return [void]
    def keep(thing)
      @kept[thing] = true
      @founding << thing if founding?
    end

    # @param thing [Subscription, Timer]
    # @return [void]
    def release(thing)
      @kept.delete(thing)
    end

    # @param name [Symbol] of a built-in event
    # @return [Array<Subscription>]
    def handlers(name)
      @handlers&.[](name) || NONE
    end

    # The lists are replaced, never changed, so that a handler may add or cancel another.
    # @param name [Symbol]
    # @param subscription [Subscription]
    # @return [void]
    def add_handler(name, subscription)
      @handlers ||= {}
      @handlers[name] = handlers(name) + [subscription]
      subscription.on_cancel = -> { @handlers[name] -= [subscription] }
    end

    # @param name [Symbol]
    # @param values [Array<Object>]
    # @return [void]
    def fire(name, *values)
      handlers(name).each { |subscription| subscription.call(*values) }
    end

    # @return [Canvas]
    def canvas
      return @canvas if @canvas

      @canvas = Native.canvas_for(@owner.is_a?(Scene) ? @stage.root : @owner)
      @stage.canvases << [self, @canvas]
      @canvas
    end

    # @return [void]
    def finish
      return unless @alive

      @alive = false
      @scripts.dup.each(&:remove)
      @kept.keys.each(&:cancel) # rubocop:disable Style/HashEachMethods -- cancelling changes the hash
      @stage.something_ended
    end

    # @return [Array<Object>] for each thing that setup made, how far it has got, or nil if it has ended
    def phases
      @founding.map { |thing| thing.phase if thing.alive? }
    end

    # Ends what was added after setup, and puts the rest back to how it was.
    # @param saved [Array<Object>]
    # @return [void]
    def resume_at(saved)
      (@kept.keys - @founding).each { |thing| thing.cancel if thing.is_a?(Timer) }
      @founding.first(saved.size).zip(saved) do |thing, phase|
        phase ? thing.resume_at(phase) : thing.cancel
      end
    end
  end
end
