test "the fire burns orange above its logs" do
  start
  wait 1
  red, _green, blue = screenshot[480, 410]
  assert red > 200 && red > blue + 50
end

test "a click sets off a firework there, and Esc quits" do
  start
  click [200, 150]
  assert world.particle_count >= 200
  assert_equal [255, 255, 255, 255], screenshot[200, 150]
  assert_played :explosion
  press :escape
  assert quit?
end
