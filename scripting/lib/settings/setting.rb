module Wisp
  # One declared setting, and the values that it allows.
  # @api private
  class Setting
    TYPES = { bool: [TrueClass, FalseClass], int: [Integer], float: [Numeric], string: [String],
              color: [Symbol, String, Array], choice: [Object] }.freeze

    attr_reader :name, :type, :default, :range, :choices, :hidden, :step

    # @param name [Symbol]
    # @param type [Symbol]
    # @param default [Object]
    # @param range [Range, nil]
    # @param of [Array, nil]
    # @param step [Numeric, nil]
    # @param hidden [Boolean]
    def initialize(name, type, default:, range: nil, of: nil, step: nil, hidden: false)
      Mistakes.wrong_type("the name of a setting", "a symbol", name) unless name.is_a?(Symbol)
      Mistakes.unknown("type of setting", type, TYPES.keys) unless TYPES.key?(type)
      raise ArgumentError, "a :choice setting, and no other, takes of: [...]" if (type == :choice) != of.is_a?(Array)

      @name = name
      @type = type
      @range = range
      @choices = of
      @step = step
      @hidden = hidden
      check_scale
      @default = checked(default)
    end

    # @return [String]
    def title = "the setting :#{@name}"

    # @param value [Object]
    # @return [Object] the value as it is kept. Raises if it is not allowed
    def checked(value)
      Mistakes.wrong_type(title, "of the type :#{@type}", value) if TYPES[@type].none? { |kind| value.is_a?(kind) }
      Native.color(value) if @type == :color
      allowed = @choices || @range
      if allowed && !allowed.include?(value)
        raise ArgumentError, "#{title} must be in #{allowed.inspect}, not #{value.inspect}"
      end

      @type == :float ? value.to_f : value
    end

    private

    def check_scale
      Mistakes.wrong_type("the range of #{title}", "a range such as 1..5", @range) if @range && !@range.is_a?(Range)
      return if @step.nil? || (@step.is_a?(@type == :int ? Integer : Numeric) && @step > 0)

      raise ArgumentError, "the step of #{title} must be a number of its type above 0, not #{@step.inspect}"
    end
  end

  # The player's language, whose default and choices come from the game's catalogues.
  # @api private
  class LanguageSetting < Setting
    def initialize # rubocop:disable Lint/MissingSuper -- no catalogue is read until one is needed
      @name = :language
      @type = :choice
    end

    # @return [Symbol]
    def default = Wisp.locale.fallback

    # @return [Array<Symbol>]
    def choices = Wisp.locale.languages

    # (see Setting#checked)
    def checked(value)
      Mistakes.wrong_type("a language", "a symbol such as :es", value) unless value.is_a?(Symbol)
      Wisp.locale.check(value)
      value
    end
  end
end
