module Wisp
  module Review
    # A piece of a file, as mruby's parser read it. scripting/bindings/syntax.cpp makes these.
    # @api private
    class Node
      NUMBERS = [:integer, :float].freeze

      # `scope` is the block, method, class or file that it is in, and only those have `locals`.
      attr_reader :type, :name, :line, :parent, :scope, :children, :locals

      # @return [String]
      def file = @scope ? @scope.file : @name

      # @return [Node, nil] of a call
      def receiver = @children[0]

      # @return [Node, nil] of a call
      def block = @children[1]

      # @return [Array<Node>] of a call, without its keywords
      def arguments = @children.drop(2).compact.reject { |argument| argument.type == :hash }

      # @return [Hash{Symbol, nil => Node}] of a call; what is not spelt out, such as `**options`, is under nil
      def keywords
        last = @children.size > 2 && @children.last
        last && last.type == :hash ? last.children.each_slice(2).to_h.transform_keys { |key| key&.symbol } : {}
      end

      # @return [Symbol, nil] if it is one
      def symbol = @type == :symbol ? @name : nil

      # @return [String, nil] if it is one, with nothing put into it
      def string = @type == :string ? @name : nil

      # @return [Boolean]
      def number? = NUMBERS.include?(@type == :negate ? @children[0].type : @type)

      # @param names [Array<Symbol>]
      # @return [Boolean] whether it calls one of these
      def call?(*names) = @type == :call && names.include?(@name)

      # @return [Boolean] whether it is a call to `self`
      def to_self? = @type == :call && (receiver.nil? || receiver.type == :self)

      # @return [Node] without parentheses
      def bare = @type == :statements && @children.size == 1 && @children[0] ? @children[0].bare : self

      # @return [Array<Node>] itself and all that is inside it, in the order in which they are written
      def tree = @children.compact.flat_map(&:tree).unshift(self)

      # @param other [Node]
      # @return [Boolean]
      def inside?(other)
        holder = @parent
        holder = holder.parent until holder.nil? || holder.equal?(other)
        !holder.nil?
      end

      # @return [Node, nil] what gives this variable a value here, unless it is only read
      def assignment
        case @parent.type
        when :assign, :op_assign then @parent if equal?(@parent.children[0])
        when :multi_assign then @parent unless @parent.children.last.equal?(self) && @parent.whole?
        when :for then @parent unless @parent.children.last(2).include?(self)
        end
      end

      # @return [Boolean] false for the `(a, b)` of parameters, or of a larger assignment
      def whole? = !@children.last.nil?

      # @return [Boolean] whether it is given a value here that does not need an earlier one
      def fresh?
        given = assignment
        return false unless given
        return given.name == :"||" if given.type == :op_assign

        value = given.children.last
        given.type != :assign || !value.call?(:+, :-, :*, :/) || !same?(value.receiver)
      end

      # @param other [Node, nil]
      # @return [Boolean] whether it names the same variable
      def same?(other) = !other.nil? && other.type == @type && other.name == @name

      # @return [Node, nil] the scope that this local variable belongs to
      def home
        holder = @scope
        holder = holder.scope until holder.nil? || holder.locals.include?(@name)
        holder
      end

      # @return [Array<Symbol>] the local variables that can be named here
      def visible_locals = @scope.locals + ([:block, :lambda].include?(@scope.type) ? @scope.visible_locals : [])

      # @return [Boolean] whether it is a statement of its own, and not the last
      def discarded? = @parent.type == :statements && !@parent.children.last.equal?(self)

      # @return [Boolean] whether its value is surely used
      def held? = @parent.type != :statements

      # @return [String]
      def inspect = "#<#{@type} #{@name} at line #{@line}>"
    end
  end
end
