module Wisp
  # What `button` and a menu's `item` add.
  class Button < Block
    # @return [Text] its words, to restyle
    attr_reader :label
    # @return [Boolean] a disabled button is dim, and does nothing
    attr_accessor :enabled
    # @api private
    attr_accessor :menu

    # @return [String]
    def text = @label.text

    # @param words [#to_s]
    # @return [void]
    def text=(words)
      @label.text = words
    end

    # Does what a click would.
    # @return [void]
    def activate
      return unless @enabled

      Wisp.theme.sound(:confirm_sound)
      @action&.call
    end

    # @return [Symbol] :normal, :focused or :pressed
    def state
      return :normal unless @enabled
      return :pressed if wisp_life.stage.pointer.holding?(wisp_life)

      focused = @menu ? @menu.focused.equal?(self) : hovered?
      focused ? :focused : :normal
    end

    # @api private
    # @param action [Proc, nil]
    # @return [void]
    def wisp_begin(action)
      @action = action
      @enabled = true
      wisp_add_parts(Wisp.theme)
      on(:click) do |event|
        event.stop
        activate
      end
      wisp_life.stage.links << self
    end

    # Shows its state.
    # @api private
    # @return [void]
    def refresh
      look = [state, @enabled]
      return if look == @look

      @look = look
      theme = Wisp.theme
      @label.color = @enabled ? theme[:text] : theme[:disabled_text]
      @label.y = look.first == :pressed ? 1 : 0
      return @face.picture = theme[:button_pictures].fetch(look.first) if @face

      self.color = theme[look.first == :normal ? :button : :"#{look.first}_button"]
      self.outline = look.first == :normal ? nil : theme[:accent]
    end

    private

    def wisp_add_parts(theme)
      set(padding: theme[:padding], corner_radius: theme[:corner_radius], outline_width: theme[:edge])
      pictures = theme[:button_pictures]
      wisp_life.stage.nest(self) do
        @face = scene.image(pictures.fetch(:normal), border: theme[:button_border], fill: true) if pictures
        @label = scene.text("", anchor: :center, font: theme[:font], size: theme[:size])
      end
    end
  end

  # The verb.
  module Builders
    # @param name_and_text [Array] what it says, or a lambda; a name may come first
    # @param properties [Hash{Symbol => Object}]
    # @yield when it is clicked
    # @return [Button]
    def button(*name_and_text, **properties, &action)
      name, words = wisp_name_and(:button, name_and_text) { properties.fetch(:text, "") }
      wisp_build(Button, :button, name, properties.merge(text: words), nil) { |made| made.wisp_begin(action) }
    end
  end
end
