require_relative "field"

def tiles_of(world) = Geography.new(world, [32, 20], Random.new(1)).tiles.flatten.uniq.map { |code| Tile[code] }

def check_skirmish(seed, world, size, houses)
  state = Skirmish.new(seed: seed, world: world, size: size, houses: [:baron] * houses).start.state
  step
  check_fairness(state, houses, "#{world}, #{size}, seed #{seed}")
end

def check_fairness(state, houses, where)
  planet = state.planets.first
  capitols = state.buildings.select { |building| building.type == :capitol }
  assert_equal (1..houses).to_a, capitols.map(&:owner), where
  state.buildings.each { |building| assert planet.path(capitols.first.cell, building.cell, [:tread]), where }
  capitols.combination(2) { |one, other| assert planet.distance(one.cell, other.cell) >= 5, where }
  assert_equal 1, (1..houses).map { |player| Economy.income(state, player) }.uniq.size, where
end

test "every ground, feature and channel occurs on some world" do
  tiles = Worlds::ALL.keys.flat_map { |world| tiles_of(world) }
  assert_empty Terrain::GROUNDS.keys - tiles.map(&:ground)
  assert_empty Terrain::FEATURES.keys - tiles.map(&:feature)
  assert_empty Terrain::CHANNELS.keys - tiles.map(&:channel)
end

test "a seed always gives the same skirmish, in which a tank can reach every building" do
  assert_equal(*Array.new(2) { Skirmish.new(seed: 4).start.state.digest })
  check_skirmish(4, :terran, :small, 4)
end

test "every world and size gives a fair skirmish", long: true do
  Worlds::ALL.keys.product(Tuning::MAP_SIZES.keys, [1, 2, 3]).each do |world, size, seed|
    check_skirmish(seed, world, size, seed + 1)
  end
end

test "every type of unit has its sheets, with a figure above its livery" do
  UnitType::ALL.each_key do |type|
    sheet, small = [Pieces::SHEETS, Pieces::SMALL_SHEETS].map { |names| Image.load(names[type]) }
    assert_equal [768, 256, 384, 128], [sheet.width, sheet.height, small.width, small.height]
    figure, livery = [0, 64].map { |top| (0...64).sum { |y| (0...64).sum { |x| small[x, top + y][3] } } }
    assert figure > livery, type
  end
end

test "tiles are hexagons of 128×111 at the top of cells of 128×128, and leave no gap" do
  Look::TILESETS.each do |tileset, grounds|
    sheet = Image.load("tiles_#{tileset}.png")
    assert_equal [512, 128 * grounds.size], [sheet.width, sheet.height]
    alphas = [[64, 0], [64, 110], [0, 55], [127, 55], [64, 111], [20, 5], [108, 105]].map { |at| sheet[*at][3] }
    assert_equal [255, 255, 255, 255, 0, 0, 0], alphas
  end
  pattern = TerrainPainting.pattern(:airless, :mare)
  assert((0...pattern.height).all? { |y| (0...pattern.width).all? { |x| pattern[x, y][3] == 255 } })
end

test "roads, rivers, forests and coasts follow their neighbours" do
  planet = Field.war([".=..r.f~", ".=.r.ff~", ".==r..-~", "...~...."]).state.planets.first
  sides = ->(cell) { Scenery.new(planet, cell) }
  assert_equal [3], sides.call([1, 0]).linked(&:way)
  assert_equal [0, 2], sides.call([1, 1]).linked(&:way), "where three touch, the way round is enough"
  assert_equal [0, 3], sides.call([3, 2]).channel_sides, "it runs on into the sea"
  assert_equal [0, 4], sides.call([6, 1]).forest_sides
  assert_equal [0, 3, 4, 5], sides.call([6, 2]).coast_sides
end

test "picking is exact up to a hex's slanted edge, at any zoom and on any lap of the planet" do
  planet = Field.war.state.planets.first
  [[0.4, 0], [1, -5000], [0.73, 9000]].each do |zoom, laps|
    lens = Lens.new(planet, Vec2[900, 500], zoom: zoom)
    lens.pan(Vec2[laps, 0])
    [[0, 5], [23, 6]].product((0..5).to_a).each do |cell, side|
      reach = ->(share) { lens.cell_at(lens.point_of(cell) + (Scenery::SIDES[side] * zoom * share)) }
      assert_equal [cell, planet.neighbor(cell, side)], [reach.call(0.98), reach.call(1.02)]
    end
  end
end

test "the map has no edge: the seam looks like any other meridian" do
  planet = Skirmish.new(seed: 4).start.state.planets.first
  mosaic = Mosaic.new(TerrainPainting.new(planet))
  lens = Lens.new(planet, Vec2[200, 200], zoom: 1)
  lens.focus(Vec2[0, 1000], at_once: true)
  start { on(:draw) { |canvas| mosaic.draw(canvas, lens, 0) } }
  picture = screenshot
  step_at = ->(x) { (0...200).sum { |y| (picture[x, y][1] - picture[x - 1, y][1]).abs } }
  assert step_at.call(100) < step_at.call(98) + step_at.call(102)
  assert((0...200).step(10).all? { |x| picture[x, 100].first(3).sum > 70 })
end
