module Wisp
  # What `menu` adds: a column of widgets that takes the focus as soon as it is shown.
  class Menu < Block
    # @api private
    attr_writer :wisp_last_focused

    # @return [Array<Widget>] those that can be chosen
    def items = descendants.grep(Widget).select(&:wisp_focusable?)

    # @return [Widget, nil] the item that has the focus, or last had it
    def focused = @wisp_last_focused&.wisp_focusable? ? @wisp_last_focused : items.first

    # @param item [Widget]
    # @return [void]
    def focus(item)
      Mistakes.wrong_type("focus: the item", "a widget", item) unless item.is_a?(Widget)
      item.focus
    end

    # @api private
    # @return [void]
    def wisp_begin
      set(layout: :column, align: :stretch, gap: Wisp.theme[:gap])
      wisp_interface.focus.add_menu(self)
    end
  end

  # The verbs.
  module Builders
    # A column of items, or with `layout: :row` a row.
    # @param name [Symbol, nil]
    # @param properties [Hash{Symbol => Object}]
    # @yieldparam menu [Menu]
    # @return [Menu]
    def menu(name = nil, **properties, &inside)
      wisp_build(Menu, :menu, name, properties, inside, &:wisp_begin)
    end

    # A button of the menu whose block this is in, or of a `menu_scene`.
    # @param name_and_text [Array] what it says, or a lambda; a name may come first
    # @param properties [Hash{Symbol => Object}]
    # @yield when it is chosen
    # @return [Button]
    def item(*name_and_text, **properties, &action)
      parent = wisp_stage.parent
      holder = [parent, *parent.wisp_holders].any?(Menu) ? parent : wisp_menu
      holder.wisp_part(:button, *name_and_text, **properties, &action)
    end

    private

    def wisp_menu
      raise StateError, "item belongs in a menu or a menu_scene. Outside of one, use button"
    end
  end

  # What `menu_scene` makes: a heading over a menu, in the middle of the canvas.
  # @api private
  module MenuScene
    private

    # The menu is made by the first item, so that what is added before it lies behind.
    def wisp_menu
      @wisp_menu ||= wisp_stage.nest(root) do
        theme = Wisp.theme
        block(fill: true, color: theme[:backdrop], z: -1) if Wisp.director.stages.size > 1
        block(anchor: :center, layout: :column, align: :center, gap: theme[:gap] * 3) do
          text(:heading, wisp_heading, wrap: canvas_size.x, align: :center, **theme.lettering(:heading_size))
          menu(:menu)
        end[:menu]
      end
    end
  end
end
