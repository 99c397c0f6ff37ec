# Written by ./dev docs, for editors: a game does not load this file.
# Change the bindings or the comments of scripting/lib instead.

module Wisp
  # Which part of a world is seen. It starts with the world's (0, 0) at its top left.
  class Camera
    # The middle of the view.
    # @return [Vec2]
    def position; end

    # The middle of the view.
    # @param value [Vec2, Array(Numeric, Numeric)]
    def position=(value); end

    # 2 makes everything twice as large.
    # @return [Numeric]
    def zoom; end

    # 2 makes everything twice as large.
    # @param value [Numeric]
    def zoom=(value); end

    # The rectangle that the view stays inside, or nil.
    # @return [Array(Numeric, Numeric, Numeric, Numeric), nil]
    def bounds; end

    # The rectangle that the view stays inside, or nil.
    # @param value [Array(Numeric, Numeric, Numeric, Numeric), nil]
    def bounds=(value); end

    # Keeps an object in the middle, or with nil stops. `lag` is the seconds that it takes to catch up.
    # @param object [Entity, nil]
    # @param lag [Numeric] 0..
    # @param offset [Vec2, Array(Numeric, Numeric), nil]
    # @return [Entity]
    def follow(object = nil, lag: 0, offset: nil); end

    # The object that it follows.
    # @return [Entity, nil]
    def target; end

    # As given to `follow`.
    # @return [Numeric]
    def lag; end

    # As given to `follow`.
    # @return [Vec2]
    def offset; end

    # Jolts the picture by so many pixels, dying away.
    # @param pixels [Numeric] 0..1000
    # @param seconds [Numeric] 0..
    def shake(pixels = 4, seconds = 0.3); end

    # The rectangle of the world that is seen.
    # @return [Array(Numeric, Numeric, Numeric, Numeric)]
    def view; end

    # The point of the world under a point of the canvas.
    # @param point [Vec2, Array(Numeric, Numeric)]
    # @return [Vec2]
    def to_world(point); end

    # Where a point of the world is on the canvas.
    # @param point [Vec2, Array(Numeric, Numeric)]
    # @return [Vec2]
    def to_screen(point); end
  end
end

module Wisp
  # One piece of an open world, as the block of `chunks` is given it. Its own cells run from [0, 0] at its top
  # left.
  class Chunk
    # Result: its column and row among the chunks.
    # @return [Array(Integer, Integer)]
    def place; end

    # Result: its cells in the tilemap, as for `Noise#to_grid`.
    # @return [Array(Integer, Integer, Integer, Integer)]
    def area; end

    # Result: a number that depends only on the world's seed and this place.
    # @return [Integer]
    def seed; end

    # Gives it its tiles.
    # @param grid [Grid] as large as the chunk
    # @return [void]
    def lay(grid); end

    # Result: the middle of that cell, in the world.
    # @param cell [Array(Integer, Integer)] one of its own
    # @return [Vec2]
    def center_of(cell); end

    # Adds an object in the middle of one of its cells.
    # @param prefab [Symbol, Class]
    # @param cell [Array(Integer, Integer)]
    # @param arguments [Hash{Symbol => Object}] for its `setup`
    # @return [Entity]
    def spawn(prefab, cell:, **arguments); end

    # @return [String]
    def inspect; end
  end
end

module Wisp
  # What `chunks` adds to a world: it loads the pieces near the camera, unloads the rest, and keeps their changes.
  class Chunks
    # Result: it holds the tiles of the chunks that are loaded.
    # @return [Wisp::Tilemap]
    def tilemap; end

    # Result: of one chunk, in cells.
    # @return [Array(Integer, Integer)]
    def size; end

    # @return [Integer]
    def seed; end

    # Result: the places of the chunks that are loaded, oldest first.
    # @return [Array<Array(Integer, Integer)>]
    def loaded; end

    # Result: whether the chunk there is loaded.
    # @param point [Vec2, Array(Numeric, Numeric), Entity]
    # @return [Boolean]
    def loaded?(point); end

    # Result: the column and row of the chunk there.
    # @param point [Vec2, Array(Numeric, Numeric), Entity]
    # @return [Array(Integer, Integer)]
    def place_at(point); end

    # @return [String]
    def inspect; end
  end
end

module Wisp
  # What `effect` adds. Each of its parameters is also a property, so it can be tweened.
  class Effect
    # The value of a parameter.
    # @param name [Symbol]
    # @return [Object]
    def [](name); end

    # Sets a parameter.
    # @param name [Symbol]
    # @param value [Object]
    def []=(name, value); end

    # Their names. Those of a shader's file are its uniforms.
    # @return [Array<Symbol>]
    def parameters; end

    # False once it is removed.
    # @return [Boolean]
    def alive?; end

    # Ends it.
    def remove; end
  end
