# Written by ./dev docs, for editors: a game does not load this file.
# Change the bindings or the comments of scripting/lib instead.

# A rectangle of whole numbers. To paths and sight, 0 is floor and anything else is wall.
class Grid
  # From an array of rows, or from a width, a height and the value to fill it with.
  # @param rows_or_width [Object]
  # @param height [Integer, nil]
  # @param value [Integer]
  def initialize(rows_or_width, height = nil, value = 0); end

  # In cells.
  # @return [Integer]
  def width; end

  # In cells.
  # @return [Integer]
  def height; end

  # The value in a cell, or nil outside the grid.
  # @param x [Integer]
  # @param y [Integer]
  # @return [Integer, nil]
  def [](x, y); end

  # Sets a cell.
  # @param x [Integer]
  # @param y [Integer]
  # @param value [Integer]
  def []=(x, y, value); end

  # Whether a cell is inside the grid.
  # @param cell [Array(Integer, Integer)]
  # @return [Boolean]
  def include?(cell); end

  # Whether it has the same size and values.
  # @param other [Object]
  # @return [Boolean]
  def ==(other); end

  # Its rows.
  # @return [Array<Array<Integer>>]
  def to_a; end

  # The cells that hold a value, row by row.
  # @param value [Integer]
  # @return [Array<Array(Integer, Integer)>]
  def cells(value); end

  # How many cells hold a value.
  # @param value [Integer]
  # @return [Integer]
  def count(value); end

  # Sets every cell of an area, or of the whole.
  # @param value [Integer]
  # @param area [Array(Integer, Integer, Integer, Integer), nil]
  def fill(value, area = nil); end

  # A copy of an area.
  # @param area [Array(Integer, Integer, Integer, Integer)]
  # @return [Grid]
  def crop(area); end

  # Copies another grid into this one, with its top left at a cell.
  # @param other [Grid]
  # @param at [Array(Integer, Integer), nil]
  def paste(other, at: nil); end

  # The cells that can be seen from one, with the walls that end the view.
  # @param from [Array(Integer, Integer)]
  # @param radius [Numeric, nil] 0..
  # @param see_through [Integer, Array<Integer>, nil]
  # @return [Array<Array(Integer, Integer)>]
  def fov(from, radius: nil, see_through: nil); end

  # Whether `fov` would include a cell.
  # @param from [Array(Integer, Integer)]
  # @param to [Array(Integer, Integer)]
  # @param radius [Numeric, nil] 0..
  # @param see_through [Integer, Array<Integer>, nil]
  # @return [Boolean]
  def line_of_sight?(from, to, radius: nil, see_through: nil); end

  # The names that `path` takes.
  # @return [Array<Symbol>]
  def self.algorithms; end

  # A way between two cells, or nil. `costs` gives the price of stepping on each value, or nil for a wall.
  # @param from [Array(Integer, Integer)]
  # @param to [Array(Integer, Integer)]
  # @param algorithm [:bfs, :dfs, :dijkstra, :a_star, :greedy, :jps, :wall_follower, :tremaux, :dead_end_fill]
  # @param diagonal [Boolean]
  # @param costs [Hash{Integer => Numeric, nil}, nil]
  # @return [Wisp::Path, nil]
  def path(from, to, algorithm: :a_star, diagonal: false, costs: nil); end

  # The same as `path`, but step by step, on a copy of the grid.
  # @param from [Array(Integer, Integer)]
  # @param to [Array(Integer, Integer)]
  # @param algorithm [:bfs, :dfs, :dijkstra, :a_star, :greedy, :jps, :wall_follower, :tremaux, :dead_end_fill]
  # @param diagonal [Boolean]
  # @param costs [Hash{Integer => Numeric, nil}, nil]
  # @return [Wisp::PathSearch]
  def search(from, to, algorithm: :a_star, diagonal: false, costs: nil); end

  # The way to the nearest of some goals from every cell: one search for a whole crowd.
  # @param goals [Array<Array(Integer, Integer)>]
  # @param diagonal [Boolean]
  # @param costs [Hash{Integer => Numeric, nil}, nil]
  # @param max_distance [Numeric, nil] 0..
  # @return [Wisp::FlowField]
  def flow(goals, diagonal: false, costs: nil, max_distance: nil); end

  # A square of heights from 0 to `max`, by midpoint displacement. Its side is a power of two plus one. With one
  # seed, the squares of neighbouring `place`s have the same heights along their shared edge. With an `area`, only
  # that part of the square is made, which is quicker than cropping the whole.
  # @param side [Integer]
  # @param seed [Integer, nil]
  # @param roughness [Numeric] 0..1
  # @param place [Array(Integer, Integer), nil]
  # @param max [Integer] 1..
  # @param area [Array(Integer, Integer, Integer, Integer), nil]
  # @return [Grid]
  def self.midpoint(side, seed: nil, roughness: 0.5, place: nil, max: 1000, area: nil); end

  # A new grid with 0 for the values below the first limit, 1 from there to the second, and so on.
  # @param limits [Array<Integer>]
  # @return [Grid]
  def bands(limits); end

  # A pixel for each cell. Each colour holds from its value up to the next, or with `blend` fades into it. `relief`
  # lights slopes from the north-west: it is the share of brightness for each unit of rise.
  # @param colors [Hash{Integer => Symbol, String, Array<Integer>}]
  # @param blend [Boolean]
  # @param relief [Numeric]
  # @return [Image]
  def to_image(colors, blend: false, relief: 0); end

  # A new grid with a number, or each cell of another grid, added to each cell.
  # @param other [Object]
  # @return [Grid]
  def +(other); end

  # The same, taking it away.
  # @param other [Object]
  # @return [Grid]
  def -(other); end

  # The same, multiplying by it.
  # @param other [Object]
  # @return [Grid]
  def *(other); end

  # A new grid in which each cell is the mean of those up to `radius` cells from it.
  # @param radius [Integer] 0..256
  # @return [Grid]
  def blurred(radius); end

  # A new grid with the same corners, and values that change smoothly in between.
  # @param width [Integer]
  # @param height [Integer]
  # @return [Grid]
  def resized(width, height); end

  # A grid from a picture in letters, a line for each row.
  # @param text [String]
  # @param legend [Hash{String => Integer}] the value of each letter
  # @return [Grid]
  def self.parse(text, legend = { "." => 0, "#" => 1 }); end

  # Visits the cells row by row.
  # @yieldparam x [Integer]
  # @yieldparam y [Integer]
  # @yieldparam value [Integer]
  # @return [Grid]
  def each_cell; end

  # @return [String]
  def inspect; end
