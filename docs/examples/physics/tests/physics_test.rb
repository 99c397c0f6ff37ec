def cart = world.first(:cart)

test "the cart crosses the sagging bridge, and knocks the crates over" do
  start
  wait 0.5
  top_crate = world.bodies_at([820, 288]).first
  hold :right
  wait_until { cart.x > 450 }
  assert cart.y.between?(355, 410)
  wait_until { top_crate.y > 340 }
end

test "with the bridge cut, the cart falls in and starts again" do
  start
  press :confirm
  wait 1
  hold :right
  wait_until { cart.y > 600 }
  wait_until { cart.x < 100 }
  press :escape
  assert quit?
end

test "F3 marks the hinges" do
  start
  before = screenshot[300, 385]
  press :f3
  assert_equal [255, 128, 224, 255], screenshot[300, 385]
  refute_equal before, screenshot[300, 385]
end
