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
      return if Native.muted?

      restore = GameRestore.new(read("game", slot), title_of("game", slot))
      Wisp.director.later(:load_game) { restore.run }
    end

    # @param world [World]
    # @param slot [Symbol, String, Integer]
    # @return [void]
    def save_world(world, slot)
      return if Native.muted?

      text = Snapshot.world_text(world)
      Native.store_set(:saves, key("world", slot), text)
      world.wisp_saves[key("world", slot)] = Native.digest(text)
    end

    # @param world [World]
    # @param slot [Symbol, String, Integer]
    # @return [void]
    def load_world(world, slot)
      return if Native.muted?

      text = read("world", slot)
      same_run = world.wisp_saves[key("world", slot)] == Native.digest(text)
      loading = WorldLoad.new(world, text, title_of("world", slot), same_run)
      Wisp.director.later(:load) { loading.run if world.alive? }
    end

    # @param slot [Symbol, String, Integer]
    # @return [Boolean]
    def game_saved?(slot) = Native.store_has?(:saves, key("game", slot))

    # (see #game_saved?)
    def world_saved?(slot) = Native.store_has?(:saves, key("world", slot))

    # @param slot [Symbol, String, Integer]
    # @return [nil]
    def delete_game(slot) = Native.store_set(:saves, key("game", slot), nil)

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
      text = Native.store_get(:saves, key(kind, slot))
      return Wisp.migrations.upgrade(text, title_of(kind, slot)) if text

      raise FileError, "there is no saved #{kind} in the slot #{slot.inspect}. Ask saved?(#{slot.inspect}) first"
    end

    def refuse_during_setup(stages, verb)
      return if Native.muted? || stages.none?(&:setting_up)

      raise StateError, "#{verb} cannot run while a scene is half set up. Use after(0) { #{verb} ... }"
    end
  end
end
