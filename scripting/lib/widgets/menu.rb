module Wisp
  # What `menu` adds: items that the keyboard, the mouse and a gamepad can all choose from.
  class Menu < Block
    # @return [Array<Button>] those that can be chosen
    def items = wisp_children.select { |child| child.is_a?(Button) && child.enabled && child.visible }

    # @return [Button, nil] the item that :confirm would choose
    def focused
      choices = items
      choices.include?(@focused) ? @focused : choices.first
    end

    # @param item [Button]
    # @return [void]
    def focus(item)
      Wisp.theme.sound(:move_sound) unless item.equal?(focused)
      @focused = item
    end

    # @api private
    # @return [void]
    def wisp_begin
      set(layout: :column, align: :stretch, gap: Wisp.theme[:gap])
      { up: [:column, -1], down: [:column, 1], left: [:row, -1], right: [:row, 1] }.each do |action, (along, step)|
        on(:press, action, repeat: true) { |event| wisp_step(event, step) if layout == along }
      end
      on(:press, :confirm) do |event|
        event.stop
        focused&.activate
      end
      on(:update) { wisp_follow_pointer if Wisp.input.mouse_moved? }
    end

    private

    def wisp_step(event, step)
      event.stop
      choices = items
      focus(choices[(choices.index(focused) + step) % choices.size]) if choices.any?
    end

    def wisp_follow_pointer
      under = items.find(&:hovered?)
      focus(under) if under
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
      holder = wisp_stage.parent.is_a?(Menu) ? wisp_stage.parent : wisp_menu
      wisp_stage.nest(holder) { button(*name_and_text, **properties, &action).tap { |made| made.menu = holder } }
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
          text(:heading, wisp_heading, font: theme[:font], size: theme[:heading_size], color: theme[:text])
          menu(:menu)
        end[:menu]
      end
    end
  end
end
