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
      id ? objects_of([scene, world])[id] ||= blank(prefab) : blank(prefab)
    end

    private

    # One whose prefab is no longer in the game can only have been destroyed.
    def blank(prefab)
      return Classes.find(prefab).allocate if prefab && prefab[0].between?("A", "Z")

      known = prefab && Entity::CATALOG.names.include?(prefab.to_sym)
      (known ? Entity::CATALOG.find(prefab.to_sym) : Entity).allocate
    end
  end
end
