test "dice are read as a rule book writes them" do
  dice = Wisp::Dice.new("2d6 + 1")
  assert_equal [2, 6, 1, 3, 13, 8.0], [dice.count, dice.sides, dice.bonus, dice.min, dice.max, dice.mean]
  assert_equal(%w[2d6+1 1d20 3d4-2], ["2d6 + 1", "D20", " 3d4 - 2"].map { |text| Wisp::Dice.new(text).to_s })
  assert_equal dice, Wisp::Dice.new("2d6+1")
  assert_raises(ArgumentError, "written like") { Wisp::Dice.new("two dice") }
  assert_raises(ArgumentError, "1 to 100") { Wisp::Dice.new("0d6") }
  assert_raises(ArgumentError, "1 to 100") { Wisp::Dice.new("1d999") }
  assert_raises(TypeError, "a string") { Wisp::Dice.new(6) }
end

test "a roll is a true sum, as often as its odds say" do
  dice = Wisp::Dice.new("2d6+1")
  assert_equal([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1], dice.odds.values.map { |chance| (chance * 36).round })
  random = Random.new(4)
  rolls = Array.new(7200) { dice.roll(random: random) }.tally
  assert_equal (3..13).to_a, rolls.keys.sort
  dice.odds.each { |sum, chance| assert_in_delta chance, rolls[sum] / 7200.0, 0.015 }
  assert_equal dice.faces(random: Random.new(9)).sum + 1, dice.roll(random: Random.new(9))
end

test "a log counts repeats and forgets its oldest lines" do
  log = Wisp::MessageLog.new(limit: 3)
  log << "a" << "b" << "b" << "b" << "c" << "d"
  assert_equal ["b ×3", "c", "d"], log.lines
  assert_equal ["d"], log.lines(1)
  assert_equal 0, log.clear.size
  assert_raises(ArgumentError, "from 1") { Wisp::MessageLog.new(limit: 0) }
end

test "dice and logs can be saved" do
  store[:kept] = [Wisp::Dice.new("3d6+2"), Wisp::MessageLog.new << "hello"]
  dice, log = store[:kept]
  assert_equal [20, ["hello ×2"]], [dice.max, log.add("hello").lines]
end

test "message_log shows the last lines, the older ones fainter" do
  log = Wisp::MessageLog.new
  start { message_log :log, -> { log }, lines: 3 }
  log << "one" << "two" << "three" << "[color=red]four[/color]"
  step
  refute_text "one"
  assert_text "four"
  assert_equal [0.5, 0.75, 1], scene[:log].children.map(&:alpha)
end

test "on_hold runs at a press, and then steadily while it is held" do
  steps = []
  start { on_hold(delay: 0.2, every: 0.1) { |action, repeated| steps << [action, repeated] } }
  press :left
  wait 0.5
  assert_equal [[:left, false]], steps
  steps.clear
  hold :right, seconds: 0.45
  wait 0.5
  assert_equal [[:right, false]] + ([[:right, true]] * 3), steps
end

test "the newest held action repeats, then the one before it, until it is cancelled" do
  steps = []
  holding = nil
  start { holding = on_hold { |action| steps << action } }
  hold :right
  step
  hold :up, seconds: 0.4
  assert_equal [:right, :up, :up, :up], steps
  wait 0.15
  assert_equal :right, steps.last
  holding.cancel
  steps.clear
  press :left
  wait 0.5
  assert_empty steps
end
