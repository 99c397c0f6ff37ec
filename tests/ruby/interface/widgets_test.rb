def inside?(inner, outer)
  inner.bounds[1] >= outer.bounds[1] - 0.5 && inner.bounds[1] + inner.height <= outer.bounds[1] + outer.height + 0.5
end

test "a grid sizes its columns and rows by their largest cells" do
  start do
    block :grid, layout: :grid, columns: 2, gap: 2, padding: 1 do
      [[10, 5], [4, 8], [6, 3]].each { |size| rect size: size }
      rect size: 50, visible: false
      rect :last, size: [7, 2]
    end
  end
  assert_equal [21, 15], scene[:grid].size
  assert_equal [13, 11, 7, 2], scene[:last].bounds
  assert_raises(ArgumentError) { scene[:grid].columns = 0 }
end

test "what grows shares the room that is left" do
  start do
    block layout: :row, width: 100, gap: 5 do
      rect :a, size: 10, grow: true
      rect size: 20
      rect :b, size: 10, grow: true
    end
  end
  assert_equal [[0, 0, 35, 10], [65, 0, 35, 10]], [scene[:a].bounds, scene[:b].bounds]
end

test "an expanding canvas takes the window's shape, and anchors follow" do
  game("Wide") { canvas 320, 180, mode: :pixel_perfect, expand: true }
  start { rect :corner, size: 10, anchor: :bottom_right }
  resize_window 1024, 768
  assert_equal [341, 256], canvas_size
  assert_equal [331, 246, 10, 10], scene[:corner].bounds
  resize_window 1920, 1080
  assert_equal [320, 180], canvas_size
end

test "an expanding canvas may shrink to a least size, to keep its pixels large in a narrow window" do
  game("Wide") { canvas 640, 360, mode: :pixel_perfect, expand: [512, 360] }
  start { rect size: 10 }
  resize_window 1280, 720
  assert_equal [640, 360], canvas_size
  resize_window 1024, 768
  assert_equal [512, 384], canvas_size
  assert_raises(TypeError, "least size") { game("Wide") { canvas 640, 360, expand: [0, 360] } }
end

test "a toggle follows its lambda, and calls its block only for the player" do
  on = false
  calls = 0
  start do
    toggle :t, "Music", value: -> { on } do |value|
      on = value
      calls += 1
    end
  end
  click "Music"
  assert on
  on = false
  step
  assert_equal [false, 1], [scene[:t].value, calls]
end

test "a slider steps, stops at its ends, and is dragged" do
  start { slider :s, "Volume", step: 0.1, focused: true }
  3.times { press :right }
  assert_equal 0.3, scene[:s].value
  assert_text "30%"
  x, y, width, height = scene[:s].bounds
  drag [x + width - 200, y + (height / 2)], to: [1200, 600]
  assert_equal 1.0, scene[:s].value
  hover [0, 0]
  press :right
  assert_equal 1.0, scene[:s].value
end

test "a choice goes round" do
  log = []
  start { choice("Mode", of: [:easy, :very_hard], focused: true) { |mode| log << mode } }
  press :left
  assert_text "Very hard"
  click "Very hard"
  assert_equal [:very_hard, :easy], log
end

test "wrong values are refused, and add nothing" do
  start { nil }
  assert_raises(ArgumentError, "easy") { scene.choice "x", of: [:easy], value: :eazy }
  assert_raises(TypeError, "something in it") { scene.choice "x", of: [] }
  assert_raises(ArgumentError, "must rise") { scene.slider "x", range: 3..3 }
  assert_raises(ArgumentError, "above 0") { scene.slider "x", step: 0 }
  assert_raises(TypeError, "true or false") { scene.toggle "x", value: 1 }
  assert_raises(TypeError, "a number") { scene.progress_bar "full" }
  assert_raises(ArgumentError, "needs 2 cells") { scene.table [[1]], columns: %w[a b] }
  assert_raises(Wisp::StateError, "tabs") { scene.tab "x" }
  assert_raises(ArgumentError, "fade") { transition(:fad) { nil } }
  assert_raises(ArgumentError, "accent") { Wisp.theme.change(acent: :red) }
  step
  assert_empty scene.root.children
