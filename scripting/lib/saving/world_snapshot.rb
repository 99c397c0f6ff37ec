module Wisp
  # Describes one world as plain hashes, for the encoder.
  # @api private
  class WorldSnapshot
    # @param camera [Camera]
    # @return [Hash]
    def self.of_camera(camera)
      following = camera.target&.wisp_alive?
      { position: camera.position, zoom: camera.zoom, bounds: camera.bounds,
        following: (following ? [camera.target, camera.lag, camera.offset] : nil) }
    end

    # @param world [World]
    # @param snapshot [Snapshot] of which it is a part
    def initialize(world, snapshot)
      @world = world
      @snapshot = snapshot
      @ledger = world.wisp_ledger
      @born_in_setup = Ledger.ids_in(@ledger.births)
    end

    # @return [Hash]
    def to_h
      objects = Native.by_id(@world.all)
      remembered = Variables.capture(@world.wisp_scene).variables.values.grep(Entity)
      { objects: objects.map { |object| of_object(object) },
        departed: departed(objects, remembered).map { |object| of_birth(object) },
        births: @ledger.births.sort_by(&:first).to_h, last_id: @ledger.last_id, touching: @world.wisp_touches.pairs,
        tiles: @world.tilemaps.map { |map| Native.tile_edits(map) }, life: @snapshot.of_life(@world.wisp_life),
        **surroundings }
    end

    private

    def surroundings
      { camera: WorldSnapshot.of_camera(@world.camera), ambient: @world.ambient, gravity: @world.gravity,
        joints: @world.joints.map(&:wisp_plan), fog_of_war: @world.wisp_fog_record,
        chunks: @world.wisp_chunks&.wisp_state }
    end

    def of_object(object)
      body = Native.body_of(object)
      state = { position: object.wisp_position, rotation: object.wisp_rotation, scale: object.wisp_scale,
                z: object.wisp_z, alpha: object.wisp_alpha, visible: object.wisp_visible,
                velocity: object.wisp_velocity, tags: (object.wisp_tags || []).dup,
                variables: Variables.capture(object), sprites: of_sprites(object),
                body: body && [body.spin, body.enabled], life: @snapshot.of_life(object.wisp_life_if_any) }
      state[:attachment] = Native.attachment(object) if object.wisp_parent
      of_birth(object).merge!(state)
    end

    def of_sprites(object)
      Native.visuals(object).grep(Sprite).map { |sprite| [sprite.state, sprite.progress, sprite.flip_x, sprite.flip_y] }
    end

    # A setup that runs again gives its own objects their arguments. They are kept all the same if they can be, for a
    # setup that no longer makes as many.
    def of_birth(object)
      record = { id: object.wisp_id, prefab: PREFABS.key_of(object.class), seed: Native.seed_of(object) }
      return record if @born_in_setup.key?(object.wisp_id) && !can_respawn?(object)

      record[:unnamed] = unnamed(object) unless named?(object)
      record.merge!(at: Native.birthplace(object), parent: (object.wisp_parent if object.wisp_alive?),
                    arguments: Variables::Bundle.new(object, arguments_of(object)))
    end

    def unnamed(object)
      return [object.class, object.wisp_block] if @snapshot.takes_all?

      raise StateError, "the object spawned with a block at #{Native.spawned_at(object)} cannot be saved, " \
                        "since it was not made by a setup. Make it a prefab with a name"
    end

    # An arrow's setup may ask its archer for his strength, so he is needed to restore it even after he has died.
    # It may be given him, find him in the world, or ask the scene for him.
    def departed(objects, remembered = [])
      found = {}
      waiting = remembered + objects.flat_map { |object| needs_of(object) }
      while (given = waiting.pop)
        next if found.key?(given.wisp_id) || !departed?(given)

        found[given.wisp_id] = given
        waiting.concat(needs_of(given))
      end
      found.values.sort_by(&:wisp_id)
    end

    def needs_of(object)
      seen = object.wisp_seen || Life::NONE
      object.wisp_arguments ? object.wisp_arguments.values.grep(Entity).concat(seen) : seen
    end

    def departed?(object)
      object.wisp_gone? && object.wisp_world.equal?(@world) && can_respawn?(object)
    rescue StateError
      false
    end

    def arguments_of(object) = object.wisp_arguments || {}
    def named?(object) = !object.wisp_block && !PREFABS.key_of(object.class).nil?
    def can_respawn?(object) = named?(object) && @snapshot.savable?(arguments_of(object))
  end
end