end

# A map of hexagons that hold whole numbers. A cell is a column and a row.
class HexGrid
  # From a Grid, which it copies, or from a width, a height and the value to fill it with. With `wrap` its east
  # edge joins its west edge. `size` is the box around one hexagon, in pixels.
  # @param grid_or_width [Object]
  # @param height [Integer, nil]
  # @param value [Integer]
  # @param top [:flat, :pointy]
  # @param wrap [Boolean]
  # @param size [Vec2, Array(Numeric, Numeric), Numeric, nil]
  def initialize(grid_or_width, height = nil, value = 0, top: :flat, wrap: false, size: nil); end

  # In cells.
  # @return [Integer]
  def width; end

  # In cells.
  # @return [Integer]
  def height; end

  # Flat hexagons stand in columns, the odd ones lower; pointy ones in rows, the odd ones to the right.
  # @return [:flat, :pointy]
  def top; end

  # Whether its east edge joins its west edge. Any column may then be given.
  # @return [Boolean]
  def wrap?; end

  # The value in a cell, or nil off the map.
  # @param x [Integer]
  # @param y [Integer]
  # @return [Integer, nil]
  def [](x, y); end

  # Sets a cell.
  # @param x [Integer]
  # @param y [Integer]
  # @param value [Integer]
  def []=(x, y, value); end

  # Whether a cell is on the map.
  # @param cell [Array(Integer, Integer)]
  # @return [Boolean]
  def include?(cell); end

  # A copy of its values.
  # @return [Grid]
  def to_grid; end

  # Whether it has the same shape and values.
  # @param other [Object]
  # @return [Boolean]
  def ==(other); end

  # The cells that touch one, clockwise.
  # @param cell [Array(Integer, Integer)]
  # @return [Array<Array(Integer, Integer)>]
  def neighbors(cell); end

  # The cell beyond a side, or nil. Sides run clockwise from the north, or if pointy the north-east.
  # @param cell [Array(Integer, Integer)]
  # @param side [Integer] 0..5
  # @return [Array(Integer, Integer), nil]
  def neighbor(cell, side); end

  # In steps, the short way round.
  # @param from [Array(Integer, Integer)]
  # @param to [Array(Integer, Integer)]
  # @return [Integer]
  def distance(from, to); end

  # The cells up to so many steps from one, with itself.
  # @param cell [Array(Integer, Integer)]
  # @param radius [Integer] 0..
  # @return [Array<Array(Integer, Integer)>]
  def within(cell, radius); end

  # The cells exactly so many steps from one.
  # @param cell [Array(Integer, Integer)]
  # @param radius [Integer] 0..
  # @return [Array<Array(Integer, Integer)>]
  def ring(cell, radius); end

  # Adds an amount to each cell up to so many steps from one: for counting who sees or holds it.
  # @param cell [Array(Integer, Integer)]
  # @param radius [Integer] 0..
  # @param amount [Integer]
  def add(cell, radius, amount = 1); end

  # The cells on a straight line, with both ends.
  # @param from [Array(Integer, Integer)]
  # @param to [Array(Integer, Integer)]
  # @return [Array<Array(Integer, Integer)>]
  def line(from, to); end

  # The cheapest way, or nil. `costs` is as for `Grid#path`, and `blocked` lists cells to keep out of. Instead of
  # `costs`, a block may take two neighbours and give the cost of that step, or nil.
  # @param from [Array(Integer, Integer)]
  # @param to [Array(Integer, Integer)]
  # @param costs [Hash{Integer => Numeric, nil}, nil]
  # @param blocked [Array<Array(Integer, Integer)>, nil]
  # @return [Wisp::Path, nil]
  def path(from, to, costs: nil, blocked: nil); end

  # Each cell that can be reached within a budget, with its cost. It takes what `path` takes.
  # @param from [Array(Integer, Integer)]
  # @param budget [Numeric] 0..
  # @param costs [Hash{Integer => Numeric, nil}, nil]
  # @param blocked [Array<Array(Integer, Integer)>, nil]
  # @return [Hash{Array(Integer, Integer) => Numeric}]
  def reach(from, budget, costs: nil, blocked: nil); end

  # The box around one hexagon, in pixels.
  # @return [Vec2]
  def size; end

  # The cell that holds a point, or nil off the map.
  # @param point [Vec2, Array(Numeric, Numeric)]
  # @return [Array(Integer, Integer), nil]
  def cell_at(point); end

  # The middle of a cell, in pixels. With wrap, `near` picks the copy that is nearest to a point.
  # @param cell [Array(Integer, Integer)]
  # @param near [Vec2, Array(Numeric, Numeric), nil]
  # @return [Vec2]
  def center_of(cell, near: nil); end

  # The outline of a cell, clockwise, as for `polygon`.
  # @param cell [Array(Integer, Integer)]
  # @param near [Vec2, Array(Numeric, Numeric), nil]
  # @return [Array<Vec2>]
  def corners(cell, near: nil); end

  # Paints the map, or an `area` of the painting's pixels, so that terrains flow into each other. Each of the
  # `colors` and repeating `pictures` holds from its value up to the next. `blend` is how soft borders are,
  # `ragged` how far they wander, and `mottle` how patchy the light is. The values in `sea` meet the others at a
  # sharp coast, which the colours of `shore` cover from the sea to the land.
  # @param colors [Hash{Integer => Symbol, String, Array<Integer>}, nil]
  # @param pictures [Hash{Integer => String, Image}, nil]
  # @param area [Array(Integer, Integer, Integer, Integer), nil]
  # @param scale [Numeric] 0..64
  # @param blend [Numeric] 0..1
  # @param ragged [Numeric] 0..1
  # @param mottle [Numeric] 0..1
  # @param sea [Integer, Array<Integer>, nil]
  # @param shore [Array<Symbol, String, Array<Integer>>, nil]
  # @param seed [Integer]
  # @return [Image]
  def to_image(colors = nil, pictures: nil, area: nil, scale: 1, blend: 0.5, ragged: 0, mottle: 0, sea: nil, shore: nil, seed: 0); end

  # Visits the cells row by row.
  # @yieldparam x [Integer]
  # @yieldparam y [Integer]
  # @yieldparam value [Integer]
  # @return [HexGrid]
  def each_cell; end

  # Result: the cells that hold it, row by row.
  # @param value [Integer]
  # @return [Array<Array(Integer, Integer)>]
  def cells(value); end

  # @return [String]
  def inspect; end