end

test "text is typed and edited, and its letters do not move the focus" do
  sent = nil
  start do
    menu do
      text_input :name, "Name", max_length: 5, submit: ->(name) { sent = name }
      item "OK"
    end
  end
  hold :s
  type "Zośka!"
  [:arrow_left, :backspace, :home, :delete].each { |key| press key }
  type "G"
  press :enter
  assert_equal "Gośa", sent
  press :arrow_down
  type "x"
  assert_equal "Gośa", scene[:name].value
end

test "a click focuses a text input, and puts the caret where it is" do
  start { text_input :name, "Name", value: "oooo" }
  click "oooo"
  type "X"
  click [900, 600]
  type "Y"
  assert_equal "ooXoo", scene[:name].value
end

test "a gamepad spells text" do
  start { text_input :name, "Name", focused: true }
  [:pad_a, :pad_down, :pad_right, :pad_down, :pad_right, :pad_left, :pad_a].each { |button| press button }
  assert_equal "AB", scene[:name].value
end

test "a scroll follows the wheel, its bar and the focus, and hides the rest from the mouse" do
  chosen = nil
  start { scroll(:s, height: 200) { list(0...20) { |n| button(:"b#{n}", "Row #{n}") { chosen = n } } } }
  click :b10
  assert_nil chosen
  hover :b0
  wheel 1
  assert_equal 72, scene[:s].offset
  bar = scene[:s].width - 3
  drag [bar, 30], to: [bar, 700]
  assert inside?(scene[:b19], scene[:s])
  scene[:b5].focus
  8.times { press :down }
  assert inside?(scene[:b13], scene[:s])
  press :confirm
  assert_equal 13, chosen
end

test "a scroll that snaps shows only whole rows" do
  start { scroll(:s, height: 50, gap: 0, snap: true) { 9.times { |n| rect :"r#{n}", size: 20, color: "#ff0000" } } }
  scene[:s].reveal scene[:r4]
  step
  assert_equal [0, 20], [scene[:r3].bounds[1], scene[:r4].bounds[1]]
  assert_equal [255, 0], [screenshot[5, 39][0], screenshot[5, 41][0]]
  scene[:s].offset = 1000
  step
  assert_equal 20, scene[:r8].bounds[1]
end

test "a scroll of plain text takes the focus, and max_height fits what is short" do
  start do
    scroll(:long, max_height: 100) { rect size: [50, 500] }
    scroll(:short, max_height: 100, x: 200) { rect size: [50, 30] }
  end
  assert_equal [100, 30], [scene[:long].height, scene[:short].height]
  2.times { press :down }
  assert_equal 72, scene[:long].offset
end

test "tabs turn by mouse, shoulder and direction" do
  start { tabs(:tabs) { %w[One Two Three].each { |name| tab(name) { button "In #{name}" } } } }
  refute_text "In Two"
  click "Two"
  assert_text "In Two"
  press :pad_right_shoulder
  assert_text "In Three"
  press :down
  press :right
  assert_equal 0, scene[:tabs].index
end

test "a table lines up its columns, follows its rows, and gives the chosen one" do
  runs = [["Ada", 5], ["Grace Hopper", 1200]]
  chosen = nil
  start { table(-> { runs }, columns: %w[Name Score], width: 600) { |row, index| chosen = [row, index] } }
  runs << ["Lin", 70]
  step
  numbers = scene.root.descendants.grep(Wisp::Text).select { |cell| %w[Score 5 1200 70].include?(cell.text) }
  assert_equal([584] * 4, numbers.map { |cell| (cell.bounds[0] + cell.bounds[2]).round })
  click "Lin"
  assert_equal [["Lin", 70], 2], chosen