end

module Wisp
  # What `fog_of_war` adds: it hides what no watcher has seen, and dims what none sees now.
  class FogOfWar
    # Black at first.
    # @return [Array<Integer>]
    def color; end

    # Black at first.
    # @param value [Symbol, String, Array<Integer>]
    def color=(value); end

    # How thick it is over what was seen before. 0.6 at first.
    # @return [Numeric]
    def dim; end

    # How thick it is over what was seen before. 0.6 at first.
    # @param value [Numeric]
    def dim=(value); end

    # From now on, it lifts wherever this object can see.
    # @param object [Entity]
    # @param radius [Numeric] 0..
    def watch(object, radius: 100); end

    # The object no longer lifts it.
    # @param object [Entity]
    def unwatch(object); end

    # Whether a watcher saw this point or object as the last frame ended.
    # @param point [Vec2, Array(Numeric, Numeric), Entity]
    # @return [Boolean]
    def visible?(point); end

    # Whether this point has ever been seen.
    # @param point [Vec2, Array(Numeric, Numeric), Entity]
    # @return [Boolean]
    def explored?(point); end

    # Remembers a circle as seen, through walls, as a map would.
    # @param center [Vec2, Array(Numeric, Numeric), Entity]
    # @param radius [Numeric] 0..
    def explore(center, radius); end

    # Covers all that is not in view again.
    def forget; end

    # False once it is removed.
    # @return [Boolean]
    def alive?; end

    # Lifts it for good.
    def remove; end
  end
end

module Wisp
  # An object of a Tiled map, or an entity of an LDtk level. `position` is its centre, and `points` are its
  # corners, in the world. `shape` is :rectangle, :ellipse, :capsule, :point, :polygon, :polyline, :tile or :text.
  # It has `id`, `name`, `type`, `layer`, `shape`, `position`, `size`, `rotation`, `points`, `text`, `properties`.
  class MapObject
    def id; end

    def name; end

    def type; end

    def layer; end

    def shape; end

    def position; end

    def size; end

    def rotation; end

    def points; end

    def text; end

    def properties; end
  end
end

module Wisp
  # What `World#raycast` finds. `object` is an Entity or a Tilemap. It has `object`, `point`, `normal`.
  class RayHit
    def object; end

    def point; end

    def normal; end
  end
end

module Wisp
  # What `tile` and `autotile` give, for the `tiles:` of a tilemap.
  class Tile
  end
end

module Wisp
  # What `tilemap` adds to a world. In a Tiled map, a cell's value is its tile's global id.
  class Tilemap
    # The value in a cell of the first layer, or of one by name; nil if it is empty.
    # @param x [Integer]
    # @param y [Integer]
    # @param layer [Symbol, nil]
    # @return [Integer, nil]
    def [](x, y, layer = nil); end

    # Changes a cell of the first layer, anywhere; nil empties it. Its neighbours and its collider follow.
    # @param x [Integer]
    # @param y [Integer]
    # @param value [Integer, nil]
    def []=(x, y, value = nil); end

    # The same, in a layer by name.
    # @param cell [Array(Integer, Integer)]
    # @param value [Integer, nil]
    # @param layer [Symbol, nil]
    def set(cell, value = nil, layer: nil); end

    # The cell that holds a point or an object.
    # @param point [Vec2, Array(Numeric, Numeric), Entity]
    # @return [Array(Integer, Integer)]
    def cell_at(point); end

    # The middle of a cell, in the world.
    # @param cell [Array(Integer, Integer)]
    # @return [Vec2]
    def center_of(cell); end

    # Whether any layer is solid in a cell.
    # @param cell [Array(Integer, Integer)]
    # @return [Boolean]
    def solid?(cell); end

    # In cells.
    # @return [Integer]
    def width; end

    # In cells.
    # @return [Integer]
    def height; end

    # In pixels.
    # @return [Vec2]
    def tile_size; end

    # The rectangle that it covers, as for `camera.bounds`.
    # @return [Array(Numeric, Numeric, Numeric, Numeric)]
    def bounds; end

    # Their names, bottom first.
    # @return [Array<String>]
    def layers; end

    # Result: those of a map from Tiled or LDtk.
    # @return [Array<Wisp::MapObject>]
    def objects; end

    # Result: the map's own, or the fields of an LDtk level.
    # @return [Hash{Symbol => Object}]
    def properties; end

    # Result: the names of all the levels in its LDtk project.
    # @return [Array<String>]
    def levels; end

    # Result: true for :tiles and :tilemap.
    # @param filter [Symbol, Class, Entity]
    # @return [Boolean]
    def is?(filter); end

    # Result: the first of `objects` with that name.
    # @param name [String, Symbol]
    # @return [Wisp::MapObject]
    def object(name); end

    # Result: those that the editor gave the tile there.
    # @param cell [Array(Integer, Integer)]
    # @param layer [String, Symbol, nil]
    # @return [Hash{Symbol => Object}]
    def properties_at(cell, layer: nil); end

    # Result: those that the editor gave a layer.
    # @param name [String, Symbol]
    # @return [Hash{Symbol => Object}]
    def layer_properties(name); end

    # @return [String]
    def inspect; end
  end
