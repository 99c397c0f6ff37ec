game("Debug") { canvas 640, 360 }

prefab :ball do
  body :dynamic, circle: 8, bounce: 0.5
  on(:collide) { emit :bounced, ball: self, luck: rand(100) }
end

scene :pit do
  world :side, gravity: 600 do
    spawn(at: [320, 250]) { body :static, box: [200, 21] }
    spawn(at: [501, 150.5]) { light radius: 50 }
    spawn :ball, at: [320, 200]
  end
end

test "F3 shows colliders and the reach of lights, and hides them again" do
  start :pit
  plain = screenshot
  press :f3
  picture = screenshot
  assert_equal [80, 220, 255, 255], picture[250, 239]
  assert picture[550, 150].first > 200
  assert_equal [255, 96, 96, 255], picture[600, 27]
  press :f3
  assert plain == screenshot
end

test "it gives coordinates, and logs the latest events" do
  start :pit
  press :f3
  hover [40, 50]
  wait 0.4
  assert_includes Wisp::DebugOverlay.summary, "3 objects, camera [320, 180], pointer [40, 50]"
  assert_includes Wisp::DebugOverlay.event_log, "bounced ball: ball 3, luck: "
  20.times { |number| emit :counted, number: number }
  assert_equal 8, Wisp::DebugOverlay.event_log.lines.size
  assert Wisp::DebugOverlay.event_log.end_with?("counted number: 19")
end

test "it hands its words to a window's tools" do
  start :pit
  press :f3
  step
  panel = screenshot[1, 358]
  hover [320, 250]
  labels, summary = Wisp::DebugOverlay.hand_over.split("\f")
  assert_equal ["320.0 250.0 [320, 250]", Wisp::DebugOverlay.summary], [labels.lines.first.chomp, summary]
  step
  refute_equal panel, screenshot[1, 358]
end

test "it changes nothing in the game" do
  hashes = [:f2, :f3].map do |key|
    srand 1
    start :pit
    press key
    hover [320, 220]
    3.times do
      wait 0.3
      screenshot
    end
    state_hash
  end
  assert_equal hashes.first, hashes.last
end
