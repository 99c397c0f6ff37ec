module Wisp
  # The widgets of one scene, and what acts across them: the focus, dragging, tooltips and transitions.
  # It sees each press before the scene's handlers do.
  # @api private
  class Interface
    # The z of what floats over a scene.
    FRONT = 1_000_000
    # A scroll's size may depend on one inside it.
    MOST_FITTINGS = 3

    attr_reader :focus, :drag, :tooltip, :curtain
    # While it is set, a Proc that is given the name of each button that is pressed, and nothing else hears of it.
    attr_accessor :capture

    # @param stage [Stage]
    def initialize(stage)
      @stage = stage
      @widgets = []
      @fitters = []
      @pressed = []
      @focus = Focus.new(stage)
      @drag = Drag.new(stage)
      @tooltip = Tooltip.new(stage)
    end

    # @param widget [Widget]
    # @return [void]
    def add(widget)
      @widgets << widget
      add_fitter(widget) if widget.is_a?(Scroll)
    end

    # @param component [#wisp_fit] one that arranges its parts once its own size is known
    # @return [void]
    def add_fitter(component)
      @fitters << component
    end

    # @param curtain [Curtain]
    # @return [void]
    def curtain=(curtain)
      @curtain&.remove
      @curtain = curtain
    end

    # Comes before the frame's presses.
    # @return [void]
    def tick
      @curtain&.tick
      @tooltip.tick
      return if @capture || @curtain&.closing?

      @drag.follow(Wisp.input.mouse)
      return if @widgets.empty?

      follow_pointer
      @focus.tick
    end

    # @param stroke [Symbol]
    # @param key [Symbol]
    # @param names [Array<Symbol>]
    # @param position [Vec2]
    # @return [Boolean] whether it used the press or release, so that the game should not
    def deliver(stroke, key, names, position)
      return key == :mouse_left && let_go(position) if stroke == :release
      return true if @curtain&.closing?
      return captured(stroke, key) if @capture
      return press_on(position) if key == :mouse_left

      # A key that was held for a walk must not run through the menu that interrupts it.
      @pressed |= [key] if stroke == :press
      @pressed.include?(key) && offer(Focus.stroke(key, names, stroke == :repeat))
    end

    # Comes after the lambdas have been followed, also in a scene that is covered.
    # @return [void]
    def settle
      cover unless Wisp.director.stages.last.equal?(@stage)
      @widgets.select!(&:alive?)
      @focus.settle
      @widgets.each(&:wisp_refresh)
      fit
      @tooltip.settle
    end

    private

    def under(point) = @stage.pointer.chain_at(point).map(&:owner)

    def offer(press)
      used = @drag.key(press, @focus.widget) || (@widgets.any? && @focus.deliver(press))
      Native.swallow(press.key) if used && !press.repeat
      used
    end

    def captured(stroke, key)
      @capture.call(key) if stroke == :press
      true
    end

    def follow_pointer
      input = Wisp.input
      slide(input.mouse) if @held
      under(input.mouse).grep(Scroll).find { |scroll| scroll.wisp_turn_wheel(input.wheel.y) } unless input.wheel.y.zero?
      @focus.point_at(under(input.mouse).grep(Widget).first) if input.mouse_moved? && !@held
    end

    def slide(position)
      @held.alive? && @held.enabled ? @held.wisp_slide(position) : @held = nil
    end

    def press_on(position)
      chain = under(position)
      widget = chain.grep(Widget).first
      @focus.click_on(widget)
      @held = [widget].compact.find { |pressed| pressed.enabled && pressed.wisp_grab(position) }
      @held ? slide(position) : @drag.arm(chain, position)
      false
    end

    def let_go(position)
      @held = nil
      @drag.release(position)
    end

    def cover
      @held = nil
      @pressed.clear
      @drag.cancel
      @tooltip.hide
      self.curtain = nil if @curtain && !@curtain.closing?
    end

    def fit
      @fitters.select!(&:alive?)
      return if @fitters.empty?

      MOST_FITTINGS.times do
        Native.lay_out(@stage.root)
        break if @fitters.select(&:shown?).map(&:wisp_fit).none?
      end
    end
  end
end
