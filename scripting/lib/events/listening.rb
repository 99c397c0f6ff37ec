module Wisp
  # What `on` does: checks its arguments, and files the handler where its event will look for it.
  # @api private
  module Listening
    extend self

    OPTIONS = [:once, :for, :until, :from, :repeat].freeze
    MOUSE_BUTTONS = [:left, :middle, :right].freeze
    FILTERED = [:press, :release, :click, :collide, :separate].freeze

    # @param life [Life]
    # @param name [Symbol]
    # @param filters [Array<Object>]
    # @param options [Hash{Symbol => Object}]
    # @param handler [Proc]
    # @return [Subscription]
    def subscribe(life, name, filters, options, handler)
      life.check_open(:on)
      raise ArgumentError, "on(#{name.inspect}) needs a block" unless handler

      built_in = EventTable::BUILT_IN.include?(name)
      check_options(name, options, built_in)
      check_filters(life.subject, name, filters)
      subscription = Subscription.new(life, name, filters, options, handler)
      begin
        file(subscription)
        shorten(subscription, options)
      rescue StandardError
        subscription.cancel
        raise
      end
      subscription
    end

    # @param subscription [Subscription]
    # @return [void]
    def file(subscription)
      name = subscription.name
      if EventTable::BUILT_IN.include?(name)
        attach(subscription.life.subject, name, subscription, subscription.options)
      else
        Wisp.bus.subscribe(name, subscription, subscription.options[:from])
      end
    end

    private

    def check_options(name, options, built_in)
      Wisp.bus.table.check_name(name) unless built_in
      options.each_key { |key| Mistakes.unknown("keyword", key, OPTIONS, "on") unless OPTIONS.include?(key) }
      raise ArgumentError, "from: is for a game's own events, not for :#{name}" if built_in && options[:from]
      raise ArgumentError, "repeat: is only for :press" if options[:repeat] && name != :press

      Mistakes.seconds("for:", options[:for]) if options[:for]
    end

    def check_filters(life, name, filters)
      case name
      when :press, :release then filters.each { |action| Wisp.input.buttons(action) }
      when :click then (filters - MOUSE_BUTTONS).each { |button| Mistakes.unknown("button", button, MOUSE_BUTTONS) }
      when :collide, :separate
        raise ArgumentError, "only an object hears :#{name}: put this in its prefab" unless life.owner.is_a?(Entity)

        filters.each { |filter| Filter.check(filter) }
      else
        raise ArgumentError, "on(:#{name}) takes no filter. Only #{FILTERED.inspect} do" if filters.any?
      end
    end

    def attach(life, name, subscription, options)
      stage = life.stage
      case name
      when :update then enlist(stage.updaters, subscription, subscription)
      when :draw then enlist(stage.drawers, Drawer.new(subscription, life.canvas), subscription)
      when :press, :release then stage.keyboard.add(name, subscription, repeat: options[:repeat])
      else life.add_handler(name, subscription)
      end
      Native.listen(life.owner) if [:collide, :separate].include?(name)
      stage.pointer.watch(life) if [:click, :hover, :unhover, :drop].include?(name)
    end

    def enlist(roster, member, subscription)
      roster << member
      subscription.on_cancel = -> { roster.member_ended }
    end

    def shorten(subscription, options)
      life = subscription.life
      ending = proc { subscription.cancel }
      subscription.end_with(Alarm.new(life, options[:for], ending, repeats: false)) if options[:for]
      subscription.end_with(subscribe(life, options[:until], [], {}, ending)) if options[:until]
    end
  end

  # A draw handler, with the canvas that it is given.
  # @api private
  class Drawer
    # @param artist [Subscription, #draw]
    # @param canvas [Canvas]
    def initialize(artist, canvas)
      @artist = artist
      @canvas = canvas
    end

    # @return [Boolean]
    def wisp_alive? = @artist.wisp_alive?

    # @return [void]
    def refresh
      @artist.is_a?(Subscription) ? @artist.call(@canvas) : @artist.draw(@canvas)
    end
  end
end
