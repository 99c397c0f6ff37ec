game("Chunks") { canvas 160, 96 }

CHUNK = 128 # pixels
FAR = Vec2[5000, 0]

class Crate < Entity
  attr_accessor :coins, :friend

  def setup(coins: 0)
    @coins = coins
    body :static, box: [8, 8]
  end
end

prefab :cart do
  @wheel = spawn(at: [3, 0], parent: self) { tag :wheel }
  on(:load) { tag :woken }
end
prefab(:sign) { |about:| @text = "#{about.coins} coins" }
prefab(:moth) { self.vx = 1 }
prefab(:walker) { body :kinematic, box: [8, 8] }

scene :land do |extras: false, **options|
  world :topdown do
    tiles = { 0 => tile(Image.new(16, 16, :green)), 1 => tile(Image.new(16, 16, :red), solid: true) }
    @chunks = chunks(size: 8, tiles: tiles, **options) do |chunk|
      grid = Grid.new(8, 8)
      grid[6, 1] = 1
      chunk.lay grid
      crates = [2, 4].map { |x| chunk.spawn :crate, cell: [x, 4], coins: rand(1000) }
      next unless extras

      crates.first.friend = crates.last
      chunk.spawn :cart, cell: [1, 6]
      chunk.spawn :moth, cell: [3, 7]
    end
    camera.follow spawn(:walker, at: [24, 24])
  end
end

def walker = world.first(:walker)
def at(x, y, filter = :crate) = world.within([x, y], 1, filter).first
def memory = world.chunks.wisp_state.values_at(:edits, :sleepers) << world.chunks.wisp_state[:settlers][:changed]

def jump(point)
  walker.position = point
  step 30
end

def away_and_back
  jump FAR
  assert_nil world.tilemap[0, 0]
  assert_empty world.within([64, 64], CHUNK)
  yield if block_given?
  jump [24, 24]
end

def make_changes
  world.tilemap[6, 1] = 0
  world.tilemap[-3, 2] = 1
  at(40, 72).destroy
  at(72, 72).position = [CHUNK + 5, 5]
  at(-56, 72).coins = -1
  world.spawn :crate, at: [5, 100], coins: 77
end

def assert_changes
  assert_equal [0, 1], [world.tilemap[6, 1], world.tilemap[-3, 2]]
  assert world.line_of_sight?([104, 0], [104, 48])
  refute world.line_of_sight?([-40, 20], [-40, 60])
  assert_equal [nil, nil], [at(40, 72), at(72, 72)]
  assert at(CHUNK + 5, 5)
  assert_equal [-1, 77], [at(-56, 72).coins, at(5, 100).coins]
  assert_equal world.chunks.loaded.size * 2, world.count(:crate)
end

test "what is in view comes at once, and the margin by the budget" do
  start :land, budget: 2
  assert([[-1, -1], [0, -1], [-1, 0], [0, 0]].all? { |place| world.chunks.loaded.include?(place) })
  assert_equal [6, 8, 10, 12, 14, 16, 16], Array.new(7) { world.chunks.loaded.size.tap { step } }
end

test "after a teleport the chunks come by the budget, from under the target outward, however the camera lags" do
  start :land
  world.camera.follow walker, lag: 0.5
  step 20
  walker.position = Vec2[1000.5, 0.05] * CHUNK
  step
  assert_equal [[1000, 0]], world.chunks.loaded
  assert_equal [2, 3, 4, 5, 6], Array.new(5) { step && world.chunks.loaded.size }
  assert_equal [999, 1000, 1001].product([-1, 0]), world.chunks.loaded.sort
end

test "a chunk is the same whenever it is loaded, and takes nothing from the game's generator" do
  start :land, seed: 4
  coins = [at(40, 72).coins, at(72, 72).coins]
  refute_equal coins.first, at(-88, 72).coins
  state = Wisp::Native.random_state
  away_and_back
  assert_equal coins, [at(40, 72).coins, at(72, 72).coins]
  assert_equal state, Wisp::Native.random_state
end

test "tile edits, and destroyed, moved, changed and added objects are kept" do
  start :land
  step 20
  make_changes
  2.times do
    away_and_back
    assert_changes
  end
end

test "changes are kept by a saved game, whether their chunks are loaded or not" do
  start :land
  step 20
  make_changes
  save_game :near
  away_and_back { save_game :far }
  [:far, :near, :far].each do |slot|
    load_game slot
    save_game :again
    before = state_hash
    load_game :again
    assert_equal before, state_hash
    away_and_back
    assert_changes
  end
