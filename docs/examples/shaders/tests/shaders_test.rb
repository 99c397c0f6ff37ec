def flag = screenshot.crop([72, 38, 40, 32])

def flag_moves?
  before = flag
  wait 0.2
  before != flag
end

test "the flag waves until the wind is turned down" do
  start
  assert flag_moves?
  hold :left, seconds: 1.1
  refute flag_moves?
end

test "the lake reflects the sun" do
  start
  picture = screenshot
  assert picture[205, 143][1] > picture[150, 143][1] + 60
end

test "Enter turns the blue sky brown, and Esc quits" do
  start
  red, _green, blue = screenshot[2, 2]
  assert blue > red
  press :confirm
  wait 0.5
  red, _green, blue = screenshot[2, 2]
  assert red > blue
  press :escape
  assert quit?
end