end

# Cells, and the passages between them.
class Maze
  # The names that `generate` takes.
  # @return [Array<Symbol>]
  def self.algorithms; end

  # Makes one. `braid` is the share of dead ends that are opened into loops, and `winding` how much :growing_tree
  # winds. It tries to fit in so many `rooms`, with sides in the range `room_size` and so many `doors` each, beside
  # the areas in `fixed_rooms`. With a `mask`, it fills only the cells where that grid is 0.
  # @param width [Integer]
  # @param height [Integer]
  # @param algorithm [:backtracker, :prim, :kruskal, :wilson, :aldous_broder, :eller, :hunt_and_kill,
  #   :growing_tree, :sidewinder, :binary_tree, :division]
  # @param seed [Integer, nil]
  # @param braid [Numeric] 0..1
  # @param winding [Numeric] 0..1
  # @param rooms [Integer]
  # @param room_size [Integer, Array<Integer>, nil]
  # @param doors [Integer]
  # @param fixed_rooms [Array<Array(Integer, Integer, Integer, Integer)>, nil]
  # @param mask [Grid, nil]
  # @return [Maze]
  def self.generate(width, height, algorithm: :backtracker, seed: nil, braid: 0, winding: 0.5, rooms: 0, room_size: nil, doors: 2, fixed_rooms: nil, mask: nil); end

  # The same as `generate`, but step by step.
  # @param width [Integer]
  # @param height [Integer]
  # @param algorithm [:backtracker, :prim, :kruskal, :wilson, :aldous_broder, :eller, :hunt_and_kill,
  #   :growing_tree, :sidewinder, :binary_tree, :division]
  # @param seed [Integer, nil]
  # @param braid [Numeric] 0..1
  # @param winding [Numeric] 0..1
  # @param rooms [Integer]
  # @param room_size [Integer, Array<Integer>, nil]
  # @param doors [Integer]
  # @param fixed_rooms [Array<Array(Integer, Integer, Integer, Integer)>, nil]
  # @param mask [Grid, nil]
  # @return [Wisp::MazeBuilder]
  def self.builder(width, height, algorithm: :backtracker, seed: nil, braid: 0, winding: 0.5, rooms: 0, room_size: nil, doors: 2, fixed_rooms: nil, mask: nil); end

  # A maze without edges, in chunks of this size. It takes no mask.
  # @param width [Integer]
  # @param height [Integer]
  # @param algorithm [:backtracker, :prim, :kruskal, :wilson, :aldous_broder, :eller, :hunt_and_kill,
  #   :growing_tree, :sidewinder, :binary_tree, :division]
  # @param seed [Integer, nil]
  # @param braid [Numeric] 0..1
  # @param winding [Numeric] 0..1
  # @param rooms [Integer]
  # @param room_size [Integer, Array<Integer>, nil]
  # @param doors [Integer]
  # @param fixed_rooms [Array<Array(Integer, Integer, Integer, Integer)>, nil]
  # @param mask [Grid, nil]
  # @return [Wisp::EndlessMaze]
  def self.endless(width, height, algorithm: :backtracker, seed: nil, braid: 0, winding: 0.5, rooms: 0, room_size: nil, doors: 2, fixed_rooms: nil, mask: nil); end

  # A maze with every wall standing, to carve with `link`.
  # @param width [Integer]
  # @param height [Integer]
  def initialize(width, height); end

  # In cells.
  # @return [Integer]
  def width; end

  # In cells.
  # @return [Integer]
  def height; end

  # The cells that one opens onto.
  # @param cell [Array(Integer, Integer)]
  # @return [Array<Array(Integer, Integer)>]
  def links(cell); end

  # Whether a cell is inside it, and not left out by its mask.
  # @param cell [Array(Integer, Integer)]
  # @return [Boolean]
  def include?(cell); end

  # Whether one cell opens onto another.
  # @param cell [Array(Integer, Integer)]
  # @param other [Array(Integer, Integer)]
  # @return [Boolean]
  def linked?(cell, other); end

  # Takes down the wall between two neighbours.
  # @param cell [Array(Integer, Integer)]
  # @param other [Array(Integer, Integer)]
  def link(cell, other); end

  # Puts it back.
  # @param cell [Array(Integer, Integer)]
  # @param other [Array(Integer, Integer)]
  def unlink(cell, other); end

  # The cells with only one way out.
  # @return [Array<Array(Integer, Integer)>]
  def dead_ends; end

  # Its open areas.
  # @return [Array<Array(Integer, Integer, Integer, Integer)>]
  def rooms; end

  # 1 for wall and 0 for floor, with corridors and walls so many cells across.
  # @param corridor [Integer]
  # @param wall [Integer]
  # @return [Grid]
  def to_grid(corridor: 1, wall: 1); end

  # Where a cell's floor lies in that grid.
  # @param cell [Array(Integer, Integer)]
  # @param corridor [Integer]
  # @param wall [Integer]
  # @return [Array(Integer, Integer, Integer, Integer)]
  def floor_of(cell, corridor: 1, wall: 1); end

  # Whether it has the same passages.
  # @param other [Object]
  # @return [Boolean]
  def ==(other); end
