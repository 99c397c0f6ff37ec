module Wisp
  # Looks over a decoded save before anything is restored from it, so that the error can be rescued.
  # @api private
  module RecordCheck
    extend self

    # A shape is one of these, FLAG, a class, a lambda, a hash of shapes for a record, or an array of them for a tuple.
    ListOf = Struct.new(:item)
    HashOf = Struct.new(:key, :value)
    Maybe = Struct.new(:shape)

    FLAG = :true_or_false
    NAMED = HashOf.new(Symbol, Object)
    VARIABLES = HashOf.new(->(name) { name.is_a?(Symbol) && name.start_with?("@") }, Object)
    PHASE = ->(phase) { phase.is_a?(Hash) ? Native.fits?(phase, DIARY) : phase.is_a?(Numeric) || flag?(phase) }
    DIARY = { waits: Integer, due: Maybe.new(Numeric), awaited: Maybe.new(PHASE), spawned: ListOf.new(Integer),
              seeds: HashOf.new(Integer, Integer) }.freeze
    PHASES = HashOf.new(String, ListOf.new(PHASE))
    LIFE = Maybe.new({ phases: PHASES, scripts: ListOf.new(Hash) })
    SCRIPT = { phases: PHASES, variables: VARIABLES, arguments: Maybe.new(NAMED) }.freeze
    BIRTH = { id: Integer, seed: Integer, parent: Maybe.new(Entity), arguments: Maybe.new(NAMED) }.freeze
    OBJECT = BIRTH.merge(
      position: Vec2, rotation: Numeric, scale: Vec2, z: Numeric, alpha: Numeric, visible: FLAG, velocity: Vec2,
      tags: ListOf.new(Symbol), variables: VARIABLES, sprites: ListOf.new([Symbol, Numeric, FLAG, FLAG]),
      body: Maybe.new([Numeric, FLAG]), attachment: Maybe.new([Vec2, Numeric]), life: LIFE
    ).freeze
    CAMERA = { position: Vec2, zoom: Numeric, bounds: Maybe.new([Numeric] * 4),
               following: Maybe.new([Entity, Numeric, Vec2]) }.freeze
    WORLD = {
      objects: ListOf.new(OBJECT), departed: ListOf.new(BIRTH), last_id: Integer, life: LIFE, camera: CAMERA,
      births: HashOf.new(Integer, HashOf.new(Object, ListOf.new(Integer))), touching: ListOf.new([Integer] * 2),
      tiles: ListOf.new(ListOf.new([Integer] * 4)), gravity: Vec2, ambient: Maybe.new([Numeric] * 4),
      joints: Maybe.new(ListOf.new(Hash)), fog_of_war: Maybe.new(Hash)
    }.freeze
    SCENE = { arguments: NAMED, seed: Integer, frame: Integer, variables: VARIABLES,
              components: HashOf.new(String, Object), worlds: ListOf.new({ path: String }) }.freeze
    GAME = { random: Integer, scenes: ListOf.new(SCENE) }.freeze

    # @param title [String]
    # @yield to check a record
    # @return [void]
    def naming(title)
      yield
    rescue ArgumentError, TypeError, SystemStackError => e
      raise FileError, "#{title} does not fit this game: #{e.message}"
    end

    # @param record [Hash]
    # @return [void]
    def game(record)
      check(record, GAME, :game)
      raise ArgumentError, "it has no scenes" if record[:scenes].empty?

      record[:scenes].each do |scene|
        SCENES.check(SCENES.find(scene[:scene]), scene[:arguments])
        scene[:components].each_value { |component| life(component) unless component == :removed }
        scene[:worlds].each { |each| world(each) }
      end
    end

    # @param record [Hash]
    # @return [void]
    def world(record)
      check(record, WORLD, :world)
      life(record[:life])
      (record[:objects] + record[:departed]).each do |object|
        check(object[:at], Vec2, :at) if object[:arguments] && !object[:at].is_a?(Vec2)
      end
      born = Ledger.ids_in(record[:births])
      record[:objects].each { |object| of_object(object, born.key?(object[:id])) }
    end

    private

    def flag?(value) = value.equal?(true) || value.equal?(false)

    # A setup gives its own objects whatever keywords their prefab now takes.
    def of_object(record, born_in_setup)
      prefab = PREFABS.find(record[:prefab]) if record[:prefab] || !born_in_setup
      PREFABS.check(prefab, record[:arguments] || check(nil, NAMED, :arguments)) unless born_in_setup
      life(record[:life]) if record[:life]
    end

    def life(record)
      return unless record && check(record, LIFE, :life)

      record[:scripts].reject { |script| script[:removed] }.each do |script|
        check(script, SCRIPT, :scripts)
        next if script[:founding]

        SCRIPTS.check(SCRIPTS.find(script[:script]), check(script[:arguments], NAMED, :arguments))
      end
    end

    # @return [Object] the value
    def check(value, shape, name)
      return value if Native.fits?(value, shape)

      case shape
      when Maybe then check(value, shape.shape, name) unless value.nil?
      when ListOf then check(value, Array, name).each { |item| check(item, shape.item, name) }
      when HashOf then check(value, Hash, name).each { |pair| check(pair, shape.to_a, name) }
      when Hash then check_record(check(value, Hash, name), shape)
      when Array then check_tuple(check(value, Array, name), shape, name)
      else raise ArgumentError, "it has #{Native.show(value)} under :#{name}"
      end
      value
    end

    def check_record(record, shapes) = shapes.each { |key, shape| check(record[key], shape, key) }

    def check_tuple(items, shapes, name)
      raise ArgumentError, "it has #{items.size} parts under :#{name}, not #{shapes.size}" if items.size != shapes.size

      shapes.zip(items) { |shape, item| check(item, shape, name) }
    end
  end
end
