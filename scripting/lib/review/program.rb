module Wisp
  module Review
    # @api private
    Finding = Struct.new(:file, :line, :message)

    # A game's files, parsed and indexed, so that a rule looks only at the nodes that concern it.
    # @api private
    class Program
      NONE = [].freeze
      # A line that ends in this comment is as its author meant it.
      WAIVER = "# wisp:ok".freeze

      attr_reader :owners, :timing, :findings

      # @param files [Array<String>]
      def initialize(files)
        @index = {}
        @sources = {}
        @findings = []
        @owners = Owners.new(self)
        @timing = Timing.new(self)
        files.each { |file| read(file) }
        read_late_files
      end

      # @param type [Symbol]
      # @return [Hash{Object => Array<Node>}] by name
      def by_name(type) = @index[type] || {}

      # @param type [Symbol]
      # @param name [Symbol, String, nil]
      # @return [Array<Node>]
      def find(type, name = nil) = by_name(type)[name] || NONE

      # @param names [Array<Symbol>]
      # @return [Array<Node>]
      def calls(*names) = names.flat_map { |name| find(:call, name) }

      # @param names [Array<Symbol>]
      # @return [Array<Node>] the calls to `self` that cannot mean a method of the game's own
      def engine_calls(*names)
        calls(*names).select do |call|
          call.to_self? && find(:def, call.name).none? { |definition| @owners.shared?(definition, call) } &&
            find(:class_method, call.name).empty?
        end
      end

      # @param name [Symbol]
      # @return [Boolean] whether the game may have a method of that name, from `def`, `attr_reader` or the like
      def defines?(name) = [:def, :class_method, :alias, :symbol].any? { |type| find(type, name).any? }

      # @param node [Node]
      # @return [String] the line that it starts on
      def line_of(node) = @sources[node.file].lines[node.line - 1].to_s.strip

      # @param node [Node]
      # @param message [String]
      # @return [void]
      def report(node, message)
        @findings << Finding.new(node.file, node.line, message) unless line_of(node).end_with?(WAIVER)
      end

      private

      def read(file)
        return if @sources.key?(file)

        @sources[file] = Native.read_source(file)
        Native.syntax_tree(file, @sources[file], Node, @index)
      rescue FileError
        nil # whatever loads it will say so
      end

      # A file that is required only once play has begun may emit events and define prefabs too.
      def read_late_files
        count = @sources.size
        calls(:require, :require_relative).each do |call|
          name = call.arguments.first&.string
          next if name.nil? || call.scope.type == :file

          name = File.join(File.dirname(call.file), name) if call.name == :require_relative
          name += ".rb" unless name.end_with?(".rb")
          read(Native.find_file(name)) if File.exist?(name)
        end
        read_late_files if @sources.size > count
      end
    end

    # Looks for one family of mistakes. A subclass defines `run`.
    # @api private
    class Rule
      # @param program [Program]
      def initialize(program)
        @program = program
        @owners = program.owners
        @timing = program.timing
      end

      private

      def report(node, message) = @program.report(node, message)

      # The first argument of each, where it has one.
      def subjects_of(calls) = calls.filter_map { |call| call.arguments.first }

      # The symbols among a call's arguments.
      def symbols_in(nodes) = nodes.select(&:symbol)

      # Reports what the engine would raise on the line.
      def trying(node)
        yield
      rescue ArgumentError, TypeError, FileError => e
        report(node, e.message)
      end
    end
  end
end
