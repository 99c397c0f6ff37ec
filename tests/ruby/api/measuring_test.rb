test "timings give the median, the 99th percentile and the maximum of each label" do
  timings = Wisp::Timings.new
  (1..200).to_a.shuffle.each { |milliseconds| timings.add("a frame", milliseconds / 1000.0) }
  timings.add("100% of a load", 0.25)
  assert_equal ["a frame: median 100.00 ms, p99 198.00 ms, max 200.00 ms, of 200",
                "100% of a load: median 250.00 ms, p99 250.00 ms, max 250.00 ms, of 1"], timings.report
end

test "measure returns what its block does, and counts each run" do
  assert_equal [0, 2, 4], Array.new(3) { |number| measure("doubling") { number * 2 } }
  assert wisp_timings.report.first.end_with?("of 3")
  assert_raises(ArgumentError, "needs a block") { measure("nothing") }
end

test "measure_frame updates and draws once, and reports the memory" do
  calls = []
  start do
    on(:update) { calls << :update }
    on(:draw) { calls << :draw }
  end
  calls.clear
  2.times { measure_frame("a frame") }
  assert_equal [:update, :draw, :update, :draw], calls
  assert wisp_timings.report.first.end_with?("of 2")
  assert wisp_timings.megabytes > 1
end
