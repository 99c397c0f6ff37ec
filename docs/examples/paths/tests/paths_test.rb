test "the first search ends with a shortest way" do
  start
  step 5
  assert_text "10 steps"
  wait_until { scene.search.done? }
  assert_text "a way of #{scene.grid.path([1, 1], [43, 19]).cost.round}"
end

test "walls that are clicked in cut the way off" do
  start
  press :right
  assert_text "DFS"
  [[2, 1], [1, 2]].each { |x, y| click [68 + (x * 26), 113 + (y * 26)] if scene.grid[x, y].zero? }
  step
  wait_until { scene.search.done? }
  assert_text "no way"
  press :cancel
  assert quit?
end
