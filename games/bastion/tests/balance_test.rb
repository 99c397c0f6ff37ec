require_relative "support"

SENSIBLE_SEEDS = 8
SPECIALIST_SEEDS = 2

def missions = MissionFile.ids.map { |id| MissionFile.load(id) }

def plays(mission, seeds, **style) = Array.new(seeds) { |seed| play_out(mission, Planner.new(**style), seed: seed) }

# The rounds that were survived, with the HP that is left as the fraction.
def reach(defences)
  defences.sum { |each| each.phase == :won ? each.round + (each.hp / 100.0) : each.round - 1 } / defences.size.to_f
end

# Prints how far a bot that keeps to each choice gets, and gives the choices that are best on every mission.
def always_best(choices)
  puts "mission #{choices.join(" ")}"
  winners = missions.map do |mission|
    reaches = choices.map { |choice| reach(plays(mission, SPECIALIST_SEEDS, **yield(choice))) }
    puts "#{mission.id} #{reaches.map { |each| each.round(2) }.join(" ")}"
    choices.select.with_index { |_, index| reaches[index] == reaches.max }
  end
  winners.reduce(:&)
end

test "an idle bot loses every mission" do
  missions.each { |mission| assert_equal :lost, play_out(mission, IdlePlanner.new, seed: 0).phase, mission.id }
end

test "a sensible bot wins every mission", long: true do
  missions.each do |mission|
    left = plays(mission, SENSIBLE_SEEDS).map(&:hp)
    puts "#{mission.id}: HP left #{left.sort.join(" ")}"
    assert left.all?(&:positive?), "it lost #{mission.id}"
  end
end

test "a bot that ignores gems loses the later missions, even with the undead taken out", long: true do
  missions.each_with_index do |mission, index|
    as_it_is = plays(mission, 1, gems: nil).first
    mission.rounds.flat_map(&:waves).each do |wave|
      wave.creeps.map! { |kind| CREEPS[kind][:undead] ? :basic : kind }
    end
    eased = plays(mission, 1, gems: nil).first
    puts "#{mission.id}: #{as_it_is.phase} in round #{as_it_is.round}; without undead #{eased.phase} in #{eased.round}"
    assert_equal [:lost, :lost], [as_it_is.phase, eased.phase], mission.id if index >= 2
  end
end

test "no tower is best on every mission", long: true do
  assert_empty(always_best(Planner::CROWD.keys) { |kind| { towers: [kind] } })
end

test "no gem is best on every mission", long: true do
  assert_empty(always_best(Gems::PURE.keys) { |kind| { gems: [kind] } })
end
