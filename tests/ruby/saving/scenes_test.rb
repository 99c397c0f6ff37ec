# The stack of scenes across a save, and what a load does when it cannot go ahead.
require_relative "support"

scene :cave do |level: 1|
  @secret = rand(1_000_000)
  colour = rand(1_000_000)
  @coins = 0
  @label = text -> { "Level #{level}, #{@coins} coins, #{colour}" }
  text :hint, "Find the exit"
  world(:near, :topdown) { spawn :coin, value: 1 }
  world(:far, :side) { spawn :coin, value: 2 }
  on(:resume) { |coins| @coins += coins }
end

scene(:shop) { |stock:| @stock = stock }

def stored = Wisp::Native.store_get(:saves, "game/slot")
def tamper(text) = Wisp::Native.store_set(:saves, "game/slot", text)

def refuses_to_load(words)
  text, running, before = stored, scene, state_hash
  assert_raises(Wisp::FileError, words) { load_game :slot }
  step 0
  assert_equal [text, running, before], [stored, scene, state_hash]
end

test "the whole stack comes back, with its keywords, variables and random numbers" do
  start :cave, level: 3
  seen = texts
  push :shop, stock: [scene[:far].first, :rope]
  save_game :slot
  next_number = rand(1_000_000)
  go :cave
  load_game :slot
  assert_equal [:shop, seen, next_number], [scene.name, texts, rand(1_000_000)]
  coin = variable(scene, :@stock).first
  pop 5
  assert_text "Level 3, 5 coins"
  assert coin.equal?(scene[:far].first)
  assert variable(scene, :@label).alive?
end

test "slots are apart, and can be asked after and deleted" do
  start :cave
  save_game 1
  assert_equal [true, false], [saved?(1), saved?(2)]
  delete_save 1
  assert_raises(Wisp::FileError, "saved?(1)") { load_game 1 }
  assert_raises(TypeError, "a slot") { save_game nil }
end

test "a removed component or world stays removed" do
  start :cave
  scene[:hint].remove
  scene[:near].remove
  reload
  refute_text "Find the exit"
  assert_equal [:far, 2], [world.name, variable(world.first, :@value)]
end

test "a list is built again from its items, and its rows still work" do
  start do
    @bag = ["rope"]
    list(-> { @bag }) { |item| block { button(item) { @used = item } } }
  end
  variable(scene, :@bag) << "lamp"
  step
  variable(scene, :@bag).pop
  step
  reload
  click "rope"
  assert_equal "rope", variable(scene, :@used)
end

test "a world that no setup made cannot be saved" do
  start :cave
  scene.world(:side)
  assert_raises(Wisp::StateError, "after the setup of the scene :cave") { save_game :slot }
end

test "a scene's setup may load a game, but not save one" do
  start :cave, level: 4
  save_game :slot
  start { load_game :slot }
  assert_text "Level 4"
  assert_raises(Wisp::StateError, "after(0)") { start { save_game :slot } }
end

test "a truncated, foreign or newer save raises, and changes nothing" do
  start :cave
  save_game :slot
  whole = stored
  { whole[0, whole.size / 2] => "is damaged", "" => "is damaged", "[]" => "is damaged",
    whole.sub('"format":1', '"format":2') => "a newer Wisp", whole.sub('"format":1', '"format":"x"') => "is damaged",
    whole.sub('"version":1', '"version":2') => "a newer game", whole.gsub('"cave"', '"cove"') => "cove",
    whole.gsub('"coin"', '"corn"') => "corn", whole.gsub('"position"', '"place"') => "position",
    '{"format":1,"value":7,"table":[]}' => "does not fit" }.each do |text, words|
    tamper text
    refuses_to_load words
  end
end

test "a setup that raises half way through a load leaves the running game as it was" do
  broken = false
  prefab(:vase) { on(:knock) { flunk "a half-loaded object is listening" }; raise "shattered" if broken }
  start :cave
  vase = world.spawn :vase
  save_game :slot
  vase.destroy
  running, before, subscriptions = scene, state_hash, Wisp::Native.subscriptions
  broken = true
  assert_raises(RuntimeError, "shattered") { load_game :slot }
  assert_equal [running, before, subscriptions], [scene, state_hash, Wisp::Native.subscriptions]
  store[:muted] = false
  assert_equal false, store[:muted]
  step
  assert_text "Level 1"
end