end

# Smooth random hills without end, for land, clouds and caves.
class Noise
  # `scale` is how far apart the largest hills are. Each of the `octaves` adds hills half as wide and `roughness`
  # times as high. With `wrap` it repeats after that distance to the east.
  # @param seed [Integer, nil]
  # @param scale [Numeric]
  # @param octaves [Integer]
  # @param roughness [Numeric] 0..1
  # @param wrap [Numeric, nil]
  def initialize(seed: nil, scale: 32.0, octaves: 4, roughness: 0.5, wrap: nil); end

  # The height at a point, from 0 to 1.
  # @param x [Numeric]
  # @param y [Numeric]
  # @return [Numeric]
  def [](x, y = 0); end

  # The heights of an area's cells, from 0 to `max`.
  # @param area [Array(Integer, Integer, Integer, Integer)]
  # @param max [Integer] 1..
  # @return [Grid]
  def to_grid(area, max: 1000); end
end

# Finds the things near a point without looking at them all, for rules that have no world. index =
# SpatialIndex.new index[creep] = creep.position index.nearest(tower.position, 100) { |creep| creep.flying? }
class SpatialIndex
  # @param size [Numeric] it is fastest when this is near the usual radius of a search
  def initialize(size: 64); end

  # Adds a thing, or moves it.
  # @param thing [Object]
  # @param point [Vec2, Array(Numeric, Numeric)]
  # @return [void]
  def []=(thing, point); end

  # Result: where it was put.
  # @param thing [Object]
  # @return [Vec2, nil]
  def [](thing); end

  # Result: the thing, if it was there.
  # @param thing [Object]
  # @return [Object, nil]
  def delete(thing); end

  # Result: the things that near, nearest first.
  # @param point [Vec2, Array(Numeric, Numeric)]
  # @param radius [Numeric]
  # @return [Array<Object>]
  def within(point, radius); end

  # @param point [Vec2, Array(Numeric, Numeric)]
  # @param radius [Numeric] how far to look
  # @yieldparam thing [Object]
  # @yieldreturn [Boolean] whether it will do
  # @return [Object, nil]
  def nearest(point, radius, &wanted); end

  # @param area [Array(Numeric, Numeric, Numeric, Numeric)] x, y, width and height
  # @return [Array<Object>]
  def inside(area); end

  # @param thing [Object]
  # @return [Boolean]
  def include?(thing); end

  # Result: how many things it holds.
  # @return [Integer]
  def size; end

  # @yieldparam thing [Object]
  # @return [void]
  def each(&visit); end

  # @return [String]
  def inspect; end
