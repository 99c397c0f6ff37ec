require_relative "driver"

def begin_skirmish(seed, rival)
  settings[:pace] = :swift
  start
  click "Skirmish"
  click :seed
  8.times { press :backspace }
  type seed
  click :vesper until scene[:vesper].value == rival
  click "To war!"
  wait_until { scene.name == :planetside }
  Driver.new(self).tap(&:settle)
end

test "a skirmish is won from the title screen, by mouse and keys" do
  driver = begin_skirmish("7", :squire)
  assert_equal Tuning::HANDICAPS[:squire], scene.view.player(2).bonus
  general = General.new(scene.view)
  driver.play_turn(general) until driver.over? || scene.view.turn > 60
  assert_text "Victory"
  click "Main menu"
  step 2
  assert_scene :title
  refute_text "Continue"
end

test "a house that only ends its turns is conquered" do
  driver = begin_skirmish("7", :baron)
  driver.end_turn until driver.over? || scene.view.turn > 60
  assert_text "Defeat"
end
