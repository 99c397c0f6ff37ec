def wall_colors = (466..470).map { |x| screenshot[x, 200] }

test "F3 shows the wall that stops the walker, and logs the bump" do
  start
  unseen = wall_colors
  press :f3
  refute_equal unseen, wall_colors

  hold :right, seconds: 1.5
  assert_in_delta 452, world.first(:walker).x, 1
  assert_includes Wisp::DebugOverlay.event_log, "bumped into: forgotten_wall"
end

test "the star can be reached round the wall" do
  start
  hold :up, seconds: 0.75
  hold :right, seconds: 2.18
  hold :down, seconds: 0.75
  assert_text "You found the way round."
end
