module Wisp
  # Which widget of a scene the keyboard and the gamepad go to. Until one has the focus, the game keeps its keys.
  # @api private
  class Focus
    # A press, and what it means to a widget: a direction, :confirm, :cancel or nil.
    Stroke = Struct.new(:key, :names, :meaning, :repeat)

    MEANINGS = [:up, :down, :left, :right, :confirm, :cancel].freeze
    # These work whatever the actions have been bound to, so that the player can always reach the settings again.
    STANDBY = { up: :up, down: :down, left: :left, right: :right, enter: :confirm, pad_up: :up, pad_down: :down,
                pad_left: :left, pad_right: :right, pad_a: :confirm }.freeze
    # A gamepad does not repeat by itself, as a keyboard does.
    REPEAT_DELAY = 24
    REPEAT_PERIOD = 5

    attr_reader :widget

    # @param key [Symbol]
    # @param names [Array<Symbol>]
    # @param repeat [Boolean]
    # @return [Stroke]
    def self.stroke(key, names, repeat) = Stroke.new(key, names, (names & MEANINGS).first || STANDBY[key], repeat)

    # @param stage [Stage]
    def initialize(stage)
      @stage = stage
      @menus = []
    end

    # @param menu [Menu]
    # @return [void]
    def add_menu(menu)
      @menus << menu
    end

    # @param widget [Widget, nil]
    # @param reveal [Boolean] whether to scroll to it
    # @return [void]
    def give(widget, reveal: true)
      @widget = widget
      @given = true
      return unless widget

      holders = widget.wisp_holders
      holders.grep(Menu).each { |menu| menu.wisp_last_focused = widget }
      holders.grep(Scroll).each { |scroll| scroll.reveal(widget) } if reveal
      @list = holders.grep(List).first
      @place_in_list = @list && within(@list).index(widget)
    end

    # Where there is a focus, it follows the pointer.
    # @param widget [Widget, nil]
    # @return [void]
    def point_at(widget)
      move_to(widget, reveal: false) if @widget && !@widget.wisp_keeps_focus? && widget&.wisp_focusable?
    end

    # @param widget [Widget, nil]
    # @return [void]
    def click_on(widget)
      return unless @widget&.wisp_keeps_focus? && !widget.equal?(@widget)

      give(widget&.wisp_focusable? && @stage.worlds.empty? ? widget : nil, reveal: false)
    end

    # @return [void]
    def tick
      @widget.wisp_type(Wisp.input.text) if @widget.is_a?(TextInput) && @widget.wisp_focusable?
      @held = nil unless @held && Native.held?(@held.key)
      return unless @held

      @frames_held += 1
      act(@held) if @frames_held >= REPEAT_DELAY && ((@frames_held - REPEAT_DELAY) % REPEAT_PERIOD).zero?
    end

    # @param stroke [Stroke]
    # @return [Boolean] whether it was used
    def deliver(stroke)
      used = act(stroke)
      if used && stroke.key.start_with?("pad_") && Navigation::WAYS.key?(stroke.meaning)
        @held = Stroke.new(stroke.key, stroke.names, stroke.meaning, true)
        @frames_held = 0
      end
      used
    end

    # A menu takes the focus as it appears, and a widget that is gone passes it on.
    # @return [void]
    def settle
      @menus.select!(&:alive?)
      menu = front_menu
      give(menu.focused) if menu && !menu.equal?(@menu) && !(@given && @widget)
      @menu = menu
      give(successor) if (@widget || menu) && !@widget&.wisp_focusable?
      @given = false
    end

    private

    def within(component) = component.descendants.grep(Widget).select(&:wisp_focusable?)

    def front_menu
      shown = @menus.select { |menu| menu.shown? && menu.focused }
      shown.reverse.max_by { |menu| [menu, *menu.wisp_holders].sum(&:z) }
    end

    def successor
      rebuilt = @widget && !@widget.alive? && @list&.alive? ? within(@list) : []
      rebuilt[@place_in_list || 0] || rebuilt.last || @menu&.focused
    end

    def move_to(widget, reveal: true)
      Wisp.theme.sound(:move_sound) if widget && !widget.equal?(@widget)
      give(widget, reveal: reveal) if widget
      !widget.nil?
    end

    def act(stroke)
      return enter(stroke) unless @widget&.wisp_focusable?
      return true if @widget.wisp_key(stroke)
      return move_to(next_in_order) if stroke.key == :tab
      return leave if stroke.meaning == :cancel

      Navigation::WAYS.key?(stroke.meaning) && navigate(stroke.meaning)
    end

    # Over a world the directions belong to the game, as they do wherever a handler wants them.
    def enter(stroke)
      return false if @stage.keyboard.wanted?(stroke.names)

      asked = [:tab, :pad_back].include?(stroke.key) || (Navigation::WAYS.key?(stroke.meaning) && @stage.worlds.empty?)
      asked && move_to(within(@stage.root).first)
    end

    def leave
      return false if @menu || @stage.worlds.empty?

      give(nil)
      true
    end

    def next_in_order
      all = within(@stage.root)
      all[((all.index(@widget) || 0) + (Native.held?(:shift) ? -1 : 1)) % all.size]
    end

    def navigate(way)
      move_to(Navigation.neighbour(@widget, way, within(@stage.root))) || Navigation.along_menu?(@widget, way)
    end
  end
end
