module Wisp
  # What `self` is in the block of `game`.
  class Project
    USUAL_CANVAS = [1280, 720].freeze

    # @api private
    attr_reader :title, :first_scene

    # @api private
    def initialize
      @title = "Wisp"
      @canvas = { size: USUAL_CANVAS, mode: :smooth, crisp: false }
      @background = :black
    end

    # @api private
    # @param title [String]
    # @yield
    # @return [void]
    def describe(title, &block)
      Native.title(title)
      @title = title
      Native.run_as(self, &block) if block
    end

    # The size of the picture, which is fitted into the window.
    # @param width [Integer]
    # @param height [Integer]
    # @param mode [Symbol] :smooth is anti-aliased at the window's resolution; :pixel_perfect is enlarged by whole steps
    # @param crisp [Boolean] in smooth mode, enlarges pictures as squares instead of blurring them
    # @param expand [Boolean, Array(Integer, Integer)] makes it wider or taller than this, to have the window's shape
    #   and need no bars. A size is the least that it may shrink to instead
    # @return [void]
    def canvas(width, height, mode: :smooth, crisp: false, expand: false)
      least = ExpandingCanvas.least(expand, [width, height])
      Native.canvas(width, height, mode, @background, crisp)
      @canvas = { size: [width, height], mode: mode, crisp: crisp, least: least }
    end

    # @api private
    # @return [void]
    def fit_canvas
      ExpandingCanvas.fit(@canvas[:least]) if @canvas[:least]
    end

    # @param color [Color] behind every scene
    # @return [void]
    def background(color)
      Native.canvas(*@canvas[:size], @canvas[:mode], color, @canvas[:crisp])
      @background = color
    end

    # @param scene [Symbol, Class] where the game begins; without it, the first that is defined
    # @return [void]
    def start(scene)
      @first_scene = scene
      @start_line = Native.caller_line
    end

    # Names something that the player can do.
    # @param name [Symbol]
    # @param buttons [Hash] `keys:`, `mouse:` and `pad:`, each one name or an array
    # @return [void]
    def action(name, **buttons)
      Wisp.input.bind(name, **buttons)
    end

    # Declares a value that `settings` keeps between runs.
    # @param name [Symbol]
    # @param type [Symbol] :bool, :int, :float, :string, :color or :choice
    # @param options [Hash] `default:`, `range:`, `step:` for its slider, `of:` for a choice, and `hidden:`
    # @return [void]
    def setting(name, type, **options)
      Wisp.settings.declare(name, type, **options)
    end

    # Declares an event. Once one is declared, all must be.
    # @param name [Symbol]
    # @param fields [Hash{Symbol => Class, Array}] what each keyword must be; nil among them makes it optional
    # @return [void]
    def event(name, **fields)
      Wisp.bus.table.declare(name, fields)
    end

    # Numbers the shape of this game's saves, from 1. Raise it when older ones need a `migration`.
    # @param number [Integer]
    # @return [void]
    def save_version(number)
      Wisp.migrations.version = number
    end

    # Brings a saved game or world up to a version from the one before it, as it is loaded.
    # @param to [Integer]
    # @yieldparam save [OldSave]
    # @return [void]
    def migration(to:, &step)
      Wisp.migrations.add(to, step)
    end

    # Changes how buttons and menus look and sound.
    # @param values [Hash{Symbol => Object}] see Wisp::Theme
    # @return [void]
    def theme(**values)
      Wisp.theme.change(values)
    end

    # @param seconds [Numeric] how long a frame may take before it counts as an endless loop; 0 for no limit
    # @return [void]
    def watchdog(seconds)
      Native.watchdog(seconds)
    end

    # @api private
    # @param name [Symbol, nil] from the command line
    # @return [Class]
    def opening_scene(name = nil)
      chosen = name || @first_scene || SCENES.names.first
      raise StateError, "this game has no scene. Add one: scene :main do ... end" unless chosen

      SCENES.find(chosen)
    rescue ArgumentError => e
      e.instance_variable_set(:@wisp_place, @start_line) unless name
      raise e
    end

    # @return [String]
    def inspect = "the game block"
  end
end
