# What the screens tell a player who does not know the game yet.
require_relative "screen_support"

def battlefield_in_round(round, *rounds)
  defence = proving_ground(*rounds)
  fight(defence) until defence.round == round
  defence.pick(0)
  start :battlefield, defence: defence
  step
  defence
end

test "GO asks first when no tower stands, or when none can hurt the undead" do
  defence = open_battlefield("1 | 1 undead every 1", facts: "gems: divinity")
  click :go
  assert_text "No tower defends the road"
  click "Wait"
  step
  build_at :shooting, [5, 7]
  press :go
  assert_text "no tower holds Divinity"
  press :cancel
  step 2
  assert_equal :buy, defence.phase
  click :quick_0
  click :go
  assert_equal :combat, defence.phase
end

test "a player who goes anyway gets the battle, with its sidebar" do
  defence = open_battlefield
  click :go
  click "Go anyway"
  step 2
  assert_equal :combat, defence.phase
  assert_text "Damage by tower"
end

test "the scouts give each creep's HP in the coming round, and put the new ones first" do
  battlefield_in_round 2, "1 | 1 quick every 1", "3 | 5 quick + 1 beetle every 1"
  report = texts.drop_while { |words| words != "Scouts' report" }
  assert_equal ["6 creeps this round", "Ironback", "12", "13", "NEW"], report[1, 5]
  assert_equal ["Quick Creep", "4.5", "6"], report[7, 3]
  assert_equal 1, texts.count("NEW")
end

test "the bag's tab counts its gems, and an upgrade is hinted at only while it can be paid for" do
  defence = battlefield_in_round(2, "1 | 1 quick every 1", "1 | 1 quick every 1")
  assert_equal "2", scene[:bag_count].children.first.text
  build_at :shooting, [5, 7]
  click :quick_0
  step
  assert_equal "1", scene[:bag_count].children.first.text
  assert_text "A green arrow"
  4.times { press :upgrade }
  step
  assert_equal Gem::TOP_GRADE, defence.towers.first.gem.grade
  refute_text "A green arrow"
end

test "in combat a tower can be looked at and given another aim, but not sold" do
  defence = open_battlefield("9 | 3 basic every 1")
  tower = build_at(:shooting, [5, 7])
  click :go
  click scene.point_of(tower.cell)
  step
  click "Aim: closest"
  step
  assert_text "Aim: first"
  refute_text "Sell"
  press :sell
  assert_equal [:combat, [:first]], [defence.phase, defence.towers.map(&:aim)]
end

test "a boss has a bar of HP for as long as it is on the road" do
  defence = open_battlefield("1 | 1 warlord + 1 bulky every 1")
  build_at :shooting, [2, 7]
  click :go
  wait_until { texts.include?("30 / 30") }
  boss = defence.battle.creeps.find { |creep| creep.stats[:boss] }
  boss.hurt 12
  step
  assert_text "18 / 30"
  boss.gone = true
  step
  refute scene[:boss].visible
end

test "a win says what another star takes, and leads to the next mission if there is one" do
  { "1_greenmarch" => "Amberfall", "6_last_bastion" => "Choose a mission" }.each do |id, onward|
    mission = MissionFile.load(id)
    mission.rounds.replace(proving_ground("40 | 1 quick every 1").mission.rounds)
    start :battlefield, defence: Defence.new(mission).tap { |defence| defence.pick(0) }
    settings[:speed] = 4
    click :go
    click "Go anyway"
    wait_until(seconds: 30) { scene.name == :ending }
    wait 0.3
    assert_text "Keep 50 HP for another star."
    click :onward
    wait 0.6
    assert_text onward
  end
end
