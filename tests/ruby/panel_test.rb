test "clearing a panel leaves its nine-slice" do
  game("Framed") { theme panel_picture: Image.new(24, 24, :red) }
  start { panel(:window, size: 100) { text "Old" } }
  scene[:window].clear.add { text "New" }
  step
  assert_equal ["New"], texts
  assert_equal [255, 0, 0, 255], screenshot[90, 90]
end
