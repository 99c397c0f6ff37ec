require_relative "driver"
require_relative "rivals"

def enter_seed(seed)
  click :seed
  press :end
  8.times { press :backspace }
  type seed
  assert_equal seed, scene[:seed].value
end

def begin_skirmish(seed, rival)
  settings[:pace] = :swift
  start
  click "Skirmish"
  enter_seed seed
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

def begin_scenario(seed, rivals = :baron)
  settings[:pace] = :swift
  start
  click "5200 AD"
  enter_seed seed
  Tuning::HOUSES.drop(1).each { |house| click house until scene[house].value == rivals }
  click "To war!"
  wait_until { scene.name == :herald }
  Driver.new(self).tap(&:settle)
end

test "the first six turns of 5200 AD are played from the title screen, by mouse and keys" do
  driver = begin_scenario("1")
  general = General.new(scene.view)
  6.times { driver.play_turn(general) }
  assert_equal ["5200 AD", "The sun blooms", "The throne is ash", "The last day of Earth", "The Regency"],
               driver.heralds
  assert_empty [:adopt, :load, :launch, :sail, :land, :march, :build] - driver.given
  assert_equal [7, Ephemeris::SUN_RADII.last], [scene.view.turn, scene.orrery.ephemeris.sun_radius]
  assert_empty scene.orrery.ephemeris.bodies & [:mercury, :venus]
  assert scene.view.player(1).bonus >= 4, "refugees have been settled"
  assert_equal scene.war.state.digest, Saves.file.read.state.digest
end

test "a house that sits out 5200 AD is warned of the sun, and loses", long: true do
  driver = begin_scenario("1")
  driver.end_turn
  click :end_turn
  assert_text "The sun is about to kill 3 of your units at Venus."
  click :no
  driver.end_turn until driver.over?
  assert_text "Defeat"
end

test "5200 AD is won from the title screen, by mouse and keys", long: true do
  driver = begin_scenario("1", :squire)
  war = scene.war
  general = General.new(scene.view)
  driver.play_turn(general) until driver.over?
  assert_text "Victory"
  headless = Match.play([General] * 4, seed: 1, setting: Scenario, houses: [:human, :squire, :squire, :squire]) { step }
  assert_equal headless.state.digest, war.state.digest, "the interface gave the general's very orders"
end
