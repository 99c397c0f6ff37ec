def distance_flown(*keys)
  before = scene[:firefly].x
  hold(*keys, seconds: 0.5)
  scene[:firefly].x - before
end

test "a setting that is changed during a pause takes effect" do
  start
  press :confirm
  wait 0.6
  assert_in_delta 40, distance_flown(:right)
  press :pause
  click "Settings"
  [:down, :down, :left, :cancel, :cancel].each { |key| press key }
  assert_in_delta 35, distance_flown(:right)
end

test "a rebound key works, and the hint shows it" do
  start :meadow
  press :pause
  click "Settings"
  click "Controls"
  scene[:dash_key].focus
  [:confirm, :q, :cancel, :cancel].each { |key| press key }
  assert_text "Q: dash"
  assert_in_delta 100, distance_flown(:right, :q)
end

test "Esc quits from the title" do
  start
  press :escape
  assert quit?
end
