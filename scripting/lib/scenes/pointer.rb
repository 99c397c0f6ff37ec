module Wisp
  # Gives hovers and clicks to the topmost thing under the pointer that listens, then to what holds it, up to the scene.
  # @api private
  class Pointer
    BUTTONS = { mouse_left: :left, mouse_middle: :middle, mouse_right: :right }.freeze
    EVENTS = [:click, :hover, :unhover, :drop].freeze

    # @param stage [Stage]
    def initialize(stage)
      @stage = stage
      @hovered = []
      @pressed = {}
      @watching = false
      @watching_objects = false
    end

    # @param life [Life] of something that has a pointer handler
    # @return [void]
    def watch(life)
      @watching = true
      @watching_objects = true if life.owner.is_a?(Entity)
      Native.make_interactive(life.owner) if life.owner.is_a?(Component)
    end

    # @param life [Life]
    # @return [Boolean]
    def over?(life) = @hovered.include?(life)

    # @param life [Life]
    # @return [Boolean] whether the left button went down on it, and is still over it
    def holding?(life) = over?(life) && @pressed.fetch(:left, []).include?(life)

    # @return [void]
    def track
      hover(chain_at(Wisp.input.mouse)) if @watching
    end

    # Forgets what is hovered and held, as another scene covers this one.
    # @return [void]
    def let_go
      @pressed.clear
      hover([])
    end

    # A click is a press and a release on the same thing.
    # @param stroke [Symbol]
    # @param key [Symbol]
    # @param _names [Array<Symbol>]
    # @param position [Vec2]
    # @return [Boolean] whether a widget took the press, so that the game under it should not
    def deliver(stroke, key, _names, position)
      button = BUTTONS[key]
      return false unless button && @watching

      chain = chain_at(position)
      if stroke == :press
        @pressed[button] = chain
        return chain.any? { |life| life.owner.is_a?(Widget) }
      end
      click(chain & (@pressed.delete(button) || []), button, position)
      false
    end

    # @param point [Vec2]
    # @return [Array<Life>] of the topmost thing there that listens, and of all that hold it
    def chain_at(point)
      holder = topmost_at(point)
      chain = []
      while holder
        chain << holder.wisp_life
        holder = holder.is_a?(Entity) ? holder.wisp_parent || holder.wisp_world : holder.parent
      end
      chain
    end

    private

    def hover(chain)
      before = @hovered
      @hovered = chain
      return if chain == before

      (before - chain).each { |life| life.fire(:unhover, event_for(:unhover, life)) }
      (chain - before).each { |life| life.fire(:hover, event_for(:hover, life)) }
    end

    def event_for(name, life, position = Wisp.input.mouse, button = nil)
      Event.build(name, nil, { target: life.owner, position: position, button: button })
    end

    def click(chain, button, position)
      return if chain.empty?

      event = event_for(:click, chain.first, position, button)
      chain.flat_map { |life| life.handlers(:click) }.each do |subscription|
        wanted = subscription.filters.empty? ? [:left] : subscription.filters
        subscription.call(event) if wanted.include?(button) && !event.stopped?
      end
    end

    def topmost_at(point)
      @stage.components_at(point).each do |component|
        object = listening_object(component, point) if @watching_objects && component.is_a?(World)
        return object if object
        return component if listens?(component.wisp_life)
      end
      @stage.root
    end

    def listening_object(world, point)
      world.at_point(world.camera.to_world(point)).find do |object|
        object = object.wisp_parent until object.nil? || listens?(object.wisp_life_if_any)
        object
      end
    end

    def listens?(life)
      life && EVENTS.any? { |name| life.handlers(name).any? }
    end
  end
end
