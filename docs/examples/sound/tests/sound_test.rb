def heard = listen { wait 0.2 }.part(0.1, 0.1)

test "once the music has faded, the bee is heard crossing from left to right" do
  start
  click "Fade the music"
  wait 1
  sound = heard
  assert sound.left.peak > sound.right.peak
  wait 1.5
  sound = heard
  assert sound.right.peak > sound.left.peak
end

test "a button is heard while all else is paused, and Esc quits" do
  start
  click "Pause all"
  wait 0.5
  assert_equal 0, heard.peak
  click "Coin"
  assert_in_delta 1319, heard.frequency, 15
  press :escape
  assert quit?
end
