require_relative "driver"

def scenario = scene.scenario
def point(square) = scene.screen_point(square)

def open_page(name)
  click name
  step
end

def put(tool, *squares)
  click tool
  squares.each { |square| click point(square) }
end

def tap_each(*buttons)
  buttons.each do |button|
    press button
    step
  end
end

def blank_map
  start :editor
  open_page "File"
  click "New, empty map"
  open_page "Build"
end

test "a bot wins a scenario that was made, saved and opened again through the editor" do
  start
  click "Play"
  click :editor
  open_page "File"
  click "New, empty map"
  click :name
  "My maze".size.times { tap_each :backspace }
  type "Añil's den"
  open_page "Generate"
  tap_each :enter if scene[:name].focused?
  click :carve_finish
  open_page "Build"
  click :room
  drag point([9, 1]), to: point([13, 3])
  put :wall, [10, 2]
  put :hound, [5, 5]
  put :warden, [11, 1]
  put :key, [7, 9]
  put :potion, [1, 1]
  click :keeper
  click :speech
  type "Mind the [color=red]dog"
  click point([3, 9])
  open_page "Rules"
  click :rule_weapon
  click :rule_hearts
  tap_each :right, :right
  made = scenario.copy
  assert_equal [:spear, "Mind the [color=red]dog"], [made.rules[:weapon], made.speeches[[3, 9]]]

  open_page "File"
  click "Save as a file"
  assert_text "Saved as añil_s_den.json"
  click "New, empty map"
  click "Open a file"
  click "añil_s_den.json"
  assert_equal made, scenario

  click :playtest
  assert_equal [[:spear], made.rules[:hearts] * 2], [scene.run.weapons, scene.run.health]
  Driver.new(self).play_until(seconds: 200) { scene.name == :ending }
  assert_text "You escaped"
  assert scene.run.key?
  wait 1
  click "Back to the editor"
  click :undo
  assert_equal "My maze", scenario.name
end

test "a bot wins the scenario that the editor starts with" do
  start :editor
  press :playtest
  Driver.new(self, Burglar.new).play_until(seconds: 200) { scene.name == :ending }
  assert_text "You escaped"
end

test "a dragged wall is one step, and the warning comes and goes with it" do
  blank_map
  drag point([7, 1]), to: point([7, 9])
  assert_equal [1] * 11, scenario.plan.to_a.transpose[7]
  assert_text "the exit cannot be reached"
  click :playtest
  assert_text "Play it anyway?"
  click "No"
  press :undo
  step
  assert_text "The exit can be reached"
  press :redo
  click point([7, 4]), button: :right
  assert_equal [1, 0, 1], scenario.plan.to_a.transpose[7][3..5]
  press :redo
  assert_text "nothing to redo"
end

test "the border, the start and the exit cannot be painted over" do
  blank_map
  before = scenario.copy
  put :floor, [0, 3]
  assert_text "The outer wall must stay"
  put :wall, [1, 9]
  put :start, [13, 1]
  assert_text "can be moved, but not removed"
  assert_equal before, scenario
  put :start, [4, 4]
  assert_equal [[4, 4], [13, 1]], scenario.ends
end

test "a gamepad alone can paint, choose a tool, rub out, undo and play" do
  blank_map
  tap_each :pad_up, :pad_up, :pad_a
  assert_equal 1, scenario.plan[1, 7]
  tap_each :pad_back, :pad_down
  tap_each :pad_right, :pad_a
  tool = scene.instance_variable_get(:@tool)
  refute_equal :wall, tool
  tap_each :pad_x
  assert_equal 0, scenario.plan[1, 7]
  tap_each :pad_left_trigger
  assert_equal 1, scenario.plan[1, 7]
  tap_each :pad_start
  assert_scene :custom
end

test "letters that are typed into a field are not shortcuts" do
  blank_map
  click :keeper
  click :speech
  tap_each :z, :p, :f, :d
  assert_scene :editor
  assert_equal "My maze", scenario.name
end

test "every generator can be stepped and run, and leaves a map that can be won" do
  start :editor
  open_page "Generate"
  Maze.algorithms.each do |generator|
    assert_equal generator, scene[:generator].value
    2.times { click :carve_step }
    assert_includes texts, "2"
    click :carve_run
    expected = Maze.generate(7, 5, algorithm: generator, seed: 1).to_grid
    wait_until { scenario.plan == expected }
    assert_equal scenario, ScenarioFile.parse(store[:draft])
    click :generator
  end
end

test "the comparisons give true figures for every generator and solver" do
  perfect = Trials.all_generators({ width: 2, height: 2, loops: 0, seed: 1 })
  assert_equal [[2, 0]], perfect.values.map { |figures| figures.values_at(:dead_ends, :forks) }.uniq
  solvers = Trials.all_solvers(Scenario.blank("Room"))
  assert_equal([20] * 4, solvers.values_at(:a_star, :bfs, :dijkstra, :jps).map { |figures| figures[:way] })
  assert solvers[:a_star][:tried] < solvers[:bfs][:tried]

  start :editor
  open_page "Solve"
  Grid.algorithms.size.times do
    click :solve_step
    click :solve_run
    wait_until { texts.include?("Run") }
    click :solver
  end
  click :compare_solvers
  Grid.algorithms.each { |solver| assert_text t("solver.#{solver}") }
end

test "a map of any size fits the board, and keeps its start and exit" do
  start :editor
  open_page "Generate"
  [:right, :left].each do |way|
    [:maze_width, :maze_height].each do |slider|
      scene[slider].focus
      14.times { tap_each way }
    end
    click :carve_finish
    corners = [[0, 0], [scenario.plan.width - 1, scenario.plan.height - 1]].map { |square| point(square) }
    assert(corners.all? { |corner| corner.x.between?(Board::LEFT, 426) && corner.y.between?(20, 226) })
    assert_equal scenario, ScenarioFile.parse(ScenarioFile.text_of(scenario))
  end
  assert_equal 5, scenario.plan.width
end

test "the work is there again after leaving, and a file is not replaced unasked" do
  blank_map
  put :spider, [3, 3]
  press :cancel
  click :editor
  assert_equal :spider, scenario.things[[3, 3]]
  File.write("scenarios/my_maze.json", "a friend's")
  open_page "File"
  click "Save as a file"
  click "No"
  assert_equal "a friend's", File.read("scenarios/my_maze.json")
end

test "a file that is put in the folder appears, and a bad one is named with its fault" do
  start :editor
  before = scenario.copy
  open_page "File"
  click "Open a file"
  File.write("scenarios/gift.json", ScenarioFile.text_of(before).sub('"hound"', '"dragon"'))
  wait 1.1
  click "gift.json"
  assert_text %(gift.json\nThing 13 is of an unknown kind, "dragon".)
  press :cancel
  step
  click "Share, or bring one in"
  assert_text File.data_path("scenarios")
  click "Open the folder"
  assert_text "No file manager"
  2.times { tap_each :cancel }
  assert_equal before, scenario
end
