module Wisp
  # The objects that the block of `chunks` spawns. It spawns them alike each time, so each is known by its turn.
  # One that has not changed needs no memory. One that has changed is never taken from the block again.
  # @api private
  class Settlers
    # @param world [World]
    # @param forget [Array<Object>] filters for those whose changes are not kept
    def initialize(world, forget)
      @world = world
      @forget = forget
      @families = Families.new(world)
      @present = {}
      @changed = {}
    end

    # @return [Hash] for a saved game
    def state = { present: @present, changed: @changed }

    # @param state [Hash]
    # @return [void]
    def state=(state)
      @present, @changed = state.fetch_values(:present, :changed)
    end

    # @param place [Array(Integer, Integer)]
    # @return [Boolean] whether the block will spawn something there that must go again at once
    def changed?(place) = @changed.key?(place)

    # @param place [Array(Integer, Integer)]
    # @param heads [Array<Entity>] what the block has just spawned
    # @return [void]
    def arrive(place, heads)
      changed = @changed[place] || []
      linked = false
      # Fingerprints are dear, and of no use where nothing is to be remembered.
      watched = heads.any? { |head| !Filter.matches?(head, @forget) }
      present = heads.each_with_index.filter_map do |head, turn|
        if changed.include?(turn)
          @families.remove(head)
          next
        end
        fingerprint = (fingerprint_among(head, heads) { linked = true } if watched)
        { object: head, turn: turn, fingerprint: fingerprint, forgotten: Filter.matches?(head, @forget) }
      end
      @present[place] = { settlers: present, linked: linked } if present.any?
    end

    # Removes those that have not changed. The others are ordinary objects from now on.
    # @param place [Array(Integer, Integer)]
    # @yieldparam object [Entity]
    # @yieldreturn [Boolean] whether it must stay in the world
    # @return [void]
    def leave(place)
      group = @present.delete(place)
      return unless group

      changed = group[:settlers].select { |settler| yield(settler[:object]) || !as_it_was?(settler) }
      # Objects that refer to each other must all come from the block, or all from memory.
      changed = group[:settlers].reject { |settler| settler[:forgotten] } | changed if group[:linked] && changed.any?
      changed.each { |settler| (@changed[place] ||= []) << settler[:turn] }
      (group[:settlers] - changed).each { |settler| @families.remove(settler[:object]) }
    end

    private

    # Yields if it refers to one of the others.
    def fingerprint_among(head, heads)
      @families.fingerprint(head) { |other| yield if !other.equal?(head) && heads.include?(other) }
    end

    def as_it_was?(settler)
      return true if settler[:forgotten]

      object, fingerprint = settler.values_at(:object, :fingerprint)
      object.wisp_alive? && !fingerprint.nil? && @families.fingerprint(object) == fingerprint
    end
  end
end
