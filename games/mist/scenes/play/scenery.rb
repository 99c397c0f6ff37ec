# Lays a labyrinth's tiles: floor, moss, litter, the shade at the foot of the walls, and the walls.
module Scenery
  TILE = Labyrinth::TILE
  # Rock is laid so many tiles beyond the maze, so that the camera can see past its edge.
  BORDER = 3
  PLAIN_FLOOR = (0..11).to_a.freeze
  CRACKED_FLOOR = (12..15).to_a.freeze
  LITTER = (0..15).to_a.freeze
  # One in so many floor tiles has each.
  RARITY = { moss: 45, litter: 13, mushrooms: 60 }.freeze

  private

  def lay_scenery(grid, random, region = :ruins)
    floors = grid.cells(Labyrinth::FLOOR).shuffle(random: random)
    lay grid, -6, 0 => floor_tile(region)
    lay moss(grid, floors, random), -5, 1 => moss_tile(region)
    lay litter(grid, floors), -4, 1 => tile("assets/decor.png", LITTER, size: TILE)
    lay grid, -3, 0 => autotile("assets/shade.png", size: TILE)
    grow_mushrooms(grid, floors, random)
    lay_walls(grid, rock_tile(region))
  end

  def floor_tile(region) = tile("assets/regions/#{region}_floor.png", (PLAIN_FLOOR * 3) + CRACKED_FLOOR, size: TILE)
  def moss_tile(region) = autotile("assets/regions/#{region}_moss.png", size: TILE, variants: 4)

  def rock_tile(region, joins: nil)
    autotile("assets/regions/#{region}_walls.png", size: TILE, variants: 4, solid: true, outside: true, joins: joins)
  end

  def lay(grid, z, tiles) = tilemap(grid, z: z, tiles: { 0 => nil, 1 => nil }.merge(tiles))

  def lay_walls(grid, rock)
    bordered = Grid.new(grid.width + (BORDER * 2), grid.height + (BORDER * 2), Labyrinth::ROCK)
    grid.cells(Labyrinth::FLOOR).each { |x, y| bordered[x + BORDER, y + BORDER] = Labyrinth::FLOOR }
    walls = tilemap(bordered, at: Vec2[-BORDER, -BORDER] * TILE, z: -2, friction: 0, tiles: { 0 => nil, 1 => rock })
    camera.bounds = walls.bounds
  end

  # Each patch is a few overlapping squares.
  def moss(grid, floors, random)
    patches = Grid.new(grid.width, grid.height)
    floors.first(floors.size / RARITY[:moss]).each do |x, y|
      3.times do
        left = x + random.rand(-1..1)
        top = y + random.rand(-1..1)
        [left, left + 1].product([top, top + 1]).each { |cell| patches[*cell] = 1 if grid.include?(cell) }
      end
    end
    patches
  end

  def litter(grid, floors)
    strewn = Grid.new(grid.width, grid.height)
    floors.last(floors.size / RARITY[:litter]).each { |x, y| strewn[x, y] = 1 }
    strewn
  end

  def grow_mushrooms(grid, floors, random)
    by_walls = floors.select { |x, y| grid[x, y - 1] == Labyrinth::ROCK || grid[x - 1, y] == Labyrinth::ROCK }
    by_walls.first(floors.size / RARITY[:mushrooms]).each do |x, y|
      spawn :mushrooms, at: Vec2[x + 0.5, y + 0.5] * TILE, shape: random.rand(Tuning::MUSHROOMS)
    end
  end
end
