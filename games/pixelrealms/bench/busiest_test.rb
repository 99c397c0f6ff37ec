# The busiest frames are those of a walk across the land, with a new row of screens at each edge, and of a fight
# over it.
require_relative "../tests/support"

WALK_FRAMES = 1500
FIGHT_FRAMES = 600
FRAMES_PER_STEP = (Walker::STEP_SECONDS * 60).ceil

# @param label [String]
# @param action [Symbol, nil] pressed in this frame
# @return [void]
def time_frame(label, action)
  hold action if action
  measure_frame label
  release action if action
end

# @param run [Run]
# @return [Symbol] the direction in which the golden arrow leads
def way_on(run)
  ahead = run.realm.guide_to(run.goal).next_cell(run.cell)
  Cells::DIRECTIONS.key(Cells.difference(ahead, run.cell))
end

test "walking without a pause along the quest's road" do
  resize_window 1280, 720
  run = start_exploring
  screenshot
  WALK_FRAMES.times do |frame|
    press :cancel until scene.name == :explore
    run.beaten << run.goal.cell if run.goals.size > 1 && Cells.gap(run.cell, run.goal.cell) <= Pointer::ARRIVED
    time_frame "a frame of the walk", (way_on(run) if (frame % FRAMES_PER_STEP).zero?)
  end
  assert run.explored.size > 5
end

test "a fight" do
  resize_window 1280, 720
  run = start_fighting(:knight, quiet_run(max_hp: 999), level: 20)
  screenshot
  FIGHT_FRAMES.times { time_frame "a frame of the fight", (:attack unless scene.busy?) }
  assert run.hero.hurt?
end
