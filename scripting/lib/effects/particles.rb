module Wisp
  # Particles are only a picture: they touch nothing, are not saved, and leave `rand` alone.
  class World
    # Throws out particles, once.
    # @param at [Vec2, Entity]
    # @param options [Hash] `count:`, 12 by default, and the properties of Wisp::Particles
    # @return [nil]
    def burst(at, **options) = Native.burst(self, at, **options)

    # @return [Integer] how many particles there are now
    def particle_count = Native.particle_count(self)
  end
end

# Objects carry emitters.
class Entity
  # With arguments it adds a steady source of particles; without, it returns the first.
  # @param properties [Hash{Symbol => Object}] those of a Wisp::Emitter. A lambda stays up to date
  # @return [Wisp::Emitter]
  def emitter(**properties)
    return emitters.first || raise(Wisp::StateError, "#{inspect} has no emitter") if properties.empty?

    added = Wisp::Native.emitter(self)
    @wisp_emitters = emitters << added
    Wisp::Properties.assign(added, properties, :emitter) { wisp_life }
  rescue StandardError
    added&.remove
    raise
  end

  # @return [Array<Wisp::Emitter>] oldest first
  def emitters = (@wisp_emitters || []).select(&:alive?)
end
