module Wisp
  module Review
    # Names that would raise when their line runs: of scenes, prefabs, actions, events, settings and colours.
    # @api private
    class ReferenceRule < Rule
      # @return [void]
      def run
        check_catalog(SCENES, @program.engine_calls(:go, :push, :start), [:scene, :menu_scene], [])
        check_catalog(PREFABS, spawns, [:prefab], [:at, :parent])
        check_actions
        check_events
        check_settings
        check_colours
        check_waits
      end

      private

      def spawns
        @program.engine_calls(:spawn) + @program.calls(:spawn).select { |call| call.receiver&.name == :world }
      end

      def check_catalog(catalog, calls, definers, own_keywords)
        written = subjects_of(@program.calls(*definers)).filter_map(&:symbol)
        made_later = written.reject { |name| catalog.knows?(name) }
        subjects_of(calls).select { |name| name.symbol || name.string }.each do |name|
          next if made_later.include?(name.symbol)

          keywords = name.parent.keywords
          trying(name) do
            found = catalog.find(name.name)
            catalog.check(found, keywords.except(*own_keywords)) unless keywords.key?(nil)
          end
        end
      end

      def check_actions
        bound = subjects_of(@program.calls(:bind)).map(&:symbol)
        return if bound.include?(nil)

        symbols_in(actions_asked + actions_heard).each do |action|
          trying(action) { Wisp.input.buttons(action.symbol) } unless bound.include?(action.symbol)
        end
      end

      def actions_asked
        questions = @program.calls(:down?, :pressed?, :released?, :axis, :label)
        questions.select { |call| call.receiver&.call?(:input) }.flat_map(&:arguments)
      end

      def actions_heard
        strokes = subjects_of(@program.engine_calls(:on)).select { |name| [:press, :release].include?(name.symbol) }
        strokes.flat_map { |name| name.parent.arguments.drop(1) }
      end

      def check_events
        @program.engine_calls(:emit, :on).each do |call|
          name = call.arguments.first&.symbol
          next if name.nil? || (call.name == :on && EventTable::BUILT_IN.include?(name))

          trying(call) { Wisp.bus.table.check_name(name) }
        end
      end

      def check_settings
        asked = @program.engine_calls(:settings).map(&:parent).select { |call| call.call?(:[]) }
        symbols_in(asked.flat_map(&:arguments)).each { |name| trying(name) { Wisp.settings[name.symbol] } }
      end

      def check_colours
        @program.engine_calls(:text, :rect, :circle, :line, :polygon, :block, :render, :light).each do |call|
          colour = call.keywords[:color]
          trying(colour) { Image.new(1, 1, colour.name) } if colour && (colour.symbol || colour.string)
        end
      end

      def check_waits
        @program.engine_calls(:wait).each do |call|
          holder = call.scope
          holder = holder.scope while holder.type == :block && holder.parent.call?(*Timing::AT_ONCE)
          direct = holder.type == :def ? Timing::METHODS.key?(holder.name) : holder.parent&.call?(*outside_sequences)
          report call, "wait works only inside a sequence: sequence { wait 1; ... }" if direct && @owners.noun(call)
        end
      end

      def outside_sequences = Timing::HANDLERS - [:sequence] + [:scene, :menu_scene, :prefab, :spawn]
    end

    # Methods and constants that nothing defines.
    # @api private
    class SpellingRule < Rule
      # @return [void]
      def run
        check_constants unless @program.calls(:const_set).any? || @program.defines?(:const_missing)
        check_methods unless @program.defines?(:method_missing)
      end

      private

      def check_constants
        constants = @program.by_name(:constant)
        own = own_constants
        known = own + Object.constants + Parts::BY_CONSTANT.keys
        (constants.keys - known).flat_map { |name| constants[name] }.each do |use|
          next if use.parent.call?(:defined?) || !(use.children[0].nil? || own.include?(use.children[0].name))
          next if in_other_module?(use.name)

          report use, "uninitialized constant #{use.name}#{Mistakes.constant_advice(use.name, known)}"
        end
      end

      def own_constants
        @program.by_name(:class).keys + @program.by_name(:constant).select { |_, uses| uses.any?(&:assignment) }.keys
      end

      # It may come from a superclass, or from `include Math`.
      def in_other_module?(name)
        @modules ||= @program.by_name(:class).values.flatten.filter_map { |node| @owners.module_of(node) } + [Object]
        @modules.any? { |each| each.const_defined?(name) }
      end

      def check_methods
        @program.by_name(:call).each do |name, calls|
          next if name == :defined? || @program.defines?(name)

          calls.each { |call| check_method(call) if call.to_self? && @owners.noun(call) }
        end
      end

      def check_method(call)
        classes = @owners.classes(call)
        everything = SCENES.classes + PREFABS.classes + SCRIPTS.classes
        heirs = @owners.of(call).classes.flat_map { |kind| everything.select { |each| each < kind } }
        return if (classes + heirs).any? { |kind| kind.method_defined?(call.name) } || call.parent.call?(:defined?)

        advice = Mistakes.method_advice(call.name, classes.first, call.visible_locals)
        report call, "undefined method or variable `#{call.name}` for this #{@owners.noun(call)}#{advice}"
      end
    end

    # Pictures, sounds, maps and shaders that are not there, and those that a map or a sheet refers to.
    # @api private
    class AssetRule < Rule
      READERS = [:sprite, :image, :tilemap, :play, :music, :tile, :autotile, :effect].freeze
      ASSET = /\A[^\n*]*\w\.(png|jpe?g|gif|bmp|tga|wav|ogg|mp3|flac|tmx|tmj|ldtk|frag|ttf|otf)\z/i

      # @return [void]
      def run
        named = readers.flat_map { |call| names_in(call) }.select(&:string)
        named.each { |name| trying(name) { look_into(name) } unless optional?(name) }
        others = @program.by_name(:string).select { |text, _| text.include?(".") && asset?(text) }.values.flatten
        (others - named).each { |name| trying(name) { Native.find_file(name.string) } unless elsewhere?(name) }
      end

      private

      def readers
        @program.engine_calls(*READERS) + @program.calls(:load).select { |call| call.receiver&.name == :Image }
      end

      def asset?(text) = text.valid_encoding? && text.match?(ASSET)

      def names_in(call) = call.arguments.first(2) + (call.keywords[:files]&.children || []).compact

      # A helper of the game's may put a folder before the name.
      def elsewhere?(name)
        return true if name.parent.type == :template || name.parent.call?(:+, :==, :end_with?, :join) || optional?(name)

        @files ||= Dir.glob("**/*").map { |file| "/#{file}" }
        @files.any? { |file| file.end_with?("/#{name.string}") }
      end

      # The game writes the file, or asks whether it is there.
      def optional?(name)
        return true if name.scope.type != :file && @program.calls(:exist?).any? { |call| call.inside?(name.scope) }

        handled = subjects_of(@program.calls(:save, :write, :exist?, :delete, :data_path))
        holder = name.parent.call?(:freeze) ? name.parent.parent : name.parent
        handled.any? { |other| other.same?(name) || (holder.type == :assign && other.same?(holder.children[0])) }
      end

      def look_into(name)
        file = name.string
        Native.find_file(file)
        call = name.parent
        in_empty_world { |world| world.spawn { sprite file } } if call.call?(:sprite) && file.end_with?(".json")
        in_empty_world { |world| check_map(world, call, file) } if call.call?(:tilemap)
      end

      def check_map(world, call, file)
        level = call.keywords[:level]&.string
        map = level ? world.tilemap(file, level: level) : world.tilemap(file)
        MapSpawner.new(world, file, {}).check_prefabs(map) if @program.line_of(call).include?("spawn: true")
      end

      # None of the game's own code runs here.
      def in_empty_world
        Wisp.director.go(@empty ||= Class.new(Scene), {})
        yield Wisp.director.top.scene.world(:topdown)
      ensure
        Wisp.director.clear
      end
    end
  end
end
