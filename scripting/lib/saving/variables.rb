module Wisp
  # Which of an object's variables a saved game keeps.
  # @api private
  module Variables
    extend self

    # The variables of one owner, on their way to the encoder.
    Bundle = Struct.new(:owner, :variables)

    @transient = {}

    # @param holder [Class, Object]
    # @param names [Array<Symbol>]
    # @return [void]
    def leave_out(holder, names)
      wrong = names.find { |name| !name.is_a?(Symbol) || !name.start_with?("@") }
      Mistakes.wrong_type("transient: a name", "a symbol such as :@path", wrong) if wrong
      kind = holder.is_a?(Module) ? holder : holder.class
      @transient[kind] = @transient.fetch(kind, []) | names
    end

    # @param kind [Class]
    # @return [Array<Symbol>]
    def transient_in(kind) = @transient.flat_map { |holder, names| kind <= holder ? names : [] }

    # @param object [Object]
    # @return [Array<Symbol>] those that are the game's, and not transient
    def names_of(object)
      names = Native.own_variables(object)
      @transient.each { |kind, skipped| names -= skipped if object.is_a?(kind) } unless names.empty?
      names
    end

    # @param object [Scene, Entity, Script]
    # @return [Bundle] without those that hold parts of the engine, which keep their fresh value
    def capture(object)
      kept = {}
      names_of(object).each do |name|
        value = object.instance_variable_get(name)
        kept[name] = value unless engine_part?(value)
      end
      Bundle.new(object, kept)
    end

    # @param object [Object]
    # @param values [Hash{Symbol => Object}]
    # @return [void]
    def restore(object, values)
      values.each do |name, value|
        object.instance_variable_set(name, value) unless name.start_with?("@wisp_")
      end
    end

    # Takes away those that have been set since a save.
    # @param object [Entity, Script]
    # @param values [Hash{Symbol => Object}] what was saved
    # @return [void]
    def drop_others(object, values)
      (capture(object).variables.keys - values.keys).each { |name| object.remove_instance_variable(name) }
    end

    private

    # Also an array or a hash with such parts in it, or a grid of them.
    def engine_part?(value, depth = 0)
      case value
      when Numeric, Symbol, nil, true, false, Vec2, String, Entity then false
      when Array then depth < 2 && value.any? { |item| engine_part?(item, depth + 1) }
      when Hash then engine_part?(value.values, depth)
      when World then depth.zero?
      when Component, Timer, Subscription, Visual, Light, Body, Camera, Tilemap, Effect, Script, Tile, Voice,
           Joint, Emitter, FogOfWar, Chunks then true
      else false
      end
    end
  end
end

# Any class or object can call this.
module Kernel
  # Leaves variables out of saved games. After a load they have the value that setup gave them.
  # @param names [Array<Symbol>] such as :@path
  # @return [void]
  def transient(*names)
    Wisp::Variables.leave_out(self, names)
  end
end
