module Wisp
  # Gives presses and releases to a scene's handlers: the topmost first and the scene last, until one stops the event.
  # @api private
  class Keyboard
    Listener = Struct.new(:strokes, :subscription)

    # @param stage [Stage]
    def initialize(stage)
      @stage = stage
      @listeners = {}
      @held = {}
    end

    # @param name [Symbol] :press or :release
    # @param subscription [Subscription]
    # @param repeat [Boolean] whether a held key presses again
    # @return [void]
    def add(name, subscription, repeat:)
      @listeners[subscription] = Listener.new(repeat ? [name, :repeat] : [name], subscription)
      subscription.on_cancel = -> { @listeners.delete(subscription) }
    end

    # @param stroke [Symbol]
    # @param key [Symbol]
    # @param names [Array<Symbol>] its actions, then its own names
    # @param position [Vec2] of the pointer
    # @return [void]
    def deliver(stroke, key, names, position)
      stroke == :release ? @held.delete(key) : @held[key] = names
      hearing = @listeners.values.select { |listener| hears?(listener, stroke, names) }.map(&:subscription)
      return if hearing.empty?

      data = { key: key, action: (names & Wisp.input.actions).first, position: position, repeat: stroke == :repeat }
      event = Event.build(stroke == :release ? :release : :press, nil, data)
      front_to_back(hearing).each { |subscription| subscription.call(event) unless event.stopped? }
    end

    # Releases the keys that came up while the scene was covered, so that nothing stays held.
    # @return [void]
    def catch_up
      return if @held.empty?

      input = Wisp.input
      missed = @held.reject { |key, _names| input.down?(key) || input.released?(key) }
      missed.each { |key, names| deliver(:release, key, names.reject { |name| input.down?(name) }, input.mouse) }
    end

    # @param names [Array<Symbol>] a button's actions, and its own names
    # @return [Boolean] whether a handler listens for its press
    def wanted?(names) = @listeners.values.any? { |listener| hears?(listener, :press, names) }

    private

    def hears?(listener, stroke, names)
      filters = listener.subscription.filters
      listener.strokes.include?(stroke) && (filters.empty? || filters.any? { |name| names.include?(name) })
    end

    def front_to_back(subscriptions)
      by_owner = subscriptions.group_by { |subscription| place_of(subscription.life.subject) }
      ordered = []
      collect(@stage.root, by_owner, ordered)
      ordered
    end

    # Objects come just before their world.
    def place_of(life)
      life.owner.is_a?(Entity) ? life.world.wisp_channel : life.number
    end

    def collect(component, by_owner, ordered)
      return unless component.visible

      children = component.wisp_children.each_with_index.sort_by { |child, index| [-child.z, -index] }
      children.each { |child, _index| collect(child, by_owner, ordered) }
      ordered.concat(by_owner.fetch(component.wisp_channel, [])) if component.is_a?(World)
      ordered.concat(by_owner.fetch(component.wisp_life.number, []))
    end
  end
end
