module Wisp
  # Looks over a decoded save before anything is restored from it, so that the error can be rescued.
  # @api private
  module RecordCheck
    extend self

    GAME = { random: Integer, scenes: Array }.freeze
    SCENE = { arguments: Hash, seed: Integer, frame: Integer, variables: Hash, components: Hash, worlds: Array }.freeze
    WORLD = { objects: Array, departed: Array, births: Hash, last_id: Integer, touching: Array, tiles: Array,
              camera: Hash, gravity: Vec2 }.freeze
    BIRTH = { id: Integer, seed: Integer }.freeze
    OBJECT = { position: Vec2, rotation: Numeric, scale: Vec2, z: Numeric, alpha: Numeric, velocity: Vec2, tags: Array,
               variables: Hash, sprites: Array }.freeze

    # @param title [String]
    # @yield to check a record
    # @return [void]
    def naming(title)
      yield
    rescue ArgumentError, TypeError, NoMethodError => e
      raise FileError, "#{title} does not fit this game: #{e.message}"
    end

    # @param record [Hash]
    # @return [void]
    def game(record)
      shape(record, GAME, "a game")
      raise ArgumentError, "it has no scenes" if record[:scenes].empty?

      record[:scenes].each do |scene|
        shape(scene, SCENE, "a scene")
        SCENES.check(SCENES.find(scene[:scene]), scene[:arguments])
        scene[:components].each_value { |component| life(component) unless component == :removed }
        scene[:worlds].each { |each| world(each) }
      end
    end

    # @param record [Hash]
    # @return [void]
    def world(record)
      shape(record, WORLD, "a world")
      life(record[:life])
      record[:departed].each { |object| shape(object, BIRTH, "an object") }
      born = Ledger.ids_in(record[:births])
      record[:objects].each do |object|
        [BIRTH, OBJECT].each { |kinds| shape(object, kinds, "an object") }
        prefab = PREFABS.find(object[:prefab]) if object[:prefab]
        # A setup will give its own objects whatever keywords their prefab now takes.
        PREFABS.check(prefab, object[:arguments]) unless born.key?(object[:id])
        life(object[:life])
      end
    end

    private

    def life(record)
      return unless record

      shape(record, { phases: Hash, scripts: Array }, "a timer")
      record[:scripts].reject { |script| script[:removed] }.each do |script|
        shape(script, { phases: Hash, variables: Hash }, "a script")
        SCRIPTS.check(SCRIPTS.find(script[:script]), script[:arguments]) unless script[:founding]
      end
    end

    def shape(record, kinds, what)
      Mistakes.wrong_type(what, "a hash", record) unless record.is_a?(Hash)
      kinds.each do |key, kind|
        Mistakes.wrong_type("the #{key} of #{what}", "of the class #{kind}", record[key]) unless record[key].is_a?(kind)
      end
    end
  end
end
