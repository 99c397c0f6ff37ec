# What the serialiser takes, and the store and the settings that are built on it.

Point = Struct.new(:x, :y)
Card = Data.define(:suit, :rank)

class Sword
  attr_accessor :damage, :owner, :cache

  transient :@cache

  def initialize(damage)
    @damage = damage
  end
end

class Monster < Struct.new(:hp) # rubocop:disable Style/StructInheritance -- games do this
  def to_h = { secret: true }
end

class Deck < Array; end

game "Values" do
  setting :difficulty, :choice, default: :normal, of: [:easy, :normal, :hard]
  setting :gravity, :float, default: 900, range: 0..2000
end

def through_store(value)
  store[:value] = value
  store[:value]
end

test "plain values come back equal, and of the same class" do
  values = [nil, true, false, 0, -7, 2**62, 0.1, 1.0, 1e300, 5e-324, Float::INFINITY, "", "żółć 日本\n\"\0",
            [255, 254].pack("C*"), :symbol, :"two words", [1, [2, [3]]], { a: 1, "a" => 2, 3 => [4], [1, 2] => nil },
            Set[1, :b], Vec2[1.5, -2], 1..5, 1...5, (1..), Time.at(1_700_000_000, 250), Point.new(1, 2),
            Card.new(:hearts, 7), Sword]
  values.each do |value|
    copy = through_store(value)
    assert_equal [value, value.class], [copy, copy.class]
  end
  assert through_store(Float::NAN).nan?
  assert_equal "-0.0", through_store(-0.0).to_s
  assert_equal 0, through_store(Hash.new(0))[:missing]
end

test "grids, mazes and generators go on where they were" do
  generator = Random.new(5)
  generator.rand
  maze = Maze.generate(4, 3, seed: 1)
  grid, maze_copy, generator_copy = through_store([Grid.new([[0, 1], [2, 3]]), maze, generator])
  assert_equal [[0, 1], [2, 3]], grid.to_a
  assert_equal maze.to_grid.to_a, maze_copy.to_grid.to_a
  assert_equal generator.rand(1_000_000), generator_copy.rand(1_000_000)
end

test "a game's own objects keep their cycles and their sharing, but not what is transient" do
  sword = Sword.new(5)
  sword.owner = { swords: [sword, sword] }
  sword.cache = -> { :unsavable }
  copy = through_store(sword)
  assert_equal [Sword, 5, nil], [copy.class, copy.damage, copy.cache]
  assert(copy.owner[:swords].all? { |each| each.equal?(copy) })
end

test "a struct keeps its members, whatever its to_h says" do
  assert_equal 9, through_store(Monster.new(9)).hp
end

test "a key that is itself a hash is found again" do
  key = { cell: [1, 2] }
  _key, by_key = through_store([key, { key => :found, { cell: [3, 4] } => :other }])
  assert_equal [:found, :other], [by_key[{ cell: [1, 2] }], by_key[{ cell: [3, 4] }]]
end

test "a long chain needs no deep recursion" do
  chain = (1..3000).reduce(nil) { |rest, number| [number, rest] }
  copy = through_store(chain)
  length = 0
  length, copy = length + 1, copy.last while copy
  assert_equal 3000, length
end

test "anything else raises, naming the variable, and writes nothing" do
  store[:value] = 1
  sword = Sword.new(-> { 5 })
  assert_raises(TypeError, "@damage of Sword cannot be saved") { store[:value] = [sword] }
  [Object.new, Deck.new, Image.new(1, 1), String, Hash.new { 1 }, Struct.new(:a).new(1)].each do |value|
    assert_raises(TypeError, "cannot be saved") { store[:value] = value }
  end
  assert_equal 1, store[:value]
  assert_raises(TypeError, ":@path") { transient :path }
end

test "the store gives copies, and a transaction keeps all or nothing" do
  store[:best] = { score: 120 }
  store[:best][:score] = 0
  assert_equal({ score: 120 }, store["best"])
  store.transaction { store[:a] = 1; store[:b] = 2 }
  assert_raises(RuntimeError) { store.transaction { store[:a] = 5; store.delete(:b); raise "stop" } }
  assert_equal [[:a, :b, :best], 1, 2, 7], [store.keys, store[:a], store[:b], store.fetch(:c, 7)]
end

test "a stored text cannot name the engine's classes or Ruby's" do
  ["Kernel", "Wisp::Director", "Object", "Nowhere", "Sword::String"].each do |name|
    text = JSON.generate({ format: 1, value: ["ref", 0], table: [["object", name, []]] })
    Wisp::Native.store_set(:values, :forged, text)
    assert_raises(Wisp::FileError, "the class #{name}") { store[:forged] }
  end
end

test "a database binds its parameters and rolls back" do
  scores = Database.open("scores")
  scores.query("CREATE TABLE runs (name TEXT, score INTEGER)")
  scores.query("INSERT INTO runs VALUES (?, ?)", "'); DROP TABLE runs; --", 120)
  assert_raises(RuntimeError) { scores.transaction { scores.query("DELETE FROM runs"); raise "stop" } }
  assert_equal [{ name: "'); DROP TABLE runs; --", score: 120 }], scores.query("SELECT * FROM runs")
end

test "settings are typed" do
  assert_equal [:normal, 900.0], [settings[:difficulty], settings[:gravity]]
  assert_raises(ArgumentError, ":difficulty") { settings[:dificulty] }
  assert_raises(ArgumentError, "2000") { settings[:gravity] = 2001 }
  assert_raises(TypeError) { settings[:gravity] = "much" }
  settings[:difficulty] = :hard
  assert_equal :hard, settings[:difficulty]
  settings.reset(:difficulty)
  assert_equal :normal, settings[:difficulty]
end