end

test "loading a world undoes the changes since, far away too" do
  start :land
  step 20
  coins = at(40, 72).coins
  world.save :before
  make_changes
  jump FAR
  world.load :before
  step
  2.times do
    assert_equal [1, 0, coins], [world.tilemap[6, 1], world.tilemap[-3, 2], at(40, 72).coins]
    away_and_back
  end
  assert_equal [[], {}, {}], memory
end

test "children and references come back with their objects" do
  start :land, extras: true, forget: :moth
  at(24, 104, :cart).x += 10
  at(40, 72).coins = -1
  away_and_back do
    2.times do
      save_game :slot
      load_game :slot
    end
  end
  cart = at(34, 104, :cart)
  assert cart.is?(:woken)
  assert_equal [at(37, 104, :wheel)], cart.children
  assert cart.instance_variable_get(:@wheel).equal?(cart.children.first)
  assert at(40, 72).friend.equal?(at(72, 72))
  assert_equal([world.chunks.loaded.size] * 3, [:cart, :wheel, :moth].map { |name| world.count(name) })
end

test "an object that leaves the loaded chunks sleeps where it is, unless it is awake" do
  start :land, awake: :pet
  step 20
  sleeper, pet = at(40, 72), at(72, 72)
  pet.tag :pet
  [sleeper, pet].each { |crate| crate.position = FAR }
  world.tilemap.set(world.tilemap.cell_at(FAR), 1)
  step
  assert_equal [false, true], [sleeper.alive?, pet.alive?]
  jump FAR + [30, 0]
  assert_equal [sleeper, pet].map(&:id), world.within(FAR, 1).map(&:id).sort
  assert sleeper.alive?
  assert world.tilemap.solid?(world.tilemap.cell_at(FAR))
  jump [24, 24]
  assert_equal [nil, nil], [at(40, 72), at(72, 72)]
end

test "a sleeper's setup can read an argument that has been destroyed" do
  start :land
  crate = world.spawn(:crate, at: [5, 100], coins: 7)
  world.spawn :sign, at: [50, 50], about: crate
  crate.destroy
  away_and_back do
    save_game :slot
    load_game :slot
  end
  assert_equal ["7 coins", nil], [at(50, 50, :sign).instance_variable_get(:@text), at(5, 100)]
end

test "a long walk leaves nothing behind" do
  start :land, extras: true, forget: :moth
  walker.velocity = [1200, 700]
  sizes = Array.new(4) do
    wait 5
    GC.start
    [ObjectSpace.count_objects.then { |counts| counts[:TOTAL] - counts[:FREE] }, world.chunks.loaded.size,
     Wisp::Native.tile_blocks(world.tilemap)]
  end
  assert_in_delta [24_024, 14_024], walker.position, 1
  assert_equal [[], {}, {}], memory
  assert(sizes.all? { |_objects, chunks, blocks| chunks <= 36 && blocks <= 9 }, sizes.inspect)
  assert_in_delta sizes.first.first, sizes.last.first, 1500
end

test "tiles, colliders and paths work a million cells out" do
  start :land
  corner = Vec2[16_000_000, -16_000_000]
  jump corner + [24, 24]
  walker.move [200, 0]
  assert_in_delta corner + [92, 24], walker.position, 0.5
  assert_equal 5, world.path(corner + [88, 24], corner + [120, 24]).size
  step
  assert_equal([[0, 128, 0, 255], [255, 0, 0, 255]], [82, 86].map { |x| screenshot[x, 48] })
  at(corner.x + 40, corner.y + 72).destroy
  away_and_back
  jump corner
  assert_equal([false, true], [40, 72].map { |x| !at(corner.x + x, corner.y + 72).nil? })
end

test "chunks that make no sense are refused" do
  tiles = { 0 => tile(Image.new(16, 16)) }
  assert_raises(ArgumentError, "budget must be from 1") { start :land, budget: 0 }
  assert_raises(ArgumentError, "needs a block") { start { world(:side) { chunks tiles: tiles } } }
  assert_raises(ArgumentError, "bugdet") { start :land, bugdet: 2 }
  assert_raises(ArgumentError, "grid of 16×16") do
    start { world(:side) { chunks(tiles: tiles) { |chunk| chunk.lay Grid.new(2, 2) } } }
  end
  assert_raises(Wisp::StateError, "prefab with a name") do
    start { world(:side) { chunks(tiles: tiles) { spawn { tag :stone } } } }
  end
end
