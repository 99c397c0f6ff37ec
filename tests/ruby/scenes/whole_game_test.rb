# The smallest game of the API's contract, as it is written there.

scene :main do
  world :topdown do
    spawn at: [160, 90] do
      render :circle, radius: 8, color: :gold
      on(:update) { |dt| move input.direction * 120 * dt }
    end
  end
end

test "the keys move a gold circle over black" do
  start
  hold :d, seconds: 1
  hold :down, seconds: 0.5
  assert_in_delta [280, 150], world.first.position
  picture = screenshot
  assert_equal [[255, 215, 0, 255], [0, 0, 0, 255]], [picture[280, 150], picture[160, 90]]
end
