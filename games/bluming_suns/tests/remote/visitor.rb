# The person's part in tests/cli/remote_play_test.rb, which runs this file and leaves an invitation in its data folder.
require_relative "../driver"

PATIENCE = 400

# It gives the other test its cue, and expects to be cut off and to come back to the same board.
def sit_out(cue)
  before = [scene.view.turn, scene.view.units, scene.view.buildings, scene.view.credits]
  File.write(cue, "")
  wait_until(seconds: PATIENCE) { texts.any?(/The host does not answer/) }
  wait_until(seconds: PATIENCE) { scene.ready? }
  assert_equal before, [scene.view.turn, scene.view.units, scene.view.buildings, scene.view.credits]
end

def march(driver, general)
  before = scene.view.my_units
  order = general.next_order until order && order[:type] == :march
  driver.send(:march, order)
  driver.settle
  refute_equal before, scene.view.my_units
end

test "a person plays through a disconnect and a restart of the host" do
  settings[:join_address], token = File.read("invitation").split
  settings[:pace] = :swift
  start
  click "Remote play"
  click "Join a war"
  type token
  press :confirm
  driver = Driver.new(self)
  driver.settle
  ["cut me off", "stop the host"].each do |cue|
    march(driver, General.new(scene.view))
    sit_out(cue)
    driver.end_turn
  end
  assert_equal 3, scene.view.turn
  press :cancel until scene.name == :remote_pause
  click "Resign"
  click "Yes"
  wait_until(seconds: PATIENCE) { driver.over? }
  assert_text "House Halcyon"
  assert_text "Defeat"
end
