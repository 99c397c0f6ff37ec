# Takes the README's pictures. The README has the command.
require_relative "support"

def picture_of_battle(id, round, file, seed: 1)
  planner = Planner.new
  defence = play_out(MissionFile.load(id), planner, seed: seed, to_round: round)
  defence.send(*planner.command(defence)) until planner.command(defence) == [:go]
  start :battlefield, defence: defence
  press :go
  battle = defence.battle
  wait_until(seconds: 90) { yield battle }
  just_fired = lambda {
    defence.towers.count do |tower|
      tower.ready_at - (tower.cooldown * Tuning::TICKS) > battle.now - 3
    end
  }
  wait_until(seconds: 30) { just_fired.call >= 3 }
  step 2
  screenshot.save file
end

test "a picture of a battle", long: true do
  picture_of_battle("1_greenmarch", 10, "screenshot.png") do |battle|
    battle.creeps.any? { |creep| creep.stats[:boss] && creep.distance > 90 }
  end
end

test "a picture of the buy phase", long: true do
  defence = play_out(MissionFile.load("2_amberfall"), Planner.new, seed: 1, to_round: 11)
  start :battlefield, defence: defence
  wait 0.5
  hover :offer_1
  step 2
  screenshot.save "screenshot_gems.png"
end
