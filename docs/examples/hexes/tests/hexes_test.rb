def point_of(cell) = world.camera.to_screen(scene.land.center_of(cell, near: world.camera.position))

test "a march crosses the seam and leaves a road" do
  start
  from = scene.here
  goal = scene.land.reach(from, 4, costs: Planet::COSTS).keys.find { |x, _y| (x - from.first).abs > 64 }
  click point_of(goal)
  assert_text "Column #{goal.first}, row #{goal.last}"
  assert_equal([1, 1], [from, goal].map { |cell| world.tilemaps.last[*cell] })
end

test "a click out of reach does nothing, and the view scrolls" do
  start
  from = scene.here
  click [10, 10]
  assert_equal from, scene.here
  before = point_of(from)
  hold :left, seconds: 0.5
  assert_in_delta before + [150, 0], point_of(from), 1
  press :cancel
  assert quit?
end
