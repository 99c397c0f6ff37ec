module Wisp
  # The player's own choice of buttons for the game's actions, kept between runs. `settings.controls` gives it.
  class Controls
    # Its key among the stored settings.
    # @api private
    KEY = :"wisp.controls"

    # @api private
    def initialize
      @defaults = {}
    end

    # Replaces the buttons of an action, and keeps the change.
    # @param action [Symbol]
    # @param buttons [Array<Symbol>] such as :z, :mouse_left and :pad_a
    # @return [void]
    def rebind(action, buttons)
      Mistakes.unknown("action", action, Wisp.input.actions) unless Wisp.input.actions.include?(action)
      Mistakes.wrong_type("rebind: the buttons", "an array of symbols", buttons) unless symbols?(buttons)
      return if Native.muted?

      override(action, buttons)
      Native.store_set(:settings, KEY, Encoder.new.text_for(stored.merge(action => buttons)))
    end

    # Gives every action the buttons that the game gave it.
    # @return [void]
    def reset
      return if Native.muted?

      @defaults.each { |action, buttons| bind(action, buttons) }
      @defaults.clear
      Native.store_set(:settings, KEY, nil)
    end

    # Actions that share a button by the game's own design are not in conflict.
    # @return [Hash{Symbol => Array<Symbol>}] each button that the player has given to several actions, and those
    def conflicts
      sharing = {}
      Wisp.input.actions.each do |action|
        Wisp.input.buttons(action).each { |button| (sharing[button] ||= []) << action }
      end
      sharing.select { |button, actions| actions.size > 1 && actions.any? { |action| added?(action, button) } }
    end

    # What the game no longer has is passed over, and stays in the file.
    # @api private
    # @return [void]
    def apply
      stored.each do |action, buttons|
        override(action, buttons) if Wisp.input.actions.include?(action) && symbols?(buttons)
      rescue ArgumentError, LimitError
        next
      end
    end

    # @api private
    # @param button [Symbol]
    # @return [Symbol] :pad, :mouse or :keys
    def self.device_of(button) = [:pad, :mouse].find { |device| button.start_with?("#{device}_") } || :keys

    private

    def symbols?(buttons) = buttons.is_a?(Array) && buttons.all?(Symbol)
    def added?(action, button) = @defaults.key?(action) && !@defaults[action].include?(button)
    def bind(action, buttons) = Wisp.input.bind(action, **buttons.group_by { |button| Controls.device_of(button) })

    def override(action, buttons)
      before = Wisp.input.buttons(action)
      bind(action, buttons)
      @defaults[action] ||= before
    end

    def stored
      text = Native.store_get(:settings, KEY)
      saved = text && Decoder.new(text, "the controls").value
      saved.is_a?(Hash) ? saved : {}
    end
  end
end
