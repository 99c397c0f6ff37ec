module Wisp
  # What `settings` gives: the values that the game block declares, kept between runs.
  class Settings
    # @api private
    Setting = Struct.new(:name, :type, :default, :range, :choices, :hidden)
    # @api private
    TYPES = { bool: [TrueClass, FalseClass], int: [Integer], float: [Numeric], string: [String],
              color: [Symbol, String, Array], choice: [Object] }.freeze

    # @api private
    def initialize
      @declared = {}
      @values = {}
    end

    # @api private
    # @param name [Symbol]
    # @param type [Symbol]
    # @param default [Object]
    # @param range [Range, nil]
    # @param of [Array, nil]
    # @param hidden [Boolean]
    # @return [void]
    def declare(name, type, default:, range: nil, of: nil, hidden: false)
      Mistakes.unknown("type of setting", type, TYPES.keys) unless TYPES.key?(type)
      raise ArgumentError, "the setting :#{name} is already declared" if @declared.key?(name)
      raise ArgumentError, "a :choice setting, and no other, takes of: [...]" if (type == :choice) != of.is_a?(Array)

      setting = Setting.new(name, type, nil, range, of, hidden)
      setting.default = checked(setting, default)
      @declared[name] = setting
    end

    # @param name [Symbol]
    # @return [Object]
    def [](name)
      @values.fetch(name) { @values[name] = stored(find(name)) }
    end

    # Changes it, and keeps the change.
    # @param name [Symbol]
    # @param value [Object]
    # @return [void]
    def []=(name, value)
      value = checked(find(name), value)
      return if Native.muted?

      Native.store_set(:settings, name, Encoder.new.text_for(value))
      @values[name] = value
    end

    # Goes back to its default.
    # @param name [Symbol]
    # @return [void]
    def reset(name)
      Native.store_set(:settings, find(name).name, nil)
      @values.delete(name)
    end

    # @return [Array<Symbol>] in the order of their declaration
    def names = @declared.keys

    private

    def find(name) = @declared.fetch(name) { Mistakes.unknown("setting", name, names) }

    # A value that the game no longer allows is passed over, and stays in the file.
    def stored(setting)
      text = Native.store_get(:settings, setting.name)
      text ? checked(setting, Decoder.new(text, "the setting :#{setting.name}").value) : setting.default
    rescue ArgumentError, TypeError
      setting.default
    end

    def checked(setting, value)
      title = "the setting :#{setting.name}"
      fits = TYPES[setting.type].any? { |kind| value.is_a?(kind) }
      Mistakes.wrong_type(title, "of the type :#{setting.type}", value) unless fits
      Native.color(value) if setting.type == :color
      allowed = setting.choices || setting.range
      if allowed && !allowed.include?(value)
        raise ArgumentError, "#{title} must be in #{allowed.inspect}, not #{value.inspect}"
      end

      setting.type == :float ? value.to_f : value
    end
  end
end
