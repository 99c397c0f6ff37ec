# The tiles of the endless maze. It has one tilemap, so each value stands for a whole stack of pictures.
module EndlessScenery
  # A region's values are these, counted on from those of the region before.
  GROUND = { floor: 0, rock: 1, growth: 2, litter: 3 }.freeze
  LITTER_A_CHUNK = 22

  private

  def first_value(region) = REGIONS.keys.index(region) * GROUND.size

  def endless_tiles
    shade = autotile("assets/shade.png", size: Scenery::TILE)
    litter = tile("assets/decor.png", Scenery::LITTER, size: Scenery::TILE)
    rocks = REGIONS.keys.map { |region| first_value(region) + GROUND[:rock] }
    stacks = REGIONS.keys.flat_map do |region|
      floor = floor_tile(region)
      [[floor, shade], rock_tile(region, joins: rocks), [floor, moss_tile(region), shade], [floor, litter, shade]]
    end
    stacks.each_with_index.to_h { |stack, value| [value, stack] }
  end

  # In a chunk's block, `rand` follows the chunk's place.
  def dressed(walls, region)
    first = first_value(region)
    grid = Grid.new(walls.width, walls.height, first)
    LITTER_A_CHUNK.times { grid[rand(grid.width), rand(grid.height)] = first + GROUND[:litter] }
    REGIONS[region][:growth].times { grow(grid, first + GROUND[:growth]) }
    walls.cells(FloorPlan::ROCK).each { |x, y| grid[x, y] = first + GROUND[:rock] }
    grid
  end

  # A patch is two overlapping squares.
  def grow(grid, value)
    x, y = Array.new(2) { rand(grid.width - 3) }
    2.times { grid.fill(value, [x + rand(3), y + rand(3), 2, 2]) }
  end
end
