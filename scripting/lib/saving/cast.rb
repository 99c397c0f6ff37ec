module Wisp
  # Stands between a saved game's references and the objects, worlds and scenes that a restore brings back.
  # An object gets its Ruby identity as soon as it is referred to, and its place in a world when it is spawned.
  # @api private
  class Cast
    def initialize
      @objects = {}
      @holders = {}
    end

    # @param place [Array<Integer>] a scene's index, and perhaps a world's
    # @param holder [Scene, World]
    # @return [void]
    def introduce(place, holder)
      @holders[place] = holder
    end

    # @param place [Array(Integer, Integer)]
    # @return [Hash{Integer => Entity}] a world's objects by id
    def objects_of(place) = @objects[place] ||= {}

    # @param reference [Array]
    # @return [Entity, Scene, World, nil]
    def resolve(reference)
      kind, *details = reference
      return @holders[details] unless kind == "object"

      scene, world, id, prefab = details
      return blank(prefab) unless id

      objects_of([scene, world])[id] ||= blank(prefab)
    end

    private

    # One whose prefab is no longer in the game can only have been destroyed.
    def blank(prefab)
      return Entity.allocate unless prefab
      return PREFABS.find(prefab.to_sym).allocate if PREFABS.names.include?(prefab.to_sym)

      PREFABS.find(Classes.find(prefab)).allocate
    rescue FileError, ArgumentError
      Entity.allocate
    end
  end
end
