module Wisp
  # The handlers, timers and scripts of one object, component or script, which all end when it does.
  # @api private
  class Life
    NONE = [].freeze

    attr_reader :owner, :stage, :world, :number, :subject, :scripts
    # Those that a setup attached, also after they are removed.
    attr_reader :founding_scripts
    # Whether its owner's setup is running.
    attr_accessor :setting_up

    # @param owner [Object]
    # @param stage [Stage]
    # @param world [World, nil]
    # @param subject [Life, nil] for a script, the life of what it is attached to
    def initialize(owner, stage, world = nil, subject = nil)
      @owner = owner
      @stage = stage
      @world = world
      @subject = subject || self
      @number = Wisp.next_number
      @alive = true
      @kept = {}
      @founding = []
      @scripts = []
      @founding_scripts = []
    end

    # @return [Boolean]
    def alive? = @alive

    # @return [Boolean] whether what is added now would be added again by a restore
    def founding? = @setting_up || @stage.setting_up || (!@subject.equal?(self) && @subject.founding?)

    # @return [Boolean] whether its owner was spawned by the setup that is running
    def newborn?
      maker = @stage.maker
      !maker.nil? && @owner.is_a?(Entity) && maker.wisp_world.equal?(@world) && @owner.wisp_id > maker.wisp_id
    end

    # @param verb [Symbol]
    # @return [void]
    def check_open(verb)
      Mistakes.refuse_while_drawing(verb)
      raise StateError, "#{verb} cannot be used on #{@owner.inspect}, which is gone" unless @alive
    end

    # @param thing [Subscription, Timer]
    # @return [void]
    def hold(thing)
      @kept[thing] = true
    end

    # @param thing [Subscription, Timer] a new one
    # @return [void]
    def keep(thing)
      hold(thing)
      founder = founding? ? self : @stage.maker&.wisp_life
      founder&.found(thing)
    end

    # A saved game keeps a thing's phase with whoever's setup will make it again, which need not be its owner.
    # @param thing [Subscription, Timer]
    # @return [void]
    def found(thing)
      thing.founded = true
      @founding << thing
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
      @scripts.dup.each(&:wisp_remove)
      @kept.keys.each(&:cancel) # rubocop:disable Style/HashEachMethods -- cancelling changes the hash
      @stage.something_ended
    end

    # They are sorted into kinds, so that a save still fits when a later version of the game adds a handler.
    # @return [Hash{String => Array}] how far each thing that setup made has got
    def phases
      @founding.group_by(&:label).transform_values { |things| things.map(&:phase) }
    end

    # @param saved [Hash{String => Array}]
    # @return [void]
    def catch_up(saved)
      phases = saved["sequence"]
      @founding.grep(Sequence).zip(phases) { |sequence, phase| sequence.catch_up(phase) } if phases
    end

    # Ends what was added after setup, and puts the rest back to how it was.
    # @param saved [Hash{String => Array}]
    # @return [void]
    def resume_at(saved)
      @kept.keys.reject(&:founded).each { |thing| thing.cancel unless awaited?(thing) }
      # A sequence comes last, as it may have gone on to change what an earlier tween left.
      groups = @founding.group_by(&:label)
      groups["sequence"] = groups.delete("sequence") if groups.key?("sequence")
      groups.each do |label, things|
        phases = saved.fetch(label, NONE)
        things.first(phases.size).zip(phases) { |thing, phase| phase ? thing.resume_at(phase) : thing.cancel }
      end
    end

    private

    def awaited?(thing) = @founding.any? { |each| each.is_a?(Sequence) && each.awaited.equal?(thing) }
  end
end
