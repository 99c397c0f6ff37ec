module Wisp
  # Makes one world's objects match a saved record of it.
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
      @unclaimed = record[:births].transform_values { |by_prefab| by_prefab.transform_values(&:reverse) }
      @ledger = world.wisp_ledger
      @ledger.last_id = [@ledger.last_id, record[:last_id]].max
      @ledger.restore = self
    end

    # @param spawner [Integer, nil]
    # @param prefab [Symbol, Class, nil]
    # @return [Integer, nil] the id that this setup gave its next object of this prefab before
    def claim(spawner, prefab)
      id = @unclaimed.dig(spawner, prefab)&.pop
      id unless @objects[id]&.wisp_alive?
    end

    # @param id [Integer]
    # @param kind [Class]
    # @return [Entity] the object to spawn, with the generator as it was the first time
    def prepare(id, kind)
      Native.set_random_state(@saved[id][:seed]) if @saved.key?(id)
      object = @objects[id] ||= kind.allocate
      object.instance_variables.each { |name| object.remove_instance_variable(name) }
      Native.reclass(object, kind)
      object
    end

    # Spawns the saved objects that no setup has made.
    # @return [void]
    def bring_back
      @saved.each do |id, saved|
        next if @objects[id]&.wisp_alive?

        saved.key?(:arguments) ? respawn(id, saved) : revive(@ledger.founders[id])
      end
    end

    # Destroys the objects that were not saved, and gives the rest their saved state.
    # @return [void]
    def reconcile
      @ledger.restore = nil
      @world.all.each do |object|
        next unless object.wisp_alive?

        @saved.key?(object.id) ? apply(object, @saved[object.id]) : @ledger.bury(object)
      end
      @ledger.births = @record[:births]
      @ledger.last_id = [@record[:last_id], *@ledger.founders.keys.last(1)].max
      restore_tiles
      restore_view
      @world.wisp_restore_joints(@record[:joints]) if @record.key?(:joints)
      @world.wisp_restore_fog(@record[:fog_of_war]) if @record.key?(:fog_of_war)
      Native.end_tick(@world)
      Native.settle(@world)
      @world.wisp_touches.resume(@record[:touching])
    end

    private

    def respawn(id, saved)
      object = prepare(id, Entity::CATALOG.find(saved[:prefab]))
      Native.spawn(@world, object, id, saved[:at])
      # Its setup may read an argument that has been destroyed since. That one stands in its place until the end.
      saved[:arguments].values.grep(Entity).select(&:wisp_gone?).each do |gone|
        Native.spawn(@world, gone, 0, saved[:at]) unless @saved.key?(@objects.key(gone))
      end
      @ledger.raise_up(object, saved[:parent], saved[:arguments], nil)
    end

    # For `world.load`, which does not run the scene's setup again.
    def revive(founder)
      return unless founder

      arguments = founder.instance_variable_get(:@wisp_arguments)
      block = founder.instance_variable_get(:@wisp_block)
      parent = founder.parent
      Native.spawn(@world, prepare(founder.id, founder.class), founder.id, Native.birthplace(founder))
      @ledger.raise_up(founder, parent, arguments || {}, block)
    end

    def apply(object, saved)
      POSE.each { |name| object.__send__(:"#{name}=", saved[name]) }
      object.velocity = saved[:velocity] unless object.velocity == saved[:velocity]
      object.body.spin = saved[:spin] if saved[:spin] && object.has?(:body) && object.body.type != :static
      object.instance_variable_set(:@wisp_tags, saved[:tags])
      Native.visuals(object).grep(Sprite).zip(saved[:sprites]) { |sprite, state| apply_sprite(sprite, *state) if state }
      LifeRestore.apply(object.wisp_life, saved[:life]) if saved[:life] || object.wisp_life_if_any
      Variables.restore(object, saved[:variables])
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

    def restore_tiles
      @world.tilemaps.zip(@record[:tiles]) { |map, edits| Native.restore_tiles(map, edits || []) }
    end

    def restore_view
      @world.ambient = @record[:ambient]
      @world.gravity = @record[:gravity]
      saved = @record[:camera]
      camera = @world.camera
      camera.zoom = saved[:zoom]
      camera.bounds = saved[:bounds]
      camera.follow(saved[:target]&.wisp_alive? ? saved[:target] : nil, lag: saved[:lag], offset: saved[:offset])
      camera.position = saved[:position]
    end
  end

  # The same for the timers and scripts of one object or component.
  # @api private
  module LifeRestore
    # @param life [Life]
    # @param record [Hash, nil]
    # @return [void]
    def self.apply(life, record)
      return unless life.alive?

      record ||= { phases: [], scripts: [] }
      life.resume_at(record[:phases])
      spare = life.scripts.dup
      record[:scripts].each do |saved|
        script = spare.delete(spare.find { |each| Script::CATALOG.key_of(each.class) == saved[:script] })
        script ||= attach(life, saved)
        script&.wisp_life&.resume_at(saved[:phases])
        Variables.restore(script, saved[:variables]) if script
      end
      spare.each(&:remove)
    end

    # @param life [Life]
    # @param saved [Hash]
    # @return [Script, nil] nil for a block, which is not saved
    def self.attach(life, saved)
      return unless saved[:arguments] && saved[:script] && saved[:script] != Script

      Script.attach(life, saved[:script], saved[:arguments], nil)
    end
  end
end
