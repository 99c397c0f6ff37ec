module Wisp
  module Review
    # `text "Score: #{@score}"`, which is worked out once.
    # @api private
    class StillTextRule < Rule
      LEAVING = [:go, :pop, :quit, :transition].freeze
      MOVING = [:x, :y, :position, :vx, :vy, :velocity].freeze

      # @return [void]
      def run
        @program.engine_calls(:text, :button, :item, :render).each do |call|
          words = call.keywords[:text] || call.arguments.last
          next if words.nil? || words.symbol || words.type == :lambda || words.call?(:lambda, :proc, :method)
          next unless @timing.of(call) == :setup && @owners.noun(call) && !kept_for_later?(call)

          judge(call, words)
        end
      end

      private

      def judge(call, words)
        variable = words.tree.find { |node| variable?(node) ? changes?(node) : changing_property?(node) }
        return unless variable

        start = call.name == :render ? "render :text," : call.name
        example = @program.line_of(words)[/"[^"]*\#\{[^"]*"/] || "..."
        report call, "this text is worked out only once, so it will not change when #{variable.name} does. " \
                     "Put it in a lambda: #{start} -> { #{example} }"
      end

      def variable?(node) = [:ivar, :local].include?(node&.type)

      # `@hero.lives`, of an object that is spawned here.
      def changing_property?(call)
        return false unless call.type == :call && variable?(call.receiver) && spawned?(call.receiver)

        MOVING.include?(call.name) ||
          @program.find(:ivar, :"@#{call.name}").any? { |use| use.assignment && !use.fresh? && @timing.later?(use) }
      end

      def spawned?(variable)
        given = @program.find(variable.type, variable.name).select { |use| use.assignment && one?(use, variable) }
        given.any? && given.all? { |use| use.parent.children.last.call?(:spawn) }
      end

      # The game may itself set the words again, or take them away.
      def kept_for_later?(call)
        undoing = reachable?(call) ? [:text, :text=, :set, :remove, :clear] : [:clear]
        @program.calls(*undoing).any? do |other|
          other.receiver && @owners.shared?(other, call) && (other.name != :text || other.assignment)
        end
      end

      def reachable?(call)
        return true if call.name == :render || call.held?

        call.arguments.first&.symbol || (call.name == :text && call.block) || returned?(call)
      end

      def returned?(call) = call.scope.type == :def && !call.discarded? && @program.calls(call.scope.name).any?(&:held?)

      def changes?(variable)
        @program.find(variable.type, variable.name).any? do |use|
          use.assignment && use.parent.name != :"||" && @timing.later?(use) && one?(use, variable) && !leaving?(use)
        end
      end

      def one?(use, variable)
        variable.type == :ivar ? @owners.noun(use) && @owners.shared?(use, variable) : use.home == variable.home
      end

      # The scene ends in the same breath, so nobody would see the new words.
      def leaving?(use) = use.parent.parent.children.any? { |statement| statement&.call?(*LEAVING) }
    end
  end
end
