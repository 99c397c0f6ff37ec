require_relative "driver"

CELL = Wilds::PITCH * Wilds::TILE

def hero = scene.hero

def go_to(place)
  hero.position = (Vec2.from(place) * Wilds::PIXELS) + Wilds::START
  world.camera.position = hero.position
  hero.protect 60
  step 30
end

def things_in(place)
  world.all.select { |object| object.is_a?(Presence) && object.birthplace&.fetch(:place) == place }
end

def portrait_of(place)
  corner = place.map { |part| part * Wilds::TILES }
  tiles = Array.new(Wilds::TILES**2) { |index| world.tilemap[*corner.zip(index.divmod(Wilds::TILES)).map(&:sum)] }
  [tiles, things_in(place).map { |object| [object.birthplace[:number], object.class] }]
end

def plunder(place)
  gem = things_in(place).find { |object| object.is?(:pickup) && object.kind == :gem }
  hero.position = gem.position
  step 3
  gem.birthplace[:number]
end

def numbers_in(place) = things_in(place).map { |object| object.birthplace[:number] }

test "the maze is all one piece, across the regions' borders and on every side of the start" do
  [[0, 0], [5, 0], [-7, -7], [0, -15], [20, 1], [-25, 0], [250_000, -250_000]].each_with_index do |place, seed|
    wilds = Wilds.new(seed)
    wilds.center_on(Vec2.from(place) * Wilds::PIXELS)
    walks = wilds.plan.flow([[1, 1]])
    assert_empty(wilds.plan.cells(Wilds::FLOOR).reject { |square| walks.distance(square) })
  end
end

test "a chunk is the same in whatever order it is reached, and another with another seed" do
  portraits = [[7, [[6, 3]]], [7, [[-30, 2], [9, 3], [6, 3]]], [8, [[6, 3]]]].map do |seed, way|
    start :infinite, seed: seed
    way.each { |place| go_to place }
    portrait_of([6, 3])
  end
  assert portraits.first.last.any?
  assert_equal portraits[0], portraits[1]
  refute_equal portraits[0].first, portraits[2].first
end

test "what is taken stays taken, and is all that SQLite holds of the things" do
  start :infinite, seed: 7
  go_to [6, 3]
  before = numbers_in([6, 3])
  taken = plunder([6, 3])
  scene.journal.write
  go_to [40, 0]
  go_to [6, 3]
  assert_equal before - [taken], numbers_in([6, 3])
  assert_equal [{ chunk_x: 6, chunk_y: 3, number: taken }],
               Journal.database.query("SELECT chunk_x, chunk_y, number FROM notes WHERE kind = 'changed'")
end

test "a continued run has the changes from before its save, and none from after" do
  start :infinite, seed: 7
  go_to [6, 3]
  kept = numbers_in([6, 3]) - [plunder([6, 3])]
  scene.journal.write
  go_to [40, 0]
  gems = scene.run.bag[:gem]
  press :pause
  press :cancel
  go_to [12, 3]
  whole = numbers_in([12, 3])
  plunder [12, 3]
  scene.journal.write
  go :title
  click "Continue"
  click "I am ready"
  assert_equal [[40, 0], gems], [Wilds.place_at(hero.position), scene.run.bag[:gem]]
  assert_equal([kept, whole], [[6, 3], [12, 3]].map { |place| go_to(place).then { numbers_in(place) } })
end

test "danger grows and oil thins with the distance" do
  near, far = [3, 40].map do |column|
    things = (1..200).flat_map { |seed| Stock.new([column, 1], seed, hall: false).things }
    [things.count { |thing| CREATURES.key?(thing.prefab) }, things.count { |thing| thing.options[:kind] == :oil }]
  end
  assert far.first > near.first * 3
  assert far.last < near.last * 0.75
  assert_equal(REGIONS.keys + [:ruins], [0, 5, 10, 15, 20, 25].map { |column| Wilds.region_of([column, 0]) })
end

test "the score is the greatest straight distance, and outlasts the way back" do
  start :infinite
  go_to [3, 4]
  assert_text "The Overgrowth"
  go_to [0, 1]
  assert_equal [20, 100], [scene.run.distance, scene.run.score]
  press :map
  assert_text "The Ruins\n20 m"
end

test "a bot that never dodges plays from the title until it falls, and its distance is recorded" do
  store[:infinite_choices] = { difficulty: :hard }
  start
  Driver.new(self, Wanderer.new(dodges: false)).play_until { scene.name == :ending }
  assert scene.run.score > 40
  assert_equal([scene.run.score], Records.all(:infinite).map { |record| record[:score] })
  refute saved?(:infinite)
end

# Where the hero and a hound are in each frame of a fight, from the middle of a hall.
def fight_at(place)
  start :infinite
  go_to place
  world.all(:foe, :landmark, :pickup, :person, :crate, :spikes, :brazier).each(&:destroy)
  middle = (Vec2.from(place) * Wilds::PIXELS) + Wilds::START + [CELL * 1.5, CELL * 1.5]
  hero.position = middle
  srand 1
  hound = world.spawn(:hound, at: middle + [50, 20])
  hound.hit(1, Vec2::ZERO)
  hold :up, :left, seconds: 0.2
  hold :attack
  track = []
  wait_until { (track << [hero.position - middle, hound.position - middle]) && hound.state == :dying }
  release :attack
  track
end

test "a fight a million cells out goes as it does near the start, to a hundredth of a pixel" do
  # Both are in rings where the foes have reached their greatest pace.
  near, far = [[50, 0], [250_000, 0]].map { |place| fight_at(place) }
  assert hero.x > 1_000_000 * CELL
  assert_equal [near.size, 1], [far.size, scene.run.kills]
  near.flatten.zip(far.flatten) { |expected, got| assert_in_delta expected, got, 0.01 }
end

test "a bot fights its way on from a million cells out" do
  start :infinite, difficulty: :easy
  go_to [250_000, 250_000]
  Driver.new(self, Wanderer.new).play_until(seconds: 60) { scene.run.kills >= 3 }
  assert scene.run.score > 7_000_000
end

test "an obelisk charts the chunks around it, and is still spent when the hero comes back" do
  start :infinite
  step 30
  hero.position = things_in([0, 0]).find { |object| object.is?(:landmark) }.position + [20, 0]
  step
  assert scene.chart.percent < 20
  press :talk
  go_to [40, 0]
  go_to [0, 0]
  assert_equal 100, scene.chart.percent
  assert world.all(:landmark).min_by { |landmark| hero.distance_to(landmark) }.spent?
end

test "a land is named only the first time that its border is crossed" do
  start :infinite
  go_to [5, 0]
  assert_text "The Overgrowth"
  go_to [4, 0]
  refute_text "The Ruins"
  assert_equal "The Overgrowth", scene.tally[:region]
end
