module Wisp
  # The names of keys and buttons are translated too.
  class Input
    alias wisp_untranslated_label label

    # What to show the player for an action: its first button on the device in use, in the player's language.
    # @param action [Symbol]
    # @return [String]
    def label(action)
      printed = wisp_untranslated_label(action)
      button = buttons(action).find { |each| Native.button_label(each) == printed }
      key = "wisp.buttons.#{button}"
      button && locale.key?(key) ? t(key) : printed
    end
  end
end
