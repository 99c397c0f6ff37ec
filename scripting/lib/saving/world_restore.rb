module Wisp
  # Makes one world match a saved record of it. Its steps are `bring_back`, `resume` and `reconcile`.
  # @api private
  class WorldRestore
    POSE = [:position, :rotation, :scale, :z, :alpha, :visible].freeze

    # @param world [World]
    # @param record [Hash]
    # @param objects [Hash{Integer => Entity}] the Ruby object for each id, as far as they are known
    def initialize(world, record, objects)
      @world = world
      @record = record
      @objects = objects
      @saved = record[:objects].to_h { |object| [object[:id], object] }
      @needed = in_order(@saved.merge(record[:departed].to_h { |object| [object[:id], object] }))
      @unclaimed = record[:births].transform_values { |by_prefab| by_prefab.transform_values(&:reverse) }
      @newcomers = {}
      @placed = {}
      @ledger = world.wisp_ledger
      @ledger.last_id = [@ledger.last_id, record[:last_id]].max
      @ledger.restore = self
    end

    # @param spawner [Integer, nil]
    # @param prefab [Symbol, Class, nil]
    # @param _at [Vec2]
    # @return [Integer, nil] the id that this setup or sequence gave its next object of this prefab before
    def claim(spawner, prefab, _at)
      return claim_for_sequence(prefab) unless spawner

      ids = @unclaimed.dig(spawner, prefab)
      # A later version of the game has added this kind of object to the setup.
      @newcomers[@ledger.last_id + 1] = true if !ids && stays?(spawner)
      id = ids&.pop
      id unless living?(id)
    end

    # @param id [Integer]
    # @param kind [Class]
    # @return [Entity] the object to spawn, with the generator as it was the first time
    def prepare(id, kind)
      Native.set_random_state(@needed[id][:seed]) if @needed.key?(id)
      object = @objects[id]
      return @objects[id] = kind.allocate unless object

      object.instance_variables.each { |name| object.remove_instance_variable(name) }
      Native.reclass(object, kind)
      object
    end

    # @return [void]
    def catch_up = LifeRestore.catch_up(@world.wisp_life, @record[:life])

    # Spawns the saved objects that no setup has made. Each setup finds the older objects as they were saved.
    # @return [void]
    def bring_back
      @saved.each { |id, saved| just_set_up(@objects[id], saved) if living?(id) }
      @needed.each do |id, saved|
        raise_needed(id, saved) unless living?(id)
        just_set_up(@objects[id], saved) if @saved.key?(id) && living?(id)
      end
    end

    # Puts timers and scripts back. It comes before `reconcile`, which corrects whatever their setups touch.
    # @param exact [Boolean] see LifeRestore.apply
    # @return [void]
    def resume(exact: false)
      resume_life(@world.wisp_life, @record[:life], Ledger::SCENE, exact)
      @world.all.each do |object|
        saved = @saved[object.wisp_id]
        next unless saved && (saved[:life] || object.wisp_life_if_any)

        resume_life(object.wisp_life, saved[:life], object.wisp_id, exact)
      end
    end

    # Destroys the objects that were not saved, and gives the rest their saved state.
    # @return [void]
    def reconcile
      @ledger.restore = nil
      # A reference to a destroyed object keeps its id.
      @objects.each { |id, object| Native.spawn(@world, object, id, Vec2::ZERO) unless object.wisp_id || @saved[id] }
      @world.all.each { |object| @ledger.erase(object) unless stays?(object.wisp_id) }
      restore_objects
      @ledger.last_id = [@record[:last_id], Ledger.ids_in(@ledger.births).keys.max || 0].max
      restore_surroundings
      restore_camera
      Native.end_tick(@world)
      Native.settle(@world)
      @world.wisp_touches.resume(@record[:touching])
    end

    private

    def living?(id) = @objects[id]&.wisp_alive?
    def stays?(id) = id == Ledger::SCENE || @saved.key?(id) || @newcomers.key?(id)

    def resume_life(life, record, _id, exact) = LifeRestore.apply(life, record, exact: exact)

    # They nearly always are, and checking costs much less than sorting.
    def in_order(by_id)
      ids = by_id.keys
      (1...ids.size).all? { |index| ids[index - 1] < ids[index] } ? by_id : ids.sort.to_h { |id| [id, by_id[id]] }
    end

    def claim_for_sequence(prefab)
      id = Sequence.current&.next_id
      id unless living?(id) || (@needed.key?(id) && @needed[id][:prefab] != prefab)
    end

    def just_set_up(object, saved)
      return if @placed[saved[:id]]

      @placed[saved[:id]] = true
      LifeRestore.catch_up(object.wisp_life, saved[:life]) if saved[:life]
      apply(object, saved) if object.wisp_alive?
    end

    # One that has departed is needed only to be looked at, so its own setup may fail.
    def raise_needed(id, saved)
      @ledger.founders.key?(id) ? revive(@ledger.founders[id]) : respawn(id, saved)
    rescue StandardError
      raise if @saved.key?(id)
    end

    def respawn(id, saved)
      return unless saved[:arguments]

      kind, block = saved[:unnamed] || (PREFABS.find(saved[:prefab]) if PREFABS.knows?(saved[:prefab]))
      raise_again(id, kind, saved, block) if kind
    end

    def raise_again(id, kind, saved, block)
      object = prepare(id, kind)
      Native.spawn(@world, object, id, saved[:at])
      saved[:arguments].each_value { |given| stand_in(given, saved[:at]) if given.is_a?(Entity) }
      @ledger.raise_up(object, (saved[:parent] if saved[:parent]&.wisp_alive?), saved[:arguments], block)
    end

    # An argument that is gone, and could not be made again, at least has a place until the restore is over.
    def stand_in(given, place)
      return if given.wisp_alive?

      id = @objects.key(given)
      Native.spawn(@world, given, id, place) if id && !@needed.key?(id)
    end

    # For `world.load`, which does not run the scene's setup again. What the founder's setup made is made anew.
    def revive(founder)
      arguments, block, parent = founder.wisp_arguments, founder.wisp_block, founder.wisp_parent
      forget_offspring(founder.wisp_id)
      Native.spawn(@world, prepare(founder.wisp_id, founder.class), founder.wisp_id, Native.birthplace(founder))
      @ledger.raise_up(founder, (parent if parent&.wisp_alive?), arguments || {}, block)
    end

    def forget_offspring(id)
      (@ledger.births.delete(id) || {}).values.flatten.each do |child|
        forget_offspring(child)
        @ledger.erase(@ledger.founders.delete(child))
      end
    end

    def restore_objects
      @needed.each do |id, saved|
        object = @objects[id]
        next unless object

        object.wisp_arguments = saved[:arguments] if saved[:arguments] && !@ledger.founders.key?(id)
        apply(object, saved) if object.wisp_alive?
      end
    end

    def apply(object, saved)
      Native.set_pose(object, *saved.values_at(*POSE))
      object.wisp_velocity = saved[:velocity] unless object.wisp_velocity == saved[:velocity]
      Native.set_attachment(object, *saved[:attachment]) if saved[:attachment]
      object.wisp_tags = saved[:tags].dup
      apply_body(Native.body_of(object), *saved[:body]) if saved[:body]
      apply_sprites(object, saved[:sprites]) unless saved[:sprites].empty?
      Variables.restore(object, saved[:variables])
    end

    # Disabling it ends its touches, so that the next step finds them all anew.
    def apply_body(body, spin, enabled)
      return unless body

      body.spin = spin unless body.spin == spin
      body.enabled = false
      body.enabled = enabled
    end

    def apply_sprites(object, states)
      index = -1
      Native.visuals(object).each do |visual|
        apply_sprite(visual, *states[index]) if visual.is_a?(Sprite) && states[index += 1]
      end
    end

    # A state that the sprite has lost since the save leaves it as it is.
    def apply_sprite(sprite, state, progress, flip_x, flip_y)
      sprite.flip_x = flip_x
      sprite.flip_y = flip_y
      sprite.state = state
      sprite.progress = progress
    rescue ArgumentError
      nil
    end

    def restore_surroundings
      @world.wisp_chunks&.wisp_restore(@record[:chunks]) if @record[:chunks]
      @world.tilemaps.zip(@record[:tiles]) { |map, edits| Native.restore_tiles(map, edits || []) }
      @world.wisp_restore_joints(@record[:joints]) if @record.key?(:joints)
      @world.wisp_restore_fog(@record[:fog_of_war]) if @record.key?(:fog_of_war)
      @world.ambient = @record[:ambient]
      @world.gravity = @record[:gravity]
    end

    def restore_camera
      saved = @record[:camera]
      camera = @world.camera
      camera.zoom = saved[:zoom]
      camera.bounds = saved[:bounds]
      target, lag, offset = saved[:following]
      target&.wisp_alive? ? camera.follow(target, lag: lag, offset: offset) : camera.follow(nil)
      camera.position = saved[:position]
    end
  end
end
