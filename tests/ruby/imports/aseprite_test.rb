# hero.json has a red frame of 100 ms, a green one of 300, a blue one of 50, and a trimmed yellow one.
NAMES = { [255, 0, 0] => :red, [0, 255, 0] => :green, [0, 0, 255] => :blue, [255, 255, 0] => :yellow }.freeze

def hero(sheet = "hero.json", **options)
  start { world(:topdown) { spawn(at: [4, 4]) { sprite sheet, **options } } }
  world.first.sprite
end

def colour_at(x, y) = NAMES[screenshot[x, y].first(3)]

def colours_of(sprite, count)
  sprite.speed = 0
  Array.new(count) do |index|
    sprite.progress = index
    colour_at(4, 4)
  end
end

test "each frame lasts as long as the sheet says" do
  sprite = hero
  assert_equal :walk_down, sprite.state
  sprite.play
  shown = Array.new(54) { sprite.index.tap { step } }
  assert_equal ([0] * 6) + ([1] * 18) + ([2] * 3), shown.first(27)
  assert_equal shown.first(27), shown.last(27)
end

test "a tag plays in its direction" do
  assert_equal [:blue, :green, :red, :blue], colours_of(hero(state: :back), 4)
  assert_equal [:red, :green, :blue, :green, :red], colours_of(hero(state: :sway), 5)
end

test "a tag that repeats so many times ends" do
  assert_equal [:green, :red, :green, :green], colours_of(hero(state: :hurt), 4)
  sprite = hero(state: :hurt)
  wait 0.6
  refute sprite.finished?
  wait 0.15
  assert sprite.finished?
end

test "a trimmed frame keeps its place, and flips around the whole frame" do
  sprite = hero(state: :spark)
  assert_equal [Vec2[8, 8], :yellow, nil], [sprite.size, colour_at(7, 0), colour_at(4, 4)]
  sprite.flip_x = true
  assert_equal [:yellow, nil], [colour_at(0, 0), colour_at(7, 0)]
end

test "states: changes tags and adds states" do
  sprite = hero(states: { walk_down: { loop: false, fps: 30 }, blink: [2, 0] })
  wait 0.12
  assert sprite.finished?
  sprite.state = :blink
  assert_equal [:blue, :red], colours_of(sprite, 2)
end

test "mistakes get a sentence" do
  assert_raises(ArgumentError, "Did you mean :sway") { hero states: { swey: { fps: 2 } } }
  assert_raises(ArgumentError, "no frame 4") { hero states: { blink: [4] } }
  assert_raises(ArgumentError, "its own frames") { hero frame: [8, 8] }
  assert_raises(Wisp::FileError, "a frame lies outside the picture") { hero "damaged.json" }
end
