test "flying east slides the same land to the left" do
  start
  ahead = screenshot.crop([400, 50, 200, 200])
  hold :right, seconds: 1.5
  assert_in_delta [240, 0], scene.corner
  assert ahead == screenshot.crop([160, 50, 200, 200])
end

test "Tab changes the method, and Enter the seed" do
  start
  lands = [:tab, :confirm, :cancel].map { |key| screenshot.crop([0, 0, 64, 64]).tap { press key } }
  assert_text "Noise"
  assert(lands.combination(2).none? { |one, other| one == other })
  assert quit?
end
