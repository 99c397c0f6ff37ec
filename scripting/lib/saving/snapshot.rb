module Wisp
  # Describes running scenes as plain hashes, for the encoder. docs/formats.md lists their keys.
  # @api private
  class Snapshot
    # @param stages [Array<Stage>]
    # @param kept [Array, nil] for a reload: see Encoder
    # @param extras [Hash{Symbol => Object}] more to go with it
    # @return [String]
    def self.game_text(stages, kept = nil, **extras)
      places = {}
      stages.each_with_index do |stage, index|
        places[stage.scene] = [index]
        stage.worlds.each_with_index { |world, number| places[world] = [index, number] }
      end
      snapshot = new(places, kept)
      scenes = stages.map { |stage| snapshot.of_stage(stage) }
      snapshot.text_for({ random: Native.random_state, scenes: scenes }.merge(extras))
    end

    # @param world [World]
    # @param kept [Array, nil] see Encoder
    # @return [String]
    def self.world_text(world, kept = nil)
      snapshot = new({ world.wisp_scene => [0], world => [0, 0] }, kept)
      snapshot.text_for(WorldSnapshot.new(world, snapshot).to_h)
    end

    # @param places [Hash{Scene, World => Array<Integer>}] all that may be referred to
    # @param kept [Array, nil] see Encoder
    def initialize(places, kept = nil)
      @places = places
      @kept = kept
      @savable = {}
    end

    # @return [Boolean] whether it stays in memory, and so can hold anything
    def takes_all? = !@kept.nil?

    # @param record [Hash]
    # @return [String]
    def text_for(record) = encoder.text_for(record, Wisp.migrations.version)

    # @param stage [Stage]
    # @return [Hash]
    def of_stage(stage)
      scene = stage.scene
      key = SCENES.key_of(scene.class) || (scene.class if takes_all?)
      raise StateError, "a scene without a name cannot be saved" unless key

      { scene: key, arguments: Variables::Bundle.new(scene, stage.arguments), seed: stage.seed,
        frame: stage.clock.frame, variables: Variables.capture(scene), components: of_components(stage),
        worlds: stage.worlds.map { |world| of_world(world, stage) } }
    end

    # @param life [Life, nil]
    # @return [Hash, nil] nil if it has no timers, handlers or scripts to keep
    def of_life(life)
      return unless life

      # A block cannot be saved, so such a script comes back only if a setup attaches it.
      later = (life.scripts - life.founding_scripts).select(&:wisp_key)
      scripts = life.founding_scripts.map { |script| of_script(script, true) } +
                later.map { |script| of_script(script, false) }
      phases = life.phases
      { phases: phases, scripts: scripts } unless phases.empty? && scripts.empty?
    end

    # @param arguments [Hash{Symbol => Object}]
    # @return [Boolean] whether the encoder would take them
    def savable?(arguments)
      takes_all? || arguments.values.all? do |value|
        next true if value.is_a?(Numeric) || value.is_a?(Symbol) || value.is_a?(String)

        @savable.fetch(value.__id__) { |identity| @savable[identity] = encodes?(value) }
      end
    end

    private

    def encoder = Encoder.new(@kept) { |value| reference(value) }

    def encodes?(value)
      encoder.text_for(value)
      true
    rescue TypeError
      false
    end

    def reference(value)
      return object_reference(value) if value.is_a?(Entity)

      [value.is_a?(Scene) ? "scene" : "world", *@places[value]] if @places.key?(value)
    end

    def object_reference(object)
      key = PREFABS.key_of(object.class)
      prefab = key.is_a?(Class) ? key.name : key
      place = @places[world_of(object)]
      return ["object", *place, object.wisp_id, prefab] if place

      ["object", nil, nil, nil, prefab] if object.wisp_gone?
    end

    def world_of(object)
      object.wisp_world
    rescue StateError
      nil
    end

    def of_world(world, stage)
      path = stage.founders.path_of(world)
      unless path
        raise StateError, "a world that was added after the setup of #{stage.scene.inspect} cannot be saved. " \
                          "To change levels, `go` to the scene again with other keywords"
      end

      WorldSnapshot.new(world, self).to_h.merge(path: path)
    end

    def of_components(stage)
      records = stage.founders.by_path.transform_values do |component|
        next :removed unless component.alive?

        of_life(component.wisp_life) unless component.is_a?(World)
      end
      records.reject { |_path, record| fresh?(record) }
    end

    # Most components have only handlers, which are as setup left them.
    def fresh?(record)
      record.nil? || (record != :removed && record[:scripts].empty? && record[:phases].values.flatten.all?(true))
    end

    def of_script(script, founding)
      record = { script: script.wisp_key, founding: founding }
      return record.merge(removed: true) unless script.wisp_alive?

      record.merge!(variables: Variables.capture(script), phases: script.wisp_life.phases)
      return record if founding && !(script.wisp_key && savable?(script.wisp_arguments))

      record.merge(arguments: Variables::Bundle.new(script, script.wisp_arguments))
    end
  end
end
