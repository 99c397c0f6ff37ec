game("Drawings") { canvas 64, 32, mode: :pixel_perfect }

RED = [255, 0, 0, 255].freeze
BLUE = [0, 0, 255, 255].freeze

def draw_badge(canvas, at)
  canvas.rect at, 6, color: RED
  canvas.text "7", at: at + [8, 0], color: BLUE
  canvas.lines [at + [0, 9], at + [9, 12]], color: :white
end

test "a drawing looks as its calls would, wherever and however often it is drawn" do
  places = [Vec2[2, 3], Vec2[30, 14]]
  tester = self
  start { on(:draw) { |canvas| places.each { |at| tester.draw_badge(canvas, at) } } }
  direct = screenshot
  badge = Drawing.record { |canvas| draw_badge(canvas, Vec2[0, 0]) }
  start { on(:draw) { |canvas| places.each { |at| canvas.drawing badge, at: at } } }
  assert_equal RED, direct[31, 15]
  2.times { assert direct == screenshot }
end

test "a drawing can hold others, and be recorded while drawing" do
  dot = Drawing.record { |canvas| canvas.rect [1, 0], 1, color: RED }
  start do
    on(:draw) { |canvas| canvas.drawing Drawing.record { |inner| inner.drawing dot, at: [10, 2] }, at: [20, 3] }
  end
  assert_equal RED, screenshot[31, 5]
end

test "recording changes no game, and a drawing cannot double without end" do
  start { world :topdown }
  assert_raises(Wisp::StateError, "drawing") { Drawing.record { world.spawn { nil } } }
  assert_raises(ArgumentError, "needs a block") { Drawing.record }
  crowd = Drawing.record { |canvas| canvas.rect [0, 0], 1 }
  assert_raises(Wisp::LimitError, "at most 500000 shapes") do
    20.times { crowd = Drawing.record { |canvas| 2.times { canvas.drawing crowd } } }
  end
end

test "resizing an image mixes its pixels, and the colour of clear ones does not count" do
  image = Image.new(8, 4, [0, 255, 0, 0])
  image.fill RED, [0, 0, 3, 4]
  small = image.resize(4, 2)
  assert_equal [4, 2, 8], [small.width, small.height, image.width]
  assert_equal [RED, [255, 0, 0, 128], 0], [small[0, 0], small[1, 1], small[3, 0].last]
  assert_equal BLUE, Image.new(1, 1, BLUE).resize(5, 3)[4, 2]
  assert_raises(ArgumentError) { image.resize(0, 4) }
end
