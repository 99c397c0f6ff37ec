module Wisp
  # What `World#raycast` finds. `object` is an Entity or a Tilemap.
  RayHit = Struct.new(:object, :point, :normal)

  # A filter is the name of a prefab or of its superclass, a tag, or a class.
  class World
    # Pixels a second squared, unless `gravity:` says otherwise.
    SIDE_GRAVITY = 900

    # @api private
    attr_reader :wisp_ledger, :wisp_touches, :wisp_channel
    # The digest of what it last wrote to each slot.
    # @api private
    attr_reader :wisp_saves

    # Adds an object: a prefab, or with a block an unnamed one, in which `self` is the object.
    # @param prefab [Symbol, Class, nil]
    # @param at [Vec2] its centre; with a parent, from the parent's
    # @param parent [Entity, nil] what it moves and ends with
    # @param arguments [Hash{Symbol => Object}] for its `setup`
    # @yield
    # @yieldreceiver [Entity]
    # @return [Entity]
    def spawn(prefab = nil, at: Vec2::ZERO, parent: nil, **arguments, &block)
      @wisp_ledger.spawn(prefab, at, parent, arguments, block)
    end

    # With arguments it adds tiles; without, it returns the first tilemap.
    # @param source [Grid, String, nil] a grid, rows of letters, or the file of a map from Tiled or LDtk
    # @param options [Hash] `tiles:` gives each value of a grid a `tile`, an `autotile` or nil, and `size:` the cells'.
    #   `spawn: true` makes a map's objects prefabs, by their class. `solid:` names its layers, or LDtk's IntGrid
    #   values, that are solid, and `level:` a level of LDtk. For letters, `tiles:` and `spawn:` are hashes by letter.
    #   Also `at:`, `z:`, `friction:`, `bounce:`, `layer:`
    # @return [Tilemap]
    def tilemap(source = nil, **options)
      return @tilemaps.first || raise(StateError, "this world has no tilemap") if source.nil? && options.empty?
      return wisp_lay_letters(source, **options) if LetterMap.wanted?(source, options[:tiles])

      map, details = Native.tilemap(self, source, **options)
      map.wisp_describe(@tilemaps.size, details)
      @tilemaps << map
      MapSpawner.new(self, source, options).place_all(map)
      map
    end

    # @return [Array<Tilemap>] in the order in which they were added
    def tilemaps = @tilemaps.dup

    # @return [Camera]
    def camera = @camera ||= Native.camera_of(self)

    # @return [Vec2] the pointer, in the world's pixels
    def mouse = camera.to_world(Wisp.input.mouse)

    # @param filters [Array<Symbol, Class>]
    # @return [Array<Entity>] the living objects that match any, oldest first
    def all(*filters) = @wisp_ledger.seen(Filter.select(Native.objects(self), filters))

    # @param filters [Array<Symbol, Class>]
    # @return [Entity, nil] the oldest that matches
    def first(*filters) = all(*filters).first

    # @param filters [Array<Symbol, Class>]
    # @return [Integer]
    def count(*filters) = Filter.select(Native.objects(self), filters).size

    # @param point [Vec2, Entity]
    # @param radius [Numeric]
    # @param filters [Array<Symbol, Class>]
    # @return [Array<Entity>] those whose centre is that near, oldest first
    def within(point, radius, *filters)
      @wisp_ledger.seen(Filter.select(Native.within(self, wisp_point(point), radius), filters))
    end

    # @param point [Vec2]
    # @param filters [Array<Symbol, Class>]
    # @return [Array<Entity>] those with a sprite or a shape there, front first
    def at_point(point, *filters) = Filter.select(Native.objects_at(self, point), filters)

    # The first body or solid tile on a line. It passes through sensors, and out of what it starts in.
    # @param from [Vec2, Entity]
    # @param to [Vec2, Entity]
    # @param ignore [Entity, Symbol, Class, Array, nil] objects, layers and filters
    # @return [RayHit, nil]
    def raycast(from, to, ignore: nil)
      filters = [ignore].flatten.compact.reject { |each| each.is_a?(Tilemap) }
      passed = [ignore].flatten.compact.reject { |each| each.is_a?(Module) }
      while (hit = Native.raycast(self, wisp_point(from), wisp_point(to), passed))
        return RayHit.new(*hit) unless Filter.matches?(hit.first, filters)

        passed << hit.first
      end
    end

    # Keeps this world's objects, tile edits and camera.
    # @param slot [Symbol, String]
    # @return [void]
    def save(slot) = Saves.save_world(self, slot)

    # Puts them back, at the end of the frame.
    # @param slot [Symbol, String]
    # @return [void]
    def load(slot) = Saves.load_world(self, slot)

    # @param slot [Symbol, String]
    # @return [Boolean] whether `save` has used it
    def saved?(slot) = Saves.world_saved?(slot)

    # @api private
    # @param kind [Symbol]
    # @return [void]
    def wisp_begin(kind)
      Native.make_world(self, kind)
      self.gravity = SIDE_GRAVITY if kind == :side
      stage = wisp_life.stage
      @wisp_channel = Wisp.next_number
      @wisp_ledger = Ledger.new(self)
      @wisp_touches = Touches.new(self)
      @wisp_saves = {}
      @tilemaps = []
      stage.worlds << self
      stage.restore&.adopt(self)
    end

    # @api private
    # @return [World]
    def wisp_world = self

    # @api private
    # @return [void]
    def wisp_step
      Native.step(self)
      @wisp_touches.deliver(stepped: true)
    end

    # @api private
    # @return [void]
    def wisp_end_tick
      @wisp_touches.deliver(stepped: false)
      @wisp_chunks&.wisp_update if alive?
      Native.end_tick(self) if alive?
    end

    # @api private
    # @return [void]
    def wisp_finish
      super
      return unless wisp_life.stage.worlds.delete(self)

      all.each { |object| object.wisp_life_if_any&.finish }
      Native.end_world(self)
    end

    private

    def wisp_lay_letters(text, tiles: nil, spawn: {}, **options)
      letters = LetterMap.new(text, tiles, spawn)
      tilemap(letters.grid, tiles: letters.tiles, **options).tap { |map| letters.spawn_things(self, map) }
    end

    def wisp_point(place) = place.is_a?(Entity) ? place.wisp_position : place
  end
end
