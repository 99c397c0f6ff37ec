test "a side world has gravity unless it is told otherwise, and a top-down one has none" do
  start do
    world :falling, :side
    world :floating, :side, gravity: 0
    world :flat, :topdown
  end
  balls = [:falling, :floating, :flat].map { |name| scene[name].spawn { body :dynamic, circle: 4 } }
  wait 0.5
  assert_equal([450, 0, 0], balls.map { |ball| ball.vy.round })
end