end

module Wisp
  # What `world` adds: objects, tiles and lights, seen through a camera.
  class World < Wisp::Box
    # A :topdown world draws objects of the same z by y; a :side world by z alone.
    # @return [:topdown, :side]
    def kind; end

    # Pixels a second squared. A number pulls down.
    # @return [Vec2, Numeric]
    def gravity; end

    # Pixels a second squared. A number pulls down.
    # @param value [Vec2, Array(Numeric, Numeric), Numeric]
    def gravity=(value); end

    # The light where no lamp shines. Without it, the world is fully lit.
    # @return [Array<Integer>, nil]
    def ambient; end

    # The light where no lamp shines. Without it, the world is fully lit.
    # @param value [Symbol, String, Array<Integer>, nil]
    def ambient=(value); end

    # Whether no solid tile and no static or kinematic body lies between two points or objects.
    # @param from [Vec2, Array(Numeric, Numeric), Entity]
    # @param to [Vec2, Array(Numeric, Numeric), Entity]
    # @param ignore [Symbol, Entity, Array, nil]
    # @return [Boolean]
    def line_of_sight?(from, to, ignore: nil); end

    # How bright a point is, with shadows, from 0 to 1.
    # @param point [Vec2, Array(Numeric, Numeric), Entity]
    # @return [Numeric]
    def light_at(point); end

    # The centres of the cells to walk through, around solid tiles; nil if there is no way.
    # @param from [Vec2, Array(Numeric, Numeric), Entity]
    # @param to [Vec2, Array(Numeric, Numeric), Entity]
    # @param algorithm [:bfs, :dfs, :dijkstra, :a_star, :greedy, :jps, :wall_follower, :tremaux, :dead_end_fill]
    # @param diagonal [Boolean]
    # @return [Array<Vec2>, nil]
    def path(from, to, algorithm: :a_star, diagonal: false); end

    # The world's fog of war, which the first call adds. Give it a watcher: `fog_of_war.watch hero, radius: 80`.
    # @param cell [Vec2, Array(Numeric, Numeric), Numeric, nil] the size of its cells; by default they are the first
    #   tilemap's, or 16 pixels. Giving it starts a new fog
    # @param properties [Hash{Symbol => Object}] those of a FogOfWar
    # @return [Wisp::FogOfWar]
    def fog_of_war(cell: nil, **properties); end

    # Result: oldest first.
    # @return [Array<Wisp::Joint>]
    def joints; end

    # Throws out particles, once.
    # @param at [Vec2, Array(Numeric, Numeric), Entity]
    # @param options [Hash] `count:`, 12 by default, and the properties of Wisp::Particles
    # @return [nil]
    def burst(at, **options); end

    # Result: how many particles there are now.
    # @return [Integer]
    def particle_count; end

    # Result: the bodies, sensors and solid tiles that cover the point.
    # @param point [Vec2, Array(Numeric, Numeric)]
    # @param filters [Array<Symbol, Class>]
    # @return [Array<Entity, Wisp::Tilemap>]
    def bodies_at(point, *filters); end

    # Result: those with any part in the circle.
    # @param center [Vec2, Array(Numeric, Numeric), Entity]
    # @param radius [Numeric]
    # @param filters [Array<Symbol, Class>]
    # @return [Array<Entity, Wisp::Tilemap>]
    def bodies_in_circle(center, radius, *filters); end

    # Result: those with any part in the box.
    # @param box [Array(Numeric, Numeric, Numeric, Numeric)] x, y, width and height
    # @param filters [Array<Symbol, Class>]
    # @return [Array<Entity, Wisp::Tilemap>]
    def bodies_in_box(box, *filters); end

    # `line_of_sight?` from every viewer to every target, in one call. Result: for each viewer, the targets that it
    # sees.
    # @param viewers [Array<Entity, Vec2>]
    # @param targets [Array<Entity, Vec2>]
    # @param range [Numeric, nil] how far a viewer sees
    # @param ignore [Entity, Symbol, Array, nil] objects and layers that do not block the view
    # @param gpu [Boolean] has the graphics card do the work, if there is one. The answer is the same
    # @return [Array<Array<Entity, Vec2>>]
    def lines_of_sight(viewers, targets, range: nil, ignore: nil, gpu: false); end

    # Result: the viewers that see it.
    # @param target [Entity, Vec2, Array(Numeric, Numeric)]
    # @param viewers [Array<Entity, Vec2>]
    # @param options [Hash] as for `lines_of_sight`
    # @return [Array<Entity, Vec2>]
    def who_sees(target, viewers, **options); end

    # Shows a number or a word that rises and fades, over the world's darkness and under the interface.
    # @param words [#to_s]
    # @param at [Vec2, Array(Numeric, Numeric), Entity] where in the world its middle starts
    # @param options [Hash] `seconds:`, `rise:` in pixels, and the properties of a `text`, such as `color:`
    # @return [Wisp::Text]
    def float_text(words, at:, **options); end

    # Adds an object: a prefab, or with a block an unnamed one, in which `self` is the object.
    # @param prefab [Symbol, Class, nil]
    # @param at [Vec2, Array(Numeric, Numeric)] its centre; with a parent, from the parent's
    # @param parent [Entity, nil] what it moves and ends with
    # @param arguments [Hash{Symbol => Object}] for its `setup`
    # @yield
    # @yieldreceiver [Entity]
    # @yieldself [Entity]
    # @return [Entity]
    def spawn(prefab = nil, at: Vec2::ZERO, parent: nil, **arguments, &block); end

    # With arguments it adds tiles; without, it returns the first tilemap.
    # @param source [Grid, String, nil] a grid, rows of letters, or the file of a map from Tiled or LDtk
    # @param options [Hash] `tiles:` gives each value of a grid a `tile`, an `autotile` or nil, and `size:` the
    #   cells'. `spawn: true` makes a map's objects prefabs, by their class. `solid:` names its layers, or LDtk's
    #   IntGrid values, that are solid, and `level:` a level of LDtk. For letters, `tiles:` and `spawn:` are hashes by
    #   letter. Also `at:`, `z:`, `friction:`, `bounce:`, `layer:`
    # @return [Wisp::Tilemap]
    def tilemap(source = nil, **options); end

    # Result: in the order in which they were added.
    # @return [Array<Wisp::Tilemap>]
    def tilemaps; end

    # @return [Wisp::Camera]
    def camera; end

    # Result: the pointer, in the world's pixels.
    # @return [Vec2]
    def mouse; end

    # Result: the living objects that match any, oldest first.
    # @param filters [Array<Symbol, Class>]
    # @return [Array<Entity>]
    def all(*filters); end

    # Result: the oldest that matches.
    # @param filters [Array<Symbol, Class>]
    # @return [Entity, nil]
    def first(*filters); end

    # @param filters [Array<Symbol, Class>]
    # @return [Integer]
    def count(*filters); end

    # Result: those whose centre is that near, oldest first.
    # @param point [Vec2, Array(Numeric, Numeric), Entity]
    # @param radius [Numeric]
    # @param filters [Array<Symbol, Class>]
    # @return [Array<Entity>]
    def within(point, radius, *filters); end

    # Result: those with a sprite or a shape there, front first.
    # @param point [Vec2, Array(Numeric, Numeric)]
    # @param filters [Array<Symbol, Class>]
    # @return [Array<Entity>]
    def at_point(point, *filters); end

    # The first body or solid tile on a line. It passes through sensors, and out of what it starts in.
    # @param from [Vec2, Array(Numeric, Numeric), Entity]
    # @param to [Vec2, Array(Numeric, Numeric), Entity]
    # @param ignore [Entity, Symbol, Class, Array, nil] objects, layers and filters
    # @return [Wisp::RayHit, nil]
    def raycast(from, to, ignore: nil); end

    # Keeps this world's objects, tile edits and camera.
    # @param slot [Symbol, String]
    # @return [void]
    def save(slot); end

    # Puts them back, at the end of the frame.
    # @param slot [Symbol, String]
    # @return [void]
    def load(slot); end

    # Result: whether `save` has used it.
    # @param slot [Symbol, String]
    # @return [Boolean]
    def saved?(slot); end

    # With a block it makes the world endless: the block fills each chunk as the camera comes near, and what changes
    # there is kept when the camera leaves. Without one it returns the chunks.
    # @param options [Hash] `tiles:` as for a tilemap, and the `size:` of a chunk in cells (16). `margin:` chunks
    #   beyond the view are loaded (1), `budget:` of them in a frame (1). `rand` in the block follows `seed:` and the
    #   place. Objects that match `awake:` are never unloaded, and changes to those that match `forget:` are not kept
    # @yieldparam chunk [Wisp::Chunk]
    # @return [Wisp::Chunks]
    def chunks(**options, &maker); end
  end
end
