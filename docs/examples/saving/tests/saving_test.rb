def garden = world.all(:flower).map { |flower| [flower.position, flower.scale] }

test "a loaded garden is as it was saved, and grows on in the same way" do
  start
  click [200, 400]
  wait 1.5
  click "Save"
  wait 1
  grown = garden
  click "New"
  assert_equal 3, garden.size
  click "Load"
  assert_text "Planted: 1"
  wait 1
  grown.zip(garden) do |(place, scale), (loaded_place, loaded_scale)|
    assert_equal place, loaded_place
    assert_in_delta scale, loaded_scale, 0.03
  end
end

test "the record outlasts a new garden, and Load waits for a save" do
  start
  [[200, 400], [300, 400], [500, 100]].each { |point| click point }
  click "Load"
  click "New"
  assert_text "Planted: 0    Most ever: 2"
  press :escape
  assert quit?
end
