module Wisp
  # Spawns and destroys a world's objects, and remembers which setup made which, so that a restore can match them up.
  # @api private
  class Ledger
    # Stands for the scene's setup, among the ids of objects.
    SCENE = 0
    DEEPEST = 64
    MOST_SEEN = 4
    NONE = [].freeze

    # The ids that each setup gave out, by prefab: {spawner's id => {prefab => [id, ...]}}
    attr_accessor :births
    attr_accessor :last_id
    # The objects that the scene's setup made, directly or not, by id. They are kept even when destroyed.
    attr_accessor :founders
    # While it is set, spawns take their ids from a saved game.
    attr_accessor :restore

    # @return [Hash{Integer => Array(Class, Proc)}] the class of each place in the source that spawns with a block
    def self.places = @places ||= {}

    # @param births [Hash]
    # @return [Hash{Integer => true}] all that they hold
    def self.ids_in(births) = births.values.flat_map(&:values).flatten.to_h { |id| [id, true] }

    # @param births [Hash]
    # @return [Hash]
    def self.copy_of(births) = births.transform_values { |by_prefab| by_prefab.transform_values(&:dup) }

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
      kind = prefab ? PREFABS.find(prefab) : class_for(block)
      PREFABS.check(kind, arguments)
      at = place_on(parent, at) if parent
      spawner = current_spawner
      id = @restore&.claim(spawner, PREFABS.key_of(kind), at) || (@last_id + 1)
      object = @restore ? @restore.prepare(id, kind) : kind.allocate
      Native.spawn(@world, object, id, at)
      @last_id = id if id > @last_id
      spawner ? note_birth(object, spawner, PREFABS.key_of(kind)) : Sequence.current&.spawned(id)
      raise_up(object, parent, arguments, block)
    end

    # Runs the setup of an object that the engine has just placed.
    # @param object [Entity]
    # @param parent [Entity, nil]
    # @param arguments [Hash{Symbol => Object}]
    # @param block [Proc, nil]
    # @return [Entity]
    def raise_up(object, parent, arguments, block)
      object.wisp_arguments = arguments unless arguments.empty?
      object.wisp_block = block if block
      adopt(parent, object) if parent
      run_setup(object, arguments, block)
      @stage.enlist(object, PREFABS) { object.wisp_life } unless PREFABS.hooks(object.class).empty? || object.wisp_gone?
      object
    rescue StandardError
      erase(object)
      raise
    end

    # Remembers what the setup that is running has looked up, since it will look again when the game is loaded.
    # @param found [Array<Entity>]
    # @return [Array<Entity>] the same
    def seen(found)
      looker = @spawners.last
      looker.wisp_seen = (looker.wisp_seen || NONE) | found.first(MOST_SEEN) if looker && !@stage.setting_up
      found
    end

    # @param object [Entity]
    # @return [Array<Entity>, nil] its children, which must be destroyed next
    def bury(object)
      Native.destroy(object)
      object.wisp_seen &&= nil
      object.wisp_life_if_any&.finish
      @stage.something_ended
      @births.delete(object.wisp_id) unless @founders.key?(object.wisp_id)
      object.wisp_parent&.wisp_children&.reject! { |child| child.equal?(object) }
      object.wisp_children&.dup
    end

    # Ends an object and its children without calling `destroy`, to which a game may have added a death.
    # @param object [Entity]
    # @return [void]
    def erase(object)
      bury(object)&.each { |child| erase(child) } if object.wisp_alive?
    end

    # @param object [Entity]
    # @return [Life]
    def life_for(object)
      life = Life.new(object, @stage, @world)
      life.setting_up = @spawners.any? { |spawner| spawner.equal?(object) }
      life.finish unless object.wisp_alive?
      life
    end

    private

    def current_spawner
      return @spawners.last.wisp_id unless @spawners.empty?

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

      parent.wisp_position + (Vec2.from(offset) * parent.wisp_scale).rotate(parent.wisp_rotation)
    end

    def note_birth(object, spawner, key)
      founding = @stage.setting_up || @founders.key?(spawner)
      # No setup will run again for a spawner that has destroyed itself.
      return unless founding || @spawners.last.wisp_alive?

      by_prefab = (@births[spawner] ||= {})
      (by_prefab[key] ||= []) << object.wisp_id
      @founders[object.wisp_id] = object if founding
    end

    def adopt(parent, child)
      Native.attach(child, parent)
      child.wisp_parent = parent
      (parent.wisp_children ||= []) << child
    end

    def run_setup(object, arguments, block)
      if @spawners.size >= DEEPEST
        raise LimitError, "#{object.inspect} is spawned by #{DEEPEST} setups within each other"
      end

      Sequence.current ? Sequence.aside { make(object, arguments, block) } : make(object, arguments, block)
    end

    def make(object, arguments, block)
      outer = @stage.maker
      @stage.maker = object
      @spawners << object
      object.__send__(:initialize)
      arguments.empty? ? object.setup : object.setup(**arguments)
      Native.run_as(object, &block) if block
    ensure
      @spawners.pop
      @stage.maker = outer
      object.wisp_life_if_any&.setting_up = false
    end
  end
end
