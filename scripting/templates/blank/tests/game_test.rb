# Run these with `wisp test .` in the game's folder. Each plays a fresh game, without a window.

test "the wisp catches a star, and another appears" do
  start
  assert_text "Stars: 0"
  hold :right, seconds: 0.8
  assert_text "Stars: 1"
  assert_played :coin
  assert_equal 1, world.count(:star)
end

test "the wisp stays on the screen" do
  start
  hold :left, seconds: 3
  assert_in_delta 8, world.first(:player).x, 3
end
