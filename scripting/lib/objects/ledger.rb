module Wisp
  # Spawns and destroys a world's objects, and remembers which setup made which, so that a restore can match them up.
  # @api private
  class Ledger
    # Stands for the scene's setup, among the ids of objects.
    SCENE = 0
    DEEPEST = 64

    # The ids that each setup gave out, by prefab: {spawner's id => {prefab => [id, ...]}}
    attr_accessor :births
    attr_accessor :last_id
    # The objects that the scene's setup made, directly or not, by id. They are kept even when destroyed.
    attr_reader :founders
    # While it is set, spawns take their ids from a saved game.
    attr_accessor :restore

    # @return [Hash{Integer => Array(Class, Proc)}] the class of each place in the source that spawns with a block
    def self.places = @places ||= {}

    # @param world [World]
    def initialize(world)
      @world = world
      @stage = world.wisp_life.stage
      @births = {}
      @founders = {}
      @last_id = 0
      @spawners = []
    end

    # @param prefab [Symbol, Class, nil]
    # @param at [Vec2]
    # @param parent [Entity, nil]
    # @param arguments [Hash{Symbol => Object}]
    # @param block [Proc, nil]
    # @return [Entity]
    def spawn(prefab, at, parent, arguments, block)
      kind = prefab ? Entity::CATALOG.find(prefab) : class_for(block)
      Entity::CATALOG.check(kind, arguments)
      key = block ? nil : Entity::CATALOG.key_of(kind)
      spawner = current_spawner
      id = @restore&.claim(spawner, key) || (@last_id += 1)
      object = @restore ? @restore.prepare(id, kind) : kind.allocate
      Native.spawn(@world, object, id, parent ? place_on(parent, at) : at)
      note_birth(object, spawner, key) if spawner
      raise_up(object, parent, arguments, block)
    end

    # Runs the setup of an object that the engine has just placed.
    # @param object [Entity]
    # @param parent [Entity, nil]
    # @param arguments [Hash{Symbol => Object}]
    # @param block [Proc, nil]
    # @return [Entity]
    def raise_up(object, parent, arguments, block)
      object.instance_variable_set(:@wisp_arguments, arguments) unless arguments.empty?
      object.instance_variable_set(:@wisp_block, block) if block
      adopt(parent, object) if parent
      run_setup(object, arguments, block)
      @stage.enlist(object) { object.wisp_life } if object.wisp_alive?
      object
    rescue StandardError
      bury(object) if object.wisp_alive?
      raise
    end

    # @param object [Entity]
    # @return [void]
    def bury(object)
      Native.destroy(object)
      object.wisp_life_if_any&.finish
      @stage.something_ended
      @births.delete(object.id) unless @founders.key?(object.id)
      object.parent&.instance_variable_get(:@wisp_children)&.delete(object)
      object.children.each(&:destroy)
    end

    # @param object [Entity]
    # @return [Life]
    def life_for(object)
      life = Life.new(object, @stage, @world)
      life.setting_up = @spawners.include?(object)
      life.finish unless object.wisp_alive?
      life
    end

    private

    def current_spawner
      return @spawners.last.id if @spawners.any?

      SCENE if @stage.setting_up
    end

    def class_for(block)
      raise ArgumentError, "spawn needs a prefab or a block" unless block

      # The block is kept so that its code, whose address is the key, cannot be collected.
      (Ledger.places[Native.code_of(&block)] ||= [Class.new(Entity), block]).first
    end

    def place_on(parent, offset)
      Mistakes.wrong_type("spawn: parent", "an object", parent) unless parent.is_a?(Entity)
      raise StateError, "spawn: the parent has been destroyed" unless parent.wisp_alive?

      parent.position + (Vec2.from(offset) * parent.scale).rotate(parent.rotation)
    end

    def note_birth(object, spawner, key)
      ((@births[spawner] ||= {})[key] ||= []) << object.id
      @founders[object.id] = object if @stage.setting_up || @founders.key?(spawner)
    end

    def adopt(parent, child)
      Native.attach(child, parent)
      child.instance_variable_set(:@wisp_parent, parent)
      parent.instance_variable_set(:@wisp_children, parent.children << child)
    end

    def run_setup(object, arguments, block)
      if @spawners.size >= DEEPEST
        raise LimitError, "#{object.inspect} is spawned by #{DEEPEST} setups within each other"
      end

      begin
        @spawners << object
        object.__send__(:initialize)
        object.setup(**arguments)
        Native.run_as(object, &block) if block
      ensure
        @spawners.pop
        object.wisp_life_if_any&.setting_up = false
      end
    end
  end
end
