module Wisp
  # What `settings` gives: the values that the game block declares, kept between runs.
  # Every game also has :language, :fullscreen, :master_volume, :music_volume and :effects_volume.
  class Settings
    # @api private
    VOLUMES = { master_volume: :master, music_volume: :music, effects_volume: :effects }.freeze

    # @return [Controls] the player's keys and buttons
    attr_reader :controls

    # @api private
    def initialize
      @controls = Controls.new
      volumes = VOLUMES.keys.map { |name| Setting.new(name, :float, default: 1.0, range: 0..1, step: 0.05) }
      built_in = [LanguageSetting.new, Setting.new(:fullscreen, :bool, default: false), *volumes]
      @built_in = built_in.to_h { |setting| [setting.name, setting] }
      @declared = {}
      @values = {}
    end

    # A game's own takes the place of a built-in one of the same name.
    # @api private
    # @param name [Symbol]
    # @param type [Symbol]
    # @param options [Hash{Symbol => Object}]
    # @return [void]
    def declare(name, type, **options)
      raise ArgumentError, "the setting :#{name} is already declared" if @declared.key?(name)

      @declared[name] = Setting.new(name, type, **options)
      @values.delete(name)
    end

    # @param name [Symbol]
    # @return [Object]
    def [](name)
      setting = find(name)
      value = @values.fetch(name) { @values[name] = stored(setting) }
      value.nil? ? setting.default : value.first
    end

    # Changes it, and keeps the change.
    # @param name [Symbol]
    # @param value [Object]
    # @return [void]
    def []=(name, value)
      value = find(name).checked(value)
      return if Native.muted?

      Native.store_set(:settings, name, Encoder.new.text_for(value))
      @values[name] = [value]
      apply(name)
    end

    # Goes back to its default.
    # @param name [Symbol]
    # @return [void]
    def reset(name)
      find(name)
      return if Native.muted?

      Native.store_set(:settings, name, nil)
      @values.delete(name)
      apply(name)
    end

    # @return [Array<Symbol>] the game's own, in the order of their declaration
    def names = @declared.keys

    # @api private
    # @param name [Symbol]
    # @return [Setting]
    def find(name) = @declared[name] || @built_in[name] || Mistakes.unknown("setting", name, names | @built_in.keys)

    # Gives the window, the mixer and the actions what the player chose in an earlier run, or the game's own defaults.
    # @api private
    # @return [void]
    def apply_all
      @controls.apply
      [:fullscreen, *VOLUMES.keys].each { |name| apply(name) if @declared.key?(name) || stored(find(name)) }
    end

    private

    def apply(name)
      value = self[name]
      Native.fullscreen(value == true) if name == :fullscreen
      set_volume(VOLUMES[name], value.clamp(0, 1)) if VOLUMES.key?(name) && value.is_a?(Float)
    end

    # The player's value in an array, or nil. One that the game no longer allows is passed over, and stays in the file.
    def stored(setting)
      text = Native.store_get(:settings, setting.name)
      text && [setting.checked(Decoder.new(text, setting.title).value)]
    rescue ArgumentError, TypeError
      nil
    end
  end
end
