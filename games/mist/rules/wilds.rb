# Infinite's maze. Every chunk of it follows from the seed and its place alone, so none is ever stored.
# As a floor plan it is a window of a few chunks, which moves with the hero.
class Wilds < FloorPlan
  # The side of a chunk in cells, in squares of the plan, in tiles and in pixels.
  CELLS = 4
  SQUARES = CELLS * 2
  TILES = CELLS * PITCH
  PIXELS = TILES * TILE
  # The window reaches so many chunks to each side.
  REACH = 2
  # The width of a region's ring, in chunks.
  RING = 5
  START = Vec2[56, 56]

  # @return [Vec2] where the window's top left is in the world
  attr_reader :origin

  # @param place [Array(Integer, Integer)] a chunk's column and row
  # @return [Integer] which ring it is in, from 0
  def self.ring_of(place) = (Math.hypot(*place) / RING).floor

  # @param place [Array(Integer, Integer)]
  # @return [Symbol] a key of REGIONS
  def self.region_of(place) = REGIONS.keys[ring_of(place) % REGIONS.size]

  # @param point [Vec2]
  # @return [Array(Integer, Integer)] the chunk that holds it
  def self.place_at(point) = point.to_a.map { |pixels| (pixels / PIXELS).floor }

  # The doors between chunks depend on the seed but not on the generator, so the regions join up.
  # @param seed [Integer]
  def initialize(seed)
    super(Grid.new(SQUARES * ((REACH * 2) + 1), SQUARES * ((REACH * 2) + 1)))
    @mazes = REGIONS.transform_values do |region|
      Maze.endless(CELLS, CELLS, algorithm: region[:generator], seed: seed, braid: Tuning::BRAID)
    end
    center_on(START)
  end

  # Moves the window.
  # @param point [Vec2]
  # @return [Boolean] whether the point is in another chunk than the last one was
  def center_on(point)
    place = Wilds.place_at(point)
    return false if place == @place

    @place = place
    @origin = (Vec2.from(place) - [REACH, REACH]) * PIXELS
    places.each { |chunk| plan.paste(squares_of(chunk), at: corner_of(chunk)) }
    true
  end

  # @return [Array<Array(Integer, Integer)>] the chunks in the window
  def places
    columns, rows = @place.map { |part| ((part - REACH)..(part + REACH)).to_a }
    columns.product(rows)
  end

  # @param place [Array(Integer, Integer)] one of `places`
  # @return [Array<Array(Integer, Integer)>] its squares of the window's plan, in reading order
  def squares_in(place)
    left, top = corner_of(place)
    Array.new(SQUARES**2) { |number| [left + (number % SQUARES), top + (number / SQUARES)] }
  end

  # @param place [Array(Integer, Integer)]
  # @return [Grid] a chunk's plan
  def squares_of(place) = grid_of(place, 1, 1)

  # @param place [Array(Integer, Integer)]
  # @return [Grid] a chunk's tiles
  def tiles_at(place) = grid_of(place, CORRIDOR, WALL)

  # One chunk in four has a hall in its middle.
  # @param place [Array(Integer, Integer)]
  # @return [Boolean]
  def hall?(place) = place.all?(&:even?)

  private

  def corner_of(place) = place.zip(@place).map { |part, middle| (part - middle + REACH) * SQUARES }

  def grid_of(place, corridor, wall)
    grid = @mazes[Wilds.region_of(place)].chunk_grid(place, corridor: corridor, wall: wall)
    corner = corridor + (wall * 2)
    side = (corridor * 2) + wall
    grid.fill(FLOOR, [corner, corner, side, side]) if hall?(place)
    grid
  end
end
