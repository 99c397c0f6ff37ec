module Wisp
  module Review
    # What `self` is at a place in the source. `kind` is Scene, Entity, Script or Object, or nil if it may be anything.
    # `classes` are the game's own that it may be, and `place` is the block or the class that decides it.
    # @api private
    Owner = Struct.new(:kind, :classes, :place)

    # Works out `self`, from the source and from the classes that loading it has defined.
    # @api private
    class Owners
      ANYTHING = Owner.new(nil, [].freeze, nil).freeze
      # What gives a block another `self` that cannot be known.
      REBINDING = [:game, :test, :start, :new, :define, :define_method, :define_singleton_method, :instance_eval,
                   :instance_exec, :class_eval, :class_exec, :module_eval].freeze
      NOUNS = { "Scene" => "scene", "Entity" => "object", "Script" => "script" }.freeze

      # @param program [Program]
      def initialize(program)
        @program = program
        @known = {}
        @of_classes = {}
        @forwarding = {}
      end

      # @param node [Node] for a `def`, it gives the `self` of its body
      # @return [Owner]
      def of(node)
        scope = node.type == :def ? node : node.scope
        @known[scope] ||= within(scope)
      end

      # @param node [Node]
      # @return [String, nil] "scene", "object" or "script", if `self` is surely one of those
      def noun(node) = NOUNS[of(node).kind&.name]

      # @param node [Node]
      # @return [Array<Class>] those whose methods `self` has; none if that is not known
      def classes(node)
        owner = of(node)
        owner.classes.empty? ? [owner.kind].compact : owner.classes
      end

      # @param first [Node]
      # @param second [Node]
      # @return [Boolean] whether `self` may be the same at both
      def shared?(first, second)
        one, other = of(first), of(second)
        return true if one.kind.nil? || other.kind.nil? || one.place.equal?(other.place)

        one.classes.any? { |mine| other.classes.any? { |its| mine <= its || its <= mine } }
      end

      # @param node [Node] a `class` or a `module`
      # @return [Module, nil]
      def module_of(node)
        outer = node.children[0] ? constant(node.children[0]) : enclosing(node)
        outer.const_get(node.name) if outer.is_a?(Module) && outer.const_defined?(node.name, false)
      end

      private

      def enclosing(node)
        holder = node.scope
        holder = holder.scope until [:class, :file].include?(holder.type)
        holder.type == :file ? Object : module_of(holder)
      end

      def constant(node)
        return unless node.type == :constant

        outer = node.children[0] ? constant(node.children[0]) : Object
        outer.const_get(node.name) if outer.is_a?(Module) && outer.const_defined?(node.name)
      end

      def within(scope)
        case scope.type
        when :block then in_block(scope.parent)
        when :lambda then of(scope)
        when :def then in_method(scope.scope)
        else ANYTHING
        end
      end

      def in_method(holder)
        return @of_classes[holder] ||= instances_of(module_of(holder), holder) if holder.type == :class

        holder.type == :block && holder.parent.call?(:scene, :menu_scene, :prefab) ? within(holder) : ANYTHING
      end

      def instances_of(kind, place)
        return ANYTHING if kind.nil? || [Object, Scene, Entity, Script].include?(kind)

        everything = SCENES.classes + PREFABS.classes + SCRIPTS.classes
        classes = kind.is_a?(Class) ? [kind] : everything.select { |each| each.include?(kind) }
        kinds = classes.map { |each| [Scene, Entity, Script, Object].find { |base| each <= base } }.uniq
        kinds.size == 1 ? Owner.new(kinds.first, classes, place) : ANYTHING
      end

      def in_block(call)
        return ANYTHING if REBINDING.include?(call.name) || forwards_block?(call.name)

        case call.name
        when :scene, :menu_scene then named(call, SCENES, Scene)
        when :prefab, :spawn then named(call, PREFABS, Entity)
        when :script then named(call, SCRIPTS, Script)
        when :add then of(call).kind == Scene ? of(call) : ANYTHING
        else of(call)
        end
      end

      # A method of the game's that hands its block on may hand it to `spawn`.
      def forwards_block?(name)
        @forwarding.fetch(name) do
          definitions = @program.find(:def, name) + @program.find(:class_method, name)
          passes = definitions.empty? ? [] : @program.find(:block_pass)
          @forwarding[name] = passes.any? { |pass| definitions.any? { |definition| pass.inside?(definition) } }
        end
      end

      def named(call, catalog, kind)
        given = call.arguments.first
        return Owner.new(kind, [], call) unless given

        Owner.new(kind, [catalog.find(given.symbol || constant(given))], call)
      rescue ArgumentError, TypeError
        ANYTHING
      end
    end

    # Works out when a line runs: once in a :setup, in every :frame, :later in some handler, or nil if that is unclear.
    # @api private
    class Timing
      # Their blocks run at once.
      AT_ONCE = [:world, :block, :rect, :circle, :line, :polygon, :text, :image, :panel, :menu, :scroll, :tabs, :tab,
                 :each, :each_with_index, :times, :upto, :map].freeze
      HANDLERS = [:on, :on_hold, :after, :every, :tween, :sequence, :button, :item, :toggle, :slider, :choice,
                  :text_input, :confirm].freeze
      METHODS = { setup: :setup, update: :frame, draw: :frame }.freeze

      # @param program [Program]
      def initialize(program)
        @program = program
        @known = {}
      end

      # @param node [Node]
      # @return [Symbol, nil]
      def of(node)
        scope = node.scope
        @known.fetch(scope) do
          @known[scope] = nil # for a method that calls itself
          @known[scope] = within(scope)
        end
      end

      # @param node [Node]
      # @return [Boolean] whether it surely runs once play has begun
      def later?(node) = [:later, :frame].include?(of(node))

      private

      def within(scope)
        return in_block(scope.parent) if scope.type == :block
        return unless scope.type == :def

        hook = @program.owners.noun(scope) && METHODS[scope.name]
        hook || in_method(scope.name)
      end

      def in_block(call)
        return :setup if call.call?(:scene, :menu_scene, :prefab)
        return :frame if call.call?(:on) && [:update, :draw].include?(call.arguments.first&.symbol)
        return :later if call.call?(*HANDLERS)
        return of(call) == :setup ? :setup : nil if call.call?(:spawn, :script)

        of(call) if call.call?(*AT_ONCE)
      end

      def in_method(name)
        callers = @program.calls(name)
        return :later if callers.any? && callers.all? { |call| later?(call) }

        :setup if callers.any? && @program.find(:symbol, name).empty? && callers.all? { |call| of(call) == :setup }
      end
    end
  end
end
