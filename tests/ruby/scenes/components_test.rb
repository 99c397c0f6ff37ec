# The tree of components, and how clicks and keys travel through it.

test "self is the scene in nested blocks and their handlers, and a block is given its component" do
  seen = []
  start do
    block(:outer, size: 50) do |outer|
      seen << self << outer
      rect(:inner, size: 10) { on(:click) { seen << self } }
    end
  end
  scene[:outer].add { |outer| seen << self << outer }
  click :inner
  assert_equal [scene, scene[:outer], scene, scene[:outer], scene], seen
  assert_equal scene[:outer], scene[:inner].parent
end

test "at is a top left or a circle's centre, and anchors and rows place the rest" do
  start do
    block(at: [10, 20]) { rect :box, at: [1, 2], size: [30, 40]; circle :dot, at: [50, 50], radius: 5 }
    rect :corner, anchor: :bottom_right, size: [20, 10]
    block(layout: :row, gap: 4) { rect size: 10; rect size: 99, visible: false; rect :second, size: 10 }
  end
  assert_equal([[11, 22, 30, 40], [55, 65, 10, 10], [1260, 710, 20, 10], [14, 0, 10, 10]],
               [:box, :dot, :corner, :second].map { |name| scene[name].bounds })
end

test "a lambda stays up to date until it is replaced, and so does a list" do
  bag = ["rope"]
  start do
    text :count, -> { "#{bag.size} things" }, x: -> { bag.size * 10 }
    list(-> { bag }) { |item| text item }
  end
  bag << "lamp"
  step
  assert_equal [["2 things", "rope", "lamp"], 20], [texts, scene[:count].x]
  scene[:count].set(text: "many", x: -> { 5 })
  step
  assert_equal ["many", 5], [scene[:count].text, scene[:count].x]
end

test "remove and clear end what belongs to a component, and may be repeated" do
  log = []
  start do
    block(:panel) do
      block(:row) { on(:update) { log << :row }; text -> { log << :lambda } }
      every(0) { log << :panel }
    end
  end
  panel, row = scene[:panel], scene[:row]
  log.clear
  panel.clear
  step
  2.times { panel.remove }
  step
  row.clear
  assert_equal [[:panel], false], [log, row.alive?]
  assert_raises(Wisp::StateError, "gone") { panel.add { text "late" } }
  assert_raises(Wisp::StateError, "root") { scene.root.remove }
end

test "a click goes to the topmost and bubbles up until it is stopped" do
  log = []
  start do
    on(:click) { log << :scene }
    rect(size: 100, z: 1) do
      on(:click) { log << :high }
      rect(size: 10) { on(:click) { |event| log << :small; event.stop } }
    end
    rect(size: 200) { on(:click) { log << :low }; on(:click, :right) { log << :menu } }
  end
  [[5, 5], [50, 50], [150, 150], [500, 500]].each { |point| click point }
  click [150, 150], button: :right
  assert_equal [:small, :high, :scene, :low, :scene, :scene, :menu], log
end

test "hovering begins and ends once" do
  log = []
  start { rect(size: 100) { on(:hover) { log << :hover }; on(:unhover) { log << :unhover } } }
  [[5, 5], [6, 6], [500, 5]].each { |point| hover point }
  assert_equal [:hover, :unhover], log
end

test "an object is clicked through its world's camera" do
  log = []
  start { world { spawn(at: [2000, 0]) { render :circle, radius: 8; on(:click) { log << world.mouse } } } }
  world.camera.position = [2000, 10]
  world.camera.zoom = 2
  click world.first
  assert_equal [Vec2[2000, 0]], log
end

test "keys go to the topmost first, and not to what is hidden" do
  log = []
  start do
    on(:press, :confirm) { log << :scene }
    block(:high, z: 1) { on(:press, :confirm) { |event| log << :high; event.stop if log.size > 3 } }
    block { on(:press, :confirm) { log << :low } }
    block(visible: false) { on(:press) { log << :hidden } }
  end
  2.times { press :confirm }
  assert_equal [:high, :low, :scene, :high], log
end

test "a key that goes down and up within one frame is one press and one release" do
  log = []
  start { on(:press, :k) { log << :press }; on(:release, :k) { log << :release } }
  hold :k
  release :k
  step 3
  assert_equal [:press, :release], log
end

test "input can be polled, and diagonals are no faster" do
  start { nil }
  hold :right, :up
  step
  assert_equal [true, true, false, 1], [input.down?(:right), input.pressed?(:right), input.released?(:right),
                                        input.axis(:left, :right)]
  assert_in_delta Vec2[1, -1] / Math.sqrt(2), input.direction
  release :right
  step
  assert_equal [false, false, true], [input.down?(:right), input.pressed?(:up), input.released?(:right)]
end

test "a handler may remove what was clicked, or what would hear next" do
  log = []
  start do
    block(:panel, size: 50) do
      on(:click) { log << :panel }
      rect(size: 50) { on(:click) { log << :first; self[:panel].remove }; on(:click) { log << :second } }
    end
  end
  2.times { click [5, 5] }
  assert_equal [:first], log
end

test "a mistake in a component raises with the nearest name, and adds nothing" do
  start { block :hud }
  assert_raises(ArgumentError, "color") { scene.rect colour: :red }
  assert_raises(ArgumentError, "gold") { scene.rect color: :gould }
  assert_raises(ArgumentError, "top_left") { scene.text "a", anchor: :topleft }
  assert_raises(ArgumentError, ":hud") { scene[:hub] }
  assert_raises(ArgumentError, ":topdown") { scene.world :top_down }
  assert_raises(Wisp::FileError, "nothing.png") { scene.image "nothing.png" }
  assert_raises(ArgumentError, "confirm") { scene.on(:press, :confrim) { nil } }
  assert_raises(Wisp::StateError, "has no world") { scene.spawn { nil } }
  assert_equal [scene[:hud]], scene.root.descendants
end

test "drawing may not change the game, and has random numbers of its own" do
  action = -> { rand }
  start { world { spawn { nil } }; on(:draw) { instance_exec(&action) } }
  before = state_hash
  Wisp.draw
  [-> { go scene.class }, -> { emit :news }, -> { after(1) { nil } }, -> { spawn { nil } }, -> { text "a" },
   -> { world.first.destroy }, -> { world.first.x = 5 }, -> { store[:a] = 1 }].each do |change|
    action = proc { |*| instance_exec(&change) }
    assert_raises(Wisp::StateError, "draw") { Wisp.draw }
  end
  assert_equal before, state_hash
end
