# Takes the README's pictures, of a defence that is laid out to show every tower. The README has the command.
require_relative "support"

SHOWCASE = [[:shooting, [5, 5], "frostfire 2"], [:chain, [8, 4], "soulforge 2"], [:circular, [10, 4], "yeti 2"],
            [:line, [9, 5], "rift 3"], [:shooting, [12, 6], "fire 3"], [:belfry, [13, 8], nil],
            [:chain, [10, 8], "phoenix 1"], [:circular, [12, 11], "magma 2"], [:shooting, [14, 11], "titalium 4"],
            [:line, [17, 9], "divinity 3"], [:shooting, [18, 12], "astral 2"], [:market, [21, 8], nil]].freeze

def showcase(round)
  mission = MissionFile.load("1_greenmarch")
  mission.rounds.last.toughness *= 4
  towers = SHOWCASE.map { |kind, cell, gem| { "kind" => kind.to_s, "cell" => cell, "gem" => gem, "aim" => "closest" } }
  bag = ["yeti 1", "void 2", "quicksilver 1", "rift 1", "judgement 3"].values_at(*0...Tuning::BAG_SIZE)
  changes = { "round" => round, "gold" => 285, "hp" => 94, "score" => 4310, "towers" => towers, "bag" => bag }
  Defence.restore(mission, Defence.new(mission).snapshot.merge(changes))
end

def just_fired?(defence, kind)
  defence.towers.any? do |tower|
    tower.kind == kind && tower.ready_at - (tower.cooldown * Tuning::TICKS) > defence.battle.now - 2
  end
end

test "a picture of a battle", long: true do
  defence = showcase(10)
  defence.pick(0)
  start :battlefield, defence: defence
  press :go
  wait_until(seconds: 90) { defence.battle.creeps.any? { |creep| creep.stats[:boss] && creep.distance > 110 } }
  wait_until(seconds: 30) { just_fired?(defence, :line) }
  step 4
  screenshot.save "screenshot.png"
end

test "a picture of the buy phase", long: true do
  start :battlefield, defence: showcase(9)
  wait 0.5
  press :bag
  hover :offer_1
  step 2
  screenshot.save "screenshot_gems.png"
end
