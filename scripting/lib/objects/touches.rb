module Wisp
  # What a :collide handler is given after the other. `normal` points toward the listener, and the velocities are from
  # before the impact.
  Contact = Struct.new(:normal, :point, :velocity, :other_velocity)

  # Turns what the physics saw into :collide and :separate.
  # @api private
  class Touches
    # @param world [World]
    def initialize(world)
      @world = world
      @touching = {}
      @resumed = {}
    end

    # @return [Array<Array(Integer, Integer)>] the ids of each listener and what it is touching
    def pairs
      @touching.select { |_pair, both| both.none?(&:wisp_gone?) }.keys.sort
    end

    # A restored world meets these again in its first step, which must not count as new touches.
    # @param pairs [Array<Array(Integer, Integer)>]
    # @return [void]
    def resume(pairs)
      Native.take_touches(@world)
      by_id = (@world.all + @world.tilemaps).to_h { |each| [each.wisp_id, each] }
      @touching = pairs.to_h { |pair| [pair, by_id.values_at(*pair)] }.select { |_pair, both| both.all? }
      @resumed = @touching.dup
    end

    # A handler that destroys a body ends its touches, so this goes on until there are none.
    # @param stepped [Boolean] whether the physics has just run
    # @return [void]
    def deliver(stepped:)
      while @world.alive? && (touches = Native.take_touches(@world)).any?
        told = {}
        touches.each { |touch| deliver_one(touch, told) }
      end
      end_unmet if stepped && !@resumed.empty?
    end

    private

    # Those that parted in the very step after the save.
    def end_unmet
      unmet = @resumed
      @resumed = {}
      unmet.each { |pair, (listener, other)| tell(listener, :separate, other) if @touching.delete(pair) }
    end

    def deliver_one(touch, told)
      began, listener, other, *details = touch
      return unless listener && other

      pair = [listener.wisp_id, other.wisp_id]
      began ? @touching[pair] = [listener, other] : @touching.delete(pair)
      return tell(listener, :separate, other) unless began
      return if @resumed.delete(pair)

      # Both sides hear of one touch, even if the first to hear destroys itself. No third party does.
      told[pair] = true
      tell(listener, :collide, other, Contact.new(*details)) if !other.wisp_gone? || told.key?(pair.reverse)
    end

    def tell(listener, name, other, *details)
      listener.wisp_life.handlers(name).each do |subscription|
        filters = subscription.filters
        subscription.call(other, *details) if filters.empty? || Filter.matches?(other, filters)
      end
    end
  end
end
