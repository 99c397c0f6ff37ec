module Wisp
  # Carries a component's `drag:` item to whatever has a :drop handler.
  # @api private
  class Drag
    # The alpha of the likeness that is carried, and the share of its own that the original keeps meanwhile.
    CARRIED_ALPHA = 0.85
    LEFT_ALPHA = 0.4

    # @return [Object, nil] what is being carried
    attr_reader :item

    # @param stage [Stage]
    def initialize(stage)
      @stage = stage
    end

    # The left button has gone down. It becomes a drag once the pointer has moved a little.
    # @param chain [Array<Object>] what is under the pointer, innermost first
    # @param position [Vec2]
    # @return [void]
    def arm(chain, position)
      cancel
      @source = chain.grep(Component).find { |component| draggable?(component) }
      @start = position
    end

    # @param position [Vec2]
    # @return [void]
    def follow(position)
      return unless @source
      return follow_focus unless @start
      return cancel unless @likeness || draggable?(@source)

      lift if !@likeness && position.distance_to(@start) > Wisp.theme[:bar]
      @likeness&.at = @corner + position - @start
    end

    # @param position [Vec2]
    # @return [Boolean] whether this ended a drag, and so is no click
    def release(position)
      return false unless @source && @start

      follow(position)
      carried = !@likeness.nil?
      @stage.pointer.let_go if carried
      carried ? drop(@stage.pointer.chain_at(position), position) : cancel
      carried
    end

    # Without a mouse, :confirm picks up from a button that has no block, and puts down on the focused widget.
    # @param stroke [Focus::Stroke]
    # @param widget [Widget, nil] the one with the focus
    # @return [Boolean] whether it used the press
    def key(stroke, widget)
      if @likeness && stroke.meaning == :cancel
        cancel
      elsif stroke.meaning == :confirm && !stroke.repeat && widget&.wisp_focusable?
        return @likeness ? drop_on(widget) : pick_up(widget)
      else
        return false
      end
      true
    end

    # @return [void]
    def cancel
      @source.alpha = @alpha if @likeness && @source.alive?
      @likeness&.remove
      @source = @likeness = @item = nil
    end

    private

    def draggable?(component)
      component.alive? && !component.drag.nil? && (!component.is_a?(Widget) || component.enabled)
    end

    def lift
      @item = @source.drag
      @corner = Vec2.from(@source.bounds.first(2))
      @likeness = @stage.root.wisp_part(:block, at: @corner, z: Interface::FRONT, alpha: CARRIED_ALPHA)
      Native.add_likeness(@likeness, @source)
      @alpha = @source.alpha
      @source.alpha = @alpha * LEFT_ALPHA
    end

    def pick_up(widget)
      return false unless widget.is_a?(Button) && widget.wisp_idle? && draggable?(widget)

      @source = widget
      @start = nil
      lift
      true
    end

    def follow_focus
      widget = @stage.interface.focus.widget
      gap = Wisp.theme[:gap]
      widget ? @likeness.at = Vec2.from(widget.bounds.first(2)) - [gap, gap] : cancel
    end

    def drop_on(widget)
      x, y, width, height = widget.bounds
      drop([widget, *widget.wisp_holders].map(&:wisp_life), Vec2[x + (width / 2), y + (height / 2)])
      true
    end

    def drop(lives, position)
      takers = lives.select { |life| life.handlers(:drop).any? }
      event = Event.build(:drop, @source, { item: @item, target: takers.first&.owner, position: position })
      cancel
      takers.flat_map { |life| life.handlers(:drop) }.each { |handler| handler.call(event) unless event.stopped? }
    end
  end

  # The keyword.
  class Component
    # @return [Object, nil] what a :drop handler gets as `event.item` when the player drags this component to it
    attr_reader :drag

    # @param item [Object, nil] nil stops it being dragged
    # @return [void]
    def drag=(item)
      wisp_notice_pointer
      @drag = item
    end

    private

    # The pointer passes through whatever has no handler for it.
    def wisp_notice_pointer
      @wisp_notice_pointer ||= on(:hover) { nil }
    end
  end

  # The question.
  module Builders
    # @return [Object, nil] the `drag:` item that the player is carrying now
    def dragged = wisp_stage.interface.drag.item
  end
end
