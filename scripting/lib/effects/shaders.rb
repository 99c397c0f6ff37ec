module Wisp
  # The engine's side of an effect is in scripting/bindings/effect.cpp.
  class Effect
    # @api private
    # @param owner [Component, Sprite]
    # @param name [Symbol, String]
    # @param values [Hash{Symbol => Object}]
    # @yieldreturn [Life] the owner of any lambdas
    # @return [Effect]
    def self.add(owner, name, values, &life)
      added = Native.effect(owner, name, values.transform_values { |value| value.is_a?(Proc) ? value.call : value })
      added.parameters.each do |parameter|
        added.define_singleton_method(parameter) { self[parameter] } unless added.respond_to?(parameter)
        added.define_singleton_method(:"#{parameter}=") { |value| self[parameter] = value }
      end
      Properties.assign(added, values.select { |_name, value| value.is_a?(Proc) }, :effect, &life)
    end
  end

  # Any component can have effects.
  class Component
    # Draws a shader over its box, once all that it holds is drawn. `root.effect` covers the whole scene.
    # @param name [Symbol, String] :fog, :clouds, :vignette, :bloom, or the file of a fragment shader
    # @param parameters [Hash{Symbol => Object}] a lambda stays up to date
    # @return [Effect]
    def effect(name, **parameters)
      added = Effect.add(self, name, parameters) { wisp_life }
      @wisp_effects = effects << added
      added
    end

    # @return [Array<Effect>] those that have not been removed, oldest first
    def effects = (@wisp_effects || []).select(&:alive?)
  end

  # A sprite can have one effect.
  class Sprite
    # Draws it through a shader, in place of any that it had. There, `screen(uv)` is the sprite's own picture.
    # @param file [String] a fragment shader
    # @param parameters [Hash{Symbol => Object}] a lambda stays up to date
    # @return [Effect]
    def effect(file, **parameters) = Effect.add(self, file, parameters) { Native.world_of_visual(self).wisp_life }
  end
end
