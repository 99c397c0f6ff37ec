module Wisp
  module Review
    # Adds to the message of an error that nothing rescued what the source says of its cause.
    # @api private
    class ErrorAdvice
      Frame = Struct.new(:file, :line, :name)
      # For messages that say enough to know the cure.
      CURES = {
        /\A(Integer|Float|Vec2) cannot be converted to String/ =>
          "To put a value into text, write \"Score: \#{value}\"",
        /\AString can(no|')t be converted|\Acan't convert String into|\Acomparison of \w+ with String/ =>
          "Text is not a number: leave out the quotes, or turn it into one with to_i",
        /\Acan't convert nil into|\Anil can(no|')t be converted|\Acomparison of \w+ with (nil|NilClass)/ =>
          "One of these values is nil. Was a variable never set, or misspelt?",
        /must be a point such as \[x, y\], not \[(\]|[^,]*\]|.*,.*,)/ =>
          "For sums with x and y, write Vec2[x, y]: + and * only make an array longer",
        /\Aunknown action or key :\w+\./ => "An action of your own goes in the game block: action :jump, keys: :space",
        /\Aa (scene|prefab) must be a symbol or a subclass of \w+, not "/ =>
          "A symbol has a colon and no quotes, such as :title",
        /\Adivided by 0/ => "Check that the number after / or % is not 0"
      }.freeze
      MARKS = { opt: "%s = ...", rest: "*%s", key: "%s:", keyreq: "%s:", keyrest: "**%s", req: "%s" }.freeze

      # @param error [StandardError]
      def initialize(error)
        @error = error
        @message = error.message
        @frames = error.backtrace.map do |text|
          place, _, name = text.partition(":in ")
          file, _, line = place.rpartition(":")
          Frame.new(file, line.to_i, name)
        end
        @place = @frames.find { |frame| frame.line > 0 && !frame.file.start_with?("./") }
      end

      # @return [String]
      def message = about_arguments || about_variables || about_class || with_cure

      private

      def program = @program ||= Program.new(Native.loaded_files)
      def here?(node) = node.line == @place.line && node.file == @place.file
      def joined(first, second) = first.end_with?(".", "?") ? "#{first} #{second}" : "#{first}. #{second}"

      def with_cure
        _pattern, cure = CURES.find { |pattern, _| @message.match?(pattern) }
        cure ? joined(@message, cure) : @message
      end

      # Methods that are written in Ruby get only mruby's bare words.
      def about_arguments
        return unless @error.is_a?(ArgumentError) && @message.match?(/\A(wrong number of arg|unknown keyword: )/)

        method = called_method
        return unless method

        keyword = @message[/\Aunknown keyword: :?(\S+)/, 1]
        keyword ? about_keyword(method, keyword) : about_count(method)
      end

      def about_keyword(method, keyword)
        keywords = method.parameters.filter_map { |kind, name| name if [:key, :keyreq].include?(kind) }
        "#{method.name}: #{Native.unknown_name("keyword", keyword, keywords)}"
      end

      def about_count(method)
        listed = method.parameters.filter_map { |kind, name| MARKS[kind] && format(MARKS[kind], name) }
        joined(@message, "`#{method.name}` takes #{listed.empty? ? "none" : "(#{listed.join(", ")})"}")
      end

      def called_method
        frame = @frames.first
        name = frame.name.to_sym
        ObjectSpace.each_object(Module) do |owner|
          next unless owner.instance_methods(false).include?(name)

          method = owner.instance_method(name)
          return method if method.source_location == [frame.file, frame.line]
        end
        nil
      end

      def about_variables
        return unless @place && (@error.is_a?(NoMethodError) || @error.is_a?(TypeError))
        return about_local unless @message.match?(/\bnil\b/)

        cause = Review.findings([LocalRule, InstanceVariableRule], program).find { |finding| here?(finding) }
        first = @message.delete_suffix(Mistakes::NIL_ADVICE)
        return "#{first}: #{cause.message}" if cause

        variable = @error.is_a?(NoMethodError) && nil_receiver
        "#{first}: #{variable.name} is nil here. Give it a value before this line runs" if variable
      end

      def nil_receiver
        calls = (program.calls(@error.name) + program.find(:op_assign, @error.name)).select { |call| here?(call) }
        variable = calls.size == 1 && calls.first.children[0]
        variable if variable && [:ivar, :local, :global].include?(variable.type)
      end

      # Only the source knows the names of local variables.
      def about_local
        call = lone_word
        return unless call

        nearest = Mistakes.nearest(call.name, call.visible_locals)
        first = @message.split(". ").first
        return "#{first}. Did you mean `#{nearest}`?" if nearest

        other = program.find(:local, call.name).find { |use| use.assignment && use.file == call.file }
        other && "#{first}. The `#{other.name}` of line #{other.line} is a local variable, which lasts only until " \
                 "the `end` of its block or method. Write @#{other.name} in both places"
      end

      def lone_word
        return if !@error.is_a?(NoMethodError) || Mistakes::FOREIGN_WORDS.key?(@error.name)

        program.calls(@error.name).find { |call| here?(call) && call.children.none? }
      end

      def about_class
        kind, name = @message.match(/\Aunknown (prefab|scene) :(\w+)\./)&.captures
        plain = name && Object.constants.find { |constant| PREFABS.snake_case(constant.to_s) == name.to_sym }
        return unless plain && Object.const_get(plain).is_a?(Class) && Classes.own?(Object.const_get(plain))

        "unknown #{kind} :#{name}. To make #{plain} one, write `class #{plain} < #{kind == "scene" ? Scene : Entity}`"
      end
    end
  end
end

# What most mistakes raise.
class StandardError
  # What is shown if nothing rescues it.
  # @api private
  # @return [String]
  def wisp_message = Wisp::Review::ErrorAdvice.new(self).message
end

# mruby gives it no message but its name.
class SystemStackError
  # @api private
  # @return [String]
  def wisp_message = "this went too many calls deep. Does a method call itself, or a prefab spawn itself, without end?"
end
