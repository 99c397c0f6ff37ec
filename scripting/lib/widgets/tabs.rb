module Wisp
  # What `tabs` adds: pages, of which one is shown, under a row of their titles.
  class Tabs < Block
    # One title in the row. Only the chosen one takes the focus, and :left and :right go to its neighbours.
    # @api private
    class Title < Button
      # @param tabs [Tabs]
      # @param index [Integer]
      # @return [void]
      def wisp_begin(tabs, index)
        super(-> { tabs.index = index })
        @tabs = tabs
        @index = index
        theme = Wisp.theme
        set(padding: theme[:small_padding], grow: true)
        @mark = label.wisp_part(:block, anchor: :bottom, y: theme[:edge], height: theme[:edge], color: theme[:accent])
      end

      # @return [Boolean]
      def wisp_focusable? = @tabs.index == @index && super

      # (see Widget#wisp_key)
      def wisp_key(stroke)
        way = { left: -1, right: 1 }[stroke.meaning]
        @tabs.wisp_turn(way) if way
        !way.nil? || stroke.meaning == :confirm
      end

      private

      def wisp_content = [@tabs.index == @index, text]

      def wisp_paint(state)
        super
        chosen = @tabs.index == @index
        @mark.set(visible: chosen, width: Wisp.theme.measure(text).x)
        label.color = Wisp.theme[chosen ? :accent : :text]
      end
    end

    # @return [Integer] which page is shown, from 0
    attr_reader :index
    # @return [Array<Block>]
    attr_reader :pages

    # @param index [Integer]
    # @return [void]
    def index=(index)
      unless index.is_a?(Integer) && index.between?(0, @pages.size - 1)
        raise ArgumentError, "tabs: index must be from 0 to #{@pages.size - 1}, not #{index.inspect}"
      end

      had_focus = wisp_interface.focus.widget&.wisp_holders&.include?(self) && index != @index
      @index = index
      @pages.each_with_index { |page, number| page.visible = number == index }
      @titles.children[index].focus if had_focus
    end

    # @return [Block, nil] the page that is shown
    def page = @pages[@index]

    # @api private
    # @return [void]
    def wisp_begin
      @index = 0
      @pages = []
      set(layout: :column, align: :stretch, gap: Wisp.theme[:gap])
      @titles = wisp_part(:block, layout: :row, align: :stretch, gap: Wisp.theme[:small_gap])
      { -1 => [:pad_left_shoulder, :page_up], 1 => [:pad_right_shoulder, :page_down] }.each do |way, buttons|
        on(:press, *buttons) do |event|
          event.stop
          wisp_turn(way)
        end
      end
    end

    # @api private
    # @param name [Symbol, nil]
    # @param title [String, Proc]
    # @return [Block] an empty page
    def wisp_add_page(name, title)
      @titles.wisp_part(:wisp_labelled, Title, :tab, [title], {}) { |made| made.wisp_begin(self, @pages.size) }
      @pages << wisp_part(:block, name, layout: :column, align: :stretch, gap: Wisp.theme[:small_gap], grow: true,
                                        visible: @pages.size == @index)
      @pages.last
    end

    # @api private
    # @param way [Integer] -1 or 1
    # @return [void]
    def wisp_turn(way)
      return if @pages.empty?

      Wisp.theme.sound(:move_sound)
      self.index = (@index + way) % @pages.size
    end
  end

  # The verbs.
  module Builders
    # Pages, which `tab` adds. A click on a title turns them, as do Page Up, Page Down and a gamepad's shoulders.
    # @param name [Symbol, nil]
    # @param index [Integer, nil] the page to start on
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam tabs [Tabs]
    # @return [Tabs]
    def tabs(name = nil, index: nil, **properties, &inside)
      made = wisp_build(Tabs, :tabs, name, properties, inside, &:wisp_begin)
      made.index = index if index
      made
    end

    # One page of the `tabs` whose block this is in: a column.
    # @param name_and_title [Array] its title, or a lambda; a name may come first
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam page [Block]
    # @return [Block]
    def tab(*name_and_title, **properties, &inside)
      holder = wisp_stage.parent
      raise StateError, "tab belongs directly in the block of tabs" unless holder.is_a?(Tabs)

      name, title = wisp_name_and(:tab, name_and_title) { raise ArgumentError, "tab needs a title" }
      page = holder.wisp_add_page(name, title).set(**properties)
      wisp_stage.nest(page) { inside.call(page) } if inside
      page
    end
  end
end
