# The console runs its lines as if they were in a method of the scene, or of the object that was clicked.
class Object
  # @api private
  # @return [Binding]
  def wisp_binding = binding
end

module Wisp
  # Runs what is typed into the console. A replay runs it again, so it must depend on nothing else.
  # @api private
  module Console
    extend self

    LONGEST_ANSWER = 2000

    @locals = {}

    # @return [Hash{Symbol => Object}] they last from line to line, and `_` is the last result
    attr_reader :locals

    # @param code [String]
    # @param target [String] see Inspector
    # @return [String] the result, inspected
    def run(code, target)
      place = (Inspector.find(target) || Object.new).wisp_binding
      @locals.each { |name, value| place.local_variable_set(name, value) }
      result = eval(code, place, "(console)") # rubocop:disable Security/Eval -- that is what a console is for
      place.local_variables.each { |name| @locals[name] = place.local_variable_get(name) }
      @locals[:_] = result
      show_changes
      shortened(result.inspect.to_s)
    rescue SyntaxError => e
      raise SyntaxError, e.message.delete_prefix("file (console) line 1: ")
    end

    private

    # The game may be paused, and its lambdas would not notice.
    def show_changes
      Wisp.director.stages.each do |stage|
        stage.settle
        stage.worlds.each { |world| Native.settle(world) }
      end
    end

    def shortened(text) = text.size > LONGEST_ANSWER ? "#{text[0, LONGEST_ANSWER]}…" : text
  end
end
