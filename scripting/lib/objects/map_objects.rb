module Wisp
  # An object of a Tiled map, or an entity of an LDtk level. `position` is its centre, and `points` are its corners, in
  # the world. `shape` is :rectangle, :ellipse, :capsule, :point, :polygon, :polyline, :tile or :text.
  MapObject = Struct.new(:id, :name, :type, :layer, :shape, :position, :size, # rubocop:disable Lint/StructNewOverride
                         :rotation, :points, :text, :properties)

  # Puts the objects of a map into its world: as prefabs, or as solid ground.
  # @api private
  class MapSpawner
    # A prefab is given these only if it names them.
    ENGINE_PROPERTIES = [:solid, :one_way].freeze
    DETAILS = [:name, :size, :points, :text].freeze

    # @param world [World]
    # @param source [String] the map's file
    # @param options [Hash] those of `tilemap`
    def initialize(world, source, options)
      @world = world
      @source = source
      @spawning = options[:spawn]
      @solid_layers = [options[:solid]].flatten.map(&:to_s)
      @surface = { layer: :tiles }.merge(options.slice(:friction, :bounce, :layer))
    end

    # @param map [Tilemap]
    # @return [void]
    def place_all(map)
      map.objects.each { |object| place(object, map.layer_properties(object.layer).merge(object.properties)) }
    end

    # Raises what spawning the map's objects would, without spawning them.
    # @param map [Tilemap]
    # @return [void]
    def check_prefabs(map)
      map.objects.each { |object| prefab_for(object) unless object.type.empty? }
    end

    private

    def place(object, properties)
      if @spawning && !object.type.empty?
        spawn_prefab(object)
      elsif properties[:solid] || properties[:one_way] || @solid_layers.include?(object.layer)
        spawn_ground(object, properties[:one_way] == true) unless object.points.size < 2
      end
    end

    def prefab_for(object)
      explained(object) do
        found = PREFABS.find(name_of(object.type))
        [found, arguments_for(found, object).tap { |given| PREFABS.check(found, given) }]
      end
    end

    def spawn_prefab(object)
      kind, arguments = prefab_for(object)
      spawned = @world.wisp_ledger.spawn(kind, object.position, nil, arguments, nil)
      spawned.wisp_rotation = object.rotation if spawned.wisp_alive? && object.rotation != 0
    end

    def arguments_for(kind, object)
      named = kind.instance_method(:setup).parameters.map(&:last)
      properties = object.properties.transform_keys { |key| named.include?(key) ? key : name_of(key) }
      details = (DETAILS & named).to_h { |detail| [detail, object[detail]] }
      details.merge(properties.except(*(ENGINE_PROPERTIES - named)))
    end

    def spawn_ground(object, one_way)
      corners = object.points.map { |point| point - object.position }
      options = @surface.merge((object.shape == :polyline ? :chain : :polygon) => corners, one_way: one_way)
      explained(object) do
        @world.spawn(at: object.position) do
          tag :tiles
          body :static, **options
        end
      end
    end

    def name_of(text) = PREFABS.snake_case(text.to_s).to_s.split(/[ _-]+/).join("_").to_sym

    def explained(object)
      yield
    rescue ArgumentError => e
      raise ArgumentError, "#{@source}, object #{object.id} in the layer \"#{object.layer}\": #{e.message}"
    end
  end
end
