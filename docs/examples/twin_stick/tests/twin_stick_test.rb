test "the ship moves one way and fires another" do
  start
  hold :left, :pad_right_stick_up, seconds: 0.3
  assert world.first(:ship).x < 600
  assert_in_delta(-90, world.first(:bullet).velocity.angle, 4)
end

test "aiming with the mouse clears a wave" do
  start
  hold :fire
  wait_until(seconds: 30) do
    nearest = world.all(:drone).min_by { |drone| drone.distance_to(ARENA / 2) }
    hover nearest if nearest
    texts.any? { |text| text.start_with?("Wave 2") }
  end
  assert_text "Score 90"
end

test "a player who does nothing loses" do
  start
  wait_until(seconds: 60) { scene.name == :ending }
  assert_text "You scored 0"
end
