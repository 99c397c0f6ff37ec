module Wisp
  # How a saved game keeps the values of this folder: as what they were made from. docs/guides/grids.md lists it.
  # @api private
  module Packing
    extend self

    MAZE_OPTIONS = [:algorithm, :seed, :braid, :winding, :rooms, :room_size, :doors, :fixed_rooms].freeze
    NOISE_OPTIONS = [:seed, :scale, :octaves, :roughness, :wrap].freeze

    # @param object [Object]
    # @return [Array, nil] plain data that begins with its kind, or nil for a value of another sort
    def pack(object)
      case object
      when Path then ["path", object.cells, object.cost]
      when FlowField then ["flow", *plain_question(*Native.flow_recipe(object))]
      when PathSearch then ["search", *plain_question(*Native.search_recipe(object)), object.steps]
      when MazeBuilder then ["maze_builder", plain(Native.builder_recipe(object)), object.steps, object.done?]
      when EndlessMaze then ["endless_maze", plain(Native.endless_recipe(object))]
      when HexGrid then ["hex_grid", object.to_grid.to_a, object.top.to_s, object.wrap?, object.size.to_a]
      when Noise then ["noise", *Native.noise_recipe(object)]
      end
    end

    # @param kind [String]
    # @param details [Array]
    # @return [Object, nil] nil for a kind of another sort
    def unpack(kind, details)
      case kind
      when "path" then Native.path_from(*details)
      when "flow" then flow(*details)
      when "search" then search(*details)
      when "maze_builder" then builder(*details)
      when "endless_maze" then maze(:endless, *details)
      when "hex_grid" then hex_grid(*details)
      when "noise" then Noise.new(**NOISE_OPTIONS.zip(details).to_h)
      end
    end

    # Undoes what has changed a map since it was unpacked.
    # @param hexes [HexGrid]
    # @param rows [Array<Array<Integer>>]
    # @return [void]
    def refill(hexes, rows)
      hexes.each_cell { |x, y| hexes[x, y] = rows[y][x] } unless hexes.to_grid.to_a == rows
    end

    private

    def plain(values) = values.map { |value| value.is_a?(Symbol) ? value.to_s : value }

    def plain_question(question, option)
      rows, cells, diagonal, costs = question
      plain([rows, cells, diagonal, costs.to_a, option])
    end

    def hex_grid(rows, top, wrap, size) = HexGrid.new(Grid.new(rows), top: top, wrap: wrap, size: size)

    def flow(*details)
      rows, goals, diagonal, costs, max_distance = details
      Grid.new(rows).flow(goals, diagonal: diagonal, costs: costs.to_h, max_distance: max_distance)
    end

    def search(*details)
      rows, ends, diagonal, costs, algorithm, steps = details
      search = Grid.new(rows).search(*ends, algorithm: algorithm, diagonal: diagonal, costs: costs.to_h)
      search.step(steps)
      search
    end

    def builder(recipe, steps, done)
      builder = maze(:builder, recipe)
      done ? builder.finish : builder.step(steps)
      builder
    end

    def maze(maker, recipe)
      width, height, *options, mask = recipe
      Maze.__send__(maker, width, height, mask: mask && Grid.new(mask), **MAZE_OPTIONS.zip(options).to_h)
    end
  end
end
