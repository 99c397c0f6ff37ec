# A map's size must not matter to drawing it.
[512, 4096].each do |side|
  test "scrolling over #{side}x#{side} tiles" do
    start do
      field = world :topdown do
        tilemap Grid.new(side, side), tiles: { 0 => tile("icon.png", 0, size: 16) }
      end
      on(:update) { field.camera.position += [8, 8] }
    end
    30.times { measure_frame("warming up") }
    300.times { measure_frame("a frame over #{side}x#{side} tiles") }
    assert_equal 0, world.tilemap[side - 1, side - 1]
  end
end
