module Wisp
  # Which classes a saved value may name: the game's own, and no others.
  # @api private
  module Classes
    extend self

    # Called once the library has loaded, before the game does.
    # @return [void]
    def note_built_in
      @built_in = Object.constants
      @plain = {}
    end

    # @return [Array<Symbol>] the constants that the game has defined at the top level
    def own_constants = Object.constants - @built_in - Parts::BY_CONSTANT.keys

    # @param kind [Module]
    # @return [Boolean]
    def own?(kind)
      return true if [SpatialIndex, Dice, MessageLog].include?(kind) # these too are nothing but their variables

      !kind.name.nil? && !@built_in.include?(kind.name.split("::").first.to_sym)
    end

    # @param kind [Class]
    # @return [Boolean] whether its objects are nothing but their variables
    def plain?(kind)
      return false unless kind.name

      @plain.fetch(kind) { @plain[kind] = own?(kind) && (kind.superclass == Object || plain?(kind.superclass)) }
    end

    # @param path [String]
    # @return [Module]
    def find(path)
      found = path.split("::").reduce(Object) do |outer, name|
        outer.const_get(name) if outer.is_a?(Module) && outer.constants.include?(name.to_sym)
      end
      return found if found.is_a?(Module) && own?(found)

      raise FileError, "it names the class #{path}, which this game does not have"
    end
  end
end
