module Wisp
  module Review
    # `[1, 0] * speed`, which repeats an array.
    # @api private
    class VectorRule < Rule
      EFFECTS = { "+": "joins two arrays into one", "-": "takes items out of an array", "*": "repeats an array",
                  "/": "does not work on an array" }.freeze
      TAKERS = [:move, :impulse, :force, :position, :velocity].freeze

      # @return [void]
      def run
        EFFECTS.each do |sign, effect|
          (@program.calls(sign) + @program.find(:op_assign, sign)).each do |sum|
            next unless pair?(sum.children[0]) && meant_as_point?(sum)

            report sum, "`#{sign}` #{effect}: it does no sums with x and y. Write Vec2[x, y] in place of [x, y]"
          end
        end
      end

      private

      def pair?(node)
        node = node&.bare
        return literal_pair?(node) unless node && [:local, :ivar, :constant].include?(node.type)

        values = values_of(node)
        values.any? && values.all? { |value| literal_pair?(value) }
      end

      def literal_pair?(node)
        return literal_pair?(node.receiver) if node&.call?(:freeze)

        node&.type == :array && node.children.size == 2 &&
          node.children.none? { |item| [:string, :template, :symbol, :array, :hash, :splat, :nil].include?(item.type) }
      end

      # All that a variable is ever given. What cannot be known is nil.
      def values_of(variable)
        uses = @program.find(variable.type, variable.name)
        if variable.type == :local
          return [nil] if @program.find(:parameter, variable.name).any? { |each| each.scope.equal?(variable.home) }

          uses = uses.select { |use| use.home.equal?(variable.home) }
        end
        uses.select(&:fresh?).map { |use| use.parent.type == :assign ? use.parent.children.last : nil }
      end

      def meant_as_point?(sum)
        other = sum.children.last.bare
        return true if sum.name == :/ || taken_as_point?(sum)
        return other.type == :float || other.name == :dt if sum.name == :*

        other.call?(:position, :velocity, :direction) || (sum.type == :op_assign && numbers?(other))
      end

      def numbers?(node) = literal_pair?(node) && node.children.all?(&:number?)

      def taken_as_point?(sum)
        holder = sum.parent
        return taken_as_point?(holder) if holder.type == :statements ? holder.bare.equal?(sum) : operand?(holder, sum)
        return holder.children[holder.children.index(sum) - 1]&.symbol == :at if holder.type == :hash

        holder = holder.children[0] if [:assign, :op_assign].include?(holder.type)
        holder.call?(*TAKERS) && !holder.receiver.equal?(sum)
      end

      def operand?(holder, sum) = holder.call?(*EFFECTS.keys) && holder.receiver.equal?(sum)
    end

    # Slips of the pen that are valid Ruby.
    # @api private
    class SlipRule < Rule
      # @return [void]
      def run
        (@program.find(:if) + @program.find(:while)).each { |branch| judge_condition(branch.children[0]&.bare) }
        @program.calls(:==).each do |call|
          report call, "`==` only compares, and the answer is not used. To give a value, write `=`" if call.discarded?
        end
        @program.calls(:/).each { |call| judge_division(call.receiver, call.children.last) }
        @program.engine_calls(:text, :button, :item).flat_map(&:arguments).each { |words| judge_words(words) }
      end

      private

      def judge_condition(condition)
        return unless condition&.type == :assign

        value = condition.children.last
        return unless value.number? || [:symbol, :string, :boolean].include?(value.type)

        report condition, "`=` gives a value, so this condition is always the same. To compare, write `==`"
      end

      def judge_division(top, bottom)
        return unless top&.type == :integer && bottom.type == :integer
        return unless top.name.to_i > 0 && top.name.to_i < bottom.name.to_i

        report top, "#{top.name} / #{bottom.name} is 0, since whole numbers divide without a fraction. " \
                    "Write #{top.name}.0 / #{bottom.name}"
      end

      def judge_words(words)
        words = words.children[0]&.bare if words.type == :lambda
        gap = words&.string&.[](/\#\{[@\w.]+\}|\$?\{@[\w.]+\}/)
        return unless gap

        name = gap[/[@\w.]+/]
        report words, "#{gap} is shown just as it is written. To show the value, write \"\#{#{name}}\", " \
                      "with a # and in double quotes"
      end
    end

    # What is done once where it should be done in every frame, and the other way round.
    # @api private
    class MomentRule < Rule
      # @return [void]
      def run
        @program.calls(:down?, :pressed?, :released?).each { |call| judge_input(call) }
        @program.engine_calls(:on, :every, :text, :button).each do |call|
          judge_repeated(call) if @timing.of(call) == :frame && straight_in_update?(call)
        end
      end

      private

      def judge_input(call)
        return unless call.receiver&.call?(:input) && call.parent.type == :if && @timing.of(call) == :setup

        report call, "this asks about the keys only once, before play begins. Put it in `on(:update) do |dt| ... end`"
      end

      def straight_in_update?(call)
        scope = call.scope
        return false unless @owners.noun(call) && call.parent.parent.equal?(scope) && call.parent.type == :statements
        return false unless scope.type == :def ? scope.name == :update : scope.parent.call?(:on)

        scope.tree.none? { |node| node.type == :jump || node.call?(:clear, :remove, :cancel) }
      end

      def judge_repeated(call)
        if call.call?(:on, :every)
          report call, "this adds one more `#{call.name}` in every frame, and they all go on. Move it out of the update"
        else
          report call, "this adds one more #{call.name} in every frame, on top of the last. Add it once, outside the " \
                       "update, with a lambda: #{call.name} -> { ... }"
        end
      end
    end
  end
end
