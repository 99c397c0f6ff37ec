module Wisp
  # Saved games and saved worlds, by slot.
  # @api private
  module Saves
    extend self

    # @param slot [Symbol, String, Integer]
    # @return [void]
    def save_game(slot)
      stages = Wisp.director.stages
      refuse_during_setup(stages, :save_game)
      raise StateError, "no scene is running yet, so there is nothing to save" if stages.empty?

      Native.store_set(:saves, key("game", slot), Snapshot.game_text(stages)) unless Native.muted?
    end

    # @param slot [Symbol, String, Integer]
    # @return [void]
    def load_game(slot)
      restore = GameRestore.new(read("game", slot), title_of("game", slot))
      Wisp.director.later(:load_game) { restore.run }
    end

    # @param world [World]
    # @param slot [Symbol, String, Integer]
    # @return [void]
    def save_world(world, slot)
      Native.store_set(:saves, key("world", slot), Snapshot.world_text(world)) unless Native.muted?
    end

    # @param world [World]
    # @param slot [Symbol, String, Integer]
    # @return [void]
    def load_world(world, slot)
      text = read("world", slot)
      title = title_of("world", slot)
      check_world(Decoder.new(text, title) { |reference| Cast.new.resolve(reference) }.value)
      Wisp.director.later(:load) { restore_world(world, text, title) if world.alive? }
    end

    # @param slot [Symbol, String, Integer]
    # @return [Boolean]
    def game_saved?(slot) = Native.store_has?(:saves, key("game", slot))

    # (see #game_saved?)
    def world_saved?(slot) = Native.store_has?(:saves, key("world", slot))

    # @param slot [Symbol, String, Integer]
    # @return [nil]
    def delete_game(slot) = Native.store_set(:saves, key("game", slot), nil)

    # Raises unless the game still has the prefabs that a saved world needs.
    # @param record [Hash]
    # @return [void]
    def check_world(record)
      record[:objects].each do |object|
        Entity::CATALOG.check(Entity::CATALOG.find(object[:prefab]), object[:arguments]) if object[:arguments]
      end
    end

    # @yield with events, sound and writes turned off
    # @return [void]
    def muted
      Native.mute(true)
      yield
    ensure
      Native.mute(false)
    end

    private

    def key(kind, slot)
      named = [Symbol, String, Integer].any? { |type| slot.is_a?(type) }
      named ? "#{kind}/#{slot}" : Mistakes.wrong_type("a slot", "a symbol, a string or a number", slot)
    end

    def title_of(kind, slot) = "the saved #{kind} #{slot.inspect}"

    def read(kind, slot)
      Native.store_get(:saves, key(kind, slot)) ||
        raise(FileError, "there is no saved #{kind} in the slot #{slot.inspect}. Ask saved?(#{slot.inspect}) first")
    end

    def refuse_during_setup(stages, verb)
      return if Native.muted? || stages.none?(&:setting_up)

      raise StateError, "#{verb} cannot run while a scene is half set up. Use after(0) { #{verb} ... }"
    end

    def restore_world(world, text, title)
      cast = cast_of(world)
      decoder = Decoder.new(text, title) { |reference| cast.resolve(reference) }
      record = decoder.value
      state = Native.random_state
      muted do
        clear_other_prefabs(world, record)
        restore = WorldRestore.new(world, record, cast.objects_of([0, 0]))
        restore.bring_back
        decoder.fill
        restore.reconcile
      end
      Native.set_random_state(state)
      world.all.each { |object| object.wisp_life_if_any&.fire(:load) }
      world.wisp_life.fire(:load)
    end

    # Objects that are still there keep their identity, so the scene's variables stay good.
    def cast_of(world)
      cast = Cast.new
      cast.introduce([0], world.wisp_scene)
      cast.introduce([0, 0], world)
      cast.objects_of([0, 0]).merge!(world.wisp_ledger.founders).merge!(world.all.to_h { |object| [object.id, object] })
      cast
    end

    # In another run, the same id may have gone to another prefab.
    def clear_other_prefabs(world, record)
      saved = record[:objects].to_h { |object| [object[:id], object] }
      world.all.each do |object|
        same = saved[object.id]
        next unless same && object.wisp_alive?

        differs = same[:prefab] != Entity::CATALOG.key_of(object.class) || same.key?(:arguments)
        world.wisp_ledger.bury(object) if differs
      end
      world.wisp_end_tick
    end
  end
end
