test "with the lantern out, the explorer stands in the dark" do
  start
  assert_text "Light on you: 100%"
  bright = screenshot[60, 82].first
  press :confirm
  assert_text "Light on you: 30%"
  assert screenshot[60, 82].first < bright / 3
end

test "walking east uncovers the far room, and the first is remembered" do
  start
  refute world.fog_of_war.explored?([168, 24])
  assert_equal [0, 0, 0, 255], screenshot[168, 20]
  hold :right, seconds: 2
  assert world.fog_of_war.visible?([168, 24])
  refute world.fog_of_war.visible?([104, 152])
  assert world.fog_of_war.explored?([104, 152])
end

test "Esc quits" do
  start
  press :escape
  assert quit?
end
