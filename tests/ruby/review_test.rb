# The banner that shows warnings over a game. This file is the game, and these are its two mistakes.
scene :careless do
  on(:updat) { quit }
  world { spawn { vx = 100 } } # rubocop:disable Lint/UselessAssignment
end

def banner
  overlays = Wisp.director.instance_variable_get(:@overlays).values
  overlays.flat_map { |stage| stage.root.descendants.grep(Wisp::Text).map(&:text) }.join("\n")
end

test "warnings are shown one at a time, and F2 puts each away for good" do
  start :careless
  step
  before = state_hash
  assert_equal [0, 0, 0, 255], screenshot[5, 715]
  Wisp::Review.announce(on_screen: true)
  assert_equal before, state_hash
  assert_includes banner, "review_test.rb, line 3   (F2: 1 more)\nnothing emits :updat"
  refute_equal [0, 0, 0, 255], screenshot[5, 715]
  press :f2
  assert_includes banner, "line 4   (F2: close)\n`vx = ...`"
  step
  press :f2
  Wisp::Review.announce(on_screen: true)
  assert_equal ["", [0, 0, 0, 255]], [banner, screenshot[5, 715]]
end
