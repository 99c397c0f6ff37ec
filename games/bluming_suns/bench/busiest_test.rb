# The busiest frames are those of a crowded planet that is being panned across, and of the whole solar system.
require_relative "crowd"
require_relative "../tests/driver"

FRAMES = 600
FARTHEST_OUT = 12 # clicks of the wheel

# @param war [War]
# @return [void]
def take_command(war)
  resize_window 1280, 720
  start :planetside, war: war
  Driver.new(self).settle
end

# @param label [String]
# @return [void]
def time_frames(label)
  wait 4
  screenshot
  FRAMES.times { measure_frame label }
end

test "panning across #{ARMY} units, zoomed out" do
  take_command crowded_war(1, [:human, :baron])
  hover [500, 360]
  wheel FARTHEST_OUT
  hold :right
  time_frames "a frame of the planet"
  assert scene.map.board.stacks.size >= ARMY / 2
end

test "the solar system" do
  take_command Scenario.new(seed: 1, houses: [:human, :baron, :baron, :baron]).start
  press :spaceside unless scene.aloft?
  time_frames "a frame of the sky"
  assert scene.aloft?
end
