test "a replay of format 1 plays as it did" do
  assert_equal 145, replay("format_1.replay")
  assert_equal [Vec2[15, 9], 1, 5], [world.first.position, store[:visits], settings[:stride]]
  assert_equal ["h", Vec2[100, 50], 25], scene.instance_variable_get(:@notes)
end
