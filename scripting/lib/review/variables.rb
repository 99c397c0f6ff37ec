module Wisp
  module Review
    # `vx = 100` and `score += 1`, which make a new local variable where `self.vx` or `@score` was meant.
    # @api private
    class LocalRule < Rule
      # @return [void]
      def run
        @program.by_name(:local).each do |name, uses|
          next unless other_meanings.key?(name.to_s)

          uses.group_by(&:home).each { |home, own| judge(own) if home && !parameter?(home, name) }
        end
      end

      private

      # The names that also have a setter or an instance variable. They are text, as making symbols is slow.
      def other_meanings
        @other_meanings ||= begin
          methods = (Entity.instance_methods + @program.by_name(:def).keys).map(&:to_s)
          setters = methods.select { |name| name.end_with?("=") }.map(&:chop)
          (setters + @program.by_name(:ivar).keys.map { |name| name.to_s[1..] }).to_h { |name| [name, true] }
        end
      end

      def parameter?(home, name) = @program.find(:parameter, name).any? { |parameter| parameter.scope.equal?(home) }

      def judge(uses)
        target = uses.find(&:assignment)
        return unless target && (read_too_soon?(uses.first) || never_read?(uses, target))

        meant = meant_by(target)
        return unless meant

        sign = target.parent.type == :op_assign ? "#{target.parent.name}=" : "="
        report target, "`#{target.name} #{sign} ...` makes a new local variable, and leaves `#{meant}` as it was. " \
                       "Write `#{meant} #{sign} ...`"
      end

      # In a loop, a variable may be tested in one round and set in the one before.
      def read_too_soon?(first) = first.assignment ? !first.fresh? : first.parent.call?(:<, :>, :<=, :>=, :+, :-)

      # Of `x, y = position`, it is enough that one is read.
      def never_read?(uses, target)
        return false if target.parent.type == :for
        return unread?(uses) unless target.parent.type == :multi_assign
        return false unless target.parent.whole?

        target.parent.children[0...-1].all? { |each| each.type == :local && unread?(uses_of(each)) }
      end

      def uses_of(local) = @program.find(:local, local.name).select { |use| use.home.equal?(local.home) }

      def unread?(uses)
        assignments = uses.filter_map(&:assignment)
        return false if assignments.any? { |each| [:call, :logic, :assign].include?(each.parent.type) }

        uses.all? { |use| use.assignment || assignments.any? { |each| use.inside?(each) } }
      end

      def meant_by(target)
        classes = @owners.classes(target)
        return if classes.empty?
        return "self.#{target.name}" if classes.all? { |kind| kind.method_defined?(:"#{target.name}=") }
        return "owner.#{target.name}" if @owners.of(target).kind == Script && Entity.method_defined?(:"#{target.name}=")

        variable = :"@#{target.name}"
        variable if @program.find(:ivar, variable).any? { |use| @owners.of(use).kind && @owners.shared?(use, target) }
      end
    end

    # A scene's `@score` inside `spawn`, where it is another variable; and one that nothing ever sets.
    # @api private
    class InstanceVariableRule < Rule
      # @return [void]
      def run
        @program.by_name(:ivar).each do |name, uses|
          next if name.start_with?("@wisp_") || reached_from_outside?(name)

          uses.group_by { |use| @owners.of(use).place }.each_value { |own| judge(own, uses) if @owners.noun(own.first) }
        end
      end

      private

      def reached_from_outside?(name)
        @attributes ||= @program.calls(:attr_reader, :attr_writer, :attr_accessor).flat_map(&:arguments)
                                .to_h { |attribute| ["@#{attribute.name}", true] }
        @attributes.key?(name.to_s) || @program.find(:symbol, name).any? || @program.find(:string, name.to_s).any?
      end

      def judge(own, uses)
        first = own.first
        return if own.any?(&:fresh?) && !own.all?(&:assignment)

        shared, others = uses.partition { |use| @owners.shared?(use, first) }
        if shared.none?(&:fresh?)
          report_unset(first, others) unless set_by_name?
        elsif only_written?(own, shared)
          report_foreign(first, others)
        end
      end

      def only_written?(own, shared) = shared.all?(&:assignment) && own.any? { |use| @timing.later?(use) }
      def set_by_name? = @program.calls(:instance_variable_set).any? { |call| !call.arguments.first&.symbol }

      def report_unset(use, others)
        return if report_foreign(use, others)

        known = @program.by_name(:ivar).values.flatten.select { |each| each.fresh? && @owners.shared?(each, use) }
        nearest = Mistakes.nearest(use.name, known.map(&:name).uniq)
        advice = nearest ? "Did you mean #{nearest}?" : "Give it one in the setup, such as `#{use.name} = 0`"
        report use, "this #{@owners.noun(use)}'s #{use.name} is never given a first value, so it is nil. #{advice}"
      end

      def report_foreign(use, others)
        origin = others.find { |each| each.fresh? && @owners.noun(each) == "scene" }
        return false if origin.nil? || @owners.noun(use) == "scene"

        advice = "Hand the value over as a keyword of `spawn`, or in a local variable"
        advice = "Write `emit :scored` here, and change it in the scene's `on(:scored) { ... }`" if use.assignment
        report use, "#{use.name} here belongs to the #{@owners.noun(use)}, and is not the scene's #{use.name} of " \
                    "#{origin.file}:#{origin.line}. #{advice}"
        true
      end
    end
  end
end
