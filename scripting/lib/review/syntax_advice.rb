module Wisp
  module Review
    # Says in plain words why a file cannot be read. Each guess is tried out: it is offered only if the parser gets
    # further once the line is mended in that way.
    # @api private
    class SyntaxAdvice
      Repair = Struct.new(:pattern, :replacement, :advice)
      REPAIRS = [
        Repair.new(/[“”‘’]/, '"', "these are curly quotes, from a word processor. Type straight ones: \" or '"),
        Repair.new(/\A(\s*)elif\b(.*?):?\s*\z/, '\1elsif\2', "Ruby spells it `elsif`, with no colon after the line"),
        Repair.new(/\A(\s*class \w+)\((\w+)\):?\s*\z/, '\1 < \2', "Ruby writes a class as `class Hero < Entity`"),
        Repair.new(/\A(\s*(?:if|elsif|else|while|for|def|class|unless)\b.*):\s*\z/, '\1',
                   "Ruby puts no colon at the end of this line. Take it out, and close the block with `end`"),
        Repair.new(/\A(\s*)else if\b/, '\1elsif',
                   "`else if` begins a second `if`, which needs an `end`. Write `elsif`"),
        Repair.new(/(\w)\+\+/, '\1 += 1', "Ruby has no `++`. Write `+= 1`"),
        Repair.new(/(\w)--/, '\1 -= 1', "Ruby has no `--`. Write `-= 1`"),
        Repair.new(%r{(\A|\s)(//|/\*)}, '\1#', "a comment begins with # in Ruby. To divide whole numbers, use one /"),
        Repair.new(/\A(\s*)function\b(.*?)\{?\s*\z/, '\1def\2', "Ruby writes a function as `def name ... end`"),
        Repair.new(/\A(\s*(?:if|while)\b.*)\{\s*\z/, '\1', "`if` and `while` take no braces. Close them with `end`"),
        Repair.new(/ =([<>]) /, ' \1= ', "the `=` comes last in a comparison. Write `>=` or `<=`"),
        Repair.new(/\A(\s*[\w.]+) \((.*,.*)\)/, '\1(\2)', "take out the space between the method's name and its `(`"),
        Repair.new(/([\s,(])\(([^()]*,[^()]*)\)/, '\1[\2]', "a point or a list goes in square brackets: [x, y]"),
        Repair.new(/\A(\s*[\w.]+) ([^{]*[^{\s]) \{/, '\1(\2) {',
                   "before a block in braces, the arguments need parentheses: after(1) { ... }"),
        Repair.new(/\A(\s*(?:class|module) )[a-z]/, '\1X', "the name of a class begins with a capital letter")
      ].freeze
      BRACKETS = { "(" => ")", "[" => "]", "{" => "}" }.freeze
      OPENER = /\A\s*(def|class|module|if|unless|while|until|case|begin|for)\b|\b(do)(?:\s*\|.*\|)?\s*(?:#.*)?\z/
      CLOSER = /\A\s*(end|else|elsif|when|rescue|ensure)\b/
      # Each trial parses the whole file again.
      MOST_TRIALS = 150

      # @param source [String] that has a syntax error
      def initialize(source)
        @lines = source.split("\n", -1)
        @line, _column, @message = Native.syntax_error(source)
        @last = @line.clamp(1, @lines.size) - 1
        @trials = 0
      end

      # @return [Array(Integer, String)] the line to look at, and what is wrong with it
      def explain
        index, advice = known_habit || open_quote || open_bracket || missing_do || missing_end || missing_comma
        return [index + 1, advice] if index

        [code_lines.fetch(0, 0) + 1, plain_message]
      end

      private

      # Where the mistake may be: those up to the line of the error, the nearest first.
      def code_lines = @code_lines ||= @last.downto(0).select { |index| code?(@lines[index]) }
      def code?(line) = !line.strip.empty? && !line.lstrip.start_with?("#")
      def indent(line) = line.size - line.lstrip.size
      def at_the_end? = @message.include?("unexpected end of file")
      def unterminated?(message) = message.include?("unterminated")

      def mends?(index, line)
        return false if (@trials += 1) > MOST_TRIALS

        mended = @lines.dup
        mended[index] = line
        later, _column, message = Native.syntax_error(mended.join("\n"))
        later.nil? || (later > @line + line.count("\n") && !unterminated?(message))
      end

      def known_habit
        (at_the_end? || unterminated?(@message) ? code_lines : code_lines.first(2)).each do |index|
          line = @lines[index]
          repair = REPAIRS.find do |each|
            line.match?(each.pattern) && mends?(index, line.gsub(each.pattern, each.replacement))
          end
          return [index, repair.advice] if repair
        end
        nil
      end

      def open_quote
        code_lines.reverse.product(['"', "'"]).each do |index, quote|
          line = @lines[index]
          next unless line.count(quote).odd?

          before, _, words = line.rpartition(quote)
          places = [words + quote, words.sub(/(?=[,)\]]| do\b| \})/, quote)]
          next unless places.any? { |closed| mends?(index, before + quote + closed) }

          return [index, "a string begins on this line and is never closed. Add a #{quote} where its text ends"]
        end
        nil
      end

      def open_bracket
        code_lines.product(BRACKETS.to_a).each do |index, (opening, closing)|
          line = @lines[index]
          next unless line.count(opening) > line.count(closing)
          next if balanced_from?(index, opening, closing)
          next unless closes_within?(index, closing) || closes_below?(index, closing)

          return [index, "the `#{opening}` on this line is never closed. Add a `#{closing}`"]
        end
        nil
      end

      def balanced_from?(index, opening, closing)
        rest = @lines.drop(index).join
        rest.count(opening) <= rest.count(closing)
      end

      def closes_within?(index, closing)
        pieces = @lines[index].split(/(?=[ ,.)\]}])/)
        pieces.size.downto(1).any? { |count| mends?(index, pieces.dup.insert(count, closing).join) }
      end

      def closes_below?(index, closing)
        after = next_at_same_depth(index)
        after && !@lines[after].lstrip.start_with?(closing) && @lines[index].rstrip.match?(/[(\[{|]\z/) &&
          mends?(after, "#{closing}\n#{@lines[after]}")
      end

      def next_at_same_depth(index)
        first = index
        first -= 1 while first > 0 && @lines[first - 1].rstrip.end_with?(",", "&&", "||")
        depth = indent(@lines[first])
        (index + 1...@lines.size).find { |each| code?(@lines[each]) && indent(@lines[each]) <= depth }
      end

      def missing_do
        index = code_lines.find do |each|
          line = @lines[each]
          after = next_at_same_depth(each)
          after && after > each + 1 && @lines[after].strip == "end" && indent(@lines[after]) == indent(line) &&
            !line.match?(OPENER) && !line.match?(CLOSER) && mends?(each, line.sub(/(\|.*\|)?\s*\z/, ' do \1'))
        end
        index && [index, "this line begins a block, but has no `do`. Add `do` at its end, before any |names|"]
      end

      # The parser misses an `end` only when the file is over. The indentation shows where it should have been.
      def missing_end
        return unless at_the_end?

        index = code_lines.reverse.find { |each| opens?(@lines[each]) && !closed?(each) }
        word = index && @lines[index].match(OPENER).captures.compact.first
        index && [index, "the `#{word}` on this line has no `end`. Add one where its block finishes"]
      end

      def opens?(line) = line.match?(OPENER) && !line.match?(/\bend\s*\z|\A\s*def [^\s(]+(\(.*\))? = /)

      def closed?(index)
        after = next_at_same_depth(index)
        return false unless after && @lines[after].match?(CLOSER)

        continued = index > 0 && @lines[index - 1].rstrip.end_with?(",")
        return false unless continued || indent(@lines[after]) == indent(@lines[index])

        @lines[after].match?(/\A\s*end\b/) || closed?(after)
      end

      def missing_comma
        code_lines.first(2).each do |index|
          words = @lines[index].split(/(?= )/)
          (1...words.size).each do |count|
            before = words.first(count).join
            next unless before.match?(/[\w"'\])]\z/) && mends?(index, "#{before},#{words.drop(count).join}")

            return [index, "a comma is missing after `#{words[count - 1].strip}`"]
          end
          next unless index < @last && mends?(index, "#{@lines[index]},")

          return [index, "a comma is missing at the end of this line"]
        end
        nil
      end

      def plain_message
        return "the file ends too soon: an `end` or a closing bracket is missing" if at_the_end?
        return "this `end` has nothing to close. Take it out, or look for a missing `do`" if surplus_end?

        @message.gsub(/"?'(\w+)'"?/, '`\1`')
      end

      def surplus_end? = @message.match?(/unexpected "'end'", expecting end of file/)
    end
  end
end

# What a file that cannot be read raises.
class SyntaxError
  # @api private
  # @return [String]
  def wisp_message
    file = @wisp_place.rpartition(":").first
    source = Wisp::Native.read_source(file)
    return message unless Wisp::Native.syntax_error(source)

    line, advice = Wisp::Review::SyntaxAdvice.new(source).explain
    @wisp_place = "#{file}:#{line}"
    advice
  end
end
