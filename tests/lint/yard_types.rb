module RuboCop
  module Cop
    module Wisp
      # A public method names the type of each parameter and of its result:
      #
      #   # @param amount [Integer]
      #   # @return [Boolean] whether it died
      #   def hurt(amount)
      #
      # `initialize` needs no @return, a block may be described with @yield, and `(see #other)` borrows all the tags.
      class YardTypes < Base
        include VisibilityHelp

        TYPE = /\[.+\]/

        def on_def(node)
          return unless public_method?(node)

          comment = comment_above(node)
          return if comment.match?(/^# \(see \S+\)/)

          missing = missing_tags(node, comment)
          add_offense(node.loc.name, message: "Add YARD types: #{missing.join(", ")}.") if missing.any?
        end
        alias on_defs on_def

        private

        def public_method?(node)
          return true if node.defs_type?

          wrapper = node.parent
          return false if wrapper&.send_type? && [:private, :protected].include?(wrapper.method_name)

          wrapper.nil? || node_visibility(node) == :public
        end

        def comment_above(node)
          lines = processed_source.lines.first(node.first_line - 1).map(&:strip)
          lines.reverse.take_while { |line| line.start_with?("#") }.join("\n")
        end

        def missing_tags(node, comment)
          untyped = node.arguments.reject { |parameter| typed?(parameter, comment) }
          tags = untyped.map { |parameter| "@param #{parameter.children.first} [Type]" }
          tags << "@return [Type]" unless node.method?(:initialize) || comment.match?(/@return +#{TYPE}/)
          tags
        end

        def typed?(parameter, comment)
          name = parameter.children.first
          return true unless name.is_a?(Symbol)
          return true if parameter.blockarg_type? && comment.include?("@yield")

          comment.match?(/@param +(#{name} +#{TYPE}|#{TYPE} +#{name}\b)/)
        end
      end
    end
  end
end
