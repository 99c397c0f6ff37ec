module Wisp
  # Events, time and scripts, for scenes, objects, components and scripts. All that they start ends with them.
  # In a scene's nested block, the owner is that block's component.
  module Living
    # Runs the block whenever an event happens.
    # @param name [Symbol] one of the game's own events, or a built-in one
    # @param filters [Array<Symbol, Class>] actions for :press and :release, a button for :click, and prefabs or tags
    #   for :collide and :separate
    # @param options [Hash] `once: true`, `for: seconds`, `until: :other_event`, `from: object`, and for :press,
    #   `repeat: true`
    # @yieldparam event [Event] or for :update the seconds, for :draw the canvas, and for :collide the other
    #   and a Contact
    # @return [Subscription]
    def on(name, *filters, **options, &handler)
      Listening.subscribe(wisp_life, name, filters, options, handler)
    end

    # Runs the handlers of an event, at once.
    # @param name [Symbol]
    # @param scope [Symbol, Entity, Component] who hears it: :global, :scene, :world or one object
    # @param data [Hash{Symbol => Object}]
    # @return [Event]
    def emit(name, scope: :scene, **data)
      Wisp.bus.emit(wisp_own_life.subject, name, scope, data)
    end

    # Runs the block once, later.
    # @param seconds [Numeric]
    # @yield
    # @return [Timer]
    def after(seconds, &action)
      Alarm.new(wisp_life, seconds, action, repeats: false)
    end

    # Runs the block again and again, at most once a frame.
    # @param seconds [Numeric]
    # @yield
    # @return [Timer]
    def every(seconds, &action)
      Alarm.new(wisp_life, seconds, action, repeats: true)
    end

    # Moves properties smoothly to new values: numbers, points or colours.
    # @param target [Object]
    # @param seconds [Numeric]
    # @param ease [Symbol] :linear, or :in_, :out_ or :in_out_ with quad, cubic, sine, expo, back, elastic or bounce
    # @param goals [Hash{Symbol => Object}]
    # @yield when it has finished
    # @return [Timer]
    def tween(target, seconds, ease: :linear, **goals, &ending)
      Tween.new(wisp_life, target, seconds, Ease.find(ease), goals, &ending)
    end

    # Runs the block from now on, pausing it at each `wait`.
    # @yield
    # @return [Timer]
    def sequence(&steps)
      Sequence.new(wisp_life, steps)
    end

    # Pauses a sequence: for so many seconds, until a timer has ended, until the block is true, or for one frame.
    # @param delay [Numeric, Timer, nil]
    # @yieldreturn [Boolean]
    # @return [void]
    def wait(delay = nil, &condition)
      Sequence.pause(delay, condition)
    end

    # Attaches a behaviour: a subclass of Script, or a block in which `self` is the script.
    # @param kind [Class, Symbol, nil]
    # @param arguments [Hash{Symbol => Object}] for its `setup`
    # @yield
    # @yieldreceiver [Script]
    # @return [Script]
    def script(kind = nil, **arguments, &setup)
      Script.attach(wisp_life.subject, kind, arguments, setup)
    end

    # @return [Array<Script>] those attached to it
    def scripts = wisp_own_life.subject.scripts.dup

    # @api private
    # @return [Life]
    def wisp_own_life = wisp_life
  end
end
