module Wisp
  # What `chunks` adds to a world: it loads the pieces near the camera, unloads the rest, and keeps their changes.
  class Chunks
    # A chunk stays until it is this much farther than the margin, so that pacing to and fro reloads nothing.
    SLACK = 1

    # @return [Tilemap] it holds the tiles of the chunks that are loaded
    attr_reader :tilemap
    # @return [Array(Integer, Integer)] of one chunk, in cells
    attr_reader :size
    # @return [Integer]
    attr_reader :seed
    # @api private
    attr_reader :world

    # Runs a block without disturbing the game's generator.
    # @api private
    # @param muted [Boolean] whether events, sound and the store are muted too
    # @yield
    # @return [Object]
    def self.aside(muted:, &work)
      state = Native.random_state
      muted && !Native.muted? ? Saves.muted(&work) : yield
    ensure
      Native.set_random_state(state)
    end

    # @api private
    # @param world [World]
    # @param tiles [Hash{Integer => Tile, Array<Tile>, nil}]
    # @param size [Integer, Array(Integer, Integer)]
    # @param seed [Integer, nil]
    # @param margin [Integer]
    # @param budget [Integer]
    # @param awake [Symbol, Class, Array]
    # @param forget [Symbol, Class, Array]
    # @param options [Hash] for the tilemap
    # @yieldparam chunk [Chunk]
    def initialize(world, tiles:, size: 16, seed: nil, margin: 1, budget: 1, awake: [], forget: [], **options, &maker)
      raise ArgumentError, "chunks needs a block that fills a chunk: chunks(...) { |chunk| ... }" unless maker

      @world = world
      @maker = maker
      @size = sides_of(size)
      @seed = seed ? whole("seed", seed) : rand(1 << 32)
      @margin = whole("margin", margin, 0..ChunkView::FARTHEST)
      @budget = whole("budget", budget, 1..1000)
      @awake, @forget = [awake, forget].map { |filters| [filters].flatten.each { |filter| Filter.check(filter) } }
      @tilemap = empty_tilemap(tiles, options)
      @loaded = {}
      @families = Families.new(world)
      @settlers = Settlers.new(world, @forget)
      @sleepers = Sleepers.new(world)
    end

    # @return [Array<Array(Integer, Integer)>] the places of the chunks that are loaded, oldest first
    def loaded = @loaded.keys.map(&:dup)

    # @param point [Vec2, Entity]
    # @return [Boolean] whether the chunk there is loaded
    def loaded?(point) = @loaded.key?(place_at(point))

    # @param point [Vec2, Entity]
    # @return [Array(Integer, Integer)] the column and row of the chunk there
    def place_at(point)
      x, y = @tilemap.cell_at(point)
      [x.div(@size.first), y.div(@size.last)]
    end

    # @return [String]
    def inspect = "#<chunks, #{@loaded.size} loaded>"

    # Called as each frame ends. A scene that is covered stands still, and so do its chunks.
    # @api private
    # @return [void]
    def wisp_update
      return if @frame == frame

      @frame = frame
      follow(views)
      put_strays_to_sleep if @world.alive?
    end

    # @api private
    # @return [Hash] for a saved game
    def wisp_state
      { seed: @seed, loaded: loaded, edits: Native.waiting_edits(@tilemap), settlers: @settlers.state,
        sleepers: @sleepers.by_place }
    end

    # The saved game itself brings back the objects and the edits of the chunks that were loaded.
    # @api private
    # @param state [Hash]
    # @return [void]
    def wisp_restore(state)
      @loaded.each_key { |place| Native.unload_chunk(@tilemap, place) }
      @loaded.clear
      Native.restore_waiting_edits(@tilemap, state[:edits])
      @seed = state[:seed]
      last_id = @world.wisp_ledger.last_id
      state[:loaded].each { |place| make(place, muted: true).each { |head| @families.remove(head) } }
      @world.wisp_ledger.last_id = last_id
      @settlers.state = state[:settlers]
      @sleepers = Sleepers.new(@world, state[:sleepers])
      @frame = frame
      @settled_on = nil
    end

    private

    def frame = @world.wisp_life.stage.clock.frame

    def whole(name, given, range = nil)
      Mistakes.wrong_type("chunks: #{name}", "a whole number", given) unless given.is_a?(Integer)
      return given if range.nil? || range.cover?(given)

      raise ArgumentError, "chunks: #{name} must be from #{range.first} to #{range.last}, not #{given}"
    end

    def sides_of(size)
      sides = size.is_a?(Array) && size.size == 2 ? size : [size, size]
      sides.map { |side| whole("size", side, 4..512) }.freeze
    end

    def empty_tilemap(tiles, options)
      Mistakes.wrong_type("chunks: tiles", "a hash of tiles", tiles) unless tiles.is_a?(Hash) && tiles.any?
      tilemap = @world.tilemap(Grid.new([[tiles.keys.first]]), tiles: tiles, **options)
      Native.begin_chunks(tilemap, @size)
      tilemap
    end

    # What the camera will see once it has caught up with its target, and then what it sees now, unless that is so
    # far behind that it only flashes past.
    def views
      camera = @world.camera
      half = Vec2.from(camera.view.last(2)) / 2
      target = camera.target
      all = [*(target&.wisp_alive? ? [target.wisp_position] : []), camera.position].map do |middle|
        ChunkView.new(place_at(middle), place_at(middle - half), place_at(middle + half))
      end
      all.select { |view| all.first.near?(view.middle, ChunkView::FARTHEST) }
    end

    def follow(views)
      return if views == @settled_on

      far = far_from(views)
      # The first frame of a scene may take its time, and should show no holes.
      missing(views, 0).each { |place| load(place) } if @loaded.empty?
      # After a jump the physics moves its origin away, and would blur the places of whatever stayed behind.
      (@loaded.key?(views.first.middle) ? far.first(@budget) : far).each { |place| unload(place) }
      wanted = missing(views, @margin)
      wanted.first(@budget).each { |place| load(place) }
      @settled_on = far.empty? && wanted.empty? ? views : nil
    end

    def far_from(views) = @loaded.keys.reject { |place| views.any? { |view| view.near?(place, @margin + SLACK) } }

    def missing(views, margin)
      places = views.flat_map { |view| view.places(margin) }.uniq.reject { |place| @loaded.key?(place) }
      places.sort_by { |place| [urgency(views, place), views.first.distance_to(place), *place] }
    end

    # Lowest for what the first view sees, and highest for the margins.
    def urgency(views, place) = views.index { |view| view.near?(place, 0) } || views.size

    def load(place)
      heads = make(place, muted: @settlers.changed?(place))
      @settlers.arrive(place, heads)
      @sleepers.wake(place)
    end

    # Runs the game's block, and returns what it spawned.
    def make(place, muted:)
      Native.open_chunk(@tilemap, place)
      @loaded[place] = true
      chunk = Chunk.new(self, place)
      last_id = @world.wisp_ledger.last_id
      Chunks.aside(muted: muted) do
        Native.set_random_state(chunk.seed)
        @world.wisp_life.stage.nest(@world) { @maker.call(chunk) }
      end
      Native.finish_chunk(@tilemap, place)
      spawned_since(last_id)
    end

    def spawned_since(last_id)
      spawned = @world.all.last(@world.wisp_ledger.last_id - last_id).select { |object| object.wisp_id > last_id }
      heads = @families.heads(spawned)
      unnamed = heads.find { |head| !@families.named?(head) }
      return heads unless unnamed

      raise StateError, "a chunk cannot keep the object spawned with a block at #{Native.spawned_at(unnamed)}. " \
                        "Make it a prefab with a name"
    end

    def unload(place)
      @settlers.leave(place) { |object| object.wisp_alive? && stays_awake?(object) }
      Native.unload_chunk(@tilemap, place)
      @loaded.delete(place)
    end

    def stays_awake?(object)
      Filter.matches?(object, @awake) || @families.members(object).include?(@world.camera.target)
    end

    def put_strays_to_sleep
      @families.heads(Native.strays(@tilemap)).each do |head|
        next if stays_awake?(head) || !@families.named?(head)

        Filter.matches?(head, @forget) ? @families.remove(head) : @sleepers.add(head, place_at(head))
      end
    end
  end
end
