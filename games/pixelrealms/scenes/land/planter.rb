# Decides where a screen's trees, peaks and flowers stand. Like the rest of the land, it follows from the seed.
class Planter
  # `at` is where it meets the ground, from the screen's top left.
  Plant = Struct.new(:sheet, :index, :at)

  STEP = GroundPainter::STEP
  # Each stands in the middle part of its cell.
  WITHIN_CELL = (4..16)
  # Woods are about this many steps wide, and grow where their noise is above the threshold.
  WOOD_SIZE = 11
  WOOD_THRESHOLD = 0.56
  # Chances for each cell: of a tree in a wood, and in the open; of a small thing; and of a peak above its height.
  DENSITY = { mountain: 0.25, sand: 0.15 }.freeze
  USUAL_DENSITY = 0.8
  LONE_TREE = 0.02
  SMALL_THING = { frost: 0.04, mountain: 0.08, sand: 0.16 }.freeze
  USUAL_SMALL_THING = 0.2
  PEAK = 0.21
  PEAKS_FROM = 672
  SNOWY_FROM = 735
  PEAK_SHAPES = 3
  # Cells around a landmark that are kept clear. Tall things to its south would hide it.
  CLEARING = [-2, -1, 0, 1, 2].product([-1, 0, 1, 2]).freeze

  # @param realm [Realm]
  # @param place [Array<Integer>]
  def initialize(realm, place)
    @terrain = realm.terrain
    @relief = @terrain.relief(place)
    @corner = Cells.corner_of(place)
    @random = Random.new(Seed.number(realm.seed, *place, 1))
    @woods = Noise.new(seed: Seed.number(realm.seed, 1), scale: WOOD_SIZE, octaves: 2)
    @clearings = Grid.new(Cells::ACROSS, Cells::ACROSS)
    realm.landmarks(place).each do |landmark|
      x, y = Cells.difference(landmark.cell, @corner)
      CLEARING.each { |across, down| @clearings[x + across, y + down] = 1 }
    end
  end

  # @return [Array<Array<Plant>>] for each row of cells
  def rows
    Array.new(Cells::ACROSS) { |y| (0...Cells::ACROSS).filter_map { |x| plant(x, y) } }
  end

  private

  def plant(x, y)
    at = [(x * STEP) + @random.rand(WITHIN_CELL), (y * STEP) + @random.rand(WITHIN_CELL)]
    height = @relief[point_of(at[0]), point_of(at[1])]
    return if height < Tuning::GROUNDS[:sand] + 3

    luck = @random.rand
    open = @clearings[x, y].zero?
    return (peak(height, at) if open && luck < PEAK) if height >= PEAKS_FROM

    wooded = @woods[@corner[0] + x, @corner[1] + y] > WOOD_THRESHOLD
    growth(landscape([x, y], height), at, luck, open && (wooded || luck < LONE_TREE)) if wooded || luck < PEAK
  end

  def growth(landscape, at, luck, tree)
    if tree && luck < DENSITY.fetch(landscape, USUAL_DENSITY)
      Plant.new(:trees, Scenery::TREES.index(Scenery::WOODS[landscape].sample(random: @random)), at)
    elsif luck < SMALL_THING.fetch(landscape, USUAL_SMALL_THING)
      Plant.new(:small_things, Scenery::SMALL_THINGS.index(Scenery::SCATTER[landscape].sample(random: @random)), at)
    end
  end

  def peak(height, at) = Plant.new(:peaks, @random.rand(PEAK_SHAPES) + (height >= SNOWY_FROM ? PEAK_SHAPES : 0), at)

  def point_of(pixel) = Terrain::MARGIN + (pixel * Terrain::POINTS_PER_STEP / STEP)

  # No palms grow on a frozen shore.
  def landscape(inner_cell, height)
    climate = @terrain.climate_at(Cells.sum(@corner, inner_cell))
    return climate if climate == :frost
    return :sand if height < Tuning::GROUNDS[:land]

    height < Tuning::GROUNDS[:mountain] ? climate : :mountain
  end
end