end

test "a progress bar is filled to its share" do
  start { progress_bar 3, max: 4, size: [104, 20], bar_color: "#ff0000" }
  picture = screenshot
  assert_equal [[255, 0, 0, 255], [13, 17, 29, 255]], [picture[74, 10], picture[80, 10]]
end

test "a tooltip comes after a rest, stays on the canvas, and goes" do
  start { rect :r, size: 20, anchor: :bottom_right, tooltip: -> { "Costs 5 gold" } }
  hover :r
  refute_text "Costs"
  wait 0.5
  x, y, width, height = scene.root.children.last.bounds
  assert x + width <= 1280 && y + height <= 700
  assert_text "Costs 5 gold"
  hover [0, 0]
  refute_text "Costs"
end

test "an item is dragged to a drop handler, which is no click" do
  log = []
  start do
    rect(:gem, size: 40, color: "#00ff00", drag: :ruby) { on(:click) { log << :click } }
    rect(:slot, at: [200, 0], size: 40) { on(:drop) { |event| log << [event.item, event.source.name] } }
  end
  hold :mouse_left
  hover :gem
  hover [400, 300]
  assert_equal :ruby, scene.dragged
  assert screenshot[400, 300][1] > 200
  release :mouse_left
  step
  drag :gem, to: :slot
  drag :gem, to: [30, 30]
  click :gem
  assert_equal [[:ruby, :gem], :click], log
  assert_equal [nil, 1.0, 2], [scene.dragged, scene[:gem].alpha, scene.root.children.size]
end

test "an item is carried without a mouse" do
  got = nil
  start do
    menu do
      item "Gem", drag: :ruby
      item("Slot").on(:drop) { |event| got = event.item }
    end
  end
  [:pad_a, :pad_b, :pad_down, :pad_a].each { |button| press button }
  assert_nil got
  [:pad_up, :pad_a, :pad_down, :pad_a].each { |button| press button }
  assert_equal :ruby, got
end

test "a dialog pauses the scene, and acts only on yes" do
  ticks = erased = 0
  start :asking do
    button("Erase") { confirm("Really?") { erased += 1 } }
    on(:update) { ticks += 1 }
  end
  click "Erase"
  step 5
  assert_equal 1, ticks
  press :confirm
  click "Erase"
  press :cancel
  assert_equal 0, erased
  click "Erase"
  press :left
  press :confirm
  assert_equal [1, :asking], [erased, scene.name]
end

test "a transition covers one scene and uncovers the next" do
  scene(:second) { rect fill: true, color: "#0000ff" }
  start :first do
    rect fill: true, color: "#ff0000"
    on(:press, :confirm) { transition(:wipe, seconds: 1) { go :second } }
    on(:press, :cancel) { quit }
  end
  press :confirm
  press :cancel
  step 14
  assert_equal [[0, 0, 0, 255], [255, 0, 0, 255]], [screenshot[630, 5], screenshot[650, 5]]
  step 30
  assert_equal [[0, 0, 255, 255], [0, 0, 0, 255]], [screenshot[630, 5], screenshot[650, 5]]
  step 15
  assert_equal [:second, 1, false], [scene.name, scene.root.children.size, quit?]
end

test "widgets come back with a saved game" do
  start :saved do
    @level = 1
    slider(:s, "Level", range: 1..5, value: -> { @level }, focused: true) { |level| @level = level }
    list(-> { 1..@level }) { |n| block { button n.to_s } }
  end
  press :right
  save_game :slot
  press :right
  load_game :slot
  press :right
  assert_equal 3, scene[:s].value
end

test "a menu scene's heading can show the scene's variables" do
  menu_scene(:tally, heading: -> { "Score #{@score}" }) do |score:|
    @score = score
    item("More") { @score += 1 }
  end
  start :tally, score: 4
  click "More"
  assert_text "Score 5"
end
