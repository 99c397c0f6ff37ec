# Scenes and their stack.

LOG = [] # rubocop:disable Style/MutableConstant -- the scenes write to it

scene :first do |level: 1|
  text "Level #{level}"
  on(:update) { LOG << :update }
  on(:press, :confirm) { LOG << :press }
  on(:resume) { |value| LOG << [:resume, value] }
  every(0) { LOG << :timer }
end

scene(:cover) { text "Paused" }

class BossFight < Scene
  attr_reader :seconds

  def setup(boss:)
    @seconds = 0
    text boss
  end

  def update(dt)
    @seconds += dt
  end
end

test "without a game block, the first scene starts on a 1280×720 canvas with six actions" do
  start
  assert_scene :first
  assert_equal [1280, 720], canvas_size
  assert_empty [:left, :right, :up, :down, :confirm, :cancel] - input.actions
end

test "a block and a class are one mechanism" do
  assert_equal Scene, start(:first).class.superclass
  refute Object.const_defined?(:First)
  start :boss_fight, boss: "Ogre"
  start BossFight, boss: "Troll"
  wait 0.5
  assert_equal [["Troll"], :boss_fight], [texts, scene.name]
  assert_in_delta 0.5, scene.seconds, 1e-9
end

test "a covered scene is shown, but gets no update, timers or input until it resumes" do
  start :first
  push :cover
  press :confirm
  assert_equal [[], ["Level 1", "Paused"]], [LOG, texts]
  pop 7
  press :confirm
  assert_equal [[:resume, 7], :press, :timer, :update], LOG
end

test "go, push, pop and quit apply at the end of the frame, in order" do
  start do
    on(:press, :confirm) { go :first, level: 2; push :cover; push :cover; pop; LOG << texts_now }
    on(:update) { LOG << :last_update }
    define_singleton_method(:texts_now) { [alive?, Wisp.director.stages.size] }
  end
  before = scene
  press :confirm
  assert_equal [[true, 1], :last_update], LOG
  assert_equal [["Level 2", "Paused"], false], [texts, before.alive?]
  refute quit?
  quit
  assert quit?
end

test "scene is the caller's own, also when it is covered" do
  start do
    on(:news) { LOG << scene }
    world { spawn { on(:news) { LOG << scene }; script { on(:news) { LOG << scene } } } }
  end
  below = scene
  push :cover
  emit :news, scope: :global
  assert_equal [below] * 3, LOG
end

test "an ended scene's handlers and timers end with it" do
  start { on(:news) { flunk "it heard" }; after(0) { flunk "it rang" } }
  ended = scene
  start :cover
  emit :news, scope: :global
  step
  assert_raises(Wisp::StateError, "which is gone") { ended.after(1) { nil } }
end

test "a mistake in changing scenes raises at once" do
  start :first
  assert_raises(ArgumentError, ":first") { go :frist }
  assert_raises(ArgumentError, ":level") { go :first, levle: 2 }
  assert_raises(ArgumentError, "needs the keyword boss:") { push :boss_fight }
  assert_raises(TypeError, "a symbol") { go "first" }
  assert_raises(Wisp::StateError, "no scene to go back to") { pop }
  assert_raises(ArgumentError, "already") { scene(:first) { nil } }
  scene(:numbered) { |level| text level }
  assert_raises(ArgumentError, "write `level:`") { go :numbered }
  assert_scene :first
end

test "scenes that go to each other, or push without end, are stopped" do
  scene(:ping) { go :pong }
  scene(:pong) { go :ping }
  scene(:tower) { push :tower }
  assert_raises(Wisp::LimitError, "each other") { start :ping }
  assert_raises(Wisp::LimitError, "pop") { start :tower }
  start :first
  assert_equal ["Level 1"], texts
end

test "a key that comes up while a scene is covered is released when it resumes" do
  released = []
  start { on(:release, :right, :up) { |event| released << event.action } }
  hold :right, :up
  step
  push :pause
  release :right
  step 2
  assert_empty released
  pop
  step 3
  assert_equal [:right], released
  release :up
  step 3
  assert_equal [:right, :up], released
end
