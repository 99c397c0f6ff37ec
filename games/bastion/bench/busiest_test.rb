# The most crowded round of a whole game: the 21st of the last mission, with the sensible bot's towers.
require_relative "../tests/support"

ROUND = 21
# The frames are timed from when so many creeps are on the road.
CROWD = 45
FRAMES = { 1 => 900, 4 => 450 }.freeze

# @return [Defence] just before GO
def ready_for_the_crowd
  planner = Planner.new
  defence = play_out(MissionFile.load("6_last_bastion"), planner, seed: 0, to_round: ROUND)
  until (command = planner.command(defence)) == [:go]
    defence.send(*command)
  end
  defence
end

FRAMES.each do |speed, frames|
  test "the most crowded round at #{speed}x" do
    defence = ready_for_the_crowd
    settings[:speed] = speed
    resize_window 1280, 720
    start :battlefield, defence: defence
    press :go
    wait_until(seconds: 90) { defence.battle.creeps.size >= CROWD }
    screenshot
    frames.times { measure_frame "a frame at #{speed}x" }
    assert_equal :combat, defence.phase
  end
end
