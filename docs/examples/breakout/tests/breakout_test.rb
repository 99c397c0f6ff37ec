test "a player who follows the ball clears the wall" do
  start
  press :confirm
  wait_until(seconds: 600) do
    ball = world.first(:ball) unless scene.name == :ending
    hover [ball.x + rand(-50..50), 600] if ball
    scene.name == :ending
  end
  assert_text "You cleared the wall!"
end

test "three missed balls end the game" do
  start
  wait_until(seconds: 120) do
    hover [world.first(:ball).x < 640 ? 1200 : 80, 600]
    press :confirm unless scene.name == :ending
    scene.name == :ending
  end
  assert_text "You scored"
  click "Play again"
  assert_equal 72, world.count(:brick)
end