end

module Wisp
  # What `Maze.endless` gives. A chunk depends only on the seed and on its place, which is a column and a row of
  # chunks and may be negative.
  class EndlessMaze
    # The passages within a chunk, without its doors.
    # @param place [Array(Integer, Integer)]
    # @return [Maze]
    def chunk(place); end

    # The cells of a chunk that open onto the chunks to the north, east, south and west.
    # @param place [Array(Integer, Integer)]
    # @return [Array<Array(Integer, Integer)>]
    def doors(place); end

    # 1 for wall and 0 for floor. It has only its north and west walls, so chunks fit side by side.
    # @param place [Array(Integer, Integer)]
    # @param corridor [Integer]
    # @param wall [Integer]
    # @return [Grid]
    def chunk_grid(place, corridor: 1, wall: 1); end
  end
end

module Wisp
  # What `Grid#flow` finds. A cell with no way to a goal gives nil.
  class FlowField
    # The cost of the way to a goal.
    # @param cell [Array(Integer, Integer)]
    # @return [Numeric, nil]
    def distance(cell); end

    # The neighbour to step to.
    # @param cell [Array(Integer, Integer)]
    # @return [Array(Integer, Integer), nil]
    def next(cell); end

    # The whole way from a cell.
    # @param cell [Array(Integer, Integer)]
    # @return [Wisp::Path, nil]
    def path(cell); end

    # The cell that is farthest from every goal.
    # @return [Array(Integer, Integer), nil]
    def farthest; end
  end
