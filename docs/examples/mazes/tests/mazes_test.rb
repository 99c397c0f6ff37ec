test "a maze is carved bit by bit, and Enter finishes it" do
  start
  step 20
  assert_text "60 moves"
  press :confirm
  assert scene.builder.done?
  assert_equal (32 * 15 * 2) - 1, scene.builder.maze.to_grid.count(0)
  assert_equal [217, 222, 240, 255], screenshot[82, 119]
end

test "the keys choose the algorithm, loops and rooms" do
  start
  press :left
  assert_text "Division"
  press :b
  press :r
  press :confirm
  assert_text " 0 dead ends"
  assert_equal 6, scene.builder.maze.rooms.size
  press :cancel
  assert quit?
end
