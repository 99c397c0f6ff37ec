module Wisp
  # Repeats the newest of the actions that are held, by the game's clock, so a gamepad repeats as a keyboard does.
  # @api private
  class HeldKeys
    # Whole frames never add up to exactly so many seconds.
    ROUNDING = 1e-6

    # @param delay [Numeric]
    # @param period [Numeric]
    # @param handler [Proc]
    def initialize(delay, period, handler)
      @delay = Mistakes.seconds("on_hold: delay", delay)
      @period = Mistakes.seconds("on_hold: every", period)
      @handler = handler
      @held = []
    end

    # @param action [Symbol]
    # @return [void]
    def press(action)
      @held = (@held - [action]) << action
      @left = @delay
      @just_pressed = true
      @handler.call(action, false)
    end

    # @param dt [Float]
    # @return [void]
    def update(dt)
      return @just_pressed = false if @just_pressed

      @held.select! { |action| Wisp.input.down?(action) }
      return if @held.empty?

      @left -= dt
      return if @left > ROUNDING

      @left = @period
      @handler.call(@held.last, true)
    end
  end

  # The verb.
  module Living
    # Runs the block when an action is pressed, and again and again while it is held: for stepping across a grid.
    # Of several that are held, the newest repeats.
    # @param actions [Array<Symbol>] by default, the four directions
    # @param delay [Numeric] seconds before the first repeat
    # @param every [Numeric] seconds between the others
    # @yieldparam action [Symbol]
    # @yieldparam repeated [Boolean] false for the press itself
    # @return [Subscription]
    def on_hold(*actions, delay: 0.22, every: 0.11, &handler)
      raise ArgumentError, "on_hold needs a block, which is given the action" unless handler

      keys = HeldKeys.new(delay, every, handler)
      presses = (actions.empty? ? [:left, :right, :up, :down] : actions).map do |action|
        Listening.subscribe(wisp_life, :press, [action], {}, proc { keys.press(action) })
      end
      repeating = Listening.subscribe(wisp_life, :update, [], {}, proc { |dt| keys.update(dt) })
      presses.each { |press| repeating.end_with(press) }
      repeating
    end
  end
end
