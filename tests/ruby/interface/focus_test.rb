def focused_name = scene.root.descendants.grep(Wisp::Widget).find(&:focused?)&.name

test "a menu has the focus at once, skips what is disabled, and goes round" do
  chosen = []
  start do
    menu do
      item(:a, "A") { chosen << :a }
      item :b, "B", enabled: false
      toggle(:c, "C") { |on| chosen << on }
    end
  end
  assert_equal :a, focused_name
  press :down
  press :confirm
  press :pad_down
  press :pad_a
  assert_equal [true, :a], chosen
  hover "C"
  assert_equal :c, focused_name
end

test "directions move through a grid, and Tab goes in order" do
  start { block(layout: :grid, columns: 3, gap: 4) { 9.times { |n| button :"b#{n}", "x" } } }
  assert_nil focused_name
  path = [:down, :right, :down, :left, :left, :up, :up, :tab].map do |way|
    press way
    step
    focused_name
  end
  assert_equal [:b0, :b1, :b4, :b3, :b5, :b2, :b8, :b0], path
  press :shift, :tab
  assert_equal :b8, focused_name
end

test "over a world the game keeps its keys until Tab, and gets them back with :cancel" do
  log = []
  start do
    world :topdown
    button(:hud, "Pause") { log << :button }
    on(:press, :confirm) { log << :jump }
  end
  [:down, :confirm, :tab, :confirm, :cancel, :confirm].each { |key| press key }
  assert_equal [:jump, :button, :jump], log
end

test "a menu that appears takes the focus, and gives it back" do
  start do
    menu { [:a, :b].each { |name| item name, "x" } }
    menu(:popup, at: [400, 0], visible: false) { item :c, "x" }
  end
  press :down
  scene[:popup].visible = true
  step
  assert_equal :c, focused_name
  scene[:popup].remove
  step
  assert_equal :b, focused_name
end

test "the focus keeps its place in a list that is rebuilt" do
  bag = [:a, :b, :c]
  start { list(-> { bag }) { |name| button(name, name.to_s) { bag.delete(name) } } }
  scene[:b].focus
  press :confirm
  assert_equal :c, focused_name
end

test "a held gamepad direction repeats" do
  start { slider :s, "S", range: 0..100, focused: true }
  hold :pad_right, seconds: 1
  wait 0.5
  assert_equal 9, scene[:s].value
end

scene(:interruption) { menu { [:a, :b, :c, :d, :e, :f].each { |name| item(name, "x") { quit } } } }

test "a held key repeats in a menu, unless it was down before the menu's scene opened" do
  repeat = -> { 3.times { wisp_stroke([:arrow_down], :repeat).then { step } } }
  start { on(:press, :down) { push :interruption } }
  hold :arrow_down
  step 2
  repeat.call
  assert_equal :a, focused_name
  release :arrow_down
  hold :arrow_down
  repeat.call
  assert_equal :e, focused_name
end

test "the arrows and Enter work when the actions have lost their keys" do
  [:down, :confirm].each { |action| input.bind action }
  start { menu { [:a, :b].each { |name| item(name, "x") { quit } } } }
  press :arrow_down
  assert_equal :b, focused_name
  press :enter
  assert quit?
end
