def slime = world.first(:slime)

test "the slime stands on Tiled's ground, and hops to a gem" do
  start
  wait 0.5
  assert_in_delta 136, slime.y, 1
  assert_equal :idle, slime.sprite.state
  hold :right, seconds: 0.8
  assert_equal :hop, slime.sprite.state
  assert_text "Gems: 1"
end

test "the door leads to LDtk's cave, whose gem is worth what its field says" do
  start
  hold :right
  until world.tilemap.levels.any? || scene.time > 10
    press :jump if slime.x > 200
    step
  end
  assert_equal ["Grotto"], world.tilemap.levels
  until world.count(:gem) == 0 || scene.time > 10
    press :jump if slime.x > 85
    step
  end
  assert_text "Gems: 11"
end

test "Esc quits" do
  start
  press :escape
  assert quit?
end
