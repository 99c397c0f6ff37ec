module Wisp
  module Review
    # A handler for an event that nothing emits.
    # @api private
    class EventRule < Rule
      # What other engines call the built-in events.
      OTHER_NAMES = { tick: :update, frame: :update, keydown: :press, key_down: :press, keypress: :press,
                      keyup: :release, key_up: :release, mouse_down: :click, collision: :collide }.freeze

      # @return [void]
      def run
        sent = subjects_of(@program.calls(:emit))
        @emitted = sent.filter_map(&:symbol).uniq
        @computed = sent.any? { |name| !name.symbol }
        @program.engine_calls(:on).each do |call|
          symbols_in([call.arguments.first, call.keywords[:until]].compact).each { |name| judge(name) }
        end
      end

      private

      def judge(node)
        name = node.symbol
        return if @emitted.include?(name) || EventTable::BUILT_IN.include?(name)
        return if @computed && mentioned?(name)

        advice = likely_meaning(name)
        return if @computed && !advice

        advice ||= "Write `emit :#{name}` where it happens"
        report node, "nothing emits :#{name}, so this waits for ever. #{advice}"
      end

      def likely_meaning(name)
        return "For a key or an action, write on(:press, :#{name})" if input?(name)

        nearest = OTHER_NAMES[name] || Mistakes.nearest(name, @emitted + EventTable::BUILT_IN)
        "Did you mean :#{nearest}?" if nearest
      end

      # An event whose name is worked out may have any name that is written somewhere, or part of one.
      def mentioned?(name)
        @program.find(:symbol, name).any? { |node| !node.parent.call?(:on) } ||
          @program.find(:string, name.to_s).any? || @program.find(:template_symbol).any? { |each| fits?(each, name) }
      end

      def fits?(template, name)
        parts = template.children[0].children.compact.filter_map(&:string)
        parts.all? { |part| name.to_s.include?(part) }
      end

      def input?(name)
        Wisp.input.buttons(name)
      rescue ArgumentError
        false
      end
    end

    # `all(:coim)` and `on(:collide, :heor)`, which match nothing.
    # @api private
    class FilterRule < Rule
      TILES = [:tiles, :tilemap].freeze
      # How many arguments come before the filters.
      QUERIES = { all: 0, first: 0, count: 0, at_point: 1, within: 2 }.freeze

      # @return [void]
      def run
        tags = @program.calls(:tag).flat_map(&:arguments)
        made = subjects_of(@program.calls(:prefab)).filter_map(&:symbol)
        @known = PREFABS.names | made | tags.filter_map(&:symbol) | TILES
        @computed = tags.any? { |tag| !tag.symbol }
        @filters = symbols_in(queried + touched + asked)
        @filters.each { |filter| judge(filter) unless @known.include?(filter.symbol) }
      end

      private

      def queried
        QUERIES.flat_map do |name, skipped|
          @program.calls(name).select { |call| world?(call.receiver) }.flat_map { |call| call.arguments.drop(skipped) }
        end
      end

      def world?(node) = node && [:world, :@world].include?(node.name)

      def touched
        handlers = @program.engine_calls(:on).map(&:arguments)
        handlers.select { |name, *| [:collide, :separate].include?(name&.symbol) }.flat_map { |all| all.drop(1) }
      end

      def asked = @program.defines?(:is?) ? [] : @program.calls(:is?).flat_map(&:arguments)

      def judge(filter)
        name = filter.symbol
        nearest = Mistakes.nearest(name, @known)
        # A tag that is worked out may be any name that is written elsewhere.
        return if @computed && (nearest.nil? || (@program.find(:symbol, name) - @filters).any?)

        advice = nearest ? "Did you mean :#{nearest}?" : "Write `tag :#{name}` in the objects that it should match"
        report filter, "no prefab or tag is called :#{name}, so this matches nothing. #{advice}"
      end
    end

    # A `def` that hides a method of the engine, or that was meant to be called by it.
    # @api private
    class MethodRule < Rule
      HOOKS = [:setup, :update, :draw].freeze
      # No game does without these. The library never calls a method by its public name, so a game may take any other
      # for itself, as long as it does not also mean the engine's.
      ESSENTIAL = [:x, :y, :position, :velocity, :vx, :vy, :rotation, :scale, :move, :destroy, :spawn, :sprite, :body,
                   :render, :tag, :on, :emit, :after, :every, :tween, :wait, :sequence, :world, :camera, :text, :image,
                   :scene, :prefab, :game, :input, :go, :quit, :store, :settings].freeze
      # What Pygame Zero and others call by themselves.
      FOREIGN_HOOKS = { on_key_down: "on(:press) { |event| ... }", on_key_up: "on(:release) { |event| ... }",
                        on_mouse_down: "on(:click) { |event| ... }", tick: "on(:update) { |dt| ... }",
                        on_collide: "on(:collide) { |other| ... }", update: "on(:update) { |dt| ... }",
                        draw: "on(:draw) { |canvas| ... }", __init__: "def setup" }.freeze

      # @return [void]
      def run
        @program.by_name(:def).each do |name, definitions|
          unused = @program.calls(name).empty? && @program.find(:symbol, name).empty?
          definitions.each do |definition|
            judge_replacement(definition) unless HOOKS.include?(name)
            judge_unused(definition) if unused
          end
        end
      end

      private

      def judge_replacement(definition)
        name = definition.name
        return unless inherited?(definition)
        return unless ESSENTIAL.include?(name) || (!Object.method_defined?(name) && needs_the_engine?(definition))
        return if definition.tree.any? { |node| node.type == :super }

        report definition, "`def #{name}` replaces the engine's own `#{name}`, which then no longer works here. " \
                           "Give yours another name, or call `super` in it"
      end

      def inherited?(definition)
        return @owners.of(definition).kind.method_defined?(definition.name) if @owners.noun(definition)

        definition.scope.type == :file && Kernel.method_defined?(definition.name)
      end

      # It calls itself whatever happens, or takes nothing and is called with something.
      def needs_the_engine?(definition)
        calls = @program.calls(definition.name).select { |call| call.to_self? && @owners.noun(call) }
        body, *parameters = definition.children
        return true if calls.any? { |call| call.parent.equal?(body) } && body.tree.none? { |node| node.type == :jump }

        parameters.empty? && calls.any? { |call| call.children.size > 2 && @owners.shared?(call, definition) }
      end

      def judge_unused(definition)
        name = definition.name
        in_class = definition.scope.type == :class
        return if in_class && (HOOKS.include?(name) || !@owners.noun(definition))

        advice = "Write `#{FOREIGN_HOOKS[name]}` in a scene or an object" if FOREIGN_HOOKS.key?(name)
        nearest = in_class && Mistakes.nearest(name, HOOKS)
        advice ||= "Did you mean `def #{nearest}`?" if nearest
        report definition, "nothing calls `#{name}`, and the engine does not. #{advice}" if advice
      end
    end
  end
end
