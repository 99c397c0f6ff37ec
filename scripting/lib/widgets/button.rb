module Wisp
  # What `button` and a menu's `item` add.
  class Button < Widget
    # @return [Text] its words, to restyle
    attr_reader :label

    # @return [String]
    def text = @label.text

    # @param words [#to_s]
    # @return [void]
    def text=(words)
      @label.text = words
    end

    # (see Widget#wisp_begin)
    # @api private
    def wisp_begin(action)
      super
      wisp_add_face(:padding)
      @label = wisp_part(:text, "", anchor: :center, align: :center, **Wisp.theme.lettering)
    end

    # @api private
    # @return [Boolean] whether it was given no block
    def wisp_idle? = @action.nil?

    private

    # The label's colour is left alone while it need not change, since the game may have given it one.
    def wisp_paint(state)
      super
      @label.color = wisp_ink if @dimmed || !@enabled
      @dimmed = !@enabled
      @label.y = state == :pressed ? 1 : 0
    end
  end

  # The verb.
  module Builders
    # @param name_and_text [Array] what it says, or a lambda; a name may come first
    # @param properties [Hash{Symbol => Object}]
    # @yield when it is clicked, or confirmed while it has the focus
    # @return [Button]
    def button(*name_and_text, **properties, &action)
      wisp_labelled(Button, :button, name_and_text, properties) { |made| made.wisp_begin(action) }
    end

    private

    def wisp_labelled(type, verb, name_and_text, properties, &beginning)
      name, words = wisp_name_and(verb, name_and_text) { properties.fetch(:text, "") }
      wisp_build(type, verb, name, properties.merge(text: words), nil, &beginning)
    end
  end
end
