require_relative "../tests/support"

CREEP_COUNT = 300
TOWER_COUNT = 60

# @return [Mission] the longest mission's map, with one very tough round
def stress_mission
  text = File.read("#{MissionFile::FOLDER}/6_last_bastion.txt").sub("gold: 200", "gold: 100000")
  MissionFile.new("stress").parse("#{text[/.*\[rounds\]/m]}\n150 | 300 basic every 60")
end

# @param mission [Mission]
# @return [Defence] with every kind of tower and of gem beside the road
def stress_defence(mission)
  defence = Defence.new(mission)
  beside = mission.cells(:grass, :rune) & mission.road.cells.flat_map { |x, y| [[x - 1, y], [x + 1, y], [x, y + 1]] }
  gems = Gems::RECIPES.keys + Gems::PURE.keys
  beside.sample(TOWER_COUNT).each_with_index do |cell, index|
    defence.build(TOWERS.keys[index % 4], cell).gem = Gem.new(gems[index % gems.size], 3)
  end
  defence.pick(0)
  defence
end

# The slain are replaced, and those who come near the exit are weakened until they fall too.
# @param battle [Battle]
# @param road [Road]
# @return [void]
def keep_the_crowd(battle, road)
  battle.creeps.each { |creep| creep.hurt(creep.hp * 0.999) if creep.distance > road.length - 400 }
  kinds = [:basic, :quick, :bulky, :undead, :beetle, :shaman, :slime]
  (CREEP_COUNT - battle.creeps.size).times { battle.summon(kinds.sample, rand(road.length - 400)) }
end

Tuning::SPEEDS.values_at(0, -1).each do |speed|
  test "#{CREEP_COUNT} creeps and #{TOWER_COUNT} towers at #{speed}x" do
    defence = stress_defence(stress_mission)
    settings[:speed] = speed
    start :battlefield, defence: defence
    press :go
    keep_the_crowd(defence.battle, defence.mission.road)
    step 30
    900.times do
      keep_the_crowd(defence.battle, defence.mission.road)
      measure("update at #{speed}x") { step }
    end
    assert_equal [:combat, TOWER_COUNT], [defence.phase, defence.towers.size]
    assert defence.battle.slain > 0
  end
end
