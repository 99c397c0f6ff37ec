module Wisp
  # Describes running scenes and worlds as plain hashes, for the encoder. docs/formats.md lists their keys.
  # @api private
  module Snapshot
    extend self

    # @param stages [Array<Stage>]
    # @return [String]
    def game_text(stages)
      places = {}
      stages.each_with_index do |stage, index|
        places[stage.scene] = [index]
        stage.worlds.each_with_index { |world, number| places[world] = [index, number] }
      end
      text_for({ random: Native.random_state, scenes: stages.map { |stage| of_stage(stage) } }, places)
    end

    # @param world [World]
    # @return [String]
    def world_text(world)
      text_for(of_world(world), { world.wisp_scene => [0], world => [0, 0] })
    end

    private

    def text_for(snapshot, places)
      Encoder.new { |value| reference(value, places) }.text_for(snapshot)
    end

    def reference(value, places)
      return places[value] && [value.is_a?(Scene) ? "scene" : "world", *places[value]] unless value.is_a?(Entity)

      key = Entity::CATALOG.key_of(value.class)
      prefab = key.is_a?(Class) ? key.name : key
      place = places[world_of(value)]
      return ["object", *place, value.id, prefab] if place

      ["object", nil, nil, nil, prefab] if value.wisp_gone?
    end

    def world_of(object)
      object.world
    rescue StateError
      nil
    end

    def of_stage(stage)
      scene = stage.scene
      key = Scene::CATALOG.key_of(scene.class) || raise(StateError, "a scene without a name cannot be saved")
      { scene: key, arguments: Variables::Bundle.new(scene, stage.arguments), seed: stage.seed,
        frame: stage.clock.frame, variables: Variables.capture(scene),
        worlds: stage.worlds.map { |world| of_world(world) },
        components: stage.founders.map { |component| of_life(component.wisp_life) } }
    end

    def of_world(world)
      ledger = world.wisp_ledger
      born = {}
      ledger.births.each_value { |by_prefab| by_prefab.each_value { |ids| ids.each { |id| born[id] = true } } }
      { objects: world.all.sort_by(&:id).map { |object| of_object(object, born.key?(object.id)) },
        births: ledger.births, last_id: ledger.last_id, touching: world.wisp_touches.pairs,
        tiles: world.tilemaps.map { |map| Native.tile_edits(map) },
        camera: of_camera(world.camera), ambient: world.ambient, gravity: world.gravity,
        joints: world.joints.map(&:wisp_plan), fog_of_war: world.wisp_fog_record }
    end

    def of_camera(camera)
      { position: camera.position, zoom: camera.zoom, bounds: camera.bounds, target: camera.target, lag: camera.lag,
        offset: camera.offset }
    end

    def of_object(object, born_in_setup)
      record = { id: object.id, prefab: Entity::CATALOG.key_of(object.class), seed: Native.seed_of(object),
                 position: object.position, rotation: object.rotation, scale: object.scale, z: object.z,
                 alpha: object.alpha, visible: object.visible, velocity: object.velocity, tags: object.tags,
                 variables: Variables.capture(object), sprites: of_sprites(object) }
      record[:spin] = object.body.spin if object.has?(:body)
      record[:life] = of_life(object.wisp_life_if_any) if object.wisp_life_if_any
      record.merge(of_birth(object, born_in_setup))
    end

    # A setup that runs again gives its own objects their arguments.
    def of_birth(object, born_in_setup)
      return {} if born_in_setup

      if object.instance_variable_get(:@wisp_block) || !Entity::CATALOG.key_of(object.class)
        raise StateError, "the object spawned with a block at #{Native.spawned_at(object)} cannot be saved, " \
                          "since it was not made by a setup. Make it a prefab with a name"
      end
      arguments = object.instance_variable_get(:@wisp_arguments) || {}
      { at: Native.birthplace(object), parent: object.parent, arguments: Variables::Bundle.new(object, arguments) }
    end

    def of_sprites(object)
      Native.visuals(object).grep(Sprite).map { |sprite| [sprite.state, sprite.progress, sprite.flip_x, sprite.flip_y] }
    end

    def of_life(life)
      scripts = life.scripts.map do |script|
        record = { script: Script::CATALOG.key_of(script.class), variables: Variables.capture(script),
                   phases: script.wisp_life.phases }
        script.wisp_founding ? record : record.merge(arguments: Variables::Bundle.new(script, script.wisp_arguments))
      end
      { phases: life.phases, scripts: scripts }
    end
  end
end
