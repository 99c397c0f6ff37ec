module Wisp
  # The game's own events. The engine's bus decides who hears; the handlers are kept here.
  # @api private
  class Bus
    EVERYONE = 0
    ANYONE = 0
    SCOPES = [:global, :scene, :world].freeze

    attr_reader :table

    def initialize
      @table = EventTable.new
      @subscriptions = {}
    end

    # @param name [Symbol]
    # @param subscription [Subscription]
    # @param from [Entity, Component, Scene, nil]
    # @return [void]
    def subscribe(name, subscription, from)
      life = subscription.life.subject
      channels = [EVERYONE, life.stage.channel, life.number]
      channels << life.world.wisp_channel if life.world
      number = Native.on(name, channels, from ? life_of(from, "from:").number : ANYONE)
      @subscriptions[number] = subscription
      subscription.on_cancel = lambda do
        @subscriptions.delete(number)
        Native.unsubscribe(number)
      end
    end

    # @param life [Life] of the sender
    # @param name [Symbol]
    # @param scope [Symbol, Entity, Component, Scene]
    # @param data [Hash{Symbol => Object}]
    # @return [Event]
    def emit(life, name, scope, data)
      @table.check(name, data)
      event = Event.build(name, life.owner, @table.complete(name, data))
      DebugOverlay.note(event, life)
      Sequence.aside do
        Native.emit(name, channel_for(life, scope), life.number) do |number|
          @subscriptions[number].call(event) unless event.stopped?
        end
      end
      event
    end

    private

    def channel_for(life, scope)
      case scope
      when :global then EVERYONE
      when :scene then life.stage.channel
      when :world then (life.world || life.stage.current_world).wisp_channel
      when Symbol then Mistakes.unknown("scope", scope, SCOPES)
      when World then scope.wisp_channel
      when Scene then scope.wisp_stage.channel
      else life_of(scope, "scope:").number
      end
    end

    def life_of(holder, keyword)
      Mistakes.wrong_type(keyword, "an object, a component or a scene", holder) unless holder.is_a?(Living)
      holder.wisp_own_life.subject
    end
  end
end