end

module Wisp
  # What `Maze.builder` gives: a maze that is carved a little at a time, to animate it.
  class MazeBuilder
    # Makes so many more moves. True while there is more to do.
    # @param count [Integer]
    # @return [Boolean]
    def step(count = 1); end

    # Makes all the other moves, and gives the maze.
    # @return [Maze]
    def finish; end

    # Whether the maze is whole.
    # @return [Boolean]
    def done?; end

    # How many moves it has made.
    # @return [Integer]
    def steps; end

    # A copy of the maze so far.
    # @return [Maze]
    def maze; end

    # The cell of the last move.
    # @return [Array(Integer, Integer)]
    def current; end

    # The cells that it means to come back to.
    # @return [Array<Array(Integer, Integer)>]
    def frontier; end
  end
end

module Wisp
  # What `path` finds.
  class Path
    # From the start to the goal, with both.
    # @return [Array<Array(Integer, Integer)>]
    def cells; end

    # Unless `costs` were given, 1 for each step and √2 for a diagonal.
    # @return [Numeric]
    def cost; end

    # Whether it has the same cells and cost.
    # @param other [Object]
    # @return [Boolean]
    def ==(other); end
  end
end

module Wisp
  # What `Grid#search` gives: a path that is found a little at a time, to animate it.
  class PathSearch
    # Looks at so many more cells. True while there is more to do.
    # @param count [Integer]
    # @return [Boolean]
    def step(count = 1); end

    # Looks at the rest, and gives the path or nil.
    # @return [Wisp::Path, nil]
    def finish; end

    # Whether it has found a way or given up.
    # @return [Boolean]
    def done?; end

    # How many it has taken.
    # @return [Integer]
    def steps; end

    # The cell that it looked at last.
    # @return [Array(Integer, Integer)]
    def current; end

    # The cells that it has dealt with.
    # @return [Array<Array(Integer, Integer)>]
    def visited; end

    # The cells that wait their turn.
    # @return [Array<Array(Integer, Integer)>]
    def frontier; end

    # Nil until it is done, and nil then if there is no way.
    # @return [Wisp::Path, nil]
    def path; end
  end
end
