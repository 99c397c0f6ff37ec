module Wisp
  # What `world.load` does. The scene goes on, so the objects that its setup made stay the same Ruby objects, with
  # whatever the scene attached to them. All others are spawned again.
  # @api private
  class WorldLoad
    # Raises if the text cannot be restored, while the world is still untouched.
    # @param world [World]
    # @param text [String]
    # @param title [String]
    # @param same_run [Boolean] whether this very world wrote it
    # @param kept [Array, nil] for a text that takes back a load that failed: see Encoder
    def initialize(world, text, title, same_run, kept = nil)
      @world = world
      @ledger = world.wisp_ledger
      @text = text
      @title = title
      @same_run = same_run
      @kept = kept
      @preview = decoder_for(Cast.new).value
      RecordCheck.naming(title) { RecordCheck.world(@preview) } unless kept
      # A scene's setup may ask for the load before it has spawned everything.
      pair_up unless world.wisp_life.stage.setting_up
    end

    # If a setup raises, the world is put back as it was.
    # @return [void]
    def run
      pair_up
      kept = []
      before = Snapshot.world_text(@world, kept)
      objects = @world.all.to_h { |object| [object.wisp_id, object] }
      ledger = [@ledger.founders.dup, Ledger.copy_of(@ledger.births)]
      begin
        restore_muted
      rescue StandardError
        take_back(*ledger)
        WorldLoad.new(@world, before, "the world", true, kept).restore_muted(objects)
        raise
      ensure
        announce
      end
    end

    # @param known [Hash{Integer => Entity}] the Ruby objects to bring back
    # @return [void]
    def restore_muted(known = {})
      state = Native.random_state
      Saves.muted { restore(known) }
    ensure
      @ledger.restore = nil
      Native.set_random_state(state)
    end

    private

    def decoder_for(cast)
      resolver = proc { |reference| cast.resolve(reference) }
      @kept ? Handover::Reader.new(@text, @kept, &resolver) : Decoder.new(@text, @title, &resolver)
    end

    def announce
      @world.all.each { |object| object.wisp_life_if_any&.fire(:load, :load) }
      @world.wisp_life.fire(:load, :load)
    end

    def take_back(founders, births)
      staying = founders.values.to_h { |founder| [founder.__id__, true] }
      @world.all.each { |object| @ledger.erase(object) unless staying.key?(object.__id__) }
      founders.each { |id, founder| Native.renumber(founder, id) }
      @ledger.founders = founders
      @ledger.births = births
    end

    # Finds the saved id of each founder that has a counterpart.
    def pair_up
      @saved = @preview[:objects].to_h { |object| [object[:id], object] }
      @pairs = {}
      RecordCheck.naming(@title) { pair_births(Ledger::SCENE, Ledger::SCENE) }
    end

    # In another run the same setup may have given out other ids, so they are matched by prefab and by order.
    def pair_births(saved_spawner, spawner)
      @preview[:births].fetch(saved_spawner, {}).each do |prefab, saved_ids|
        saved_ids.zip(@ledger.births.dig(spawner, prefab) || []) do |saved_id, id|
          if id && alike?(@ledger.founders[id], @saved[saved_id])
            @pairs[id] = saved_id
            pair_births(saved_id, id)
          elsif @saved.key?(saved_id) && !@saved[saved_id][:arguments]
            raise ArgumentError, "it has an object that only a setup can make, and this world's setup did not"
          end
        end
      end
    end

    def alike?(founder, saved)
      return true if @same_run || !saved || !saved[:arguments]

      simple_part(founder.wisp_arguments || {}) == simple_part(saved[:arguments])
    end

    def simple_part(arguments)
      arguments.select { |_name, value| [Numeric, Symbol, String, Vec2].any? { |kind| value.is_a?(kind) } }
    end

    def restore(known)
      cast = Cast.new
      cast.introduce([0], @world.wisp_scene)
      cast.introduce([0, 0], @world)
      objects = cast.objects_of([0, 0])
      objects.merge!(clear_later_objects).merge!(known).merge!(renumber_founders)
      decoder = decoder_for(cast)
      record = decoder.value
      drop_new_variables(record) if @same_run
      restore = WorldRestore.new(@world, record, objects)
      restore.bring_back
      restore.resume(exact: @same_run)
      decoder.fill
      restore.reconcile
    end

    # @return [Hash{Integer => Entity}] those that will come back, which the scene's variables may hold
    def clear_later_objects
      later = @world.all.reject { |object| @ledger.founders.key?(object.wisp_id) }
      later.each { |object| @ledger.erase(object) }
      Native.end_tick(@world)
      return {} unless @same_run

      returning = later.select { |object| @saved.dig(object.wisp_id, :prefab) == PREFABS.key_of(object.class) }
      returning.to_h { |object| [object.wisp_id, object] }
    end

    # Those without a counterpart get ids that the save does not use, and so count as destroyed.
    def renumber_founders
      last_id = [@preview[:last_id], @ledger.last_id].max
      ids = @ledger.founders.keys.to_h { |id| [id, @pairs.fetch(id) { last_id += 1 }] }
      ids[Ledger::SCENE] = Ledger::SCENE
      @ledger.founders.each { |id, founder| Native.renumber(founder, ids[id]) }
      @ledger.founders = @ledger.founders.transform_keys { |id| ids[id] }
      renumber_births(ids)
      @ledger.last_id = last_id
      @ledger.founders
    end

    def renumber_births(ids)
      @ledger.births = @ledger.births.to_h do |spawner, by_prefab|
        [ids[spawner], by_prefab.transform_values { |born| born.map { |id| ids[id] } }]
      end
    end

    # After another run this would also take what a later version's setup has added.
    def drop_new_variables(record)
      record[:objects].each do |saved|
        founder = @ledger.founders[saved[:id]]
        Variables.drop_others(founder, saved[:variables]) if founder
      end
    end
  end
end
