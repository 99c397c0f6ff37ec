require_relative "support"

def picture_of(terrain, place)
  GroundPainter.new(terrain, place).paint(Image.new(GroundPainter::SIDE, GroundPainter::SIDE))
end

test "one seed gives the same world in any order of visits" do
  places = [[0, 0], [1, 0], [-3, 2], [40, -75], [-100_000, 100_000]]
  one, other = [places, places.reverse].map do |order|
    realm = Realm.new(SEED)
    order.to_h do |place|
      [place, [realm.terrain.heightmap(place), realm.landmarks(place), Planter.new(realm, place).rows,
               picture_of(realm.terrain, place)]]
    end
  end
  places.each { |place| assert one[place] == other[place], "the screen at #{place} differs" }
  refute_equal one[[0, 0]].first, one[[1, 0]].first
  refute_equal one[[0, 0]].first, Terrain.new("Fernvale 8").heightmap([0, 0])
end

test "a screen is a 257 by 257 heightmap of roughness 0.7, and neighbouring edges are equal" do
  terrain = Terrain.new(SEED)
  assert_equal Grid.midpoint(257, seed: Seed.number(SEED), roughness: 0.7, place: [2, -1]), terrain.heightmap([2, -1])
  assert_equal [16, 16], [terrain.survey([0, 0]).width, terrain.survey([0, 0]).height]
  [[0, 0], [-1, -1], [9000, -9000]].each do |x, y|
    here = terrain.heightmap([x, y])
    assert_equal here.crop([256, 0, 1, 257]), terrain.heightmap([x + 1, y]).crop([0, 0, 1, 257])
    assert_equal here.crop([0, 256, 257, 1]), terrain.heightmap([x, y + 1]).crop([0, 0, 257, 1])
  end
end

test "the smoothed heights agree for as far across an edge as the shading looks" do
  terrain = Terrain.new(SEED)
  here, east, south = [[-1, -1], [0, -1], [-1, 0]].map do |place|
    terrain.relief(place).resized(GroundPainter::WHOLE, GroundPainter::WHOLE)
  end
  first = GroundPainter::BORDER + GroundPainter::OVERHANGS.flatten.min
  band = GroundPainter::BORDER + 2 - first
  side = GroundPainter::SIDE
  assert here.crop([first + side, first, band, side]) == east.crop([first, first, band, side])
  assert here.crop([first, first + side, side, band]) == south.crop([first, first, side, band])
end

test "the land has water, sand, land and mountain, and the picture shows water exactly where it blocks" do
  terrain = Terrain.new(SEED)
  grounds = Cells.around([0, 0], 20).map { |cell| terrain.ground_at(cell) }
  assert_equal [:land, :mountain, :sand, :water], grounds.uniq.sort
  picture = picture_of(terrain, [0, 0])
  (0...16).to_a.product((0...16).to_a).each do |x, y|
    assert_equal terrain.walkable?([x, y]), picture[(x * 20) + 10, (y * 20) + 10][3] == 255
  end
end

def follow_the_arrow(realm, cell, goal)
  guide = realm.guide_to(goal)
  guide.steps(cell).times do
    following = guide.next_cell(cell)
    assert_includes Cells.neighbours(cell), following
    assert realm.terrain.walkable?(following)
    cell = following
  end
  assert_equal goal.cell, cell
end

def check_realm(seed)
  realm = Realm.new(seed)
  assert_equal :land, realm.terrain.ground_at(realm.home)
  stops = [:wizard, :home, *Landmarks::QUEST.keys].map { |kind| realm.site(kind) }
  stops.each { |site| assert_equal site, realm.landmark_near(site.cell) }
  assert Region.new(realm.terrain, [realm.home], margin: 1).route(realm.home, realm.site(:wizard).cell)
  stops.drop(1).each_cons(2) { |start, goal| follow_the_arrow(realm, start.cell, goal) }
  step
end

test "the hero starts on land, with a way to a wizard and to every place of the quest" do
  ["", "0", "ñandú 🐉", "[color=red]"].each { |seed| check_realm(seed) }
end

test "the same holds for 60 seeds", long: true do
  60.times { |number| check_realm("seed #{number}") }
end

test "every kind of landmark turns up, on land and apart" do
  realm = Realm[SEED]
  screens = Cells.around([0, 0], 3).map { |place| realm.landmarks(place) }
  assert_empty Landmarks::COMMON.uniq - screens.flatten(1).map(&:kind)
  screens.each do |landmarks|
    assert(landmarks.all? { |landmark| realm.terrain.walkable?(landmark.cell) })
    assert(landmarks.combination(2).all? { |one, other| Cells.gap(one.cell, other.cell) >= Realm::SPACING })
  end
end
