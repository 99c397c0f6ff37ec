module Wisp
  # Keeps a property that was given the result of `t` in the player's language, until the game changes it.
  # @api private
  class LivePhrase
    # @param component [Component]
    # @param property [Symbol]
    # @param phrase [Locale::Phrase]
    def initialize(component, property, phrase)
      @component = component
      @property = property
      @phrase = phrase
      @words = phrase.words.dup
      @language = Wisp.locale.language
    end

    # @return [Boolean]
    def alive? = !@words.nil? && @component.alive?

    # @return [void]
    def refresh
      return if @language == Wisp.locale.language

      @language = Wisp.locale.language
      return @words = nil unless @component.__send__(@property) == @words

      @words = Wisp.locale.translate(@phrase.key, @phrase.options)
      @component.__send__(:"#{@property}=", @words)
    end
  end
end
