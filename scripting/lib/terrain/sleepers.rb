module Wisp
  # The families of objects that wait, by chunk, for their part of an open world to be loaded again.
  # @api private
  class Sleepers
    # Brings back some families as a saved game would, and leaves the rest of the world alone.
    class Waking < WorldRestore
      # @param world [World]
      # @param families [Array<Hash>]
      def initialize(world, families)
        objects, departed = [:objects, :departed].map { |key| families.flat_map { |family| family[key] } }
        ids = objects.map { |record| record[:id] }
        departed.reject! { |record| ids.include?(record[:id]) }
        births, members = [:births, :members].map { |key| families.map { |family| family[key] }.reduce(:merge) }
        super(world, { objects: objects, departed: departed, births: births, last_id: 0 }, members)
      end

      # @return [Array<Entity>] those that woke
      def run
        before = @world.all.to_h { |object| [object.wisp_id, true] }
        bring_back
        added = @world.all.reject { |object| before.key?(object.wisp_id) }
        woken, extra = added.partition { |object| stays?(object.wisp_id) }
        woken.each { |object| wake_life(object) }
        extra.each { |object| @ledger.erase(object) }
        restore_objects
        woken
      ensure
        @ledger.restore = nil
      end

      private

      def wake_life(object)
        saved = @saved[object.wisp_id]
        LifeRestore.apply(object.wisp_life, saved[:life]) if saved && (saved[:life] || object.wisp_life_if_any)
      end

      # The argument may have gone, or fallen asleep elsewhere, after the family was described.
      def stand_in(given, place)
        return if given.wisp_alive? || @needed.key?(given.wisp_id)

        Native.spawn(@world, given, given.wisp_id || 0, place)
      end
    end

    # @return [Hash{Array(Integer, Integer) => Array<Hash>}]
    attr_reader :by_place

    # @param world [World]
    # @param by_place [Hash{Array(Integer, Integer) => Array<Hash>}] from a saved game
    def initialize(world, by_place = {})
      @world = world
      @families = Families.new(world)
      @by_place = by_place
    end

    # @param head [Entity]
    # @param place [Array(Integer, Integer)]
    # @return [void]
    def add(head, place)
      (@by_place[place] ||= []) << @families.describe(head)
      @families.remove(head)
    end

    # @param place [Array(Integer, Integer)]
    # @return [void]
    def wake(place)
      families = @by_place.delete(place)
      return unless families

      woken = Chunks.aside(muted: true) { Waking.new(@world, families).run }
      woken.each { |object| object.wisp_life_if_any&.fire(:load, :load) if object.wisp_alive? }
    end
  end
end
