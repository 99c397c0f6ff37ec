def edit(words, **properties) = start { text_input :line, value: words, focused: true, **properties }
def line = scene[:line].value

def with(*modifiers)
  hold(*modifiers)
  yield
  release(*modifiers)
  step
end

test "typing replaces what Shift has selected" do
  edit "Zośka"
  with(:shift) { 3.times { press :arrow_left } }
  type "fia"
  assert_equal "Zofia", line
end

test "an arrow leaves a selection at its own end" do
  edit "abcd"
  with(:shift) { 2.times { press :arrow_left } }
  press :arrow_right
  type "!"
  assert_equal "abcd!", line
end

test "Ctrl moves and erases by words" do
  edit "one two  three"
  with(:ctrl) { [:arrow_left, :backspace].each { |key| press key } }
  assert_equal "one three", line
  with(:ctrl) { press :delete }
  assert_equal "one ", line
end

test "Ctrl+A selects all, and Ctrl+X cuts" do
  edit "gone"
  with(:ctrl) { press :x }
  assert_equal "gone", line
  with(:ctrl) { [:a, :x].each { |key| press key } }
  assert_equal "", line
end

test "a full line takes text in place of its selection, and pasted lines become one" do
  edit "12345", max_length: 5
  with(:ctrl) { press :a }
  type "a\r\nb\tcdefg\n"
  assert_equal "a b c", line
end

test "a drag selects, and the selection shows" do
  edit "oooo"
  before = screenshot
  x, y, width, height = scene[:line].bounds
  drag "oooo", to: [x + width - 1, y + (height / 2)]
  after = screenshot
  assert (0...width.to_i).count { |column| before[column, height / 2] != after[column, height / 2] } > 10
  press :backspace
  assert_equal "oo", line
end

test "typing a name does not move the hero, who has the key again at its next press" do
  start do
    world(:topdown) { spawn(at: [50, 300]) { on(:update) { move input.direction } } }
    text_input :line, focused: true
  end
  hold :d
  step
  assert_equal [false, false], [input.pressed?(:right), input.down?(:d)]
  press :escape
  step 5
  release :d
  step
  refute input.released?(:right)
  assert_equal 50, world.first.x
  hold :d
  step 5
  assert_equal 55, world.first.x
end

test "a pointer that only rests on a button does not light it beside the focus" do
  start { button :under, "Under", at: [0, 200] }
  hover :under
  assert_equal :focused, scene[:under].state
  scene.root.add { button :other, "Other", focused: true }
  step
  assert_equal [:normal, :focused], [scene[:under].state, scene[:other].state]
end
